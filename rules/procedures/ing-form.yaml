version: 1
id: ing-form
languages: [en]
severity: warning
options:
  allowed: [during, following, missing, remaining, existing, according, corresponding, morning, evening, thing, something, nothing, anything, everything]
match:
  verb:
    ends_with: ing
    in_quotes: false
    regex: "(?i).*[aeiouy].*ing"
    not: [{text: $allowed}, {in_phrase: $glossary}, $signal_word]
    any:
      # Before a noun, it is part of a name: "the cooling fan".
      - {tag: [VERB, AUX], not: [{dep: [amod, compound], not: {child: {dep: obj}}}, {dep: case, not: {next: {}}}]}
      - {tag: [NOUN, ADP], can_be: VERB, next: {text: [the, a, an, your, it, them]}, not: [{child: {dep: [det, amod, compound, "nmod:poss"]}}, {in_phrase: $count_nouns}]}
      - {tag: NOUN, can_be: VERB, previous: {text: [before, after, by, when, while, without]}, not: [{dep: compound}, {in_phrase: $count_nouns}]}
unless:
  # "Is running" is left to complex-tense.
  - auxiliary: {child_of: verb, dep: aux, lemma: be, tense: complex}
  - auxiliary: {child_of: verb, dep: aux, text: [be, been]}
  - verb: {text: being, dep: aux, head: {child: {dep: aux, tense: complex}}}
  # A title can name an activity: "Cleaning".
  - verb: {block: [heading, cell, item], words_after: 0, words_before: {at_most: 2}}
message:
  en: “{verb}” is an -ing form. Use a clause with a subject and a simple verb, an imperative or, in a heading, a noun.
  fr: « {verb} » est une forme en -ing. Employez une proposition avec un sujet et un verbe simple, un impératif ou, dans un titre, un nom.
  ru: «{verb}» — форма на -ing. Используйте предложение с подлежащим и простым глаголом или повелительное наклонение.
why:
  en: An -ing form can be a verb, a noun or an adjective, and it says neither who acts nor when.
  fr: Une forme en -ing peut être un verbe, un nom ou un adjectif, et elle ne dit ni qui agit ni quand.
  ru: Форма на -ing бывает глаголом, существительным и прилагательным и не говорит, кто и когда действует.
source: Based on ASD-STE100, 3.5.
examples:
  en:
    flags: ["Before [[opening]] the cover, stop the pump.", "The oil leaks, [[causing]] a fire.", "Dry the filter after [[cleaning]]."]
    passes: ["Attach the mounting bracket to the housing.", "The cooling fan stops during the test.", "The pump is running.", {text: Troubleshooting, block: heading}]
