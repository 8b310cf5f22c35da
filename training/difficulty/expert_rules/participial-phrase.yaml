id: participial-phrase
match:
  participle:
    any:
      - {dep: [acl, advcl], features: {VerbForm: [Part, Ger, Conv]}}
      # A participle is often taken for an adjective.
      - {dep: amod, opens_with: {text: ","}}
    phrase_words: {at_least: 3}
    not: [{child: {dep: [aux, nsubj]}}]
report: participle.phrase
message: A participial or gerund phrase.
examples:
  en:
    flags: ["Remove the filter located under the tank."]
    passes: ["The filter was removed by the user."]
  fr:
    flags: ["Retirez le filtre situé sous le réservoir."]
    passes: ["Il a retiré le filtre."]
  ru:
    flags: ["Снимите фильтр, расположенный под баком."]
    passes: ["Он снял фильтр."]
