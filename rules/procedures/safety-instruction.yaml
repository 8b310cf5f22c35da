version: 1
id: safety-instruction
languages: [fr, en, ru]
severity: warning
options:
  command: [$instruction, $duty, {text: [запрещается, запрещено, нельзя, interdit]}]
  conditions: [if, when, while, before, after, unless, to, si, quand, lorsque, avant, pour, afin, если, когда, перед, чтобы]
  # What can happen, said in the same sentence as the command.
  risk:
    - {lemma: [prevent, avoid, because, otherwise, éviter, sinon, car, иначе, избежание, избежать], not: $imperative}
    - {lemma: [risk, injury, death, shock, explosion, risque, peine, blessure, brûlure, électrocution, риск, травма, ожог, поражение], tag: NOUN}
    - dep: [conj, parataxis, advcl]
      child: {dep: nsubj}
      not: [{child: $subordinator}, {child: {dep: mark, not: {text: [as, since]}}}, {head: {dep: [ccomp, advcl, acl]}}, {head: $signal_word}]
match:
  sentence: {block: warning, words: {above: 1}}
  wrong_start:
    opens_block: true
    not: [{text: $conditions}, $command, {ancestor: $command}, {head: {child: {any: $duty}}}]
    count: {at_least: 0}
unless:
  # A further command changes nothing.
  start: {opens_block: true, count: 0}
  orders: {any: $command, count: {at_least: 1}}
  risks: {any: $risk, count: 0}
# A warning that starts well lacks its risk, until one of its sentences gives it.
once: "{sentence.block_key} {wrong_start.count}"
settled_by:
  - {wrong_start: {count: 0}, orders: {any: $command, count: 0}}
  - {wrong_start: {count: 0}, risks: {any: $risk, count: {at_least: 1}}}
report: sentence
message:
  en: This warning gives no risk. Add a sentence that says what can happen.
  fr: Cet avertissement ne donne pas le risque. Ajoutez une phrase qui dit ce qui peut arriver.
  ru: В предупреждении не назван риск. Добавьте предложение о том, что может случиться.
cases:
  - when: {wrong_start: {count: 1}}
    message:
      en: Start this warning with the command or its condition, and then give the risk. If there is no risk, make it a note.
      fr: Commencez cet avertissement par la consigne ou sa condition, puis donnez le risque. Sans risque, faites-en une note.
      ru: Начните предупреждение с указания или условия, затем назовите риск. Если риска нет, сделайте его примечанием.
why:
  en: A reader in a hurry reads only the first words, and obeys more readily when the risk is known.
  fr: Un lecteur pressé ne lit que les premiers mots, et il obéit mieux quand il connaît le risque.
  ru: В спешке читают только первые слова, а указание выполняют охотнее, когда известен риск.
source: Based on ASD-STE100, 7.1 to 7.3.
examples:
  en:
    flags:
      - {text: "[[WARNING: The pipe is hot.]] Do not touch it.", block: warning}
      - {text: "[[CAUTION: Do not use a steel brush.]] Use a cloth.", block: warning}
    passes:
      - {text: "WARNING: Do not touch the pipe. It can burn you.", block: warning}
      - {text: "WARNING! If the pipe is hot, wear gloves. Hot metal can burn you.", block: warning}
      - {text: "To prevent damage to the paint, use a soft cloth.", block: warning}
      - The pipe is hot.
  fr:
    flags: [{text: "[[Attention : le tuyau est chaud.]] Ne le touchez pas.", block: warning}]
    passes: [{text: "Attention : ne pas toucher le tuyau. Risque de brûlure.", block: warning}]
  ru:
    flags: [{text: "ВНИМАНИЕ! [[Не трогайте трубу.]]", block: warning}]
    passes: [{text: "ВНИМАНИЕ! Не трогайте трубу. Вы можете обжечься.", block: warning}]
