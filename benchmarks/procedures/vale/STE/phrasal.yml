extends: existence
message: Do not use a phrasal verb (9.3).
level: warning
ignorecase: true
nonword: true
tokens:
- \b\w+ (?:up|off|out|down|away)\b(?<!\b(?:is|are) \w+)(?= (?:the|an?|all|your|each)\b)
- \b(?:log|sign|plug) (?:in|out)\b
- \b(?:turn|switch|power) on\b
