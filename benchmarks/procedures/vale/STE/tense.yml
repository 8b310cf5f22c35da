extends: existence
message: Use a simple tense (3.2).
level: warning
nonword: true
tokens:
- (?:\b(?:has|have|had)|'ve) (?:not |\w+ly |already )?(?:\w+ed|been|become|begun|bent|broken|built|chosen|cut|done|drawn|driven|fallen|found|given|gone|held|hidden|kept|known|left|lost|made|put|read|run|seen|sent|set|shown|shut|taken|told|torn|worn|written)\b
- \b(?:am|is|are|was|were|be|been|being) (?:not |still |\w+ly )?(?!\w*thing|during)\w{2,}ing\b
