version: 1
id: ambiguous-coordination
languages: [fr, en, ru]
severity: warning
options:
  and: [et, and, и]
  or: [ou, or, или]
  thing: {tag: [NOUN, PROPN]}
  # A clause with words of its own, unlike the verbs of "add or remove files".
  statement: {any: $finite_clause, child: {dep: [obj, nsubj]}}
match:
  one: {text: [$and, $or], dep: cc}
  middle: {head_of: one, dep: conj}
  first: {head_of: middle}
  last: {chain_from: first, through: {dep: conj}, after: middle}
  other: {child_of: last, after: middle, text: [$and, $or]}
unless:
  - {one: {text: $and}, other: {text: $and}}
  - {one: {text: $or}, other: {text: $or}}
  # Only three things, or three statements, can be grouped in both ways.
  - {first: {not: $thing}, middle: {not: $statement}}
  - {first: {not: $statement}, middle: {not: $thing}}
  - {middle: {not: $thing}, last: {not: $statement}}
  - {middle: {not: $statement}, last: {not: $thing}}
  # Punctuation, "either", "between", a repeated word or a preposition shows the groups.
  - mark: {after: first, before: last, any: [{is_word: false}, {text: [then, puis, затем]}]}
  - cue: {before: other, text: [either, both, between, soit, entre, между, либо]}
  - {middle: {any: $thing}, cue: {after: one, before: last, tag: [ADP, VERB, AUX, PRON]}}
  - {first: {any: $thing}, cue: {after: first, before: one, tag: [VERB, AUX]}}
  # A fourth member, or the name of a button.
  - more: {after: first, before: last, text: [$and, $or], count: {above: 2}}
  - label: {after: first, before: other, tag: NOUN, is_capitalised: true}
  - last: {tag: NOUN, is_capitalised: true}
report: [first, last]
message:
  en: “{one}” and “{other}” can group these three parts in two ways. Show the groups with “either”, a comma or a list.
  fr: « {one} » et « {other} » permettent de grouper ces trois éléments de deux façons. Montrez les groupes avec « soit », une virgule ou une liste.
  ru: Союзы «{one}» и «{other}» позволяют сгруппировать эти три части двумя способами. Покажите группы союзом «либо» или списком.
why:
  en: “A and B or C” can mean that A is always needed, or that C alone is enough.
  fr: « A et B ou C » peut vouloir dire que A est toujours nécessaire, ou que C suffit.
  ru: «А и Б или В» может означать, что А нужно всегда, а может, что достаточно одного В.
source: Based on ASD-STE100, 4.3.
examples:
  fr:
    flags: ["Remplacez le [[filtre et le joint ou la pompe]]."]
    passes: ["Remplacez le filtre et le joint, ou la pompe.", "Placez la cale entre le filtre et le joint ou la pompe."]
  en:
    flags: ["Replace the [[filter and the seal or the pump]].", "[[Close the valve and stop the pump or call]] the technician."]
    passes: ["Replace the filter and either the seal or the pump.", "Add or remove the shims and tighten the bolt."]
  ru:
    flags: ["Замените [[фильтр и прокладку или насос]]."]
    passes: ["Замените фильтр, прокладку и насос.", "Вставьте шайбу между фильтром и прокладкой или насосом."]
