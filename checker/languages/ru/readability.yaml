# What the readability formulas need. See ../fr/readability.yaml for each key.

syllable: "[аеёиоуыэюя]|[aeiouy]+"

# Oborneva's (2006).
flesch: [206.835, 1.3, 60.1]
