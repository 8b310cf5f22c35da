# Tests and exceptions that transformations share. Each language's rewrites.yaml adds to them, or replaces them.
version: 1

finite:
  - {features: {VerbForm: Fin}}
  - {child: {dep: [aux, cop], any: [{features: {VerbForm: Fin}}, {text: [ca, wo]}]}}
imperative:
  - {features: {Mood: Imp}, not: {child: {dep: nsubj}}}
  - {child: {dep: [aux, cop], features: {Mood: Imp}}}
own_subject: {child: {dep: [nsubj, csubj, "expl:subj"]}}
statement: {any: $finite, child: {dep: [nsubj, csubj, "expl:subj"]}}
clause: [$statement, $imperative]
# A clause that cannot stand alone.
dependent:
  - {child: {dep: mark}}
  - {child: {features: {PronType: Rel}}}
  - {features: {Mood: Sub}}
  - {child: {dep: [aux, cop], features: {Mood: Sub}}}
main: [{dep: root}, {dep: [conj, parataxis], head: {dep: root}}]
sibling: {dep: [conj, parataxis], head: $main}
subordinate: {dep: [advcl, acl, ccomp, csubj], any: $finite}
fact: [{has_digit: true}, {is_code: true}, {tag: [NUM, PROPN]}]
rival: {tag: [NOUN, PROPN], dep: [obj, iobj, nsubj]}
negated: [{child: $negation}, {child: {dep: [nsubj, obj, obl], child: $negation}}]
quantified: [$quantifier, {child: $quantifier}, {child: {dep: nummod}}]

# A sentence that is not whole prose, or that asks.
not_prose:
  - stop: {words_after: 0, not: [{next: {}}, {text: [".", ":"]}], count: 1}
  - opening: {not: [{previous: {}}, {is_capitalised: true}, {is_code: true}, {has_digit: true}], count: 1}
# What the first part holds may govern the second too.
wide_scope:
  - left: {any: $condition}
  - left: {dep: [ccomp, csubj]}
  - left: {any: $reporting}
  - left: {any: $correlative}
  - right: {any: $reporting, dep: parataxis}
  - right: {any: $attribution}
