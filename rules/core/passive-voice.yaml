version: 1
id: passive-voice
languages: [fr, en, ru]
severity: suggestion
match:
  verb:
    any:
      - {child: {dep: "aux:pass"}}
      # Russian's short participle needs no auxiliary in the present.
      - {tag: VERB, features: {Variant: Short, VerbForm: Part, Voice: Pass}}
  auxiliaries: {child_of: verb, dep: aux, not: {tense: modal}, count: {at_least: 0}}
unless:
  verb: {ends_with: [ся, сь]}  # "будет устанавливаться"
report: [auxiliaries, verb]
message:
  en: This verb is passive. Say who or what acts, or give an instruction.
  fr: Ce verbe est au passif. Dites qui agit, ou donnez une consigne.
  ru: Это страдательный залог. Назовите того, кто действует, или дайте указание.
cases:
  - when:
      agent: {child_of: verb, dep: "obl:agent"}
    message:
      en: This verb is passive. Make its agent, “{agent}”, the subject.
      fr: Ce verbe est au passif. Faites de son agent, « {agent} », le sujet.
      ru: Это страдательный залог. Сделайте подлежащим слово «{agent.lemma}».
why:
  en: A passive hides who acts, or names them last. In a procedure, readers cannot tell whether the job is theirs.
  fr: Le passif cache qui agit, ou le nomme en dernier. Dans une procédure, le lecteur ne sait pas si l'action lui revient.
  ru: Страдательный залог скрывает того, кто действует. В инструкции читатель не понимает, должен ли действовать он сам.
source: Based on ASD-STE100, 3.6, and ГОСТ Р 58049-2017, 8.2.3.13.
examples:
  fr:
    flags:
      - Le filtre [[est remplacé]] par le technicien.
      - Le filtre [[a été remplacé]] hier.
      - Les vis doivent [[être serrées]] à la main.
    passes:
      - Le technicien est arrivé hier.
      - Le voyant est rouge.
      - La pompe s'est arrêtée.
      - Jetez le filtre remplacé par le technicien.
  en:
    flags: ["The filter [[is replaced]] by the technician.", "The screws must [[be tightened]] by hand."]
    passes: ["The lamp is red.", "The technician has arrived.", "Discard the filter removed in step 2."]
  ru:
    flags: ["Фильтр [[был заменён]] техником.", "Клапан [[закрыт]]."]
    passes: ["Фильтр заменяется каждый год.", "Выбросьте снятый фильтр.", "Насос готов к работе.", "Обновление будет устанавливаться час."]
