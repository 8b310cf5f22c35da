version: 1
id: wordy-phrase
severity: suggestion
match:
  words: {phrase: [$safe_phrases, $wordy_phrases], outside: $plain_phrases, in_quotes: false}
unless:
  words: {in_phrase: $glossary}
replace: words
message:
  en: "“{words}” is wordy. Write “{words.replacement}”."
  fr: "« {words} » alourdit la phrase. Écrivez « {words.replacement} »."
  ru: "«{words}» утяжеляет предложение. Напишите «{words.replacement}»."
fix: true
cases:
  # A Russian conjunction needs a comma before it: "полезно, если".
  - when:
      words: {text: [если, когда, что, чтобы]}
      before: {right_before: words, not: {tag: [PUNCT, CCONJ]}}
    suggestions: []
  - when: {words: {not: {in_phrase: $safe_phrases}}}
    fix: false
  # "What you need in order to start" is not "what you need to start".
  - when:
      words: {text: order}
      before: {right_before: words, tag: [VERB, AUX, ADJ]}
    fix: false
why:
  en: A short, common word says the same, and more readers know it.
  fr: Un mot court et courant dit la même chose, et plus de lecteurs le connaissent.
  ru: Короткое привычное слово значит то же самое, и его знает больше читателей.
source: Based on plain-language practice, and on Français Rationalisé's plain connectives.
examples:
  en:
    flags: [{text: "Open the valve [[in order to]] drain the tank.", suggestions: to}]
    passes: ["Put the pages in order.", "Use it as a means to an end."]
  fr:
    flags: [{text: "Ouvrez la vanne [[afin de]] vider la cuve.", suggestions: pour}]
    passes: ["Le but de cet essai est simple.", "Il cède sans pour autant que la pompe s'arrête."]
  ru:
    flags:
      - {text: "Закройте клапан [[в целях]] безопасности.", suggestions: для}
      - {text: "[[В случае, если]] насос шумит, остановите его.", suggestions: Если}
      - {text: "Остановите насос [[в том случае, если]] он шумит.", suggestions: []}
    passes: ["Прибор нельзя применять в целях, не указанных здесь."]
