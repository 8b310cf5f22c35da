extends: existence
message: Use the active voice (3.6).
level: warning
nonword: true
tokens:
- '\b(?:am|is|are|was|were|be|been|being) (?:not |\w+ly )?(?:\w+ed|been|become|begun|bent|broken|built|chosen|cut|done|drawn|driven|fallen|found|given|gone|held|hidden|kept|known|left|lost|made|put|read|run|seen|sent|set|shown|shut|taken|told|torn|worn|written)(?: \w+){0,4} by\b'
