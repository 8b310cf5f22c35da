extends: existence
message: Use a vertical list (4.3).
level: warning
nonword: true
tokens:
- '(?:, [^,.\n]+){3,},? (?:and|or) '
