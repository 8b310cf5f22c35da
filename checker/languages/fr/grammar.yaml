# The notions that rules and features share.

# What a parser without code placeholders is shown in their place.
code_name: Java

# Elided and contracted words, and the word by which a rule can name them.
stands_for:
  {"c'": ce, "d'": de, "j'": je, "l'": le, "m'": me, "n'": ne, "qu'": que, "s'": se, "t'": te,
   "jusqu'": jusque, "lorsqu'": lorsque, "puisqu'": puisque, "quoiqu'": quoique,
   du: de, des: de, au: à, aux: à}

# Without these letters at its end, an adjective is mostly the same in every gender, number and case.
ending_letters: elnstx

# After a number, these do not count as a word of their own.
units: >-
  % ‰ ° °c °f € $ £ µm nm mm cm dm m km m2 m3 m² m³ cm2 cm3 cm² cm³ mm² km2 km² ha µg mg g kg t ml cl dl l ms µs ns s sec min min. mn h
  hz khz mhz ghz v mv kv ma mah ah w kw mw kwh wh va ω kω n nm n.m n·m dan kn pa hpa kpa mpa bar bars mbar psi db rpm ppm ui
  o ko mo go to kio mio gio tio kb mb gb tb bit bits px pt dpi ppp
  millimètre millimètres centimètre centimètres mètre mètres kilomètre kilomètres pouce pouces gramme grammes kilo kilos
  kilogramme kilogrammes tonne tonnes millilitre millilitres litre litres milliseconde millisecondes seconde secondes minute minutes
  heure heures degré degrés volt volts ampère ampères watt watts ohm ohms octet octets pixel pixels euro euros

# What an auxiliary adds to a tense: by its spelling or lemma, with or without the next verb's form.
auxiliaries:
  eu: twice
  avoir: perfect
  être Part.Past: perfect

# The finite verb's form, then what its auxiliaries add.
basic_tenses:
  Ind.Pres: présent
  Ind.Pres perfect: passé composé
  Ind.Imp: imparfait
  Ind.Fut: futur simple
  Imp.Pres: impératif
  Imp: impératif
complex_tenses:
  Ind.Past: passé simple
  Ind.Imp perfect: plus-que-parfait
  Ind.Past perfect: passé antérieur
  Ind.Fut perfect: futur antérieur
  Ind.Pres perfect twice: passé surcomposé
  Ind.Imp perfect twice: plus-que-parfait surcomposé
  Imp.Pres perfect: impératif passé
  Cnd.Pres: conditionnel présent
  Cnd: conditionnel présent
  Cnd.Pres perfect: conditionnel passé
  Cnd perfect: conditionnel passé
  Sub.Pres: subjonctif présent
  Sub.Pres perfect: subjonctif passé
  Sub.Imp: subjonctif imparfait
  Sub.Past: subjonctif imparfait
  Sub.Imp perfect: subjonctif plus-que-parfait
  Sub.Past perfect: subjonctif plus-que-parfait

# The two prepositions that build noun phrases.
light_prepositions: [à, de]
# Those that can stand inside a term.
term_prepositions: [à, de, en]

personal_pronouns: [je, tu, il, elle, "on", nous, vous, ils, elles, me, te, se, le, la, les, lui, leur, moi, toi, soi, eux, y, en]
relative_pronouns: [qui, que, quoi, dont, où, lequel, laquelle, lesquels, lesquelles, auquel, auxquels, auxquelles, duquel, desquels, desquelles]
