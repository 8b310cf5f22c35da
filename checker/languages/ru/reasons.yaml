# Why a sentence is hard. {} is a count, or words of the sentence.
length: "длинное предложение (слов: {})"
rare_words: "редкие слова ({})"
long_words: "много длинных слов ({})"
nominalisations: "действия выражены существительными ({})"
clauses: "много частей в предложении ({})"
embedding: "придаточные между подлежащим и сказуемым ({})"
complex_tenses: "сложные формы глагола ({})"
