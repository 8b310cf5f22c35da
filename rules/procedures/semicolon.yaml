version: 1
id: semicolon
languages: [fr, en, ru]
severity: warning
match:
  mark: {text: ";", in_quotes: false, words_before: {above: 0}, not: [{previous: {text: "("}}, {next: {text: dr}}]}
unless:
  # French and Russian typography end each item of a list with one.
  mark: {language: [fr, ru], words_after: 0}
message:
  en: Do not use a semicolon. Write two sentences, or a list.
  fr: N'employez pas de point-virgule. Faites deux phrases, ou une liste.
  ru: Не используйте точку с запятой. Напишите два предложения или список.
why:
  en: A semicolon joins two ideas without saying how they are related.
  fr: Le point-virgule joint deux idées sans dire ce qui les lie.
  ru: Точка с запятой соединяет две мысли, не объясняя, как они связаны.
source: Based on ASD-STE100, 8.1.
examples:
  en:
    flags: ["The lamp is green[[;]] the pump is on."]
    passes: ["Use a semicolon (;) between the values.", 'Type ";" after the name.']
  fr:
    flags: ["Le voyant est vert [[;]] la pompe tourne."]
    passes: [{text: "un joint neuf ;", block: item}]
  ru:
    flags: ["Индикатор горит[[;]] насос работает."]
    passes: [{text: "новая прокладка;", block: item}]
