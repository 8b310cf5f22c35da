# The terminal report's own words.
severities: {suggestion: suggestion, warning: avertissement, error: erreur}
dimensions: {length: longueur, verbal: verbal, connexity: connexité, lexical: lexique, subject: sujet}
sizes: "phrases : {sentences} (signalées : {flagged}), mots : {words}"
baselined: " ; signalements déjà acceptés : {}"
files: "Fichiers : "
difficulty: difficulté
above_level: " ; phrases au-dessus de {level} : {count}"
rewrite: "Réécriture : "
fixed: "corrections enregistrées : {}"
not_fixed: "{} n'a pas été corrigé : les fichiers bureautiques restent tels quels."
actions: {replace: "Écrire « {} »", suppress: "Ignorer {} ici", add_term: "Ajouter « {} » au glossaire"}
accepted: "Les signalements actuels sont désormais acceptés, dans {}."
mean: "moyenne :"

# What a very low and a very high score mean.
extremes:
  length: ["très courte : ", "très longue : "]
  verbal: ["très nominale : ", "très verbale : "]
  connexity: ["décousue : ", "très liée : "]
  lexical: ["mots très courts : ", "mots très longs : "]
  subject: ["sujet léger ou absent : ", "sujet lourd : "]

features:
  word_length: "lettres par mot {:.1f}"
  numerals: "nombres {:.0%}"
  sent_length: "mots {:.0f}"
  function_words: "mots-outils {:.0%}"
  node_ratio: "mots rattachés {:.0%}"
  coordinations: "coordinations {:.0f}"
  prep_a_de: "« à » et « de » {:.0%}"
  pronoun_incidence: "pronoms personnels {:.0%}"
  synt_span: "portée des liens {:.1f}"
  object_length: "mots par complément d'objet {:.1f}"
  subordinations: "subordonnées {:.0f}"
  complex_tense: "temps complexes {:.0f}"
  verb_saturation: "compléments par verbe {:.1f}"
  synt_depth: "niveaux d'emboîtement {:.0f}"
  prep_other: "autres prépositions {:.0%}"
  subject_length: "mots par sujet {:.1f}"
  commas: "virgules par mot {:.2f}"
  nominalisation: "nominalisations {:.0f}"
  np_incidence: "noms {:.0%}"
  infinitive: "infinitifs {:.0%}"
  relative_pronoun: "pronoms relatifs {:.0f}"
