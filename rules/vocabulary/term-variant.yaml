version: 1
id: term-variant
needs: variants
match:
  word: {phrase: $variants, outside: $glossary}
replace: word
fix: true
yields_to: banned-word
message:
  en: Your glossary spells this term “{word.replacement}”.
  fr: Votre glossaire écrit ce terme « {word.replacement} ».
  ru: В вашем глоссарии этот термин пишется «{word.replacement}».
why:
  en: With two spellings, readers wonder whether there are two things, and a search finds only half of the pages.
  fr: Devant deux graphies, le lecteur se demande s'il y a deux choses, et une recherche ne trouve que la moitié des pages.
  ru: Два написания наводят на мысль о двух разных вещах, а поиск находит только половину страниц.
source: Based on ASD-STE100, 1.11.
example_lists:
  variants: ["check box → checkbox", "clef → clé", "оффлайн → офлайн"]
examples:
  en:
    flags: [{text: "Clear both [[check boxes]].", suggestions: checkboxes}]
    passes: ["Check the box for damage."]
  fr:
    flags: [{text: "Rangez les [[clefs]].", suggestions: clés}]
    passes: ["Rangez les clés."]
  ru:
    flags: [{text: "Программа работает [[оффлайн]].", suggestions: офлайн}]
    passes: ["Программа работает офлайн."]
