# Words that change with the next word. Each group maps usual forms to changed ones, and the first that fits applies.
# `before` (in any case) and `unsure` (as written) are regular expressions for the start of the next word;
# white space in them is ignored. Before an `unsure` word, the form is left as it is.

changes:
  - words: {ce: "c'"}
    before: (?:est|était|étaient|eût)$
    unsure: (?:en|à|au|aux|avec|a|aura|aurait|avait|après)$

  - words:
      {le: "l'", la: "l'", de: "d'", je: "j'", me: "m'", te: "t'", se: "s'", ne: "n'", que: "qu'",
       jusque: "jusqu'", lorsque: "lorsqu'", puisque: "puisqu'", ce: cet, beau: bel, nouveau: nouvel, vieux: vieil,
       ma: mon, ta: ton, sa: son}
    genders: {le: Masc, la: Fem, ma: Fem, ta: Fem, sa: Fem}
    # A vowel or a mute h. The list after h is of the words with an h aspiré.
    before: >-
      (?! (?:ou|et|oui|onze)$ | onzi | ouistiti | uhlan | ulul )
      (?: [aàâäeéèêëiîïoôöuùûüœæ] | y$ | yeux | yves
        | h (?! a[cdijknoqstuvyï] | â | ag[ag] | al(?!luc|tér|tè|eine|ogè|ieu) | am(?!eç) | ap(?!l|t) | ar(?!mo)
              | eaume | èl | éler | en(?!ri|d) | ér(?:au|iss|on|os) | er[nst] | êt | eurt
              | i(?:bou|c|d[ej]|e$|érar|f|gh|j|ll|nt|p(?:s|-|pie|py)|ss|t)
              | o(?:[bcoquvwy]|l(?:[dlàs])|mard|me$|n[dgt]|nni|r(?:d|mis|s)|t(?!el))
              | u(?:[abeélnprst]|ch|gue|it(?!r)|m(?:er|é$|e$|ez|ant)) | ype$ ) [aàâeéèêiîoôuûy] )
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
