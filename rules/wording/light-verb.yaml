version: 1
id: light-verb
severity: suggestion
match:
  verb:
    lemma: $light_verbs
    not: [{lemma: carry, not: {child: {text: out}}}]
  noun:
    child_of: verb
    is_action_noun: true
    any:
      - {dep: [obj, "nsubj:pass"], not: {child: {dep: case, not: {text: de}}}}
      - {dep: obl, head: {lemma: procéder}, child: {dep: case, text: à}}
      - {dep: nsubj, head: {ends_with: [ся, сь]}}
    not: [{lemma: $thing_nouns}, {in_phrase: $glossary}, {language: en, lemma: [test, check]}]
unless:
  # "Make the installation easier", "faire démarrer l'installation".
  - result: {child_of: verb, dep: [xcomp, ccomp]}
details: {verb: "{noun.verb}"}
message:
  en: "The action is in the noun “{noun}”, and “{verb}” adds nothing. Use the verb “{noun.verb}”."
  fr: "L'action est dans le nom « {noun} », et « {verb} » n'ajoute rien. Employez le verbe « {noun.verb} »."
  ru: "Действие названо словом «{noun}», а «{verb}» ничего не добавляет. Используйте глагол «{noun.verb}»."
why:
  en: Readers look to the verb for the action. An empty verb sends them on to a noun, and makes the sentence longer.
  fr: Le lecteur cherche l'action dans le verbe. Un verbe vide le renvoie à un nom et allonge la phrase.
  ru: Читатель ищет действие в глаголе. Пустой глагол отсылает его к существительному и удлиняет предложение.
source: Based on ASD-STE100, 3.7, and ГОСТ Р 58049-2017, 8.2.3.10.
examples:
  en:
    flags: [{text: "[[Perform an inspection]] of the valve.", details: {verb: inspect}}]
    passes: ["Do a check of the valve.", "Inspect the valve.", "The pump performs well after the installation."]
  fr:
    flags:
      - {text: "[[Procédez à la vérification]] du niveau.", details: {verb: vérifier}}
      - Le technicien [[effectue le remplacement]] du filtre.
    passes: ["Vérifiez le niveau.", "Procédez avec soin après le nettoyage.", "Exécutez l'application."]
  ru:
    flags: [{text: "[[Произведите проверку]] клапана.", details: {verb: проверить}}]
    passes: ["Проверьте клапан.", "Завод производит насосы.", "Выполните следующие действия."]
