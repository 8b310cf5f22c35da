# Based on ГОСТ Р 58049-2017, 8.2.
version: 1
extends: strict
rules:
  unapproved-word: warning
  long-sentence: {severity: warning, suggest_above: 20}
  long-subject: {allow_postponed: true}
  long-paragraph: warning
  several-instructions: warning
  instruction-mood: warning
  complex-tense: {severity: warning, tolerated: []}
  noun-chain: {severity: warning, suggest_from: 4}
  adv-que: warning
