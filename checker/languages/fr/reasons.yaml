# Why a sentence is hard. {} is a count, or words of the sentence.
length: "phrase longue ({} mots)"
rare_words: "mots rares ({})"
long_words: "beaucoup de mots longs ({})"
nominalisations: "actions exprimées par des noms ({})"
clauses: "beaucoup de propositions ({})"
embedding: "propositions entre un sujet et son verbe ({})"
complex_tenses: "temps complexes ({})"
