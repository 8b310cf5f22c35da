# Based on the grammar clauses of ASD-STE100. Load your own dictionary to check the vocabulary.
version: 1
extends: default
level: B2
rules:
  adv-que: "off"
  long-subject: "off"
  unapproved-word: warning
  noun-chain:
    severity: warning
    suggest_from: 4
    # In English, only nouns that stand side by side: a phrase with "of" is the cure.
    link:
      - {language: en, tag: [NOUN, PROPN], dep: compound, not: [{child: {dep: conj}}, {next: {tag: CCONJ}}]}
      - {language: en, dep: amod, child: {dep: compound}, not: [{child: {dep: conj}}, {next: {tag: CCONJ}}]}
      - {language: [fr, ru], tag: NOUN, dep: nmod, in_brackets: false}
    inner: [{dep: compound, head: {tag: NOUN}}, {language: [fr, ru], dep: nmod, head: {tag: NOUN}}]
    # A hyphenated word is one word, and so is a name.
    uncounted:
      - {any: [{is_word: false}, {is_code: true}, {in_quotes: true}, {in_brackets: true}, {previous: {text: "/"}}]}
      - {tag: PROPN, next: {tag: PROPN}}
      - {dep: compound, is_capitalised: true, next: {regex: "\\p{Lu}\\p{Ll}+"}, not: {block: heading}}
  complex-tense: {severity: warning, tolerated: []}
  ing-form: warning
  passive-voice: {severity: warning, allow_states: true, allow_unknown_agent: true}
  light-verb: warning
  nominalised-subject: warning
  contraction: warning
  long-coordination: warning
  missing-article: warning
  long-sentence:
    severity: warning
    procedure: $in_procedure
    # A parenthesis is one word, and a label none.
    counted:
      - {is_word: true, in_brackets: false, not: $signal_word}
      - {text: "(", in_brackets: false}
  long-paragraph: warning
  several-instructions: warning
  instruction-mood: warning
  late-condition: warning
  instruction-in-note: warning
  safety-instruction: warning
  semicolon: warning
  phrasal-verb: warning
