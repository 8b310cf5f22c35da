# In the spirit of GIFAS's Français Rationalisé.
version: 1
extends: strict
rules:
  unapproved-word: warning
  long-sentence: {severity: warning, procedure: $in_procedure}
  long-subject: {allow_postponed: true}
  long-paragraph: warning
  long-coordination: warning
  several-instructions: warning
  late-condition: warning
  # For the imperative, set `mood: imperative`.
  instruction-mood: {severity: warning, mood: infinitive, mood_languages: fr}
  complex-tense: {severity: warning, tolerated: []}
  noun-chain: {severity: warning, suggest_from: 4}
  adv-que: warning
