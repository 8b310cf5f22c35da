version: 1
id: several-instructions
languages: [fr, en, ru]
severity: warning
options:
  # Actions that last while another is done.
  holding: [hold, keep, support, maintenir, tenir, garder, удерживать, держать, придерживать]
  simultaneous: [at the same time, simultaneously, at once, en même temps, simultanément, одновременно]
  # Two verbs for one gesture.
  pairs: [drag and drop, copy and paste, cut and paste, click and drag, remove and discard, try and, go ahead and, cliquer et déplacer, cliquer et faire glisser, copier et coller]
match:
  sentence: {block: [paragraph, step, item, note, warning]}
  second: {dep: [conj, parataxis], any: $instruction}
  first: {before: second, any: $instruction, not: {dep: [ccomp, advcl, xcomp], ancestor: $instruction}}
unless:
  # A choice, an aside or an explanation is not a further action.
  - second: {any: [{child: {dep: [cc, advmod], text: [or, nor, otherwise, ou, ni, sinon, soit, или, либо, иначе]}}, {in_brackets: true}, {previous: {text: [":", "/", "+"]}}]}
  - second: {not: {child: {dep: cc}}}
    choice: {after: second, dep: conj, tag: VERB, child: {dep: cc, text: [or, ou, или, либо]}}
  - second: {any: [{in_phrase: $pairs}, {previous: {in_phrase: $pairs}}, {lemma: [see, note, voir, noter, см.]}]}
  - first: {any: [{lemma: $holding}, {in_brackets: true}, {next: {text: "'s"}}, {lemma: [see, suppose, voir]}, {lemma: [note, noter, заметить], not: {child: {dep: obj}}}]}
  - second: {lemma: $holding, child: {dep: cc, text: [and, et, и]}, not: {child: {text: [then, puis, затем]}}}
  - together: {after: first, in_phrase: $simultaneous}
  - together: {before: first, in_phrase: $simultaneous}
report: second
message:
  en: “{second}” starts another instruction. Give it a sentence or a step of its own, unless the actions are simultaneous.
  fr: « {second} » ouvre une autre consigne. Donnez-lui sa phrase ou son étape, sauf si les actions sont simultanées.
  ru: Со слова «{second}» начинается ещё одно указание. Вынесите его в отдельное предложение или шаг, если действия не одновременны.
why:
  en: A reader looks away to do the first action, and can come back to the next step without doing the second.
  fr: Le lecteur quitte la page pour faire la première action, et peut reprendre à l'étape suivante sans faire la seconde.
  ru: Читатель отвлекается на первое действие и может вернуться к следующему шагу, пропустив второе.
source: Based on ASD-STE100, 5.2, and ГОСТ Р 58049-2017, 8.2.
examples:
  en:
    flags: ["Close the valve and [[open]] the drain.", "Select the file, then [[click]] the button.", "Torque the bolts and [[safety]] the nuts."]
    passes:
      - Remove the nut and the washer.
      - Hold the shaft and turn the ring.
      - Push the pin and turn the ring at the same time.
      - Repair or replace the hose.
      - Make sure that the pump stops and the lamp comes on.
      - {text: Remove and clean the filter, block: heading}
  fr:
    flags: ["Fermez la vanne et [[ouvrez]] la purge.", "Ouvrir le capot, puis [[retirer]] le filtre."]
    passes: ["Retirez l'écrou et la rondelle.", "Réparez ou remplacez le tuyau.", "Ce bouton permet d'ouvrir et de fermer le capot."]
  ru:
    flags: ["Откройте крышку и [[снимите]] фильтр."]
    passes: ["Снимите гайку и шайбу.", "Отремонтируйте или замените шланг.", "Нажмите и удерживайте кнопку."]
