# See ../fr/config.yaml for each key.

text:
  corpus/en/documentation.jsonl.xz: 45
  corpus/en/news.jsonl.xz: 17
  corpus/en/pedagogical.jsonl.xz: 15
  corpus/en/technical.jsonl.xz: 11
  corpus/en/recipes.jsonl.xz: 7
  corpus/en/fiction.jsonl.xz: 5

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
