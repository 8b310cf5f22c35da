version: 1
id: passive-voice
languages: [fr, en, ru]
severity: suggestion
options:
  # In the present, with no agent, these say how a thing is and not what is done to it.
  always_states: [enabled, disabled, located, situated, closed, locked, deprecated, activer, désactiver, situer, allumer, éteindre, fermer, cocher, décocher]
  # So do many more: see the word list `states`.
  allow_states: false
  # In a description, that is: not in a step, a warning or an order with "must".
  allow_unknown_agent: false
  agent:
    any: [{dep: "obl:agent"}, {dep: obl, child: {dep: case, text: by}, tag: [NOUN, PROPN, PRON]}]
    not: [{head: {lemma: [locate, situate]}}, {text: [default, hand, means, way, mistake, accident, défaut, "%"]}, {language: en, is_word: false}, {ends_with: ing, not: {child: {dep: det}}}]
  # Signs that something happens.
  event:
    - $agent
    - {dep: aux, not: {dep: "aux:pass", features: {Tense: Pres, VerbForm: Fin}}}
    - {text: [then, next, ensuite, puis, затем]}
match:
  verb:
    any:
      - {child: {dep: "aux:pass"}}
      # Russian's short participle needs no auxiliary in the present.
      - {tag: VERB, features: {Variant: Short, VerbForm: Part, Voice: Pass}}
  auxiliaries: {child_of: verb, dep: aux, not: {tense: modal}, count: {at_least: 0}}
unless:
  - verb: {ends_with: [ся, сь]}  # "будет устанавливаться"
  - verb: {in_phrase: $always_states, not: {child: [$event, {dep: advcl}, {dep: advmod, ends_with: [ally, ment]}]}}
  - option: {allow_states: true}
    verb:
      not: {child: $event}
      any:
        - {language: ru}
        - {in_phrase: $states, not: {block: step, dep: root, child: {dep: obl}}}
        # What the reader checks or waits for.
        - {child: {dep: [mark, advmod], text: [if, when, unless, until, while, once, after, before, si, quand, lorsque]}}
        - {ancestor: {any: $instruction}, not: {dep: [conj, parataxis], head: {any: $instruction}}}
  - option: {allow_unknown_agent: true}
    verb:
      not:
        - {child: [$agent, {dep: aux, text: [must, should, shall]}]}
        - {dep: xcomp, head: {lemma: [need, have, devoir, должен, должный]}}
        - {block: [step, warning], not: {lemma: $automatic}}
report: [auxiliaries, verb]
message:
  en: This verb is passive. Say who or what acts, or give an instruction.
  fr: Ce verbe est au passif. Dites qui agit, ou donnez une consigne.
  ru: Это страдательный залог. Назовите того, кто действует, или дайте указание.
cases:
  - when:
      doer: {child_of: verb, dep: "obl:agent"}
    message:
      en: This verb is passive. Make its agent, “{doer}”, the subject.
      fr: Ce verbe est au passif. Faites de son agent, « {doer} », le sujet.
      ru: Это страдательный залог. Сделайте подлежащим того, кто действует («{doer}»).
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
      - La machine est éteinte.
      - Jetez le filtre remplacé par le technicien.
  en:
    flags: ["The filter [[is replaced]] by the technician.", "The screws must [[be tightened]] by hand."]
    passes: ["The lamp is red.", "The technician has arrived.", "The option is enabled.", "Discard the filter removed in step 2."]
  ru:
    flags: ["Фильтр [[был заменён]] техником.", "Клапан [[закрыт]]."]
    passes: ["Фильтр заменяется каждый год.", "Выбросьте снятый фильтр.", "Насос готов к работе.", "Обновление будет устанавливаться час."]
