id: aside
match:
  aside:
    dep: appos
    phrase_words: {at_least: 3}
report: aside.phrase
message: An apposition.
examples:
  en:
    flags: ["Paris, the capital of France, is large."]
    passes: ["Paris is the capital of France."]
  fr:
    flags: ["Paris, la capitale de la France, attire les touristes."]
    passes: ["Paris est la capitale de la France."]
  ru:
    flags: ["Иван Петров, директор нашей школы, уехал."]
    passes: ["Директор уехал."]
