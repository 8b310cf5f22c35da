# Words that change with the next word. Each group maps usual forms to changed ones, and the first that fits applies.
# `before` (in any case) and `unsure` (as written) are regular expressions for the start of the next word;
# white space in them is ignored. Before an `unsure` word, the form is left as it is.

changes:
  - words: {ce: "c'"}
    before: (?:est|était|étaient|eût)$
    unsure: (?:en|à|au|aux|avec|a|aura|aurait|avait|après)$

  - words:
      {le: "l'", la: "l'", de: "d'", je: "j'", me: "m'", te: "t'", se: "s'", ne: "n'", que: "qu'",
       jusque: "jusqu'", lorsque: "lorsqu'", puisque: "puisqu'", ce: cet, ma: mon, ta: ton, sa: son}
    genders: {le: Masc, la: Fem, ma: Fem, ta: Fem, sa: Fem}
    # A vowel or a mute h. The words in the second list have an h aspiré.
    before: >-
      (?! (?:ou|et|oui|onze)$ | onzi | ouistiti | uhlan | ulul )
      (?: [aàâäeéèêëiîïoôöuùûüœæ] | y$ | yeux | yves
        | h (?! a[cï] | ad[jd] | ai | âl | al(?:l(?!uc)|t(?!ér)|[ae](?!ine)|o$|os$|er) | am(?!eç|ad|am) | an | ap(?!l|t) | aq
              | ar(?!mo) | as | [aâ]t | au | av | ay | en(?!ri|d) | ér(?:au|iss|on|os) | er(?:n|s|tz) | êt | eu(?:rt) | eaume | èl | éler
              | i(?:b(?:ou)|c|d[e]|érar|ff|ll|p[-ph](?!o)|ss|t) | o(?:b|c|l(?:d|l|à)|mard|ng|nn[i]|nt|q|r(?:d|mis|s)|t(?!el)|u|w|y)
              | ome$ | u(?:b|ch|[eé]|g(?:ue)|it|l|m(?:er|é|e$|ez|ant)|n|p|r|s|t) ) [aàâeéèêiîoôuûy] )
    # Names in H, single letters, and initials in H.
    unsure: H\w*[A-Z] | (?![àaAyY])[^\W\d]$ | H(?!ui|om|eu|ab|is|iv|yd|yp|ôt|ôp|or|um|él|ex|éb|au|ou|ac|an|as)

  - words: {quoique: "quoiqu'"}
    before: (?:ils?|elles?|on|une?|en)$
    unsure: (?!(?:ils?|elles?|on|une?|en)$) [aàeéêiouh]

  - words: {si: "s'"}
    before: ils?$

contractions:
  de le: du
  de les: des
  d' le: du
  d' les: des
  à le: au
  à les: aux
  de lequel: duquel
  de lesquels: desquels
  de lesquelles: desquelles
  à lequel: auquel
  à lesquels: auxquels
  à lesquelles: auxquelles
