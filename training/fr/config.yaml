# Paths are relative to the data folder (--data).

# Raw text for the teacher, and each file's share of the tokens. Only open records are read.
text:
  corpus/fr/documentation.jsonl.xz: 36
  corpus/fr/news.jsonl.xz: 23
  corpus/fr/pedagogical.jsonl.xz: 15
  corpus/fr/technical.jsonl.xz: 8
  corpus/fr/fiction.jsonl.xz: 9
  corpus/fr/recipes.jsonl.xz: 2
  retrieval/fr_piaf.docs.jsonl.xz: 6.5
  retrieval/fr_piaf.queries.jsonl.xz: 0.7

# Sentences that match are parsed first: treebanks hold few of them.
mine: >-
  \b(ainsi|alors|autant|bien|encore|maintenant|tant) qu[e'] |\w(ât|âmes|âtes|îmes|îtes|ûmes|ûtes|ussent|assions|assiez)\b

# Installed spaCy pipelines.
teacher: {pipeline: fr_dep_news_trf}
vectors: fr_core_news_md

# The teacher has never seen a code placeholder, so it reads one of these names in its place.
code_names: [Java, Linux, Python, Windows]

# Where Debian's hunspell-fr-comprehensive puts its files.
dictionary: /usr/share/hunspell

# Gold trees, and how many times each is seen in an epoch.
treebanks:
  treebanks/fr/sequoia-train.conllu.xz: 2
  treebanks/fr/gsd_questions-train.conllu.xz: 2
  treebanks/fr/rhapsodie-train.conllu.xz: 0.5
  treebanks/fr/parisstories-train.conllu.xz: 0.5

# The source of function words' lemmas.
lemma_treebanks:
  - treebanks/fr/sequoia-train.conllu.xz
  - treebanks/fr/rhapsodie-train.conllu.xz

# How many times each written example (examples/) is seen in an epoch.
example_repeats: 3

# Relations that the treebanks spell more finely than the teacher does.
relations:
  expl:pv: expl:comp
  obj:lvc: obj
  obj:agent: obj
  iobj:agent: iobj
  nsubj:caus: nsubj
  nsubj:outer: nsubj
  advcl:cleft: advcl
  nmod:appos: appos
  dep:comp: dep
  parataxis:insert: parataxis
  parataxis:parenth: parataxis
  flat: flat:name
  obl: obl:mod
  aux: aux:tense
  goeswith: dep

# Choices are made on the first half of this file. The benchmark reports on the second.
development: treebanks/fr/gsd-dev.conllu.xz
