# The terminal report's own words.
severities: {suggestion: suggestion, warning: warning, error: error}
dimensions: {length: length, verbal: verbal, connexity: connexity, lexical: lexical, subject: subject}
sizes: "sentences: {sentences} (flagged: {flagged}), words: {words}"
baselined: "; hidden by the baseline: {}"
files: "Files: "
difficulty: difficulty
above_level: "; sentences above {level}: {count}"
rewrite: "Rewrite: "
fixed: "fixes saved: {}"
not_fixed: "{} was not fixed: office files are left as they are."
actions: {replace: "Write “{}”", suppress: "Ignore {} here", add_term: "Add “{}” to the glossary"}
accepted: "The present findings are now accepted, in {}."
mean: "mean:"

# What a very low and a very high score mean.
extremes:
  length: ["very short: ", "very long: "]
  verbal: ["very nominal: ", "very verbal: "]
  connexity: ["loosely connected: ", "tightly connected: "]
  lexical: ["very short words: ", "very long words: "]
  subject: ["light or no subject: ", "heavy subject: "]

features:
  word_length: "letters per word {:.1f}"
  numerals: "numbers {:.0%}"
  sent_length: "words {:.0f}"
  function_words: "function words {:.0%}"
  node_ratio: "attached words {:.0%}"
  coordinations: "coordinations {:.0f}"
  prep_a_de: "“of” and “to” {:.0%}"
  pronoun_incidence: "personal pronouns {:.0%}"
  synt_span: "link span {:.1f}"
  object_length: "words per object {:.1f}"
  subordinations: "subordinate clauses {:.0f}"
  complex_tense: "complex tenses {:.0f}"
  verb_saturation: "complements per verb {:.1f}"
  synt_depth: "levels of nesting {:.0f}"
  prep_other: "other prepositions {:.0%}"
  subject_length: "words per subject {:.1f}"
  commas: "commas per word {:.2f}"
  nominalisation: "nominalisations {:.0f}"
  np_incidence: "nouns {:.0%}"
  infinitive: "infinitives {:.0%}"
  relative_pronoun: "relative pronouns {:.0f}"
