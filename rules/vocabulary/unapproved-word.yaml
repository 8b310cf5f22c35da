version: 1
id: unapproved-word
needs: approved
skipped:
  en: "Vocabulary was not checked: no dictionary of approved words is loaded (--glossary)."
  fr: "Le vocabulaire n'a pas été vérifié : aucun dictionnaire de mots autorisés n'est chargé (--glossary)."
  ru: "Лексика не проверена: словарь разрешённых слов не загружен (--glossary)."
match:
  word:
    not:
      - $free_word
      - $signal_word
      - {in_phrase: $approved}
      - {in_phrase: $technical_verbs}
      - {in_phrase: $glossary, not: {tag: VERB, features: {VerbForm: [Fin, Inf]}}}
      - {dependent_in_phrase: $glossary}
      - {in_quotes: true}
yields_to: [banned-word, term-variant]
message:
  en: "“{word}” is neither an approved word nor a technical term. Use one that is, or add it to your dictionary."
  fr: "« {word} » n'est ni un mot autorisé ni un terme technique. Remplacez-le, ou ajoutez-le à votre dictionnaire."
  ru: "«{word}» нет ни среди разрешённых слов, ни среди терминов. Замените его или добавьте в словарь."
cases:
  - when: {word: {tag: VERB, spelt_as: $glossary}}
    message:
      en: "“{word}” is a technical noun. Do not use it as a verb."
      fr: "« {word} » est un nom technique. Ne l'employez pas comme verbe."
      ru: "«{word}» — термин-существительное. Не используйте его как глагол."
  - when: {word: {spelt_as: $approved}}
    message:
      en: "“{word}” is approved, but as another part of speech. Use it as your dictionary lists it, or use another word."
      fr: "« {word} » est autorisé, mais dans une autre classe grammaticale. Employez-le comme dans votre dictionnaire, ou changez de mot."
      ru: "«{word}» разрешено, но как другая часть речи. Употребите его так, как указано в словаре, или замените."
why:
  en: Readers of a controlled language learn a small dictionary, in which each word has one part of speech.
  fr: Les lecteurs d'une langue contrôlée apprennent un petit dictionnaire, où chaque mot a une seule classe.
  ru: Читатели контролируемого языка учат небольшой словарь, в котором у каждого слова одна часть речи.
source: Based on ASD-STE100, 1.1, 1.2, 1.4, 1.7 and 1.13.
example_lists:
  approved: [the, close (v), do (v), test (n), fermer (v), le, закрыть (v)]
  glossary: [fuel valve, oil, vanne, клапан]
examples:
  en:
    flags: ["[[Shut]] the fuel valve.", "[[Test]] the fuel valve.", "[[Oil]] the fuel valves."]
    passes: ["Close the fuel valves.", "Do the test.", {text: "NOTE: Close the fuel valve.", block: note}]
  fr:
    flags: ["[[Obturez]] la vanne."]
    passes: ["Fermez les vannes."]
  ru:
    flags: ["[[Перекройте]] клапан."]
    passes: ["Закройте клапаны."]
