version: 1
id: participial-phrase
languages: [fr, en, ru]
severity: warning
options:
  min_words: 2
  complement: {dep: [obj, iobj, obl, ccomp, xcomp]}
match:
  participle:
    dep: [acl, advcl]
    phrase_words: {at_least: $min_words}
    any:
      - {language: fr, tag: VERB, ends_with: ant, child: {dep: [mark, case], text: en}, not: {text: attendant}}
      - {language: fr, tag: VERB, ends_with: ant, child: $complement, not: {text: $false_participles}}
      - {language: fr, child: {dep: [aux, cop], text: [étant, ayant]}, not: {text: [donné, donnée, donnés, données]}}
      # After "by" or "before", an -ing form is a noun, and the preposition says what it means.
      - {language: en, tag: VERB, ends_with: ing, child: $complement, not: [{text: $false_participles}, {child: {dep: mark, not: {text: [while, when]}}}]}
      - {language: en, text: using, is_before_head: true, child: {dep: obj}, not: {child: {dep: mark}}}
      - {language: en, child: {dep: aux, text: having}, not: {child: {dep: mark}}}
      - {language: ru, features: {VerbForm: Conv}, not: {text: $false_participles}}
      - {language: ru, features: {VerbForm: Part}, child: $complement, not: [{features: {Variant: Short}}, {child: {dep: mark}}]}
    not: $finite_clause
report: participle.phrase
yields_to: [long-subject, long-preamble, ing-form]
message:
  en: This is a participial phrase. Write it as a clause with its own subject and verb, or as a sentence.
  fr: Cette tournure repose sur un participe présent. Écrivez une proposition avec un verbe conjugué, ou une autre phrase.
  ru: Это причастный оборот. Замените его придаточным или отдельным предложением.
cases:
  - when: {participle: {any: [{features: {VerbForm: Conv}}, {language: fr, child: {dep: [mark, case], text: en}}]}}
    message:
      en: This gerund phrase does not say whether it gives a means, a cause or a time. Use a finite verb.
      fr: Ce gérondif ne dit pas s'il s'agit d'un moyen, d'une cause ou d'un moment. Employez un verbe conjugué.
      ru: Это деепричастный оборот. Назовите действие глаголом в личной форме.
why:
  en: A participle has no subject or tense of its own. The reader has to work out who acts, and when.
  fr: Un participe n'a ni sujet ni temps propres. Le lecteur doit deviner qui agit, et quand.
  ru: В обороте нет своего подлежащего и сказуемого. Читателю приходится догадываться, кто действует и когда.
source: Based on ASD-STE100, 3.5, GIFAS's Français Rationalisé, and ГОСТ Р 58049-2017, 8.2.3.11.
examples:
  fr:
    flags:
      - Ouvrez la vanne [[en tenant le levier]].
      - Jetez les pièces [[contenant du plomb]].
    passes:
      - Passez à l'étape suivante.
      - Lisez la note concernant le filtre.
      - Le voyant clignotant signale une panne.
  en:
    flags:
      - "[[Holding the lever]], open the valve."
      - "[[Using a wrench]], remove the bolt."
      - Discard the parts [[containing lead or mercury]].
    passes:
      - The pump is filling the tank.
      - Check all the parts, including the filter.
      - Do the following steps.
      - Stop the pump by closing the valve.
  ru:
    flags:
      - "[[Сняв крышку]], выньте фильтр."
      - Выньте фильтр, [[установленный в корпусе]].
    passes:
      - Выбросьте снятый фильтр.
      - Фильтр установлен в корпусе.
      - Проверьте все детали, включая новый фильтр.
