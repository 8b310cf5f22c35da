version: 1
id: ambiguous-attachment
languages: [fr, en, ru]
severity: warning
options:
  # With these, the two nouns name one thing, or the first cannot be what the clause describes.
  empty_nouns:
    [type, sorte, liste, ensemble, nombre, numéro, nom, contenu, plupart, totalité, reste, début, fin, aide, cas, valeur, taille,
     kind, sort, part, version, list, set, number, name, content, rest, start, beginning, end, case, value, size,
     тип, вид, список, набор, ряд, количество, число, номер, имя, название, содержимое, большинство, начало, конец, помощь, случай, значение, размер]
match:
  word: {text: [qui, that, which, который, которая, которое, которые], dep: nsubj}
  clause: {head_of: word, dep: "acl:relcl"}
  near: {before: word, dep: nmod, tag: NOUN, any: $definite_noun, agrees_with: word, not: {child: {dep: case, not: {text: [of, de]}}}}
  far: {head_of: near, before: near, tag: NOUN, is_action_noun: false, any: $definite_noun, not: {lemma: $empty_nouns}}
unless:
  - between: {after: near, before: word, any: [{is_word: true}, {not: {language: ru}}]}
  - between: {after: far, before: near, any: [{is_word: false}, {tag: [NOUN, PROPN, VERB]}]}
  # Agreement shows which noun is meant.
  - {far: {features: {Number: Sing}}, near: {features: {Number: Plur}}}
  - {far: {features: {Number: Plur}}, near: {features: {Number: Sing}}}
  - {word: {language: ru, features: {Number: Sing}}, same: {head_of: near, agrees_with: word, count: 0}}
report: [far, word]
message:
  en: The clause that starts at “{word}” can describe “{far}” or “{near}”. Give it a sentence of its own, and repeat the noun.
  fr: La relative peut décrire « {far} » ou « {near} ». Faites-en une phrase, et répétez le nom.
  ru: Придаточное может относиться и к слову «{far}», и к слову «{near}». Сделайте его отдельным предложением и повторите существительное.
why:
  en: After two linked nouns, grammar does not show which one a relative clause describes.
  fr: Après deux noms liés, la grammaire ne dit pas lequel la relative décrit.
  ru: После двух связанных существительных грамматика не показывает, к какому из них относится придаточное.
source: Based on ASD-STE100, 4.1.
examples:
  fr:
    flags: ["Remplacez le [[joint de la pompe qui]] fuit."]
    passes: ["Remplacez les joints de la pompe qui fuit.", "Notez le nom de la pompe qui fuit."]
  en:
    flags: ["Replace the [[seal of the pump that]] makes a noise."]
    passes: ["Replace the seals of the pump that makes a noise.", "Write down the name of the pump that makes a noise."]
  ru:
    flags: ["Замените [[клапан насоса, который]] протекает."]
    passes: ["Замените прокладку насоса, которая протекает.", "Замените прокладку насоса, который протекает."]
