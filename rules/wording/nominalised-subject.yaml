version: 1
id: nominalised-subject
severity: suggestion
match:
  noun:
    dep: nsubj
    is_action_noun: true
    is_before_head: true
    not:
      - {features: {Number: Plur}}
      - {lemma: [$thing_nouns, $result_nouns]}
      # What can be counted or pointed at is a thing: "each installation", "your installation".
      - {child: {dep: [det, nummod, "nmod:poss"], not: {text: [the, le, la]}}}
      # So is what is said to be of a kind: "the main use of the tool is…".
      - {child: {dep: amod}, head: [{child: {dep: cop}}, {lemma: [be, être]}]}
      - {child: {dep: case}}
      - {in_quotes: true}
      - {in_phrase: $glossary}
  # With what it acts on, the noun is a whole clause in disguise.
  object:
    child_of: noun
    dep: nmod
    is_before_head: false
    any: [{child: {dep: case, text: [of, de]}}, {features: {Case: Gen}, not: {child: {dep: case}}}]
unless:
  # A heading or a label names its topic.
  sentence: {block: [heading, cell]}
report: [noun, object]
yields_to: [light-verb, noun-chain]
details: {verb: "{noun.verb}"}
message:
  en: "The subject, “{noun}”, is an action. Say who does it, with the verb “{noun.verb}”."
  fr: "Le sujet, « {noun} », est une action. Dites qui la fait, avec le verbe « {noun.verb} »."
  ru: "Подлежащее «{noun}» называет действие. Скажите, кто его выполняет, с глаголом «{noun.verb}»."
why:
  en: Readers expect the subject to say who acts, and the verb what they do. An action as the subject hides both.
  fr: Le lecteur attend du sujet qu'il dise qui agit, et du verbe ce qu'il fait. Une action en sujet cache les deux.
  ru: Читатель ждёт, что подлежащее назовёт того, кто действует, а глагол — действие. Отглагольное подлежащее скрывает и то и другое.
source: Based on ASD-STE100, 3.7, and ГОСТ Р 58049-2017, 8.2.3.10.
examples:
  en:
    flags: [{text: "The [[removal of the cover]] requires two people.", details: {verb: remove}}]
    passes: ["The cover of the tank is heavy.", "The installation takes an hour.", "The description of the valve is short."]
  fr:
    flags: [{text: "Le [[remplacement du filtre]] demande deux personnes.", details: {verb: remplacer}}]
    passes: ["Le couvercle du réservoir est lourd.", "Le nettoyage dure une heure.", "La documentation du produit est en ligne."]
  ru:
    flags: ["[[Удаление файла]] требует прав администратора."]
    passes: ["Крышка бака весит много.", "Проверка занимает час.", "Название файла начинается с точки."]
