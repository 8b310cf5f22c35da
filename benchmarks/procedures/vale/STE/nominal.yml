extends: existence
message: Use a verb for an action (3.7).
level: warning
scope: ~heading
nonword: true
tokens:
- \b(?:[Pp]erforms?|[Cc]onducts?|[Cc]arr(?:y|ies) out|[Mm]akes?|[Dd]o(?:es)?) (?:an?|the) \w+(?:tion|sion|ment|ance|al)\b
- \b(?:[Pp]erform|[Cc]onduct)s? (?:an?|the)\b
- \b(?=[A-Z])\w+(?:tion|sion|ment|ance|al) of the\b
