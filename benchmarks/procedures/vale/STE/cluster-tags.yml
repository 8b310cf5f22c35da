extends: sequence
message: Use three nouns at most (2.1).
level: warning
tokens:
- {tag: ^NN$, pattern: \w+}
- {tag: ^NN$}
- {tag: ^NN$}
- {tag: ^NN}
