version: 1
id: late-condition
languages: [fr, en, ru]
severity: warning
options:
  conditions: [if, unless, provided that, in case, as long as, si, "s'il", "s'ils", à condition, à moins que, à moins de, au cas où, если, при условии]
  occasions: [when, whenever, once, as soon as, quand, lorsque, dès que, une fois que, когда, как только]
  # After these, "if" means "whether".
  asking: [check, see, verify, determine, ask, know, find, test, decide, examine, tell, confirm, vérifier, contrôler, tester, chercher, voir, demander, savoir, regarder, déterminer, indiquer]
match:
  sentence: {block: [paragraph, step, item, note, warning]}
  link: {phrase: [$conditions, $occasions], in_brackets: false, in_quotes: false, words_after: {above: 0}}
  order: {before: link, any: $instruction, in_brackets: false, not: {next: {text: "'s"}}}
unless:
  # A definition, not a sentence.
  - sentence: {block: item}
    stop: {after: link, text: [".", "!"], count: 0}
  - order: {dep: conj, head: {child: {dep: nsubj}}}
  - order: {lemma: [note, noter], not: {child: {dep: obj}}}
  - order: {lemma: [worry, surprise, surprised, inquiéter, surpris, surprendre, переживать, волноваться, беспокоиться, удивляться]}
  - link: {spelt_as: ["s'il vous plaît"]}
  - link: {previous: {text: ",", previous: {dep: cc}}}
  - link: {next: {text: any, next: {is_word: false}}}
  # The condition opens a later instruction, or belongs to another clause.
  - link: {dep: mark, head: {head: {dep: acl}}}
  - link: {text: if, previous: {text: as}}
  - link: {previous: {text: [and, or, but, then, even, that, ";", ":", "—", "–", que, et, ou, mais, puis, comme, même, и, или, а, но, даже]}}
  - link: {any: [{dep: [mark, advmod], head: {is_before_head: true, dep: advcl}}, {text: [once, si], tag: ADV}, {head: {dep: [acl, ccomp, csubj], not: {head: {any: $instruction}}}}]}
  - between:
      after: order
      before: link
      in_brackets: false
      any: [{text: [";", ":"]}, {child: {dep: nsubj}, not: {dep: acl}}]
  - link: {any: [{text: [if, si, when, quand]}, {regex: "s'"}]}
    verb: {before: link, tag: VERB, lemma: $asking, not: {child: {dep: [obj, iobj]}}}
  # Outside a step, these mostly say what an instruction is about: "Wear gloves when you touch it".
  - link: {in_phrase: $occasions, not: {block: step}}
report: link
message:
  en: This condition comes after its instruction. Start the sentence with it.
  fr: Cette condition suit sa consigne. Placez-la en tête de phrase.
  ru: Условие стоит после указания. Начните предложение с него.
why:
  en: A reader who acts while reading has done the job before learning that it did not apply.
  fr: Un lecteur qui agit en lisant a déjà fait le geste quand il apprend qu'il ne fallait pas.
  ru: Тот, кто действует по ходу чтения, выполнит указание раньше, чем узнает, что оно к нему не относится.
source: Based on ASD-STE100, 5.4.
examples:
  en:
    flags: ["Replace the seal [[if]] it leaks.", {text: "Open the door [[when]] the lamp is green.", block: step}, "Add oil [[if]] necessary."]
    passes:
      - If the seal leaks, replace it.
      - Check if the seal leaks.
      - The pump stops if the tank is empty.
      - {text: Make sure that the lamp comes on when you push the button., block: step}
      - {text: Push the button once., block: step}
      - Turn the knob until it stops.
  fr:
    flags: ["Remplacez le joint [[s'il]] fuit.", {text: "Ouvrir la porte [[lorsque]] le voyant est vert.", block: step}]
    passes: ["Si le joint fuit, remplacez-le.", "Vérifiez si le joint fuit.", "La pompe s'arrête si la cuve est vide."]
  ru:
    flags: ["Замените прокладку, [[если]] она протекает."]
    passes: ["Если прокладка протекает, замените её.", "Насос остановится, если бак пуст."]
