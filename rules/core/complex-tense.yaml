version: 1
id: complex-tense
languages: [fr, en]
severity: warning
options:
  # Ordinary documentation needs these.
  tolerated: [subjonctif présent, conditionnel présent, present perfect, present progressive]
match:
  verb: {tense: complex}
report: verb.verb_group
details: {tense: "{verb.tense}"}
message:
  en: "This verb is in the {verb.tense}. Use the present, or another basic tense."
  fr: "Temps complexe : {verb.tense}. Préférez le présent, le passé composé, l'imparfait ou le futur simple."
  ru: "Сложное время: {verb.tense}. Используйте настоящее или другое простое время."
cases:
  # After "pour que", no other tense is correct: the clause itself has to change.
  - when: {verb: {tense: subjonctif présent, not: {tense: $tolerated}}}
    message:
      en: "This verb is in the {verb.tense}. Use an infinitive, or give the clause a sentence of its own."
      fr: "Temps complexe : {verb.tense}. Employez un infinitif, ou donnez à cette proposition sa propre phrase."
      ru: "Сложное время: {verb.tense}. Используйте инфинитив или вынесите придаточное в отдельное предложение."
  - when: {verb: {tense: $tolerated}}
    severity: suggestion
    message:
      en: "This verb is in the {verb.tense}. If the meaning allows, use the present or the imperative."
      fr: "Temps complexe : {verb.tense}. Si le sens le permet, préférez l'indicatif, l'infinitif ou l'impératif."
      ru: "Сложное время: {verb.tense}. Если позволяет смысл, используйте настоящее время или повелительное наклонение."
why:
  en: Learners and non-native readers meet these forms last, and they blur when, or whether, something happens.
  fr: Les lecteurs débutants ou étrangers apprennent ces formes en dernier, et elles brouillent le moment ou la réalité de l'action.
  ru: Эти формы изучают последними, и по ним трудно понять, когда происходит действие и происходит ли оно.
source: Tanguy and Tulechki (2009), 2.2; based on ASD-STE100, 3.2 to 3.4.
examples:
  fr:
    flags:
      - {text: "Le voyant [[disparut]] aussitôt.", severity: warning, details: {tense: passé simple}}
      - {text: "Le moteur [[avait déjà chauffé]].", severity: warning, details: {tense: plus-que-parfait}}
      - {text: "Le joint [[aura été remplacé]] avant lundi.", details: {tense: futur antérieur}}
      - {text: "Une fuite [[pourrait]] abîmer le moteur.", severity: suggestion, details: {tense: conditionnel présent}}
      - {text: "Attendez que le moteur [[soit]] froid.", severity: suggestion, details: {tense: subjonctif présent}}
      - {text: "Appuyez sur le bouton pour que la pompe [[démarre]].", details: {tense: subjonctif présent}}
    passes:
      - Vidangez le réservoir en tournant le robinet.
      - Le filtre a été remplacé, et le technicien est parti.
      - La pompe sera livrée demain.
      - Le capot était fermé par deux vis.
      - Vérifiez que la pompe démarre.
  en:
    flags:
      - {text: "The pump [[has stopped]].", severity: suggestion, details: {tense: present perfect}}
      - {text: "The filter [[is being replaced]].", severity: suggestion, details: {tense: present progressive}}
      - {text: "The motor [[had already been running]] for an hour.", severity: warning}
      - {text: "The seal [[may have failed]].", details: {tense: modal perfect}}
    passes:
      - The pump has a filter, and you have to clean it.
      - The cover was removed by pressing the tab.
      - The seal will be replaced.
