version: 1
id: long-coordination
languages: [fr, en, ru]
severity: warning
options:
  # With the first, that makes five items.
  further_items: 4
match:
  sentence: {block: [paragraph, step, item, note, warning], words: {above: 6}}
  last: {dep: conj, tag: [NOUN, PROPN, ADJ], in_brackets: false, child: {dep: cc}}
  first: {before: last, tag: [NOUN, PROPN, ADJ], not: {dep: [conj, compound, amod]}, child: {dep: [conj, appos]}}
  # The parser can hang an item on any noun of the item before.
  items:
    inside: first
    dep: [conj, appos]
    in_brackets: false
    opens_with: {any: [{text: ","}, {previous: {text: ","}}, {dep: cc}]}
    not: [{child: [{dep: nsubj}, {text: [donc, so]}]}, {ancestor: {dep: conj, child: {dep: nsubj}}}, $instruction]
    count: {at_least: $further_items}
  links: {inside: first, dep: cc, in_brackets: false, count: 1}
unless:
  question: {after: last, text: "?"}
report: [first, items]
message:
  en: This series is too long to follow in a sentence. Write it as a vertical list.
  fr: Cette énumération est trop longue pour une phrase. Présentez-la en liste.
  ru: Это перечисление слишком длинно для предложения. Оформите его списком.
why:
  en: In a list, readers can count the items and tick them off. In a sentence, they skip one.
  fr: Dans une liste, le lecteur peut compter et pointer les éléments. Dans une phrase, il en saute un.
  ru: В списке пункты легко пересчитать и отметить, а в предложении один из них пропускают.
source: Based on ASD-STE100, 4.3.
examples:
  en:
    flags: ["Remove the [[nut, the washer, the spring, the seal and the cap]]."]
    passes: ["Remove the nut, the washer, the spring and the cap.", "Put the nut and the washer in the bag, the box or the tray."]
  fr:
    flags: ["Retirez l'[[écrou, la rondelle, le ressort, le joint et le bouchon]]."]
    passes: ["Retirez l'écrou, la rondelle, le ressort et le bouchon."]
  ru:
    flags: ["Осторожно снимите [[гайку, шайбу, пружину, прокладку и крышку]]."]
    passes: ["Осторожно снимите с вала гайку, шайбу, пружину и крышку."]
