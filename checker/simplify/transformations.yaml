# Where each transformation applies, in the pattern language of rules. docs/rewrites.md explains the keys.
# The first that gives a sound result is taken, and then all are tried again on the new sentences.
version: 1
transformations:
  - id: split-clauses
    at: tail
    do: split
    words: 20
    shortest: 5
    answers: [long-sentence]
    match:
      link: {phrase: $links}
      second: {any: $statement, not: {not: $sibling}}
      first: {any: $statement}
    unless:
      - $not_prose
      - $wide_scope
      - front: {not: $connective}
      - edge: {any: $subordinate}

  - id: condition-first
    at: tail
    do: put_first
    shortest: 6
    match:
      link: {phrase: $ifs}
      second: {dep: advcl, any: $statement}
      first: {dep: root, any: $imperative}
    unless:
      - $not_prose
      - right: {words_after: 0, next: {text: ":"}}
      - front: {not: $negation}
      - others: {}
      - left: {any: [$subordinate, $condition, $asking, $focus, {dep: [conj, parataxis]}]}
      - right: {any: [$anaphor, {dep: [conj, parataxis]}, {next: {text: [",", ";", ":", "—", "("]}}]}
