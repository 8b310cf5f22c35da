version: 1
id: relative-chain
languages: [fr, en, ru]
severity: warning
options:
  # Its relative word comes first, or after a comma and a preposition. "Ce qui" and "all that" are one pronoun in two words.
  relative_clause:
    opens_with: [{lemma: $relative_words}, {next: {lemma: $relative_words}}, {next: {next: {lemma: $relative_words}}}]
    any: $finite_clause
    not: {head: {tag: [PRON, DET]}}
match:
  outer: {dep: "acl:relcl", any: $relative_clause}
  inner: {chain_from: outer, through: {in_brackets: false, not: {dep: [parataxis, conj]}}, after: outer, dep: "acl:relcl", any: $relative_clause}
unless:
  # After "and", or far from the first, the second clause may well describe a noun of the main clause.
  - link: {after: outer, before: inner, any: [{tag: CCONJ}, {text: [":", ";", than, comme]}]}
  - gap: {after: outer, before: inner, is_word: true, count: {above: 12}}
  # "…qui chauffe, qui fuit": two clauses about one noun.
  - {outer: {opens_with: {text: qui}}, inner: {opens_with: {text: ",", next: {text: qui}}}}
report: outer.phrase
message:
  en: One relative clause hangs on another here. End the sentence after the first, and start a new one.
  fr: Une relative dépend ici d'une autre relative. Terminez la phrase après la première, et commencez-en une autre.
  ru: Здесь одно определительное придаточное зависит от другого. Закончите предложение после первого и начните новое.
why:
  en: Each relative clause changes the topic. After two, the reader no longer knows what the sentence is about.
  fr: Chaque relative change de thème. À la deuxième, le lecteur ne sait plus de quoi parle la phrase.
  ru: Каждое придаточное меняет тему. После второго читатель уже не помнит, о чём предложение.
source: Based on GIFAS's Français Rationalisé, which asks for few subordinate clauses, and ASD-STE100, 4.1.
examples:
  fr:
    flags: ["Retirez le filtre [[qui protège la pompe qui alimente le moteur]]."]
    passes:
      - Retirez le filtre qui protège la pompe et qui retient le sable.
      - Le filtre qui fuit protège la pompe qui alimente le moteur.
  en:
    flags: ["Remove the filter [[that protects the pump that feeds the engine]]."]
    passes:
      - Remove the filter that protects the pump and that holds the sand.
      - Remove the filter that protects the pump when the engine stops.
  ru:
    flags: ["Снимите фильтр, [[который защищает насос, который питает двигатель]]."]
    passes: ["Снимите фильтр, который защищает насос, и закройте клапан."]
