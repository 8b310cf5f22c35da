extends: occurrence
message: Use 25 words at most (6.3).
level: warning
scope: sentence
max: 25
token: '[^\s]+'
