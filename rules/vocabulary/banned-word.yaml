version: 1
id: banned-word
needs: banned
match:
  word: {phrase: $banned, outside: $glossary}
replace: word
details: {replacement: "{word.replacement}"}
message:
  en: "Your dictionary bans “{word}”. {word.note}"
  fr: "Votre dictionnaire interdit « {word} ». {word.note}"
  ru: "Ваш словарь запрещает «{word}». {word.note}"
cases:
  - when: {word: {has_replacement: true}}
    message:
      en: "Your dictionary bans “{word}”. Use “{word.replacement}”. {word.note}"
      fr: "Votre dictionnaire interdit « {word} ». Employez « {word.replacement} ». {word.note}"
      ru: "Ваш словарь запрещает «{word}». Используйте «{word.replacement}». {word.note}"
why:
  en: A reader learns one word for each thing, and takes another word for another thing.
  fr: Le lecteur apprend un mot pour chaque chose, et prend un autre mot pour une autre chose.
  ru: Читатель запоминает одно слово для каждой вещи и принимает другое слово за другую вещь.
source: Based on ASD-STE100, 1.1 and 1.11.
example_lists:
  banned: ["commence (v) → start", "test (v) → do a test", "robinet → vanne", "débuter → commencer", "вентиль → задвижка"]
  glossary: [robinet de purge]
examples:
  en:
    flags: [{text: "The pump [[commences]] its cycle.", suggestions: starts}]
    passes: ["Do the test again."]
  fr:
    flags:
      - {text: "Fermez [[le robinet principal]].", suggestions: la vanne principale}
      - {text: "Les essais [[débuteront]] lundi.", suggestions: commenceront}
    passes: ["Ouvrez le robinet de purge."]
  ru:
    flags: [{text: "Закройте [[главный вентиль]].", suggestions: главную задвижку}]
    passes: ["Включите вентилятор."]
