version: 1
id: negation
severity: suggestion
options:
  after_ne: {text: [pas, plus, jamais, rien, aucun, aucune, personne, ni, guère, nul, nulle, point, nullement]}
match:
  word:
    text: [not, never, "no", nothing, nobody, none, cannot, ne, не, нет, нельзя]
    not:
      - {in_phrase: $false_negations}
      # An answer, a label or part of a word.
      - {text: "no", not: {dep: [det, advmod]}}
      - {text: нет, words_before: 0, next: {tag: PUNCT}}
      - {is_capitalised: true, is_upper_case: false, words_before: {above: 0}}
      - {words_before: 0, words_after: 0}
      - {next: {text: "-"}}
      - {previous: {text: "-"}}
  verb: {head_of: word, any: [{tag: [VERB, AUX]}, {child: {dep: cop}}], count: {at_least: 0}}
unless:
  # A prohibition is the clearest way to warn.
  - sentence: {block: warning}
  # "Ne … que" and "avant qu'il ne parte" deny nothing.
  - word:
      text: ne
      not: [{next: $after_ne}, {previous: $after_ne}, {next: {next: $after_ne}}, {head: {child: [$after_ne, {child: {text: [aucun, aucune, ni]}}]}}]
  - word: {text: ne, head: {child: {text: [pas, plus], next: {text: [seulement, uniquement, que]}}}}
  - word: {text: не, head: {child: {text: пока, dep: mark}}}  # "until"
report: word
yields_to: double-negation
cases:
  - when:
      word: {text: ne}
      second: {child_of: verb, any: $after_ne, dep: advmod, head_distance: {at_most: 3}}
    report: [word, second]
  - when:
      word: {regex: n't}
      auxiliary: {right_before: word}
    report: [auxiliary, word]
message:
  en: This is negative. If you can, say what is true, or what to do.
  fr: Cette phrase est négative. Si vous le pouvez, dites ce qui est vrai ou ce qu'il faut faire.
  ru: Здесь отрицание. Если можно, скажите, что верно или что нужно сделать.
why:
  en: A reader must first picture the thing and then cancel it. One who misses the small word understands the opposite.
  fr: Le lecteur doit d'abord se représenter la chose, puis l'annuler. S'il manque le petit mot, il comprend le contraire.
  ru: Читатель сначала представляет сказанное, а потом отменяет его. Пропустив частицу, он поймёт наоборот.
source: Based on Inclusion Europe's easy-to-read standards.
examples:
  en:
    flags: ["Do [[not]] leave before noon.", "The shop [[doesn't]] open on Sunday.", "There is [[no]] bus today."]
    passes: ["Stay until noon.", "It is not only cheap but also quick.", {text: "Do not touch the wire.", block: warning}]
  fr:
    flags: ["[[Ne partez pas]] avant midi.", "Le bus [[ne passe jamais]] le dimanche."]
    passes: ["Restez jusqu'à midi.", "Le bus ne passe que le lundi.", "Venez n'importe quand.", "Faites un pas de plus."]
  ru:
    flags: ["[[Не]] уходите до полудня.", "Сегодня автобуса [[нет]]."]
    passes: ["Останьтесь до полудня.", "Это не только дёшево, но и быстро.", "Ждите, пока не загорится лампа."]
