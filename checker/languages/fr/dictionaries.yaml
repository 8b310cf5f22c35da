# See ../en/dictionaries.yaml.
columns:
  word: mot, mots, lemme, entrée, vedette
  term: terme, termes, terme technique, terme préféré, expression
  approved: approuvé, autorisé, mot autorisé, mot approuvé, utiliser, à utiliser, écrire
  banned: interdit, interdits, mot interdit, terme interdit, proscrit, à éviter, éviter, déconseillé, ne pas utiliser
  pos: nature, catégorie grammaticale, classe, classe grammaticale, partie du discours
  status: statut, état
  replacement: remplacement, remplacements, remplacer par, à remplacer par, préférer, substitut, équivalent
  note: remarque, remarques, commentaire, commentaires, raison
  language: langue
hints:
  banned: éviter, eviter, interdit, proscri, banni, ne pas, déconseill, anglicisme, fautif, au lieu de
  replacement: remplac, recommand, préconis, privilégi, correct
  approved: utiliser, employer, autoris, approuv, préfér
statuses:
  approved: approuvé, approuve, autorisé, autorise, validé, oui, o, vrai
  term: terme, terme technique, préféré, admis
  banned: interdit, proscrit, déconseillé, refusé, non approuvé, à éviter, obsolète, non, faux
  variant: variante
languages:
  fr: français, francais
  en: anglais
  ru: russe
classes:
  NOUN PROPN: nom, nom commun, nom propre, substantif, nm, nf, n m, n f, sigle
  VERB AUX: verbe, vt, vi, v t, v i
  ADJ: adjectif
  ADV PART: adverbe
  ADP SCONJ PART: prép, préposition
  CCONJ SCONJ: conjonction
  PRON DET: pronom, déterminant, dét
  NUM: nombre, numéral
