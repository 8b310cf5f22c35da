# How French is cut into tokens and sentences. Every value is a regular expression;
# white space in it is ignored, and ' stands for any apostrophe.

# Tokens that end at their apostrophe.
elisions: "[cçdjlmnst] | qu | jusqu | lorsqu | puisqu | quoiqu"

# Tokens split from the end of a hyphenated word.
clitics: >-
  (?:-t)?-(?:il|ils|elle|elles|on) | -(?:je|tu|nous|vous|ce|moi|toi|lui|leur|le|la|les|en|y)
  | (?<!celui)(?<!celle)(?<!ceux)(?<!celles)(?<!par)(?<!jusque)-(?:ci|là)

# Tokens kept whole although they end like a clitic. Case matters: "Rendez-vous sur…" is a verb.
whole: '(?<!,\s)(?<!\bpuis\s)(?<!\bet\s)rendez-vous | [Cc]hez-(?:soi|moi)'

# Inclusive and optional endings: formé·e·s, formé.e.s, formé-e-s, formé(e)s, fichier(s).
endings: e | es | ne | nes | le | les | te | tes | se | ses | ve | ves | ère | ères | rice | rices | trice | trices | euse | euses | s | x
plural: s

# Abbreviations that never end a sentence.
leading_abbreviations: >-
  M | MM | Mme | Mmes | Mlle | Dr | Pr | Me | Mgr | St | Ste | [Cc]f | [Pp]\.\s?ex | [Ee]x | c\.?-à-d | c\.à\.d | càd
  | i\.e | e\.g | vs | resp | N\.B | P\.-?S | av | apr | Mr | Mrs

# Abbreviations that end a sentence only before one of the `openers`. Initials behave alike.
abbreviations: >-
  p | pp | [Ff]ig | [Cc]hap | [Aa]rt | al | [Vv]ol | éd | [Rr]éf | [Tt]él | env | approx | [Tt]ab | sect | par | no | num | ann | coll
  | dir | doc | [Ee]q | éq | bd | boul | janv | févr | fév | avr | juil | juill | sept | oct | nov | déc | ver | v | c | op | cit | ibid | hab | qté

# Abbreviations that end a sentence before any capital.
final_abbreviations: etc | min | max | sec | Inc | Ltd | Cie | Corp | Co | J\.-C | suiv | incl | excl

openers: >-
  Le | La | Les | L' | Un | Une | Des | Du | De | D' | Ce | Cet | Cette | Ces | Ceci | Cela | Ça | C' | Il | Ils | Elle | Elles | On | Nous
  | Vous | Je | J' | Tu | Son | Sa | Ses | Leur | Leurs | Votre | Vos | Notre | Nos | Mon | Ma | Mes | Si | S' | Mais | Et | Ou | Or | Car | Donc
  | Puis | Ensuite | Enfin | Alors | Ainsi | Cependant | Toutefois | Dans | En | Pour | Par | Sur | Sous | Avec | Sans | Avant | Après | À | Au
  | Aux | Quand | Lorsque | Lorsqu' | Lors | Comme | Chaque | Tout | Tous | Toute | Toutes | Ne | N' | Voir | Voici | Celui | Celle | Ceux | Que
  | Qu' | Aucun | Aucune | Plusieurs | Certains | Certaines | Sinon | Depuis | Selon | [^\W\d]{3,}ez

# Plain words, in lower case, that announce a note or a warning.
note_signals: note | remarque | nota | nota bene | nb | astuce | conseil | info | information | à noter | a noter | important
warning_signals: attention | avertissement | danger | prudence | précaution

alphabet: "[a-zàâäçéèêëîïôöùûüÿœæ]"
