extends: existence
message: Use an -ing form only in a technical noun (3.5).
level: warning
nonword: true
tokens:
- (?:\b(?:[Bb]y|[Bb]efore|[Aa]fter|[Ww]hen|[Ww]hile|[Ww]ithout)|,) (?!during)\w{2,}ing\b
- \b(?!\w*[Dd]uring)\w{2,}ing (?:the|an?|its?|each)\b
