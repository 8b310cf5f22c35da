# What the readability formulas need. See ../fr/readability.yaml for each key.

syllable: "[aeiouyé]+"
extra: >-
  (?<![cgstx])(?<!ll)(?<!n)i[aou] | (?<=[aeiouy])ing | (?<![gq])ua | (?<=[cnst])iat | (?<=[^aeiouy])ie(?:r|st|t[yi])(?:s?$|(?<=[yi])) | sms?$ | [^aeiouy]n't$
silent: >-
  (?:[aeiouy][^aeiouy]*[^aeiouyl] | [aeiouylr]l | [gq]u) e (?: $ | (?<![csxzg]e)(?<![cs]he)s$ | (?<![td]e)d$ | (?=ly$|ments?$|ful|less|ness) )
flesch: [206.835, 1.015, 84.6]
