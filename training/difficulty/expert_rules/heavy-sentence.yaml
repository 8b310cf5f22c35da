id: heavy-sentence
match:
  sentence: {words: {above: 18}}
report: sentence
message: Too many words.
examples:
  en:
    flags: ["On the first day of each month, open the small door at the back and clean the filter with warm water."]
    passes: ["Clean the filter."]
  fr:
    flags: ["Le premier jour de chaque mois, ouvrez la petite porte du fond et lavez le filtre avec de l'eau chaude."]
    passes: ["Lavez le filtre."]
  ru:
    flags: ["В первый день каждого месяца откройте маленькую дверь в задней части шкафа и промойте фильтр тёплой водой с мылом и содой."]
    passes: ["Промойте фильтр."]
