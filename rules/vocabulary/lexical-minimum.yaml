version: 1
id: lexical-minimum
severity: suggestion
options:
  vocabulary: [$level_1, $level_2, $everyday_words]
  pass_percent: 70
  # In a shorter text, one word decides.
  min_words: 4
  # What needs no entry, beside `free_word`.
  also_free:
    - {tag: [PRON, DET, INTJ]}  # their forms are grammar
    - {text: ["'s", s], tag: [PART, AUX]}
    - {letters: 1}
    - {is_upper_case: true, letters: {at_most: 5}}  # an abbreviation
    - {is_capitalised: true, is_upper_case: false, previous: {is_word: true}}  # a name or a label
match:
  sentence: {words: {at_least: $min_words}}
  known:
    is_word: true
    any: [$free_word, $also_free, {in_phrase: $vocabulary}, {in_phrase: $glossary}]
    count: {at_least: 0}
    percent: {below: $pass_percent}
  outside:
    is_word: true
    not: [$free_word, $also_free, {in_phrase: $vocabulary}, {in_phrase: $glossary}]
    count: {at_least: 1}
report: sentence
details: {percent: "{known.percent}", outside: "{outside.list}"}
message:
  en: "Only {known.percent}% of these words are in the level's vocabulary, and {pass_percent}% should be. Outside it: {outside.list}."
  fr: "Seuls {known.percent} % de ces mots sont dans le vocabulaire du niveau, au lieu de {pass_percent} %. Mots hors liste : {outside.list}."
  ru: "В лексический минимум входит {known.percent}% слов, а нужно {pass_percent}%. Не входят: {outside.list}."
why:
  en: A learner can guess a few new words from those around them, but not many.
  fr: Un apprenant devine quelques mots nouveaux grâce aux autres, mais pas beaucoup.
  ru: Несколько новых слов можно понять по соседним, но не много.
source: Baranova and Elipasheva, section 3.
examples:
  en:
    flags: [{text: "Lubricate the corroded flanges sparingly.", details: {percent: 20}}]
    passes: ["Marie puts 12 books on the table.", "Oh, it's Marie's PDF."]
  fr:
    flags: ["Lubrifiez parcimonieusement les brides corrodées."]
    passes: ["Marie met 12 livres sur la table.", "Lesquelles a-t-elle, celles-ci ou celles-là ?"]
  ru:
    flags: ["Смажьте корродированные фланцы графитовой пастой."]
    passes: ["Мария читает 12 новых книг."]
