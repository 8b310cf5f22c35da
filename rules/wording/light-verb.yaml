version: 1
id: light-verb
severity: suggestion
options:
  # These light verbs also mean "create", so the noun must not name a thing that can be made.
  making: [make, faire]
  never_made: [adjustment, assumption, calculation, choice, comparison, correction, decision, measurement, modification, payment, selection,
    analyse, calcul, choix, essai, examen, mise, recherche, sauvegarde, sélection]
  # These English nouns are verbs as they stand. STE itself says "do a test", so they count only after longer verbs.
  own_verb:
    language: en
    tag: NOUN
    lemma: [check, reset, restart, review, scan, search, test, update, upgrade]
    head: {lemma: [perform, conduct, carry, undertake]}
    not: {child: {dep: [amod, compound, nummod]}}
match:
  verb:
    lemma: $light_verbs
    not: {lemma: carry, not: {child: {text: out}}}
  noun:
    child_of: verb
    any:
      - {dep: obj, head_distance: {at_most: 4}, not: {child: {dep: case, not: {text: de}}}}
      - {dep: "nsubj:pass"}
      - {dep: [obl, obj], head: {lemma: procéder}, child: {dep: case, text: à}}
      - {dep: nsubj, head: {ends_with: [ся, сь]}}
    not:
      - {lemma: $thing_nouns}
      - {in_phrase: $glossary}
      - {is_action_noun: false, not: $own_verb}
unless:
  # "Make the installation easier", "faire démarrer l'installation".
  - result: {child_of: verb, dep: [xcomp, ccomp]}
  - verb: {lemma: $making}
    noun:
      any:
        - {lemma: $result_nouns, not: {lemma: $never_made}}
        - {language: fr, not: {child: {dep: det}}}  # an idiom: "faire usage"
        - {child: {dep: [acl, amod], tag: [ADJ, VERB], language: en, is_before_head: false}}
        - {child: {dep: nmod, child: {tag: ADJ, is_before_head: false, language: en}}}
  # "Make up", and "faire de l'accessibilité une exigence".
  - verb: {lemma: $making, next: {text: [up, de], tag: [ADP, ADV]}}
yields_to: wordy-phrase
details: {verb: "{noun.verb}"}
message:
  en: "The action is in the noun “{noun}”, and “{verb}” adds nothing. Use the verb “{noun.verb}”."
  fr: "L'action est dans le nom « {noun} », et « {verb} » n'ajoute rien. Employez le verbe « {noun.verb} »."
  ru: "Действие названо словом «{noun}», а «{verb}» ничего не добавляет. Используйте глагол «{noun.verb}»."
cases:
  - when: {noun: {any: $own_verb}}
    details: {verb: "{noun.lemma}"}
    message:
      en: "The action is in the noun “{noun}”, and “{verb}” adds nothing. Use the verb “{noun.lemma}”."
      fr: "L'action est dans le nom « {noun} », et « {verb} » n'ajoute rien. Employez le verbe « {noun.lemma} »."
      ru: "Действие названо словом «{noun}», а «{verb}» ничего не добавляет. Используйте глагол «{noun.lemma}»."
  # The verb of "mise à jour" is "mettre à jour".
  - when:
      noun: {lemma: [mise, remise, prise]}
      link: {right_after: noun, text: [à, en, hors, sous, sur]}
      rest: {right_after: link}
    report: [verb, noun, rest]
    details: {verb: "{noun.verb} {link} {rest}"}
    message:
      en: "The action is in “{noun} {link} {rest}”, and “{verb}” adds nothing. Use “{noun.verb} {link} {rest}”."
      fr: "L'action est dans « {noun} {link} {rest} », et « {verb} » n'ajoute rien. Employez « {noun.verb} {link} {rest} »."
      ru: "Действие названо словами «{noun} {link} {rest}», а «{verb}» ничего не добавляет. Используйте «{noun.verb} {link} {rest}»."
why:
  en: Readers look to the verb for the action. An empty verb sends them on to a noun, and makes the sentence longer.
  fr: Le lecteur cherche l'action dans le verbe. Un verbe vide le renvoie à un nom et allonge la phrase.
  ru: Читатель ищет действие в глаголе. Пустой глагол отсылает его к существительному и удлиняет предложение.
source: Based on ASD-STE100, 3.7, and ГОСТ Р 58049-2017, 8.2.3.10.
examples:
  en:
    flags:
      - {text: "[[Perform an inspection]] of the valve.", details: {verb: inspect}}
      - {text: "[[Conduct a test]] of the alarm.", details: {verb: test}}
    passes:
      - Do a check of the valve.
      - Make a test of the valve.
      - The pump performs well after the installation.
      - This tool makes the installation easier.
      - Carry the replacement to the bench.
      - Perform this operation twice.
  fr:
    flags:
      - {text: "[[Procédez à la vérification]] du niveau.", details: {verb: vérifier}}
      - Le technicien [[effectue le remplacement]] du filtre.
      - {text: "[[Effectuez la mise à jour]] du logiciel.", details: {verb: mettre à jour}}
    passes: ["Ce chapitre fait référence à la norme.", "Procédez avec soin après le nettoyage.", "Exécutez l'application."]
  ru:
    flags: [{text: "[[Произведите проверку]] клапана.", details: {verb: проверить}}]
    passes: ["Проверьте клапан.", "Завод производит насосы.", "Выполните следующие действия."]
