"""Statistics over many documents."""
