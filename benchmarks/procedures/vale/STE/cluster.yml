# A sequence of four noun tags found one cluster in six on the dev pages, so this counts content words.
extends: existence
message: Use three nouns at most (2.1).
level: warning
nonword: true
tokens:
- \b(?:[Tt]he|[Aa]n?) (?:(?!(?:the|an?|and|or|of|to|in|on|at|by|for|from|with|without|into|through|against|below|above|between|during|before|after|until|if|when|while|unless|that|which|you|it|not|can|will|must|should|more|less|than|only|one|two|three|all|each|no|again|\w+(?:[^s\W]s|ed|ly))\b)[a-z]+ ){3}(?!(?:again|\w+ly)\b)[a-z]+(?=[.,])
