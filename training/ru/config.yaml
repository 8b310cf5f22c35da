# See ../fr/config.yaml for each key.

text:
  corpus/ru/documentation.jsonl.xz: 38
  corpus/ru/news.jsonl.xz: 22
  corpus/ru/technical.jsonl.xz: 17
  corpus/ru/pedagogical.jsonl.xz: 9
  corpus/ru/fiction.jsonl.xz: 14

mine: (?!)

# Open gold is scarce, so the teacher also learns from the reviewed trees. They take their features from a stock pipeline.
teacher:
  encoder: FacebookAI/xlm-roberta-large
  layers: [11, 16]
  seed: {pipeline: ru_core_news_lg, repeats: 2}
vectors: ru_core_news_lg
code_names: [Java, Linux, Python, Apache]

# OpenCorpora is read through pymorphy3, for the words of this pipeline's vocabulary.
dictionary: ru_core_news_lg

treebanks:
  treebanks/ru/taiga-train.conllu.xz: 3
  treebanks/ru/poetry-dev.conllu.xz: 1

lemma_treebanks:
  - treebanks/ru/taiga-train.conllu.xz

# More would not fit in 12 MB.
most_clues: 42000

example_repeats: 2

relations:
  goeswith: dep
  reparandum: dep
  nummod:entity: nummod
  obl:tmod: obl
  obl:float: obl
  obl:depict: obl
  parataxis:discourse: parataxis
  flat:goeswith: flat
  nsubj:outer: nsubj
  list:goeswith: list

development: treebanks/ru/taiga-dev.conllu.xz
