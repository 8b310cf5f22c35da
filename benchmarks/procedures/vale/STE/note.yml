extends: existence
message: Give no instruction in a note (5.5).
level: warning
scope: raw
nonword: true
tokens:
- (?m)^[> *]*(?:NOTE|Note)[:*]+ (?:[^,\n]+, )?(?i:please|always|never|do|don.t|make sure|refer|see|you (?:must|should)|\w+(?<!s) (?:the|an?|your))\b
