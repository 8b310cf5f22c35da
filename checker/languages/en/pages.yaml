# The words of the HTML report and of the local web page.
name: English
# What LanguageTool's clients are told that they can ask for.
locales:
  {en: English, en-US: English (US), en-GB: English (GB), en-AU: English (Australian), en-CA: English (Canadian),
   en-NZ: English (New Zealand), en-ZA: English (South African)}
category: Controlled language

report: Report
skip: Skip to the text
overview: Overview
file: File
findings: Findings
word_count: Words
above: Sentences above {}
by_level: Sentences by level
languages: {fr: French, en: English, ru: Russian}
no_text: There is no text to check.

filters: Filters
severity: Severity
rules: Rules
rewrites: Rewrites
only: only
show_all: Show all
flagged: "Flagged sentences:"
switches:
  only-flagged: Hide the other sentences
  with-notes: Show messages in the text
  every-level: Label every sentence’s level
hardest: Hardest sentences

sentence: The open sentence
previous: Previous flagged sentence
next: Next flagged
close: Close
help: Choose a sentence to see its findings and its structure. The stronger its shade, the harder it is to read.
shortcuts:
  - [[N, P], Next or previous flagged sentence]
  - [[↓, ↑], Move through the text]
  - [[Enter], Open a sentence]
  - [[Esc], Close it]
line: line
clean: Nothing is flagged in this sentence.
why: Why it matters
delete: (delete)
too_hard: Too hard for readers at {}
rewrite_title: Rewrite
accept: Accept the rewrite
dimensions_title: Dimensions
dimensions_hint: 0 is an average sentence. Beyond ±2 is unusual.
tree: Dependency tree
tree_hint: Arrows lead from a word to those that depend on it.

editor:
  title: Check a text
  interface: Language of this page
  text: Your text
  placeholder: Type or paste a text, or drop a file here. It is sent only to the computer that runs cxcheck, and is not saved.
  untitled: text
  open: Open a file…
  example: Try an example
  profile: Profile
  level: Readers’ level
  usual_level: The profile’s
  language: Language
  detect: Detect
  format: Format
  plain: Plain text
  accept_all: Accept all rewrites
  edit: Edit
  undo: Undo
  download: "Download:"
  downloads: {text: Text, html: Report, xml: XML}
  checking: Checking…
  checked: Checked.
  converted: The document’s text is shown as Markdown. The file itself is not changed.
  unreachable: The server does not answer. Is “cxcheck serve” still running?
  too_large: This file or text is too large. Check it in parts, or with the cxcheck command.
  not_applied: This change cannot be made safely here. Make it by hand.
  sample: |
    Caring for the pump

    The valve that sits between the pump and the left tank sometimes leaks. The oil level is checked by the technician. Stop the pump if the lamp is red.

    If the motor had been running before the inspection of the hydraulic circuit began, the casing, which retains considerable heat even after the ventilation has stopped, must not be touched until the supervisor has confirmed that its temperature is acceptable.

# Universal Dependencies tags and relations, in plain words.
grammar:
  {ADJ: adjective, ADP: preposition, ADV: adverb, AUX: auxiliary, CCONJ: coordinating conjunction, DET: determiner,
   INTJ: interjection, NOUN: noun, NUM: numeral, PART: particle, PRON: pronoun, PROPN: proper noun, PUNCT: punctuation,
   SCONJ: subordinating conjunction, SYM: symbol, VERB: verb, X: other,
   acl: clause on a noun, "acl:relcl": relative clause, advcl: adverbial clause, advmod: adverb, amod: adjective,
   appos: apposition, aux: auxiliary, "aux:pass": passive auxiliary, case: preposition, cc: conjunction,
   ccomp: complement clause, compound: compound, conj: coordinated, cop: copula, csubj: subject clause, dep: dependent,
   det: determiner, discourse: interjection, dislocated: dislocated, expl: expletive, fixed: set phrase,
   flat: part of a name, goeswith: part of a word, iobj: indirect object, list: list item, mark: subordinator,
   nmod: noun modifier, nsubj: subject, "nsubj:pass": passive subject, nummod: number, obj: object, obl: complement,
   "obl:agent": agent, orphan: ellipsis, parataxis: juxtaposed, punct: punctuation, root: root, vocative: address,
   xcomp: open complement}
