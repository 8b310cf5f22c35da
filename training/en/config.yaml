# See ../fr/config.yaml for each key.

text:
  corpus/en/documentation.jsonl.xz: 45
  corpus/en/news.jsonl.xz: 17
  corpus/en/pedagogical.jsonl.xz: 15
  corpus/en/technical.jsonl.xz: 11
  corpus/en/recipes.jsonl.xz: 7
  corpus/en/fiction.jsonl.xz: 5

# For `teach --by-doubt`: corpus files and patterns of HTML pages, and how much a doubt in each is worth.
second_round:
  corpus/en/documentation.jsonl.xz: 1.1
  corpus/en/news.jsonl.xz: 1.6
  corpus/en/pedagogical.jsonl.xz: 1.6
  corpus/en/technical.jsonl.xz: 1.3
  corpus/en/recipes.jsonl.xz: 0.75
  corpus/en/fiction.jsonl.xz: 0.9
  /usr/share/doc/anarchism/html/sec*.html: 0.9
  /usr/share/doc/gnucash-docs/gnucash-*-en/*.html: 0.75
  /usr/share/doc/postgresql-doc-15/html/*.html: 0.75
  /usr/share/doc/python-django-doc/html/**/*.html: 0.75

mine: \b(had|will have|'d) been \w+ing\b

# A head is trained over this encoder, because no stock English pipeline uses UD labels.
teacher: {encoder: en_core_web_trf, layers: [6, 12]}
vectors: en_core_web_lg
code_names: [Java, Linux, Python, Apache]

# Where Debian's wordnet-base puts its files.
dictionary: /usr/share/wordnet
# Verb forms that any noun may be, whatever the dictionary says: "Torque the bolts".
nouns_as_verbs: [Imp, Inf, Ind.Pres]

treebanks:
  treebanks/en/ewt-train.conllu.xz: 2
  treebanks/en/gum-train.conllu.xz: 2

lemma_treebanks:
  - treebanks/en/ewt-train.conllu.xz
  - treebanks/en/gum-train.conllu.xz

example_repeats: 3

relations:
  goeswith: dep
  reparandum: dep
  csubj:outer: csubj
  dislocated: dep

development: treebanks/en/ewt-dev.conllu.xz
