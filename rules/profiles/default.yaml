version: 1
rules:
  adv-que: {}
  complex-tense: {}
  long-sentence: {}
  long-subject: {}
  noun-chain: {}
  passive-voice: {}
