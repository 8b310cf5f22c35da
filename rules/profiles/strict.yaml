version: 1
extends: default
level: B2
rules: {}
