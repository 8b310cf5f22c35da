version: 1
id: phrasal-verb
languages: [en]
severity: warning
options:
  # With these, "up", "down" and the like keep their own sense.
  moving: [push, pull, move, lift, slide, press, hold, keep, point, face, tilt, swing, scroll, go, come, flow, fall, stay, fold, drag, swipe]
  switching: [turn, switch, shut, power, take, put, set, back, fill, throw, plug, wipe, pick, log, top]
  verbal:
    - {tag: VERB, not: {dep: [amod, compound]}}
    - {dep: [root, compound], any: $first_word, next: {next: {tag: [DET, ADP, PRON]}}}
  particle:
    any:
      - {dep: "compound:prt"}
      - {dep: advmod, text: ["on", "off", out, up, away], is_before_head: false, head: {lemma: $switching}}
    not:
      - {next: {text: [of, from, "-"]}}
      - {head: {lemma: $moving}, not: {text: [out, "off", up], previous: {lemma: $moving, child: {dep: obj}}}}
match:
  verb:
    tag: [VERB, NOUN, PROPN]
    any: [{child: {dep: ["compound:prt", advmod]}, any: $verbal}, {in_phrase: $phrasal_verbs, any: $verbal}]
    in_quotes: false
    not: [{in_phrase: $glossary}, {next: {text: "-"}}, {previous: {text: "-"}}]
  particles: {child_of: verb, any: $particle, count: {at_least: 0}}
  listed: {right_after: verb, in_phrase: $phrasal_verbs, previous: {in_phrase: $phrasal_verbs}, count: {at_least: 0}}
unless:
  - {particles: {count: 0}, listed: {count: 0}}
  # "Put the cap on the pipe" in the passive, and "the shaft turns on two bearings".
  - particles: {count: 0}
    listed: {text: ["on", "in"], dep: case, previous: {not: $imperative, lemma: [put, turn, fill]}}
message:
  en: “{verb}” makes a phrasal verb with the small word after it. Use one verb that says it alone.
  fr: « {verb} » forme un verbe à particule. Employez un verbe qui suffit seul.
  ru: «{verb}» образует фразовый глагол. Используйте один глагол с тем же смыслом.
why:
  en: The sense of a phrasal verb does not follow from its words, and most have several.
  fr: Le sens d'un verbe à particule ne se déduit pas de ses mots, et il en a souvent plusieurs.
  ru: Смысл фразового глагола не выводится из его частей, и таких смыслов обычно несколько.
source: Based on ASD-STE100, 9.3.
examples:
  en:
    flags: ["[[Take off]] the cover.", "[[Turn the pump off]].", "[[Log in]] to the server."]
    passes: ["Push the lever down.", "Put the cap on the pipe.", "Pull the rod out of the tube.", "Close the shut-off valve."]
