version: 1
id: number-in-words
severity: suggestion
options:
  # What can carry a number on: "twenty-one", "deux cents", "две тысячи".
  more:
    - {in_phrase: $number_words}
    - {text: [one, hundred, thousand, cents, один, одна, одно, одного, одной, тысяча, тысячи, тысяч]}
    - {text: "-", next: [{in_phrase: $number_words}, {text: one}]}
match:
  number: {phrase: $number_words, tag: [NUM, DET], not: {previous: [$more, {text: "-"}, {has_digit: true}]}}
  second: {right_after: number, any: $more, count: {at_least: 0}}
  third: {right_after: second, any: $more, count: {at_least: 0}}
  fourth: {right_after: third, any: $more, count: {at_least: 0}}
unless:
  - number:
      any:
        - {is_capitalised: true, words_before: {above: 0}}  # a name: "les Trois Mousquetaires"
        - {next: {text: "-", not: $more}}  # "two-way"
        - {text: [cent, mille], previous: {text: pour}}
        # It stands for things, as a pronoun does: "tous les deux", "the two".
        - {text: [deux, two], not: [{dep: nummod}, {next: $more}]}
        - {text: deux, next: {text: [points, ensemble]}}
        - {in_phrase: [в двух словах, одно из двух, en deux mots]}
        - {in_quotes: true, next: {next: {text: ["»", '"']}}}  # a term
  - {number: {text: neuf, is_before_head: false}}
replace: number
cases:
  - when: {second: {count: 1}}
    suggestions: []
message:
  en: Write this number in digits.
  fr: Écrivez ce nombre en chiffres.
  ru: Напишите это число цифрами.
why:
  en: People who read with effort recognise digits sooner than the words for them.
  fr: Les personnes qui lisent avec effort reconnaissent un chiffre plus vite que son nom.
  ru: Тот, кому трудно читать, узнаёт цифры быстрее, чем числительные.
source: Based on Inclusion Europe's easy-to-read standards.
examples:
  en:
    flags: [{text: "Take [[three]] tablets.", suggestions: "3"}, {text: "The hall has [[two hundred]] seats.", suggestions: []}, "Wait [[twenty-one]] days."]
    passes: ["Take the red one.", "Take 3 tablets.", "This is a two-way street."]
  fr:
    flags:
      - {text: "Prenez [[trois]] comprimés.", suggestions: "3"}
      - {text: "Attendez [[vingt-deux]] jours.", suggestions: "22"}
      - {text: "La salle a [[deux cents]] places.", suggestions: []}
    passes: ["Prenez un comprimé.", "Ils viennent tous les deux.", "Le vélo est neuf.", "Il paie 5 pour cent du prix."]
  ru:
    flags: [{text: "Примите [[три]] таблетки.", suggestions: "3"}, {text: "В зале [[двести сорок]] мест.", suggestions: []}]
    passes: ["Он живёт один.", "Я люблю свою семью.", "Примите 3 таблетки."]
