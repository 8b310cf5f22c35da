version: 1
notions:
  # What no dictionary lists: marks, numbers, units, names and code.
  free_word:
    - {is_word: false}
    - {is_code: true}
    - {tag: [NUM, PROPN, SYM, X]}
    - {has_digit: true}
