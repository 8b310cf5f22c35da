# Tests and exceptions that transformations share. Each language's rewrites.yaml adds to them, or replaces them.
version: 1

# The fewest words in a sentence that is worth splitting, and in a new sentence.
long: 20
very_long: 24
short: 5

finite: [{features: {VerbForm: Fin}}, {child: {dep: [aux, cop], features: {VerbForm: Fin}}}]
past: [{features: {VerbForm: Fin, Tense: Past}}, {child: {dep: [aux, cop], features: {VerbForm: Fin, Tense: Past}}}]
present: [{features: {Mood: Ind, Tense: Pres}}, {child: {dep: [cop, "aux:pass"], features: {Mood: Ind, Tense: Pres}}}]
imperative:
  - {features: {Mood: Imp}, not: {child: {dep: nsubj}}}
  - {child: {dep: [aux, cop], features: {Mood: Imp}}}
has_subject: {child: {dep: [nsubj, csubj, "expl:subj"]}}
statement: {any: $finite, child: {dep: [nsubj, csubj, "expl:subj"]}}
clause: [$statement, $imperative]
# A clause that cannot stand alone.
dependent:
  - {child: {dep: mark, not: $opening_mark}}
  - {child: {any: $relative, is_before_head: true}}
  - {features: {Mood: Sub}}
  - {child: {dep: [aux, cop], features: {Mood: Sub}}}
opening_mark: []
main: [{dep: root}, {dep: [conj, parataxis], head: {dep: root}}]
subordinate: {dep: [advcl, acl, ccomp, csubj], any: [$finite, $statement]}
# The last so far of several clauses that only commas join.
in_series: {dep: [conj, parataxis], not: {child: {dep: cc}}}

fact: [{has_digit: true}, {is_code: true}, {tag: [NUM, PROPN]}]
negated: [{child: $negation}, {child: {dep: [nsubj, obj, obl], child: $negation}}]
quantified: [$quantifier, {child: $quantifier}, {child: {dep: nummod}}]
# What a reader may take a pronoun for, beside the subject.
rival: {tag: [NOUN, PROPN], dep: [obj, iobj, nsubj], in_brackets: false}
antecedent:
  - {tag: [NOUN, PROPN, PRON, X, SYM], not: {dep: [flat, compound, fixed, appos]}}
  - {tag: [NOUN, PROPN], dep: appos, opens_with: {text: ","}}
  - {tag: [NOUN, PROPN], dep: appos, child: {dep: det}}
# A noun that can be said again alone, after a demonstrative.
plain_noun: {tag: NOUN, is_capitalised: false, not: [$measure, {child: {dep: [nmod, flat, appos]}}, {previous: {text: "-"}}]}
passive_participle: [$event, $state]
dated: {child: {dep: obl, any: [$year, {descendant: $year}, {dep: "obl:agent", tag: PROPN}]}}
year: {regex: "(1[0-9]|20)[0-9][0-9]"}
# Only some languages have these.
declines: []
keeps_tense: []
reflexive: []
shows_gender: []
personal_relative: []
thing: []
needs_its_name: []
not_there: []
judging: []
of_light_verb: []
pointing: []
needs_comma: []
relative_to_clause: []
modal: []
echo: []
latter: {}

# What pruning removes where marks set it off, and what it leaves with its word when it cuts at a depth.
complicating:
  - {dep: acl, head: {tag: [NOUN, PROPN], not: {child: $pointing}}, not: {child: {dep: mark}}}
  - {dep: appos, not: [{has_digit: true}, {child: {has_digit: true}}]}
  - {dep: [discourse, vocative]}
  - {dep: advcl, features: {VerbForm: [Part, Conv, Ger]}, not: [$finite, {child: {dep: mark}}]}
  - {dep: parataxis, not: $clause}
clinging:
  - {dep: [det, case, mark, aux, cop, cc, fixed, flat, compound, expl, nummod, conj, nsubj, obj, xcomp, punct]}
  - {tag: PRON}
  - $negation

# Exceptions, as in a rule's `unless`.
not_prose:
  - stop: {ends_with: ".", letters: {above: 1}, next: {is_capitalised: true, not: {tag: [PROPN, X]}}, count: {at_least: 1}}
  - stop: {not: [{next: {}}, {text: [".", ":"]}], count: 1}
  - opening: {not: [{previous: {}}, {is_capitalised: true}, {is_code: true}, {has_digit: true}], count: 1}
# Words may be someone else's, and a second sentence would make them the writer's.
reported:
  - left: {any: [{any: $reporting, child: {dep: ccomp}}, $attribution], in_quotes: false}
  - right: {any: [{any: $reporting, dep: parataxis}, {any: $reporting, features: {VerbForm: Fin}, previous: {text: [",", "—"]}}, $attribution]}
# What the first part holds may govern the second too.
wide_scope:
  - $reported
  - left: {any: $condition, in_brackets: false, in_quotes: false}
  - left: {any: $alternative, head: {any: $finite, dep: conj, head: $main}}
  - semicolon: {before: link, text: ";", in_brackets: false}
  - edge: {dep: [ccomp, csubj], any: [$finite, $statement]}
# What stands before the first clause may frame the second. A time in a story still does so after a full stop.
framed:
  - front: {not: [$connective, {tag: PRON, not: {child: {dep: case}}}, {head: $past}]}
    second_front: {count: 0}
  - front: {dep: advcl, not: {any: [$time, {features: {VerbForm: [Part, Conv]}, not: $finite}], head: $past}}
# A semicolon may part the items of a list, or leave a condition in force.
list_or_scope:
  - $reported
  - colon: {before: mark, text: [":", ";"], in_brackets: false}
  - left: {any: $condition, in_brackets: false}
    link: {not: [$condition, $otherwise]}
  - right: {any: $alternative, previous: {text: ";"}}
  - link: {tag: CCONJ, next: {tag: VERB}}
  - left: {any: $explaining}
    right: {next: {text: ";"}}
  - edge: {dep: ccomp}
    link: {tag: SCONJ}
# Two verbs that make one instruction, or that share what stands before or after them.
one_action:
  - first: {any: [$negated, $holding]}
  - left: {dep: root, not: $imperative}
  - colon: {before: link, text: ":", in_brackets: false}
  - first: {tag: VERB, not: {child: {dep: [obj, obl, ccomp, xcomp]}}}
  - front: {not: [$connective, $negation]}
    link: {not: {in_phrase: $thens}}
  - front: {dep: advcl, any: $statement}
  - edge: {any: $subordinate}
  - left: {any: $alternative}
  - second: {child: {dep: conj, child: $alternative}}
  - others: {child: $alternative}
  - second: {child: {dep: advcl, is_before_head: false, not: {child: $until}}}
  - second: {any: $needs_object, not: {child: {dep: [obj, ccomp, xcomp]}}}
# The second verb may hang on the first one's auxiliary or negation, or belong to a clause inside the first.
shared_verb:
  - left: {tag: VERB, any: $in_series, features: {VerbForm: Inf}}
  - left: {any: [$correlative, $explaining]}
  - edge: {any: $subordinate}
  - subject: {is_before_head: false}
  - front: {dep: obl, not: [$connective, $time]}
  - first: {any: $negated}
    link: {not: {in_phrase: $turns}}
  - first: {not: {child: {dep: [obj, obl, xcomp, ccomp, cop, advcl]}}}
  - first: {child: {dep: [aux, xcomp]}}
    second: {any: $like_a_participle}
  - first: {any: $past}
    second: {features: {Tense: Pres}, not: [{child: {dep: [aux, cop]}}, {tag: VERB, child: {dep: obj}, features: {Person: 3}}]}
  - second: {can_be: [ADJ, NOUN], features: {Tense: Pres}, not: {child: {dep: [obj, aux, cop, xcomp, ccomp, expl]}}}
  - second: {child: {dep: mark}}
  - link: {next: {not: [$verb_start, $leading_adverb]}}
  - others: {any: $has_subject}
  - others: {child: $alternative}
# The tail does not run to the end of the sentence, whatever the tree says.
not_last:
  - others: {}
  - right: {any: $verb_start, previous: {text: [",", "—"]}, tag: [VERB, AUX], features: {VerbForm: Fin}}
  - right: {next: {text: ";"}}
  - second: {not: $finite}
    right: {any: $relative, previous: {text: ","}, after: link}
  - left: {any: $cleft}
    right: {any: $relative, previous: {text: ","}, after: link}
  - second: {child: {dep: [conj, parataxis], any: [$has_subject, {child: $relative}]}}
not_about_noun:
  - left: {any: [$negation, $opaque], in_brackets: false}
  - edge: {any: [$quantifier, {any: $subordinate, dep: acl}]}
  - second: {any: [{features: {Mood: [Sub, Cnd]}}, $consequence]}
  - link: {next: {text: ","}}
  - right: {tag: ADP, previous: {text: ","}, after: link}
  - second: {any: $judging}
  - edge: {dep: obl, head: {child: {dep: obj}}}
    second: {not: [$shows_number, {child: $shows_number}]}
  - mark: {previous: {tag: [VERB, ADV]}}
  - edge: {dep: conj, tag: [NOUN, PROPN]}
not_about_clause:
  - second: {child: {dep: nsubj, not: $relative_to_clause}}
  - mark: {previous: {tag: VERB, features: {VerbForm: [Inf, Fin, Conv]}}}
not_about_subject:
  - front: {not: {any: $time, dep: obl, not: {descendant: $anaphor}}}
  - front: {}
    link: {words_before: 0}
  - front: {count: 0}
    subject: {opens_with: {previous: {}}}
    link: {words_before: {above: 0}}
  - subject: {any: $quantified}
  - first: {not: $statement}
  - link: {words_before: {above: 0}}
    mark: {not: {next: [$verb_start, $leading_adverb]}}
  - comma: {after: subject, before: link, text: ","}
    word: {right_after: comma, before: link}
  - inside: {any: $condition}
  - inside: {next: {text: [";", ":"]}}
  - right: {any: $reporting, dep: parataxis}
  - second: {child: {dep: conj, any: [$has_subject, {child: $relative}]}}
  - link: {next: {text: ","}}
