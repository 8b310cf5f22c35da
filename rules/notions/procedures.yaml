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
        - {language: en, child: {dep: mark, text: [to, if, that, when]}}
    - {tag: [VERB, ADJ, NOUN], child: {dep: [aux, cop], features: {Mood: Imp}}, not: {child: {dep: nsubj}}}
    # The parser can take an English verb for a noun, but no noun comes straight before "the": "Torque the bolts".
    - language: en
      tag: [NOUN, PROPN, ADJ, VERB]
      next: {text: [the, a, all, each, your, it, them]}
      can_be: VERB
      any:
        - $first_word
        - {previous: {text: [",", ";", then]}, not: {tag: VERB}}
        - {previous: {text: and}, dep: conj, head: {any: [{features: {Mood: Imp}}, $first_word], not: {child: {dep: nsubj}}}}
      not: [{regex: "(?i).*([^s]s|ing|[^e]ed)"}, {child: {dep: [nsubj, det, case]}}, {tag: VERB, features: {VerbForm: Part}, dep: [acl, advcl]}]
  # An infinitive that depends on no other word for its sense: "Ouvrir…", "Открыть…".
  free_infinitive:
    language: [fr, ru]
    features: {VerbForm: Inf}
    any: [{dep: root}, {dep: [acl, appos, parataxis], head: $signal_word}]
    not: [{child: {dep: [mark, case, nsubj, aux, cop]}}, {child: {text: "?"}}]
  infinitive_order:
    - $free_infinitive
    - {language: [fr, ru], dep: [conj, parataxis], features: {VerbForm: Inf}, head: $free_infinitive, not: {child: {dep: mark}}}
  # The verb of an order to the reader, in either mood. A title such as "Replace the filter" gives none.
  instruction:
    block: [paragraph, step, item, cell, note, warning]
    tag: [VERB, AUX, ADJ, NOUN, PROPN]
    any: [$imperative, $infinitive_order]
    not: [{in_quotes: true}, $signal_word]
