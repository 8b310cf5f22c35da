version: 1
extends: default
level: B2
rules:
  double-negation: warning
  embedded-clause: warning
  light-verb: warning
  long-preamble: warning
  nested-clauses: warning
  nominalised-subject: warning
  participial-phrase: warning
  passive-voice: {severity: warning, allow_states: true}
  reflexive-passive: warning
  relative-chain: warning
  wordy-phrase: warning
