extends: existence
message: Do not use a semicolon (8.1).
level: warning
nonword: true
tokens:
- ;
