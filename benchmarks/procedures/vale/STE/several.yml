extends: existence
message: Give one instruction in a sentence (5.2).
level: warning
scope: raw
nonword: true
tokens:
- (?m)^\d+\. (?![^\n]*at the same time)[^\n]*?(?:, then | and then |; | and (?!(?:the|an?|to|on|in|at|of|for|hold)\b)[a-z]+ (?:the|an?|it|them|each)\b)
