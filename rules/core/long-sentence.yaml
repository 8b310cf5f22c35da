version: 1
id: long-sentence
languages: [fr, en, ru]
severity: suggestion
options:
  suggest_above: 25
  warn_above: 35
  # A sentence with a word that passes these tests is held to `procedure_above`. By default, none is.
  procedure: []
  procedure_above: 20
  counted: {is_word: true}
match:
  words: {any: $counted, count: {at_least: 1}}
unless:
  - words: {count: {at_most: $suggest_above, below: $procedure_above}}
  - words: {count: {at_most: $suggest_above}}
    signs: {any: $procedure, count: 0}
  - words: {count: {at_most: $procedure_above}}
    signs: {any: $procedure, count: {at_least: 1}}
report: sentence
details: {words: "{words.count}"}
message:
  en: This sentence has {words.count} words. Split it into sentences of {suggest_above} words at most.
  fr: Cette phrase compte {words.count} mots. Coupez-la en phrases de {suggest_above} mots au plus.
  ru: "Слов в предложении: {words.count}. Разбейте его на предложения не длиннее {suggest_above} слов."
cases:
  - when: {words: {count: {above: $warn_above}}}
    severity: warning
  - when: {signs: {any: $procedure, count: {at_least: 1}}}
    message:
      en: This sentence has {words.count} words. In a procedure or a warning, use {procedure_above} at most.
      fr: Cette phrase compte {words.count} mots. Dans une procédure ou un avertissement, n'en mettez pas plus de {procedure_above}.
      ru: "Слов в предложении: {words.count}. В инструкции или предупреждении их должно быть не больше {procedure_above}."
why:
  en: A long sentence holds several ideas, and the reader loses the first before reaching the last.
  fr: Une phrase longue porte plusieurs idées, et le lecteur perd la première avant d'atteindre la dernière.
  ru: В длинном предложении несколько мыслей, и читатель теряет первую, не дойдя до последней.
source: Based on ASD-STE100, 5.1, 6.3 and 8.4 to 8.7.
examples:
  fr:
    flags:
      - text: >-
          Quand le voyant rouge clignote plus de trois fois, coupez le courant, ouvrez le capot, retirez le filtre,
          lavez le support avec soin, puis remontez toutes les pièces.
        severity: suggestion
        details: {words: 28}
    passes:
      # Twenty-five words: a number with its unit, a version and a path are one word each.
      - >-
        Avec la version 18.0.2, copiez le fichier /etc/pompe/seuils.conf sur une clé de 16 Go, attendez 30 s,
        puis retirez cette clé du port situé sous le capot.
  en:
    flags:
      - text: >-
          When the red lamp flashes more than three times, switch off the power, open the cover, remove the filter,
          wash the holder with care, and then put all the parts back in the order that is shown on the label.
        severity: warning
    passes: ["Switch off the power. Open the cover."]
  ru:
    flags:
      - text: >-
          Если красный индикатор мигает больше трёх раз, отключите питание, откройте крышку, снимите фильтр,
          тщательно промойте держатель тёплой водой, а затем установите все детали на место в обратном порядке.
        severity: suggestion
    passes: ["Отключите питание. Откройте крышку."]
