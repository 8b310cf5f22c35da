# The words that rewrites need, as tests and lists in the language of rules.
version: 1

links: [et → -, mais, puis, "car → en effet,"]
ifs: [si, s'il, s'ils]
condition: [{text: [si, "s'"], tag: SCONJ}, {in_phrase: [à condition, en cas, au cas où, à moins, sauf]}]
negation: {text: [ne, pas, jamais, aucun, aucune, rien, ni, sans, non]}
quantifier: {lemma: [chaque, chacun, tout, certain, quelque, plusieurs, aucun, nul, peu, beaucoup, plupart, seul]}
correlative: {in_phrase: [non seulement, à la fois, d'une part, soit]}
focus: {text: [même, sauf, que, seulement, uniquement, comme, surtout, notamment]}
connective: {text: [cependant, ainsi, toutefois, ensuite, enfin, puis]}
reporting: {lemma: [dire, déclarer, affirmer, penser, croire, estimer]}
attribution: {in_phrase: [selon, d'après]}
asking: {lemma: [vérifier, voir, savoir, demander, déterminer, tester, regarder, indiquer, contrôler]}
anaphor: [{tag: PRON, features: {Person: 3}}, {features: {PronType: Dem}}, {text: [son, sa, ses, leur, leurs]}]
