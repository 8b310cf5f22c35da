version: 1
id: high-dimension
languages: [fr, en, ru]
severity: warning
options:
  # Limits, in standard deviations. `verbal` has two, since both of its ends are hard to read.
  length: 2.5
  verbal: 2.5
  nominal: -2.5
  connexity: 3
  lexical: 2.5
  subject: 3
  # In a shorter sentence, one word moves a score too far.
  min_words: 18
match:
  sentence: {words: {at_least: $min_words}}
unless:
  sentence:
    length: {at_most: $length}
    verbal: {at_least: $nominal, at_most: $verbal}
    connexity: {at_most: $connexity}
    lexical: {at_most: $lexical}
    subject: {at_most: $subject}
report: sentence
yields_to: [long-sentence, long-subject, noun-chain, embedded-clause, nested-clauses, relative-chain, long-preamble]
details: {dimension: length, score: "{sentence.length}"}
message:
  en: This sentence is unusually long and deep (length {sentence.length}, limit {length}). Split it.
  fr: Cette phrase est très longue et très ramifiée (longueur {sentence.length}, limite {length}). Coupez-la.
  ru: Предложение очень длинное и разветвлённое (длина {sentence.length}, предел {length}). Разбейте его.
cases:
  - when: {sentence: {subject: {above: $subject}}}
    details: {dimension: subject, score: "{sentence.subject}"}
    message:
      en: The subject takes up much of this sentence (subject {sentence.subject}, limit {subject}). Shorten it.
      fr: Le sujet occupe une grande part de cette phrase (sujet {sentence.subject}, limite {subject}). Raccourcissez-le.
      ru: Группа подлежащего занимает большую часть предложения (подлежащее {sentence.subject}, предел {subject}). Сократите её.
  - when: {sentence: {verbal: {above: $verbal}}}
    details: {dimension: verbal, score: "{sentence.verbal}"}
    message:
      en: This sentence is crowded with clauses and pronouns (verbal {sentence.verbal}, limit {verbal}). Say one thing at a time, and name things.
      fr: Cette phrase accumule les propositions et les pronoms (verbal {sentence.verbal}, limite {verbal}). Dites une chose à la fois, et nommez les objets.
      ru: В предложении много придаточных и местоимений (глагольность {sentence.verbal}, предел {verbal}). Оставьте одну мысль и назовите предметы.
  - when: {sentence: {verbal: {below: $nominal}}}
    details: {dimension: verbal, score: "{sentence.verbal}"}
    message:
      en: This sentence is built of nouns and prepositions (verbal {sentence.verbal}, limit {nominal}). Say the actions with verbs.
      fr: Cette phrase est faite de noms et de prépositions (verbal {sentence.verbal}, limite {nominal}). Dites les actions avec des verbes.
      ru: Предложение построено на существительных и предлогах (глагольность {sentence.verbal}, предел {nominal}). Назовите действия глаголами.
  - when: {sentence: {lexical: {above: $lexical}}}
    details: {dimension: lexical, score: "{sentence.lexical}"}
    message:
      en: This sentence is dense with long words (lexical {sentence.lexical}, limit {lexical}). Use shorter ones.
      fr: Cette phrase accumule les mots longs (lexique {sentence.lexical}, limite {lexical}). Choisissez-en de plus courts.
      ru: В предложении много длинных слов (лексика {sentence.lexical}, предел {lexical}). Замените их короткими.
  - when: {sentence: {connexity: {above: $connexity}}}
    details: {dimension: connexity, score: "{sentence.connexity}"}
    message:
      en: The words of this sentence are tightly linked, with no pause (connexity {sentence.connexity}, limit {connexity}). Split it.
      fr: Les mots de cette phrase sont étroitement liés, sans pause (connexité {sentence.connexity}, limite {connexity}). Coupez-la.
      ru: Слова в предложении тесно связаны и идут без пауз (связность {sentence.connexity}, предел {connexity}). Разбейте его.
why:
  en: A sentence far from the usual on one dimension of complexity is hard to read, even when no single phrase is at fault.
  fr: Une phrase très éloignée de l'usage sur une dimension de complexité est difficile à lire, même si aucun groupe de mots n'est en cause.
  ru: Предложение, которое резко выделяется по одному из измерений сложности, трудно читать, даже если ни один оборот в этом не виноват.
source: Based on Tanguy and Tulechki (2009), 4.2.
examples:
  fr:
    flags:
      - >-
        Quand le voyant rouge du tableau de bord clignote plus de trois fois après le démarrage du moteur, coupez le courant au disjoncteur du local
        technique, ouvrez le capot de la pompe de gauche, retirez le filtre qui protège le circuit de refroidissement du moteur, lavez le support du filtre
        avec une brosse et de l'eau tiède, vérifiez que le joint du couvercle ne porte aucune trace d'usure ou de corrosion, puis remontez toutes les pièces
        dans l'ordre qui figure sur l'étiquette du capot, et notez la date de l'intervention dans le carnet d'entretien de la machine.
    passes: ["Quand le voyant rouge clignote, coupez le courant, ouvrez le capot de la pompe et retirez le filtre avec soin."]
  en:
    flags:
      - >-
        When the red lamp on the front panel flashes more than three times after the start of the engine, switch off the power at the breaker in the
        plant room, open the cover of the left pump, remove the filter that protects the cooling circuit of the engine, wash the holder of the filter with a
        brush and warm water, make sure that the seal of the lid shows no sign of wear or corrosion, and then put all the parts back in the order that is shown
        on the label of the cover, and write the date of the work in the maintenance log of the machine.
    passes: ["When the red lamp flashes, switch off the power, open the cover of the pump and remove the filter with care."]
  ru:
    flags:
      - >-
        Если красный индикатор на передней панели мигает больше трёх раз после запуска двигателя, отключите питание на щите в техническом помещении,
        откройте крышку левого насоса, снимите фильтр, который защищает контур охлаждения двигателя, промойте держатель фильтра щёткой и тёплой водой,
        убедитесь, что на прокладке крышки нет следов износа или коррозии, а затем установите все детали на место в том порядке, который указан на табличке
        под крышкой насоса, и запишите дату работы в журнал технического обслуживания машины.
    passes: ["Если красный индикатор мигает, отключите питание, откройте крышку левого насоса, снимите старый фильтр и промойте его держатель тёплой водой."]
