# What the readability formulas need. The patterns are matched against a word in lower case.

# Each match of `syllable` or `extra` is a syllable, and each match of `silent` takes one away.
syllable: "[aeiouyàâäéèêëîïôöùûüœæ]+"
extra: >-
  é[aiouéè] | [aou][ëï] | a[oéè] | o[aéè] | [aou]y[aeéèoi] | [bcdfgptv][lr]i[aeéèo](?!s?$)
silent: >-
  (?: [aeiouyàâäéèêëîïôöùûüœæ][^aeiouyàâäéèêëîïôöùûüœæ]+ | .[gq]u ) es?$

# Flesch Reading Ease: the constant, then what is taken off for each word in a sentence and each syllable in a word.
# These are Kandel and Moles's (1958).
flesch: [207, 1.015, 73.6]
