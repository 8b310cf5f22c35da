extends: existence
message: Put the condition first (5.4).
level: warning
scope: raw
nonword: true
tokens:
- (?m)^\d+\. [^\n]+ (?:if|when|unless)\b
