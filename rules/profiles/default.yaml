version: 1
level: B2
rules:
  adv-que: {}
  banned-word: {}
  complex-tense: {}
  long-sentence: {}
  long-subject: {}
  noun-chain: {}
  passive-voice: {}
  term-variant: {}
