version: 1
id: noun-chain
languages: [fr, en, ru]
severity: suggestion
options:
  suggest_from: 3
  warn_from: 4
  link:
    tag: NOUN
    dep: [nmod, compound]
    not:
      # An aside or a definition is not part of the chain.
      - dep: nmod
        opens_with: [{text: ["(", "[", ":"]}, {previous: {text: ["(", "[", ":"]}}]
      # Nor is a name or a label set straight after a noun: "l'onglet Options de page".
      - dep: nmod
        is_capitalised: true
        words_before: {above: 0}
        not: [{child: {dep: case}}, {features: {Case: Gen}}]
  # A noun that belongs to a longer chain.
  inner: {dep: [nmod, compound], head: {tag: NOUN}}
  uncounted: {is_word: false, letters: {at_most: 3}}  # a unit's symbol
match:
  top:
    tag: NOUN
    child: $link
    not: [$inner, {dep: fixed}]
  nouns:
    chain_from: top
    through: $link
    not:
      - $uncounted
      - {in_phrase: $compound_prepositions}
      - {dependent_in_phrase: $glossary}
    count: {at_least: $suggest_from}
report: nouns
details: {nouns: "{nouns.count}"}
message:
  en: This phrase chains {nouns.count} nouns. Turn one into a verb, or drop one that the reader does not need.
  fr: Ce groupe enchaîne {nouns.count} noms. Remplacez-en un par un verbe, ou retirez celui dont le lecteur peut se passer.
  ru: "Существительных в цепочке: {nouns.count}. Замените одно из них глаголом или уберите лишнее."
cases:
  # A heading or a label has no verb to offer, and often no room for one.
  - when:
      sentence: {block: [heading, cell]}
      verbs: {features: {VerbForm: Fin}, count: 0}
    severity: suggestion
  - when: {nouns: {count: {at_least: $warn_from}}}
    severity: warning
why:
  en: In a chain of nouns the reader must work out which noun belongs to which, and the action is hidden.
  fr: Dans une chaîne de noms, le lecteur doit deviner quel nom dépend duquel, et l'action disparaît.
  ru: В цепочке существительных трудно понять, что к чему относится, а действие скрыто.
source: Tanguy and Tulechki (2009), 2.2; based on ASD-STE100, 2.1.
examples:
  fr:
    flags:
      - {text: "Serrez la [[vis du couvercle du réservoir]].", severity: suggestion, details: {nouns: 3}}
      - {text: "Le [[contrôle du niveau d'huile du moteur]] est obligatoire.", severity: warning}
      - {text: "[[Contrôle du niveau d'huile du moteur]]", block: heading, severity: suggestion}
    passes:
      - Retirez la vis, la rondelle et le joint.
      - Nettoyez le filtre à l'aide d'une brosse.
      - Le nettoyage à l'aide d'une brosse suffit.
      - "Catégorie : nom du message"
      - Le bureau de Marie Dupont à Lyon est fermé.
      - Prenez une vis de 10 mm de diamètre.
  en:
    flags:
      - {text: "Replace the [[fuel pump gasket]].", severity: suggestion}
      - {text: "Install [[fuel pump pressure sensor]].", severity: warning, details: {nouns: 4}}
      - Update the [[PDF theme plug-in]].
      - The [[inspection of the cover of the tank]] is quick.
    passes:
      - Remove the screw, the washer and the gasket.
      - Clean the fuel filter with a brush.
      - Drain fuel tank.
      - Cleaning by means of a wire brush is enough.
  ru:
    flags:
      - {text: "Затяните [[винт крышки бака]].", severity: suggestion}
      - {text: "[[Проверка уровня масла двигателя]] обязательна.", severity: warning}
    passes:
      - Снимите винт, шайбу и прокладку.
      - Затяните гайку крышки ключом.
      - Очистка с помощью щётки занимает минуту.
