version: 1
id: missing-article
languages: [en]
severity: warning
options:
  determined:
    - {child: [{dep: [det, nummod, "nmod:poss", appos, flat]}, {text: [more, less, enough, other, sufficient, one, last, next]}]}
    - {child: {dep: [compound, amod], child: {dep: [det, nummod, "nmod:poss"]}}}
    # A label takes no article: "valve V2", "port `eth0`".
    - {next: [{has_digit: true}, {is_code: true}, {regex: "\\p{Lu}|[\"#=/:]"}, {tag: PROPN}]}
    - {previous: [{text: "/"}, {previous: {dep: det}, dep: [obl, amod, compound]}]}
    - {next: {text: "-"}}
  name: {not: [{regex: "[a-z]+"}, {regex: "[A-Z][a-z]+", any: $first_word}, {regex: "[A-Z]+", head: {is_upper_case: true}}]}
  handling: [remove, tighten, loosen, torque, disconnect, close, replace, inspect, examine]
  set_phrases: [by, per, as, of, than, like, via, without]
match:
  sentence: {block: [paragraph, step, note, warning, item]}
  noun:
    tag: [NOUN, VERB]
    any:
      - {tag: NOUN, dep: [obj, nsubj], lemma: $count_nouns, features: {Number: Sing}, head: [{tag: VERB}, {child: {dep: cop}}], not: {child: {dep: conj}}}
      - {block: [step, warning], tag: NOUN, dep: [obl, nmod], lemma: $count_nouns, features: {Number: Sing}, child: {dep: case}}
      # What an instruction acts on is a thing, even if the list does not have it.
      - block: [step, warning]
        tag: NOUN
        dep: obj
        features: {Number: Sing}
        any: [{can_be: NOUN}, {head: {lemma: [open, clean, $handling]}}]
        head: $instruction
        not: [{ends_with: ing}, {is_action_noun: true, ends_with: [ion, ance, ence, age, al]}, {lemma: [place, part, effect, note, use, track]}]
      - {block: step, tag: NOUN, dep: obj, lemma: $count_nouns, head: {lemma: $handling}, not: {child: {dep: amod}}}
      # With no article, the parser mixes up nouns and verbs: "Empty tray.", "to pump.", "Pump supplies…".
      - {block: step, tag: NOUN, dep: root, text: $count_nouns, child: {words_before: 0, text: [clean, empty, open, close, clear, dry, lower, secure, level, free]}, not: {child: {dep: cop}}}
      - {block: step, tag: VERB, text: $count_nouns, words_after: 0, previous: {text: to}, head: {lemma: [connect, attach, apply, add, move]}}
      - {tag: VERB, text: $count_nouns, words_before: 0, next: {tag: VERB, features: {Mood: Ind, Person: 3}}}
    in_quotes: false
    in_brackets: false
    not: [$name, $determined, {lemma: $mass_nouns}, {child: {dep: case, text: $set_phrases}}, {in_phrase: $compound_prepositions}]
  # Fragments and labels are not sentences.
  stop: {after: noun, text: [".", "!", ":"], count: {at_least: 1}}
unless:
  - sentence: {block: item}
    noun: {words_before: {at_most: 1}}
  # The article is further back, beyond words that the parser hung elsewhere: "the drop down box".
  - noun: {previous: {dep: "compound:prt", head: {previous: {tag: [NOUN, DET]}}}}
  - noun: {in_phrase: [in case, in line, on line, in service, out of service, into service, to service, from service, on board, on screen, to disk, on disk, from disk, command line]}
report: noun
message:
  en: “{noun}” has no article. Put “the”, “a” or “this” before its phrase.
  fr: « {noun} » n'a pas d'article. Mettez « the », « a » ou « this » devant son groupe.
  ru: У слова «{noun}» нет артикля. Поставьте перед его группой «the», «a» или «this».
why:
  en: Many English words are both nouns and verbs. The article shows where a noun phrase starts.
  fr: Beaucoup de mots anglais sont à la fois noms et verbes. L'article montre où commence le groupe nominal.
  ru: Многие английские слова бывают и существительными, и глаголами. Артикль показывает, где начинается именная группа.
source: Based on ASD-STE100, 4.5.
examples:
  en:
    flags: ["Remove oil [[filter]].", {text: "Connect the hose to [[pump]].", block: step}, "Make sure that [[valve]] is open."]
    passes:
      - {text: "Apply grease to the bolts.", block: step}
      - {text: "Open valve V2.", block: step}
      - {text: "Tighten the nut by hand.", block: step}
      - {text: Remove filter, block: heading}
      - Wear gloves.
