extends: existence
message: Use the imperative (5.3).
level: warning
scope: raw
nonword: true
tokens:
- (?m)^\d+\. (?:The|An?|You|It)\b
- (?m)^\d+\. [^\n]*\b(?:should|must|shall)\b
