version: 1
notions:
  # The label of a note or a warning, as in "NOTE: …".
  signal_word:
    block: [note, warning]
    words_before: 0
    any:
      - {next: {text: [":", "!", "–", "—"]}}
      - {regex: "\\p{Lu}{4,}", not: {features: {Mood: Imp}}, any: [{next: {regex: "\\p{Lu}\\p{Ll}+|[-.]"}}, {words_after: 0}]}
  # The first word of a sentence, its label aside.
  first_word:
    - {words_before: 0, is_word: true, not: $signal_word}
    - {block: [note, warning], words_before: 1, is_word: true, previous: [$signal_word, {previous: $signal_word}]}
  # An order in the imperative: "Open…", "Do not open…", "Be careful".
  imperative:
    - features: {Mood: Imp}
      not:
        - {dep: [aux, cop, amod, compound, acl:relcl, case, fixed]}
        - {language: en, child: [{dep: mark, text: [to, if, that, when]}, {dep: nsubj, is_before_head: true, not: $signal_word}]}
        - {language: fr, ends_with: ons}  # "Reprenons l'exemple" leads the reader along
        - {language: en, next: {tag: VERB, features: {Mood: Ind, Person: 3}}}
    - tag: [VERB, ADJ, NOUN]
      child: {dep: [aux, cop], any: [{features: {Mood: Imp}}, {text: do, any: $first_word, next: {text: not}}]}
      not: {child: {dep: nsubj, not: $signal_word}}
    # "Lower boom."
    - {language: en, block: step, dep: root, tag: [ADJ, NOUN], child: {dep: obj}, any: $first_word, can_be: VERB, not: {ends_with: [ing, ed, s]}}
    # The parser can take an English verb for a noun, but no noun comes straight before "the": "Torque the bolts".
    - language: en
      tag: [NOUN, PROPN, ADJ, VERB]
      next: {text: [the, a, all, each, your, it, them]}
      any:
        - $first_word
        - {previous: {text: [",", ";", then]}, not: {tag: VERB}}
        - {previous: {text: and}, dep: conj, head: {any: [{features: {Mood: Imp}}, $first_word], not: {child: {dep: nsubj}}}}
      not:
        - {regex: "(?i).*([^s]s|ing|[^e]ed)"}
        - {child: {dep: [nsubj, det, case]}}
        - {features: {VerbForm: Part}, dep: [acl, advcl]}
        - {not: [{can_be: VERB}, {child: {dep: obj}}]}
  # An infinitive that depends on no other word for its sense: "Ouvrir…", "Открыть…".
  free_infinitive:
    language: [fr, ru]
    features: {VerbForm: Inf}
    any: [{dep: root}, {dep: [acl, appos, parataxis, xcomp], head: $signal_word}]
    not: [{child: {dep: [mark, case, nsubj, aux, cop]}}, {child: {text: ["?", comment, pourquoi, как, зачем]}}]
  infinitive_order:
    - $free_infinitive
    - {language: [fr, ru], dep: [conj, parataxis], features: {VerbForm: Inf}, head: $free_infinitive, not: {child: {dep: mark}}}
  # The verb of an order to the reader, in either mood. A title such as "Replace the filter" gives none.
  instruction:
    block: [paragraph, step, item, cell, note, warning]
    tag: [VERB, AUX, ADJ, NOUN, PROPN]
    any: [$imperative, $infinitive_order]
    not: [{in_quotes: true}, $signal_word]
  # A verb that says what the reader has to do: "You must open…", "Il faut ouvrir…", "Необходимо открыть…".
  duty:
    tag: VERB
    features: {VerbForm: Inf}
    any:
      - {language: en, child: {dep: aux, text: [must, should, shall]}, any: {child: $reader}}
      - dep: xcomp
        head:
          lemma: [need, have, ought, require, devoir, должен, должный, обязать]
          child: $reader
          not: [{features: {Tense: [Past, Imp]}, not: {child: {dep: "aux:pass"}}}, {child: {text: [not, pas, не]}}]
      - dep: [csubj, ccomp, xcomp]
        head:
          any:
            - {text: [necessary, mandatory, faut, faudra, convient, nécessaire, impératif, obligatoire, необходимо, следует]}
            # In a description, these often state a problem.
            - {text: [important, essential, нужно, надо, требуется], any: [{block: [step, warning]}, {child: {text: вам}}]}
          not: {child: {text: [not, pas, не], head: {not: {text: [faut, следует]}}}}
    not:
      # Nobody can be told to do these.
      - lemma: [be, have, see, know, get, find, notice, note, understand, remember, assume, care, receive, être, avoir, voir, savoir, pouvoir, noter, remarquer,
          comprendre, obtenir, recevoir, быть, иметь, видеть, увидеть, знать, понять, понимать, помнить, учесть, учитывать, отметить, заметить, упомянуть,
          осознавать, воспринимать, относиться]
      - {any: [$unasserted, {head: $unasserted}, {ancestor: {child: {text: "?"}}}]}
      - {dep: [xcomp, csubj], head: {dep: [ccomp, csubj, advcl], not: {head: $signal_word}}}
      - {descendant: {lemma: какой}}
  unasserted:
    - {dep: acl}
    - {child: [$subordinator, {text: ["?", may, might, would, "'d", only, just, возможно, sometimes, often, peut, parfois, souvent, nous, может, иногда, часто, редко, нам]}]}
  people: [you, operator, technician, mechanic, installer, engineer, personnel, administrator, admin, worker, electrician, inspector, person, crew, pilot,
    staff, assistant, supervisor, fitter, plumber, machinist, maintainer, nurse, rider, captain, skipper, vous, opérateur, technicien, installateur,
    mécanicien, administrateur, вы, оператор, техник, персонал, механик, администратор]
  reader: {dep: nsubj, any: [{lemma: $people}, {block: step, lemma: [user, driver, owner, team, developer, manager, helper, utilisateur, пользователь]}]}
  subordinator: {is_before_head: true, any: [{text: [if, when, whether, unless, because, why, how, where, what, si, quand, lorsque, если, когда]}, {dep: mark, regex: "[Ss]'"}]}
  in_procedure: [{block: [step, warning]}, $instruction]
  # In a numbered list, their passives tell what the product does.
  automatic: [display, show, call, create, generate, prompt, use, execute, ask, redirect, afficher, créer]
