# Where each transformation applies, in the pattern language of rules. docs/rewrites.md explains the keys.
# The first that gives a sound result is taken, and then all are tried again on the new sentences.
version: 1
transformations:
  - id: plain-wording
    flagged_by: wordy-phrase
    fix: true
    do: reword
    match: {flagged: {in_brackets: false, in_quotes: false}}

  # "Ainsi que" between two complements, where it cannot be a verb's subject or be mistaken for another "et".
  - id: plain-conjunction
    languages: fr
    flagged_by: adv-que
    do: reword
    match:
      que: {child_of: flagged, dep: fixed, previous: {text: ainsi, dep: cc}, in_quotes: false, in_brackets: false}
      item: {head_of: flagged, dep: conj, tag: [NOUN, PROPN], head: {tag: [NOUN, PROPN], dep: [obj, obl, nmod], is_before_head: false}}
    unless:
      - other: {text: [et, ou, ni], count: {at_least: 1}}
      - other: {any: $negation, count: {at_least: 1}}
      - item: {child: {dep: case}, head: {not: {child: {dep: case}}}}
      - comma: {right_before: flagged, text: ","}

  - id: plain-conjunction
    languages: fr
    flagged_by: adv-que
    do: reword
    match:
      que: {child_of: flagged, dep: fixed, previous: {text: [bien, encore]}, in_quotes: false, in_brackets: false}
      clause: {head_of: flagged, dep: advcl, any: $statement, head: $present}
    unless:
      - clause: {child: {dep: conj, any: $finite}}

  - id: verb-for-noun
    flagged_by: light-verb
    do: use_verb
    match:
      noun: {child_of: flagged, dep: [obj, obl], is_action_noun: true, features: {Number: Sing}, not: $not_an_action}
      verb: {head_of: noun, in_quotes: false, not: [$negated, {child: {dep: [conj, "aux:pass", expl]}}, {dep: acl, features: {VerbForm: Part}}]}
      thing: {child_of: noun, dep: nmod, any: $object_of_noun, not: {child: {dep: conj}}}
    unless:
      - noun: {child: {not: [{dep: [nmod, case, punct]}, $article]}}
      - noun: {child: [{dep: "nmod:poss"}, {dep: case, not: $of_light_verb}]}
      - verb: {any: $reflexive}
      - other: {child_of: noun, dep: nmod, after: thing}
      - other: {after: thing, dep: conj, is_action_noun: true}
      - verb: {any: $making}
        noun: {not: $made_action}
      - verb: {dep: conj, previous: {tag: CCONJ, previous: {tag: VERB}}}

  - id: compound-past
    languages: fr
    do: compound_past
    whole: true
    match:
      sure: {tense: passé simple, not: $like_the_present}
      verbs: {tense: passé simple, count: {at_least: 1}}
    unless:
      - verbs: {dep: [root, parataxis, advcl, acl, ccomp, obj, obl, nmod], not: $has_subject}
      - verbs: {text: versa, previous: {text: [vice, "-"]}}
      - verbs: {dep: conj, not: [$has_subject, {head: $past}]}
      - verbs: {any: [{in_quotes: true}, {in_brackets: true}, $unsure_past]}
      - other: {count: {at_least: 1}, any: $literary}

  - id: split-clauses
    at: tail
    do: split
    words: $long
    answers: [long-sentence, semicolon]
    shortest: $short
    match:
      mark: {text: ";"}
      link: {phrase: $after_semicolon}
    unless: [$not_prose, $list_or_scope]

  - id: split-clauses
    at: tail
    do: split
    words: $long
    answers: [long-sentence, semicolon]
    shortest: $short
    match:
      mark: {text: ";"}
      link: {not: [{tag: [CCONJ, SCONJ], not: $opening_conjunction}, $relative]}
    unless: [$not_prose, $list_or_scope]

  - id: split-clauses
    at: tail
    do: split
    words: $very_long
    shortest: 7
    match:
      mark: {text: ":"}
      link: {is_capitalised: false, not: [{tag: [CCONJ, SCONJ]}, $relative, $question_word]}
      second: {any: $statement}
      first: {any: $statement}
    unless:
      - $not_prose
      - $wide_scope
      - left: {any: [$announcing, $reporting]}
      - mark: {previous: {tag: [VERB, AUX, ADP, SCONJ, PRON, ADV]}}
      - right: {next: {text: [";", ":"]}}
      - others: {}

  # A contrast or a result sets its clause apart from what frames the first.
  - id: split-clauses
    at: tail
    do: split
    words: $long
    answers: [long-sentence]
    shortest: $short
    match:
      link: {phrase: $turns}
      second: {any: $clause, dep: [conj, parataxis, advcl], head: $main}
      first: {any: $clause}
    unless:
      - $not_prose
      - $wide_scope
      - left: {any: $correlative}
      - front: {dep: advcl, any: [$finite, $statement], not: {head: $past}}
      - mark: {count: 0}
        edge: {any: $subordinate}
      - edge: {any: $subordinate}
        second: {not: {child: {dep: [nsubj, "expl:subj"]}}}
      - edge: {any: $subordinate, dep: advcl}
      - link: {in_phrase: $false_links}
      - mark: {text: ":"}
      - mark: {count: 0}
        link: {any: $needs_comma}

  - id: split-clauses
    at: tail
    do: split
    words: $long
    answers: [long-sentence]
    shortest: $short
    match:
      link: {phrase: $additions}
      second: {any: $statement, dep: [conj, parataxis], head: $main}
      first: {any: $statement, not: $in_series}
    unless:
      - $not_prose
      - $wide_scope
      - $framed
      - left: {any: $correlative}
      - edge: {any: $subordinate, dep: advcl}
      - mark: {count: 0}
        edge: {any: $subordinate}
      - second: {child: {dep: mark}}
      - left: {any: $explaining}
      - second: {child: {dep: nsubj, any: [{child: $subordinate}, {descendant: {tag: DET, is_capitalised: true}}]}}
      - second_front: {any: $question_word}
      - link: {any: $needs_comma}
        second: {child: {dep: nsubj, is_before_head: false}}
      - link: {next: [$question_word, {tag: VERB, dep: [conj, parataxis]}]}
      - mark: {count: 0}
        link: {next: {tag: ADP}}
        comma: {before: link, text: ","}
      - mark: {count: 0}
        link: {any: $needs_comma}

  - id: split-clauses
    at: tail
    do: split
    languages: en
    words: $very_long
    shortest: 6
    match:
      mark: {text: ","}
      link: {phrase: $meanwhiles}
      second: {any: $statement, dep: advcl, head: $main, not: {child: {dep: nsubj, tag: PRON}}}
      first: {any: $statement, not: [$negated, {child: {dep: aux, tense: modal}}]}
    unless: [$not_prose, $wide_scope, $framed, {edge: {any: $subordinate}}, {others: {}}]

  # A reason, which says nothing new under a negation or a stress.
  - id: split-clauses
    at: tail
    do: split
    words: $very_long
    answers: [long-sentence]
    shortest: 6
    match:
      link: {phrase: $reasons}
      second: {any: $statement, dep: [conj, parataxis, advcl], head: $main}
      first: {any: $statement}
    unless:
      - $not_prose
      - $wide_scope
      - link: {previous: [$focus, {tag: [ADV, AUX, PART]}]}
      - mark: {count: 0}
        left: {any: [$negation, $focus]}
      - left: {any: [$cleft, $explaining]}
      - link: {in_phrase: $false_links}
      - edge: {any: $subordinate}
      - others: {}
      - second: {child: {dep: conj, child: {dep: mark}}}

  # Two whole clauses that only a comma joins.
  - id: split-clauses
    at: tail
    do: split
    words: $very_long
    shortest: 6
    match:
      mark: {text: ","}
      link: {not: [{tag: [CCONJ, SCONJ]}, $relative, $reporting, $question_word]}
      second: {any: $statement, dep: [conj, parataxis], head: {dep: root}, not: [$reporting, $dependent]}
      first: {any: $statement, dep: root, not: $reporting}
    unless:
      - $not_prose
      - $wide_scope
      - $framed
      - left: {any: [$correlative, $paired, {tag: CCONJ, next: {tag: [ADP, SCONJ, ADJ], dep: [case, mark]}}]}
      - edge: {any: $subordinate}
      - second: {child: {dep: [nsubj, "expl:subj"], is_before_head: false}}
      - second_front: {any: [$relative, $question_word]}
      - link: {next: [$relative, $question_word]}
      - colon: {before: mark, text: ":", in_brackets: false}
      - right: {any: $alternative, words_after: {above: 0}, head: {dep: conj, head: {dep: nsubj}}}
      - second_front: {not: [$connective, {dep: obl}, {tag: PRON}]}
      - front: {dep: advcl}

  - id: split-instructions
    at: tail
    do: split
    words: 16
    answers: [several-instructions, long-sentence]
    shortest: 3
    match:
      link: {phrase: $next_steps}
      second: {any: $imperative, dep: [conj, parataxis], head: $main}
      first: {any: $imperative, not: $in_series}
    unless: [$not_prose, $wide_scope, $one_action]

  - id: split-instructions
    at: tail
    do: split
    words: 16
    answers: [several-instructions, long-sentence]
    shortest: 3
    match:
      mark: {text: ","}
      link: {any: $imperative}
      second: {any: $imperative, dep: [conj, parataxis], head: $main}
      first: {any: $imperative}
    unless: [$not_prose, $wide_scope, $one_action]

  - id: split-clauses
    at: aside
    do: split_after_opening
    words: $very_long
    answers: [long-sentence]
    shortest: 6
    match:
      link: {phrase: $openings, words_before: 0}
      second: {any: $statement, dep: advcl}
      first: {any: $clause}
      echo: {right_after: mark, any: $echo, count: {at_least: 0}}
    unless:
      - $not_prose
      - inside: {any: [$cataphor, $condition, {dep: ccomp}]}
      - second: {any: [$reporting, {child: {dep: conj, child: {dep: mark}}}]}
      - right: {any: [$conceding, {any: $reporting, dep: parataxis}]}
      - mark: {next: {tag: [CCONJ, SCONJ]}}

  - id: lift-relative
    at: tail
    do: split
    words: $long
    answers: [long-sentence]
    shortest: $short
    match:
      mark: {text: ","}
      link: {phrase: $sequels}
      verb: {chain_from: second, through: {dep: acl, head: {tag: PRON}}, any: $statement}
      first: {any: $clause}
    unless: [$not_prose, $wide_scope, $not_last, {edge: {any: [{any: $subordinate, dep: advcl}, {dep: acl, not: $finite}]}}, {link: {next: [{lemma: être}, {text: ","}]}}]

  - id: lift-relative
    at: tail
    do: split
    words: $long
    answers: [long-sentence]
    shortest: $short
    match:
      mark: {text: ",", previous: $place}
      link: {phrase: $wheres}
      second: {any: $statement, dep: acl, not: [{child: {dep: "aux:pass"}}, $reporting, $not_there]}
      first: {any: $statement}
    unless: [$not_prose, $wide_scope, $not_last, {left: {any: $negation}}, {edge: {child: $pointing}}]

  - id: lift-relative
    at: tail
    do: lift_result
    languages: [en, ru]
    words: $long
    answers: [long-sentence]
    shortest: $short
    match:
      mark: {text: ","}
      link: {any: $relative_to_clause}
      second: {head_of: link, any: $consequence}
      first: {any: $clause}
    unless: [$not_prose, $wide_scope, $not_last, $not_about_clause]

  - id: split-clauses
    at: tail
    do: split_sharing_subject
    words: $very_long
    answers: [long-sentence]
    shortest: 6
    match:
      link: {phrase: $continuations}
      second: {any: $finite, dep: conj, head: $main, not: [$has_subject, $imperative]}
      first: {any: $finite, not: $in_series}
      subject: {dep: nsubj, not: $quantified}
    unless: [$not_prose, $wide_scope, $framed, $shared_verb]

  - id: split-clauses
    at: tail
    do: split_sharing_subject
    words: $very_long
    answers: [long-sentence]
    shortest: 6
    match:
      mark: {text: ","}
      link: {any: $verb_start}
      second: {any: $finite, dep: conj, head: {dep: root}, not: [$has_subject, $imperative]}
      first: {any: $finite, dep: root}
      subject: {dep: nsubj, not: $quantified}
      others: {child: {dep: cc}}
    unless: [$not_prose, $wide_scope, $framed, $shared_verb]

  - id: lift-relative
    at: aside
    do: lift_aside
    words: $long
    answers: [long-sentence, long-subject, embedded-clause]
    shortest: 4
    match:
      link: {any: $subject_relative}
      second: {head_of: link, dep: acl, any: $finite, not: {child: {dep: nsubj, not: $relative}}}
      subject: {any: $identified}
    unless: [$not_prose, $not_about_subject]

  - id: lift-participle
    at: aside
    do: lift_aside
    words: $long
    answers: [long-sentence, long-subject, participial-phrase]
    shortest: $short
    match:
      second: {any: $passive_participle, dep: [acl, advcl], words_after: {at_least: 1}, not: [$has_subject, $finite]}
      link: {any: [$passive_participle, {tag: ADV, next: $passive_participle}]}
      subject: {any: $identified, not: {tag: PRON}}
    unless: [$not_prose, $not_about_subject, {second: {child: {dep: [conj, mark]}}}]

  - id: lift-apposition
    at: aside
    do: lift_aside
    words: $long
    answers: [long-sentence, long-subject]
    shortest: $short
    match:
      second: {dep: appos, tag: NOUN, any: $description}
      subject: {head_of: second, tag: PROPN, not: {child: {dep: conj}}}
      first: {any: [$present, $reporting]}
    unless:
      - $not_prose
      - $not_about_subject
      - link: {tag: [ADP, ADV, CCONJ, SCONJ, NUM]}
      - second: {any: [{child: {dep: [case, conj]}}, {features: {Number: Plur}}]}

  - id: lift-relative
    at: tail
    do: lift_tail
    words: $long
    answers: [long-sentence]
    shortest: $short
    match:
      mark: {text: ","}
      link: {any: $subject_relative}
      second: {head_of: link, dep: acl, any: $finite, head: $described, not: {child: {dep: nsubj, not: $relative}}}
      first: {any: $statement}
    unless: [$not_prose, $wide_scope, $not_last, $not_about_noun]

  - id: lift-relative
    at: tail
    do: lift_oblique
    languages: ru
    words: $long
    answers: [long-sentence]
    shortest: $short
    match:
      mark: {text: ","}
      link: {tag: ADP}
      pronoun: {right_after: link, any: $relative, dep: obl}
      second: {head_of: pronoun, dep: acl, any: $statement, head: $described}
      first: {any: $statement}
    unless: [$not_prose, $wide_scope, $not_last, $not_about_noun]

  - id: lift-participle
    at: tail
    do: split
    languages: en
    words: $very_long
    shortest: 6
    match:
      mark: {text: ","}
      link: {phrase: $present_examples}
      second: {not: $finite}
      first: {any: $present, not: $negated}
    unless: [$not_prose, $wide_scope, $not_last, $not_examples]

  - id: lift-participle
    at: tail
    do: split
    languages: en
    words: $very_long
    shortest: 6
    match:
      mark: {text: ","}
      link: {phrase: $past_examples}
      second: {not: $finite}
      first: {any: $past, not: $negated}
    unless: [$not_prose, $wide_scope, $not_last, $not_examples]

  - id: lift-participle
    at: tail
    do: lift_tail_of_subject
    words: $long
    answers: [long-sentence, participial-phrase]
    shortest: $short
    match:
      mark: {text: ","}
      link: {any: $passive_participle}
      second: {any: $passive_participle, not: [$has_subject, $finite, {child: {dep: conj}}], head: {dep: root}}
      first: {tag: NOUN, any: $statement, child: {dep: cop}}
      subject: {not: $quantified}
    unless: [$not_prose, $wide_scope, $not_last, {left: {any: $negation}}, {left: {any: $passive_participle}}]

  - id: lift-participle
    at: tail
    do: lift_tail
    words: $long
    answers: [long-sentence, participial-phrase]
    shortest: $short
    match:
      mark: {text: ","}
      link: {any: [$passive_participle, $keeps_tense]}
      second: {any: [$passive_participle, $keeps_tense], dep: acl, head: $described, not: [$has_subject, $finite, {child: {dep: conj}}]}
      first: {any: $statement}
    unless: [$not_prose, $wide_scope, $not_last, $not_about_noun]

  - id: lift-participle
    at: tail
    do: lift_result
    languages: [en, fr]
    words: $long
    answers: [long-sentence, participial-phrase]
    shortest: $short
    match:
      mark: {text: ","}
      link: {any: $resulting}
      second: {any: $resulting, dep: [advcl, acl], not: [$has_subject, {child: {dep: conj}}]}
      first: {any: $statement}
    unless: [$not_prose, $wide_scope, $not_last, {edge: {any: $subordinate}}, {left: {any: $negation}}]

  - id: lift-participle
    at: tail
    do: lift_tail_of_subject
    words: $long
    answers: [long-sentence, participial-phrase]
    shortest: $short
    match:
      mark: {text: ","}
      link: {any: $adding}
      second: {any: $adding, dep: advcl, head: $main, not: [$has_subject, {child: {dep: conj}}]}
      first: {any: $statement}
      subject: {dep: nsubj, in_quotes: false, not: [$quantified, $thing]}
    unless: [$not_prose, $not_last, {first: {child: {dep: mark}}}, {left: {any: $condition}}, {edge: {any: $subordinate}}]

  - id: condition-first
    at: tail
    do: put_first
    shortest: 6
    match:
      link: {phrase: $ifs}
      second: {dep: advcl, any: $statement}
      first: {dep: root, any: [$imperative, $obligation]}
    unless:
      - $not_prose
      - stop: {text: [":", ";", "—"], count: {at_least: 1}}
      - front: {not: $negation}
      - left: {any: $negation, not: {head: $imperative}}
      - others: {}
      - link: {previous: $focus}
      - left: {any: [$subordinate, $condition, $asking, $restricting, {dep: [conj, parataxis], tag: VERB}, {dep: advcl}]}
      - right: {any: [$anaphor, {dep: parataxis}, {next: {text: [",", "("]}}, $imperative, $elliptic]}
      - second: {child: {dep: conj, not: $finite}}

  - id: active-voice
    do: make_active
    match:
      main: {dep: root, not: [$negated, {child: {dep: [conj, ccomp, obj, expl]}}]}
      verb: {chain_from: main, through: {dep: xcomp, head: $modal}, any: $passive, not: {child: {dep: [conj, xcomp, ccomp, obj]}}}
      patient: {child_of: main, dep: nsubj, is_before_head: true, phrase_words: {at_most: 7}, tag: [NOUN, PROPN], not: $quantified}
      agent: {child_of: verb, any: $agent, phrase_words: {at_most: 7}, not: $quantified}
    unless:
      - $not_prose
      - verb: {any: [{in_quotes: true}, {in_brackets: true}]}
      - word: {inside: patient, any: [{text: [",", "("]}, {dep: acl}, $quantifier, $anaphor]}
      - word: {inside: agent, any: [{text: [",", "("]}, {dep: acl}, $anaphor, $quantifier]}
      - word: {after: agent, any: [{dep: [conj, appos, acl]}, $relative, $anaphor]}
      - word: {child_of: verb, dep: advcl, not: $has_subject}
      - word: {after: agent, any: [{text: ","}, $comparing]}
