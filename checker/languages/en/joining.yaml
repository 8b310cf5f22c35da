# See ../fr/joining.yaml for each key.

changes:
  - words: {a: an}
    # Initials are read by the names of their letters, and other words by their first sound.
    before: >-
      (?-i: [AEFHILMNORSX] (?: [A-Z]? (?![A-Za-z]) | [B-DF-HJ-NP-TV-XZ]{2} | [B-DFGJKNQSVXZ][A-Z]s?\b ) )
      | [fhlmnrsx] (?: $ | [-\d] ) | html | http | xml | ssh | ssl
      | hour | honest | hono | heir | 8 | 1[18] (?:,?\d{3})* (?!,?\d)
      | (?! eu | ewe | one\b | once | u\b | uk | ui | ubi | ubu | url | usb | utf | u[rstv][aeiou] | unanim | unary
          | uni(?!d[e]|m|n|r|ss) | (?-i:U[A-Z]{1,2}s?\b) ) [aeiou]
    # Initials that may be read as a word, and words on which speakers differ.
    unsure: >-
      SQL | FAQ | [Hh]erb | [Hh]istoric | [FHLMNRS] (?: [AEIOUY][A-Z] | [CHLMPRTW][AEIOUY] ) | U[A-Z]{3}
      | [fhlmnrsx] (?![aeiouy]) (?! [fs]l | fr | s[chkmnpqtw] | rh | [-\d] | $ | tml | ttp | ml | s[hl] )
