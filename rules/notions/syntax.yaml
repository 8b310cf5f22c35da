version: 1
notions:
  # The head of a clause with a tense. Russian can leave the verb out, so a subject also shows one.
  finite_clause:
    - {features: {VerbForm: Fin}}
    - {child: {dep: [aux, cop], features: {VerbForm: Fin}}}
    - {language: ru, child: {dep: nsubj}}
  # The words that open a relative clause.
  relative_words:
    [qui, que, dont, où, lequel, laquelle, lesquels, lesquelles, auquel, auxquels, auxquelles, duquel, desquels, desquelles,
     that, which, who, whom, whose, where, который, чей, где, куда, откуда]
  # A noun that points to a known thing. Russian has no article to show it.
  definite_noun: [{language: ru}, {child: [{lemma: [the, le]}, {language: fr, text: [du, des, au, aux]}]}]
