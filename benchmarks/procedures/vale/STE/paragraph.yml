extends: occurrence
message: Use six sentences at most (6.6).
level: warning
scope: paragraph
max: 6
token: '[.!?](?:\s|$)'
