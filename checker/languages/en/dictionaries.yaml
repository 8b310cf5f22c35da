# What people write in their dictionaries: in lower case, with spaces for punctuation.
columns:
  word: word, words, keyword, headword, lemma, entry
  term: term, terms, technical term, technical name, technical noun, preferred term, phrase
  approved: approved, approved word, approved words, allowed, use, preferred, do use, write
  banned: banned, banned word, banned words, banned term, not approved, unapproved, avoid, do not use, don t use, forbidden, deprecated, deprecated term
  pos: pos, part of speech, class, word class, tag, upos
  status: status, state, usage status, term status, approval, approval status
  replacement: >-
    replacement, replacements, replace with, replace by, use instead, instead, alternative, alternatives,
    approved alternative, approved alternatives, suggestion, suggestions, substitute
  note: note, notes, comment, comments, reason, remark, remarks
  language: language, lang, locale
# In any other header, a word that starts with one of these.
hints:
  banned: avoid, ban, forbid, deprecat, do not, don t, not approved, unapproved, non preferred, wrong, incorrect, instead of
  replacement: replace, alternative, substitut, recommend, suggest, correct
  approved: approved, prefer, to use, allowed
statuses:
  approved: approved, allowed, ok, yes, y, true, x, 1
  term: term, technical, technical term, technical name, technical noun, technical verb, preferred, admitted, tn, tv
  banned: banned, not approved, unapproved, forbidden, deprecated, superseded, rejected, obsolete, avoid, do not use, not recommended, no, n, false, 0
  variant: variant, spelling variant
languages:
  fr: fr, fr fr, fr ca, french
  en: en, en us, en gb, english
  ru: ru, ru ru, russian
# Grammars draw some lines elsewhere than the parser does, so a class can be several tags.
classes:
  NOUN PROPN: n, noun, nouns, tn, technical noun, technical name, name, proper noun, propernoun, propn, abbreviation, acronym, noun phrase
  VERB AUX: v, vb, verb, verbs, tv, technical verb, aux, auxiliary, modal
  ADJ: adj, adjective
  ADV PART: adv, adverb, part, particle
  ADP SCONJ PART: prep, preposition, adp
  CCONJ SCONJ: conj, conjunction, cconj, sconj
  PRON DET: pron, pronoun, art, article, det, determiner
  NUM: num, number, numeral
  INTJ: intj, interjection
