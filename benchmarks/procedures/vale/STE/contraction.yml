extends: existence
message: Do not use a contraction (4.2).
level: warning
ignorecase: true
nonword: true
tokens:
- \b\w+(?:n['’]t|['’](?:re|ve|ll|d|m))\b
- \b(?:it|that|there|here|what|let)['’]s\b
