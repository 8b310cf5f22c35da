version: 1
id: ambiguous-pronoun
languages: [fr, en, ru]
severity: warning
options:
  # After these, French "de" means "from".
  removals: [retirer, enlever, ôter, sortir, extraire, séparer, détacher, débrancher, déconnecter, déposer, dévisser]
match:
  pronoun:
    text: [it, they, them, il, elle, ils, elles, le, la, les, -le, -la, -les, он, она, оно, они, его, ее, их]
    tag: PRON
    dep: [nsubj, obj]
  clause: {head_of: pronoun, dep: [conj, advcl]}
  verb: {head_of: clause, before: pronoun, tag: VERB}
  one: {child_of: verb, before: pronoun, dep: obj, tag: NOUN, agrees_with: pronoun, any: $definite_noun}
  other:
    chain_from: verb
    through: {dep: [obj, obl, nmod]}
    after: one
    before: pronoun
    tag: NOUN
    agrees_with: pronoun
    any: $definite_noun
    child: [{dep: case, not: {text: [of, de, with, avec, for, pour, для, при, по]}}, {text: de, ancestor: {lemma: $removals}}]
unless:
  - far: {after: one, before: pronoun, is_word: true, count: {above: 8}}
  # The rest of the clause often shows which is meant: "…and put it in the bin".
  - clause: {child: {dep: [obl, xcomp, ccomp, csubj, advcl]}}
  - {pronoun: {dep: nsubj}, object: {child_of: clause, dep: obj}}
  - clause: {lemma: [name, call, nommer, appeler, назвать]}
  - {pronoun: {dep: nsubj}, verb: {child: {dep: nsubj, not: {features: {Person: [1, 2]}}}}}
report: pronoun
details: {antecedents: "{one}, {other}"}
message:
  en: “{pronoun}” can stand for “{one}” or for “{other}”. Repeat the noun.
  fr: Ce pronom peut reprendre « {one} » ou « {other} ». Répétez le nom.
  ru: Местоимение «{pronoun}» может относиться и к слову «{one}», и к слову «{other}». Повторите существительное.
why:
  en: A reader who picks the wrong noun acts on the wrong part.
  fr: Le lecteur qui choisit le mauvais nom agit sur la mauvaise pièce.
  ru: Читатель, который выберет не то существительное, выполнит действие не с той деталью.
source: Based on Inclusion Europe's and Unapei's easy-to-read guidelines, which ask for clear pronouns.
examples:
  fr:
    flags: ["Retirez la pompe de la cuve et nettoyez[[-la]].", "Ne posez pas le couvercle sur le réservoir quand [[il]] est chaud."]
    passes: ["Retirez le filtre de la cuve et nettoyez-le.", "Posez le couvercle sur le réservoir quand il faut partir."]
  en:
    flags: ["Remove the filter from the pump and clean [[it]].", "Do not put the cover on the tank if [[it]] is hot."]
    passes: ["Remove the filters from the pump and clean them.", "Put the cover on the tank if it is necessary to leave."]
  ru:
    flags: ["Выньте фильтр из корпуса и промойте [[его]]."]
    passes: ["Выньте прокладку из корпуса и промойте её."]
