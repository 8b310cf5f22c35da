version: 1
id: contraction
languages: [en]
severity: warning
match:
  short: {phrase: $contractions, in_quotes: false}
unless:
  # After a noun, 's is nearly always a possessive.
  - short: {text: "'s", not: {previous: {in_phrase: $contractions}}, any: [{not: {tag: AUX}}, {previous: {not: {tag: [NOUN, PRON, ADV]}}}, {next: {tag: NOUN}}, {previous: {is_code: true}}]}
  # A name, such as "Let's Encrypt".
  - short: {text: "'s", previous: {text: let}, next: {regex: "[A-Z][a-z]+"}}
replace: short
fix: true
message:
  en: Write “{short}” in full.
  fr: Écrivez « {short} » en toutes lettres.
  ru: Напишите «{short}» полностью.
cases:
  # A question changes its word order, and "it's stopped" can mean "it has stopped".
  - when: {question: {text: "?", count: {at_least: 1}}}
    fix: false
  - when: {short: {text: "'s", head: {tag: VERB, not: {features: {Tense: Pres}}}, not: {next: {text: been}}}}
    fix: false
why:
  en: A non-native reader can miss the “not” in a contraction, or take its 's for a possessive.
  fr: Un lecteur étranger peut manquer le « not » d'une contraction, ou prendre son 's pour un possessif.
  ru: Читатель-иностранец может не заметить «not» в стяжённой форме или принять 's за притяжательное окончание.
source: Based on ASD-STE100, 4.2.
examples:
  en:
    flags:
      - {text: "[[Don't]] open the cover.", suggestions: Do not}
      - {text: "The pump [[doesn't]] start.", suggestions: does not}
      - {text: "You [[can't]] open it.", suggestions: cannot}
      - {text: "[[It's]] hot.", suggestions: It is}
    passes: ["Read the operator's manual.", "Do not touch its blades."]
