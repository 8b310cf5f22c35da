version: 1
id: instruction-mood
languages: [fr, en, ru]
severity: warning
options:
  mood: imperative
  # Where `mood` applies. In the other languages, instructions are imperative.
  mood_languages: [fr, ru]
  main: {any: [{dep: root}, {dep: [conj, appos, parataxis], head: {dep: root}}]}
  known_subject: {dep: nsubj, any: [{child: {dep: [det, nummod]}}, {tag: PRON}]}
  plain_passive: {dep: "aux:pass", any: [{text: [is, are]}, {previous: {text: will}}]}
  # Russian instructions are in the plural.
  polite:
    - {features: {Mood: Imp}, not: {language: ru, block: step, ends_with: [и, й, ь], not: {ends_with: тесь}}}
    - {head: {text: veuillez}}
  must: {dep: aux, text: [must, should, shall]}
match:
  sentence: {block: [paragraph, step, item, note, warning]}
  verb:
    tag: [VERB, AUX]
    in_quotes: false
    any:
      - $duty
      - {language: [fr, ru], features: {Mood: Imp, Person: 2}, any: $instruction, not: {lemma: [vouloir, noter, remarquer, imaginer, supposer], not: {child: {dep: obj}}}}
      - {dep: xcomp, head: {text: veuillez}}
      - {block: [step, warning], any: $free_infinitive, opens_with: {any: [{is_capitalised: true}, {block: warning}]}}
      # "The seal must be replaced."
      - {block: [step, warning], any: $main, previous: {any: [{text: be}, {previous: {text: be}}]}, features: {VerbForm: Part}, child: $must}
      - {block: step, dep: xcomp, head: {lemma: [need, have, devoir, должен, должный], any: $main, not: {child: $reader}}, child: {dep: "aux:pass"}}
      # "The operator opens the valve."
      - block: step
        dep: root
        child: $reader
        any: [{features: {Mood: Ind, Tense: Pres}}, {child: {text: will}, any: {child: {text: [then, next, now]}}}]
        not: {lemma: [be, have, see, get, need, receive, want, avoir, être, pouvoir, voir, devoir, obtenir, мочь, видеть]}
      # "Открываем крышку."
      - {language: ru, block: step, dep: root, features: {Mood: Ind, Person: 1, Number: Plur}, not: {child: {dep: nsubj}}}
      # "It is recommended that you…"
      - {block: [step, warning], dep: [ccomp, csubj], child: $reader, head: {text: [recommended, necessary, important, essential, required]}}
      # "The cable is then connected."
      - {language: en, block: step, dep: root, child: $plain_passive, closes_with: {text: "."}, phrase_words: {at_most: 16}, any: {child: $known_subject}}
unless:
  - option: {mood: {is: imperative, among: [imperative, infinitive]}}
    verb: {any: $polite}
  - verb: {any: $polite, not: {language: $mood_languages}}
  - option: {mood: {is: infinitive, among: [imperative, infinitive]}}
    verb: {language: $mood_languages, any: $free_infinitive}
  # After a step's first sentence, a statement gives the result.
  - sentence: {number: {above: 1}}
    verb: {not: [$duty, $instruction, {child: $must}, {dep: xcomp}]}
  # A state, or what the product does by itself.
  - verb:
      child: $plain_passive
      not: {child: {dep: obl, lemma: $people}}
      any:
        - {child: [{dep: "obl:agent"}, {text: [automatically, not]}, {dep: advcl, child: {text: if}}]}
        - {lemma: $automatic}
        - {in_phrase: $states, not: {child: [{dep: obl}, {text: [then, next, first, finally]}]}}
report: verb
yields_to: instruction-in-note
message:
  en: Write this instruction in the imperative, starting with the verb “{verb.lemma}”.
  fr: Écrivez cette consigne à l'impératif, en commençant par « {verb.imperative} ».
  ru: Напишите это указание в повелительном наклонении, начав с глагола «{verb.lemma}».
cases:
  # light-verb names the verb to start with.
  - when: {verb: {lemma: $light_verbs, child: {is_action_noun: true}}}
    message:
      en: Write this as a direct instruction, in the same mood as the others.
      fr: Écrivez une consigne directe, au même mode que les autres.
      ru: Напишите прямое указание, в том же наклонении, что и остальные.
  - when:
      option: {mood: {is: infinitive, among: [imperative, infinitive]}}
      verb: {language: $mood_languages}
    message:
      en: Write this instruction in the infinitive, starting with “{verb.lemma}”.
      fr: Écrivez cette consigne à l'infinitif, en commençant par « {verb.lemma} ».
      ru: Напишите это указание в инфинитиве, начав со слова «{verb.lemma}».
  - when: {verb: {language: ru}}
    message:
      en: Write this instruction in the plural imperative, starting with “{verb.imperative}”.
      fr: Écrivez cette consigne à l'impératif pluriel, en commençant par « {verb.imperative} ».
      ru: Напишите это указание в повелительном наклонении, начав со слова «{verb.imperative}».
  # The verb of a passive is left to passive-voice.
  - when:
      verb: {child: {dep: "aux:pass"}}
      modal: {before: verb, any: [$must, {dep: root, lemma: [need, have, devoir, должен, должный]}]}
    report: modal
  - when:
      subject: {child_of: verb, dep: "nsubj:pass"}
    report: subject
why:
  en: When every instruction has the same form, readers see at once what they must do, and what merely happens.
  fr: Quand toutes les consignes ont la même forme, le lecteur voit aussitôt ce qu'il doit faire et ce qui se produit seul.
  ru: Когда у всех указаний одна форма, читатель сразу видит, что он должен сделать, а что происходит само.
source: Based on ASD-STE100, 5.3, and ГОСТ Р 58049-2017, 8.2.
examples:
  en:
    flags:
      - You should [[close]] the valve.
      - It is necessary to [[drain]] the tank.
      - {text: "The technician [[removes]] the cover.", block: step}
      - {text: "The seal [[must]] be replaced.", block: step}
      - {text: "The [[cover]] is then removed.", block: step}
    passes:
      - {text: "Close the valve. The lamp is turned off.", block: step}
      - {text: "The valve is closed.", block: step}
      - {text: "The client sends a request.", block: step}
      - {text: "The pressure must be less than 2 bar.", block: step}
      - If you must move the pump, use a trolley.
      - You should see a green lamp.
  fr:
    flags: ["Vous devez [[fermer]] la vanne.", "Il faut [[vider]] la cuve.", {text: "[[Fermer]] la vanne.", block: step}]
    passes: [{text: "Fermez la vanne pour vider la cuve.", block: step}, {text: "Le client envoie une requête.", block: step}, "S'il faut déplacer la pompe, prenez un chariot."]
  ru:
    flags: ["Необходимо [[закрыть]] клапан.", {text: "[[Закрыть]] клапан.", block: step}, {text: "[[Открой]] крышку.", block: step}]
    passes: [{text: "Закройте клапан, чтобы слить воду.", block: step}, "Если нужно переместить насос, возьмите тележку."]
