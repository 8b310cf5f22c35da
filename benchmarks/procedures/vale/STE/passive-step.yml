extends: existence
message: Use the active voice in a step (3.6).
level: warning
scope: raw
nonword: true
tokens:
- (?m)^\d+\. (?!If|When|Make sure)(?:(?! if )[^\n])*?\b(?:am|is|are|was|were|be|been|being) (?:not |then |\w+ly )?(?:\w+ed|been|become|begun|bent|broken|built|chosen|cut|done|drawn|driven|fallen|found|given|gone|held|hidden|kept|known|left|lost|made|put|read|run|seen|sent|set|shown|shut|taken|told|torn|worn|written)\b
