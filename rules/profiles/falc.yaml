# Based on the European easy-to-read standards (facile à lire et à comprendre).
# Only its readers can approve a FALC text: this finds what to mend before they see it.
version: 1
extends: strict
level: A2
rules:
  # Short sentences, with one idea each.
  long-sentence: {severity: warning, suggest_above: 12}
  long-coordination: warning
  several-instructions: warning
  semicolon: warning
  # Affirmative, in everyday tenses.
  negation: warning
  complex-tense: warning
  # Common words.
  lexical-minimum: warning
  adv-que: warning
  noun-chain: {severity: warning, suggest_from: 4}
  number-in-words: warning
  # In other texts this rule errs on names such as SNCF. FALC asks for those to be explained too.
  undefined-abbreviation: {severity: warning, known: $known_abbreviations}
