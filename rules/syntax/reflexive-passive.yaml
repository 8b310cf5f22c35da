version: 1
id: reflexive-passive
languages: [fr, ru]
severity: warning
match:
  # Most reflexive verbs are no passives, and the grammar is the same. So only the listed ones count.
  verb:
    tag: VERB
    lemma: $passive_reflexives
    any:
      - {language: ru, ends_with: [тся, ться, лся, лась, лось, лись]}
      # "Se faire une idée" and "se faire aider" are no passives.
      - {language: fr, child: {text: se, tag: PRON}, not: {child: [{dep: [obj, xcomp, ccomp], not: {text: se}}, {text: on}]}}
  pronoun: {child_of: verb, text: se, tag: PRON, count: {at_least: 0}}
unless:
  # "Выполняется быстро" says how a thing runs.
  manner: {child_of: verb, lemma: [быстро, медленно, долго]}
report: [pronoun, verb]
yields_to: [passive-voice, light-verb]
message:
  en: This reflexive verb has a passive sense. Say who or what acts, or give an instruction.
  fr: Ce verbe pronominal a un sens passif. Dites qui agit, ou donnez une consigne.
  ru: Глагол на -ся здесь выражает страдательный залог. Назовите того, кто действует, или дайте указание.
why:
  en: Like any passive, it hides who acts. The reader cannot tell whether the thing happens by itself or is theirs to do.
  fr: Comme tout passif, il cache qui agit. Le lecteur ne sait pas si la chose se fait seule ou si elle lui revient.
  ru: Как и любой страдательный залог, он скрывает того, кто действует. Читатель не понимает, произойдёт ли это само или это должен сделать он.
source: Based on ГОСТ Р 58049-2017, 8.2.3.13, and GIFAS's Français Rationalisé.
examples:
  fr:
    flags: ["La vidange [[s'effectue]] à froid.", "Le filtre [[se remplace]] sans outil."]
    passes: ["La pompe s'arrête.", "Le filtre se trouve sous le capot.", "Le technicien se fait aider."]
  ru:
    flags: ["Фильтр [[заменяется]] каждый год.", "Давление [[проверяется]] техником."]
    passes: ["Фильтр находится под крышкой.", "Насос останавливается.", "Техник пользуется ключом."]
