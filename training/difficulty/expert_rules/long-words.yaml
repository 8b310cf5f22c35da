id: long-words
match:
  first: {letters: {at_least: 10}, tag: [NOUN, VERB, ADJ, ADV]}
  others: {after: first, letters: {at_least: 10}, tag: [NOUN, VERB, ADJ, ADV], count: {at_least: 2}}
message: Three or more long words.
examples:
  en:
    flags: ["Insufficient lubrication accelerates wear."]
    passes: ["Oil the wheel."]
  fr:
    flags: ["Une lubrification insuffisante endommagera le moteur."]
    passes: ["Huilez la roue."]
  ru:
    flags: ["Недостаточное смазывание увеличивает износ."]
    passes: ["Смажьте колесо."]
