version: 1
id: nested-clauses
languages: [fr, en, ru]
severity: warning
options:
  # Of the outer clause, with all that it holds.
  min_words: 12
  subordinate:
    - {dep: "acl:relcl", child: {lemma: $relative_words}}
    - {dep: [advcl, ccomp, acl], child: [{dep: mark, tag: SCONJ}, {text: [when, where, whenever]}]}
match:
  outer: {dep: [advcl, ccomp, acl], phrase_words: {at_least: $min_words}, any: $subordinate}
  inner:
    chain_from: outer
    through: {in_brackets: false, not: {dep: [parataxis, conj]}}
    inside: outer
    phrase_words: {at_least: 4}
    any: $subordinate
unless:
  - outer: {not: $finite_clause}
  - inner: {not: $finite_clause}
  # "Make sure that…" and "This means that…" only introduce the statement.
  - outer: {dep: ccomp, head: {depth: {at_most: 1}, dep: [root, xcomp, conj], not: {child: {dep: nsubj, tag: [NOUN, PROPN]}}}}
  # "Ce qui" is one pronoun in two words.
  - outer: {head: {text: ce}}
  - inner: {head: {text: [ce, то]}}
  # That is for relative-chain.
  - {outer: {dep: "acl:relcl"}, inner: {dep: "acl:relcl"}}
  # After these, the second clause may well stand beside the first.
  - link: {after: outer, before: inner, any: [{tag: CCONJ}, {text: [":", ";", than, whereas, tandis]}, {text: [while, alors], previous: {text: ","}}]}
report: outer.phrase
yields_to: [relative-chain, long-subject]
message:
  en: This subordinate clause holds another, “{inner.phrase}”. Give one of them a sentence of its own.
  fr: Cette subordonnée en contient une autre, « {inner.phrase} ». Faites de l'une des deux une phrase.
  ru: "В этом придаточном есть ещё одно: «{inner.phrase}». Сделайте одно из них отдельным предложением."
why:
  en: With a clause inside a clause, the reader has to work out which statement each condition or reason belongs to.
  fr: Quand les subordonnées s'emboîtent, le lecteur doit chercher à quel énoncé se rapporte chaque condition ou chaque cause.
  ru: Когда придаточные вложены друг в друга, читателю приходится выяснять, к чему относится каждое условие или причина.
source: Based on GIFAS's Français Rationalisé, which asks for few subordinate clauses, and ASD-STE100, 4.1.
examples:
  fr:
    flags: ["[[Si le technicien pense que la vanne fuit parce que le joint est usé]], il la remplace."]
    passes:
      - Si le voyant rouge clignote, coupez le courant avant que le moteur chauffe.
      - Notez que la pompe principale s'arrête toute seule quand le réservoir est vide.
  en:
    flags: ["Stop the pump [[if the gauge shows that the pressure in the left tank is too high]]."]
    passes:
      - If the red lamp flashes, stop the pump before the engine gets too hot.
      - Make sure that the main pump stops immediately when the left tank is empty.
  ru:
    flags: ["Остановите насос, [[если датчик на панели показывает, что давление в левом баке слишком быстро растёт]]."]
    passes: ["Если красный индикатор мигает, остановите насос, пока двигатель не перегрелся."]
