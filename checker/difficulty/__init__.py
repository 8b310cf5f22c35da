"""How hard a sentence is, from 1 (A1) to 6 (C2), and why."""
