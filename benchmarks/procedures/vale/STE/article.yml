extends: existence
message: Keep the article (4.5).
level: warning
scope: raw
nonword: true
tokens:
- (?m)^\d+\. (?!(?:If|When|While|Before|After|The|An?|You|It|Do|Make|In|With)\b)[A-Z][a-z]+ (?!(?:the|an?|all|each|some|more|no|your|its?|them|this|these|one|two|three|four|and|or|on|off|out|up|down|away|over|in|at|for|to|\w+s)\b)[a-z]+
