# The notions that rules and features share. See ../fr/grammar.yaml for each key.

code_name: Linux

stands_for: {"n't": not, "'re": are, "'ve": have, "'ll": will, "'m": am, ca: can, wo: will, an: a}

ending_letters: ""

units: >-
  % ° °c °f µm nm mm cm m km m2 m3 m² m³ in ft yd mi µg mg g kg lb lbs lb. oz oz. ml cl l gal ms µs ns s sec min min. h hr hrs ft.
  hz khz mhz ghz v mv kv ma mah ah w kw mw kwh wh va vac vdc ω kω n n·m kn lbf pa hpa kpa mpa bar mbar psi db rpm ppm mph
  kb mb gb tb kib mib gib tib bit bits byte bytes px pt dpi pixel pixels percent
  millimeter millimeters millimetre millimetres centimeter centimeters centimetre centimetres meter meters metre metres
  kilometer kilometers kilometre kilometres inch inches foot feet mile miles gram grams kilogram kilograms pound pounds ounce ounces
  liter liters litre litres gallon gallons millisecond milliseconds second seconds minute minutes hour hours degree degrees
  volt volts amp amps ampere amperes watt watts ohm ohms

auxiliaries:
  have: perfect
  "'s Part.Past": perfect
  "'d Part.Past": perfect
  be Part.Pres: progressive
  be Ger: progressive
  will: future
  shall: future

# Modal verbs are finite and have no mood.
basic_tenses:
  Ind.Pres: simple present
  Ind.Past: simple past
  Fin future: simple future
  Fin: modal
  Imp: imperative
complex_tenses:
  Ind.Pres perfect: present perfect
  Sub.Pres perfect: present perfect
  Ind.Pres progressive: present progressive
  Ind.Pres perfect progressive: present perfect progressive
  Ind.Past perfect: past perfect
  Ind.Past progressive: past progressive
  Sub.Past progressive: past progressive
  Ind.Past perfect progressive: past perfect progressive
  Fin future perfect: future perfect
  Fin future progressive: future progressive
  Fin future perfect progressive: future perfect progressive
  Fin perfect: modal perfect
  Fin progressive: modal progressive
  Fin perfect progressive: modal perfect progressive

# In "fuel pump", the last noun is the head.
noun_comes_last: true

light_prepositions: [of, to]
term_prepositions: []

personal_pronouns: [i, you, he, she, it, we, they, me, him, her, us, them, myself, yourself, himself, herself, itself, ourselves, themselves]
relative_pronouns: [who, whom, whose, which, that, where]
