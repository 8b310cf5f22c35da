extends: existence
message: Use 20 words at most (5.1).
level: warning
scope: raw
nonword: true
tokens:
- (?m)^\d+\. (?:(?:\([^)\n]*\)|\d[\d.,]* [^\s(]+|[^\s(\d]\S*) ){20,}[^\s.]+\.$
