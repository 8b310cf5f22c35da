# Why a sentence is hard. {} is a count, or words of the sentence.
length: "long sentence ({} words)"
rare_words: "rare words ({})"
long_words: "many long words ({})"
nominalisations: "actions written as nouns ({})"
clauses: "many clauses ({})"
embedding: "clauses between a subject and its verb ({})"
complex_tenses: "complex tenses ({})"
