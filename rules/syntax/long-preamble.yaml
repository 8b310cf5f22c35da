version: 1
id: long-preamble
languages: [fr, en, ru]
severity: warning
options: {max_words: 15}
match:
  verb: {dep: root, words_before: {above: $max_words}}
  openers: {child_of: verb, before: verb, dep: [advcl, obl], count: {at_least: 1}}
  preamble: {chain_from: openers, through: {not: {tag: PUNCT}}, is_word: true, count: {above: $max_words}}
unless:
  - subject: {child_of: verb, before: openers, dep: [nsubj, csubj]}
  # Two sentences that were read as one.
  - instruction: {before: verb, words_before: 0, features: {Mood: Imp}}
  - stop: {before: verb, text: [":", ";", "."], in_brackets: false, in_quotes: false}
report: openers.phrase
details: {words: "{preamble.count}"}
yields_to: [nested-clauses, relative-chain, long-subject]
message:
  en: The main clause starts only after {preamble.count} words. Shorten this opening, or make it a sentence or a list.
  fr: La proposition principale ne commence qu'après {preamble.count} mots. Raccourcissez ce début, ou faites-en une phrase ou une liste.
  ru: "Слов до начала главной части: {preamble.count}. Сократите вступление или сделайте его отдельным предложением либо списком."
why:
  en: The reader has to remember every condition and circumstance before learning what they apply to.
  fr: Le lecteur doit retenir toutes les conditions et les circonstances avant de savoir à quoi elles s'appliquent.
  ru: Читателю приходится запоминать все условия и обстоятельства, ещё не зная, к чему они относятся.
source: Based on ASD-STE100, 4.1 and 4.3.
examples:
  fr:
    flags:
      - "[[Si le voyant rouge du tableau de bord clignote plus de trois fois après le démarrage du moteur]], coupez le courant."
    passes:
      - Si le voyant clignote, coupez le courant.
      - Coupez le courant, ouvrez le capot, retirez le filtre, lavez le support avec soin, puis remontez les pièces.
  en:
    flags:
      - text: "[[If the red lamp on the front panel flashes more than three times during the first hour]], stop the pump."
        details: {words: 17}
    passes:
      - If the red lamp flashes, stop the pump.
      - The red lamp on the front panel of the second pump in the left bay of the station is on.
  ru:
    flags:
      - "[[Если красный индикатор на передней панели мигает больше трёх раз в течение первого часа работы нового двигателя]], остановите насос."
    passes: ["Если красный индикатор мигает, остановите насос."]
