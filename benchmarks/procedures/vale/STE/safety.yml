extends: existence
message: Start with the command or the condition, and give the risk (7.2, 7.3).
level: warning
scope: raw
nonword: true
tokens:
- (?m)^[> *]*(?:WARNING|CAUTION|DANGER)[:*]+ (?:The|An?|This|There|It)\b
- (?m)^[> *]*(?:WARNING|CAUTION|DANGER)[:*]+ (?!Do |If |Never |Always )[^\n.]* (?:can|will|causes)\b
- (?m)^[> *]*(?:WARNING|CAUTION|DANGER)[:*]+ [^\n.]*\.(?=\n\n)
