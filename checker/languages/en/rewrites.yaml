# The words that rewrites need. See ../fr/rewrites.yaml for each key.
version: 1

additions: [and → -, and so → so, and yet → yet, and then → then, "and therefore → therefore,", "and thus → thus,"]
turns: [but, yet, so, "although → however,", "though → however,", "whereas → in contrast,", "however → however,"]
meanwhiles: ["while → meanwhile,"]
false_links: [because of, so that, so as, so long as, so much, so far, as though, even though, but for, but rather, but also, ", however,", however much, however many]
reasons: [because → this is because]
after_semicolon: [and → -, and so → so, and yet → yet, "however → however,"]
continuations: [and → -, but, and then → then]
next_steps: [and → -, then, and then → then, but]
thens: [then, and then]
openings: ["although → however,", "though → however,", "even though → even so,", "because → therefore,"]
sequels: ["after which → after that,", "in which case → in that case,", "at which point → at that point,"]
wheres: ["where → there,"]
present_examples: [including → these include]
past_examples: [including → these included]
ifs: [if]

pronouns: {Neut Sing: it, Plur: they}
demonstratives: {Sing: this, Plur: these}
being: {Pres Sing: is, Pres Plur: are, Past Sing: was, Past Plur: were, Event Sing: was, Event Plur: were}
tenses: {simple present: Pres, simple past: Past}
words: {this: this}

finite:
  - {features: {VerbForm: Fin}}
  - {child: {dep: [aux, cop], any: [{features: {VerbForm: Fin}}, {text: [can, will]}]}}
condition: [{text: [should, had, were], words_before: 0}, {text: [if, unless, whenever, suppose, assuming]}, {in_phrase: [provided that, as long as, in case, in the event]}]
negation: {text: [not, "no", never, neither, nor, none, nothing, nobody, cannot, hardly]}
quantifier:
  text: [each, every, any, some, few, many, most, several, "no", all, both, either, neither, only, one, none, everyone, anyone, someone, nobody,
    nothing, everything, something, half, majority, lot, number]
correlative: [{text: [either, neither, sooner, hardly, scarcely]}, {in_phrase: [not only, not just, not merely, one hand]}]
paired: {text: [more, less], words_before: {at_most: 1}}
alternative: {text: [or, either]}
otherwise: {text: otherwise}
until: {text: until}
focus: {text: [only, even, as, except, especially, particularly, just, also, and, or, but, partly, mainly, simply]}
restricting: {text: only}
explaining: {text: because}
comparing: {text: [than, as]}
cleft: {text: [it, this, that], dep: [nsubj, expl], head: {child: {dep: cop}}}
conceding: {text: [still, nevertheless, nonetheless, however, therefore, yet, so, thus, then]}
connective:
  - {text: [however, also, thus, therefore, moreover, then, finally, instead, furthermore, additionally, indeed, first, next, now, today, please,
      meanwhile, later, similarly, nevertheless, still, yet, so, consequently]}
  - {in_phrase: [in addition, in fact, for example, for instance, as a result, of course]}
time:
  - $year
  - {child: $year}
  - {lemma: [year, month, week, day, century, morning, evening, night, hour, time, yesterday, later, ago, decade, Monday, Tuesday, Wednesday,
      Thursday, Friday, Saturday, Sunday, January, February, March, April, May, June, July, August, September, October, November, December]}
  - {child: {dep: [case, mark], text: [after, during, following, when]}}
reporting:
  lemma: [say, tell, claim, think, believe, argue, state, report, add, explain, suggest, announce, write, note, insist, warn, hope, fear, feel,
    suppose, assume, imagine, guess, seem, allege, admit, conclude, reply, ask, mean, know, show, find]
attribution: {in_phrase: [according to, in his view, in her view, in my opinion, reportedly, allegedly]}
opaque: {lemma: [want, need, seek, would]}
announcing: {lemma: [following, follow, this, these, here, thus, such, question, thing, example, two, three, four, several, below, way, one]}
asking: {lemma: [check, see, know, ask, determine, test, verify, decide, wonder, find, tell, indicate, specify, note, choose, confirm, imagine, consider]}
elliptic: [{lemma: [necessary, possible, like, wish, prefer]}, {text: [to, do, does, is, are, not, have, can, want], words_after: 0}]
anaphor: {text: [it, its, they, them, their, this, these, those, one, ones, so, such, he, she, his, her, him, other, another, any], not: {dep: expl}}
cataphor: {text: [it, its, they, their, he, she, his, her], not: {dep: expl}}
obligation: {child: {dep: nsubj, text: you, next: {text: [must, should]}}}
holding: {lemma: [hold, keep, go, come, try, imagine, suppose, let, feel, make, be]}
needs_object: {not: {child: {dep: [obl, cop, advmod, compound]}}}

relative: {text: [which, who, whom, whose, where]}
question_word: {text: [what, how, why, when, whether]}
# Without a comma, it means "so that".
needs_comma: {text: so}
subject_relative: {text: [which, who], dep: nsubj}
personal_relative: {text: who}
relative_to_clause: {text: which, dep: nsubj}
subject_pronoun: {text: [I, you, he, she, it, we, they, this]}
opening_conjunction: {text: [but, yet, if, when, so]}
opening_mark: {text: so}
definite:
  - {tag: PROPN, not: {child: {text: a}}}
  - {child: {dep: [det, "nmod:poss"], text: [the, this, these, his, her, its, their, our, your, my]}}
identified: [$definite, {features: {Number: Plur}, tag: NOUN}]
described: {tag: [NOUN, PROPN]}
description: {child: {dep: det, text: [a, the]}}
shortens: {tag: NOUN, child: {text: [the, this, these]}, not: [$measure, {child: {dep: conj}}, {child: {dep: nmod, child: {text: of}}}]}
person: [{tag: PROPN}, {features: {Number: Plur}}, $human]
human:
  - {tag: NOUN, ends_with: [ist, ian, man, ent, ant, er, or, ee]}
  - {lemma: [wife, husband, son, child, friend, king, queen, boy, girl, person, judge, official, chief, colleague, expert, uncle, aunt]}
thing:
  - {is_action_noun: true, not: $human}
  - {is_code: true}
  - lemma: [system, file, tool, program, command, function, method, module, option, device, machine, unit, service, package, library, page, book, film,
      album, song, study, report, project, city, town, village, building, company, law, bill, model, feature, process, server, computer, site, game,
      network, software, database, version, area, river, island, school, church, series, show, plan, article, paper, theory, language, value, class]
place: [{tag: PROPN, is_code: false}, {lemma: [city, town, village, hospital, school, university, office, region, capital, island, house, camp]}]
measure: {lemma: [number, part, set, series, type, sort, kind, time, year, day, month, hour, million, case, fact, lot, variety, range, way, one, percent]}
plain_noun: {tag: NOUN, is_capitalised: false, not: [$measure, {child: {dep: [flat, appos]}}, {previous: {text: "-"}}]}
article: {text: [a, the], dep: det}
object_of_noun: {opens_with: {text: of}}

verb_start: [{tag: [VERB, AUX]}, {text: [can, will]}]
leading_adverb: {text: [also, later, then, often, never, soon, eventually, now, still, currently, subsequently, usually], next: $verb_start}
like_a_participle: {tag: VERB, not: [{child: {dep: aux}}, {ends_with: s}, {text: [became, began, went, took, came, gave, wrote, grew, saw, fell, ran]}, {child: {dep: obj}, head: {not: {child: {dep: aux, not: {dep: "aux:pass"}}}}}]}
shows_number: [{features: {Mood: Ind, Tense: Pres, Person: 3}}, {text: [was, were]}]
may_be_impersonal: [{lemma: [seem, appear, turn, happen, take]}, {tag: ADJ, child: {dep: [ccomp, xcomp, csubj, advcl]}}]
consequence:
  - {lemma: [mean, make, allow, lead, result, enable, prevent, ensure, reduce, explain, suggest, let, avoid, imply, simplify], not: [{child: {dep: "aux:pass"}}, {features: {Number: Plur}}, {child: {dep: aux, text: [have, are, were, do]}}]}
# After "which is", these judge the whole clause.
judging:
  lemma: [similar, useful, helpful, handy, important, good, great, bad, fine, nice, possible, true, rare, common, unusual, normal, typical, different,
    convenient, necessary, easy, hard, difficult, unlikely, likely, surprising, consistent, equivalent, why, what, how, case, reason, problem]
resulting:
  - {text: [allowing, causing, resulting, enabling, forcing, prompting, ensuring, preventing, meaning, suggesting, indicating, reducing, increasing, sparking, triggering], tag: VERB}
  - {text: making, child: {dep: xcomp}}
  - {text: leading, next: {text: to}}
adding: {text: [saying, adding, noting, stating, claiming, arguing, explaining, citing, calling, describing, becoming, winning, hoping, warning, accusing, insisting, earning, scoring, beating, defeating], tag: VERB}
event:
  text: [born, founded, created, built, published, launched, released, established, written, designed, elected, appointed, discovered, invented,
    introduced, developed, constructed, completed, signed, formed, directed, produced]
  tag: VERB
  any: $dated
state: {text: [located, situated, known, composed, equipped, headquartered, nicknamed, surrounded], tag: VERB}
passive: {child: {dep: "aux:pass", lemma: be}, not: [$not_acted, {child: {text: being}}]}
not_acted: {lemma: [follow, precede, replace, characterize, characterise, represent, separate, multiply, divide, surround, accompany, mark, succeed, survive, know, bear, mean]}
agent: {dep: "obl:agent", opens_with: {text: by}, any: [{tag: PROPN, is_capitalised: true, not: $time}, {any: $actor, not: {features: {Number: Sing}, not: {child: {dep: [det, "nmod:poss"]}}}}]}
actor:
  - {tag: NOUN, regex: ".+(ist|ian|er|or)s?", not: {lemma: [number, order, error, factor, water, parameter, character, letter, list, power, color, colour, identifier, behavior, transfer]}}
  - lemma: [system, program, application, module, kernel, client, tool, script, service, function, command, team, company, government, commission,
      council, committee, court, police, president, judge, parliament, king, group, authority, army, architect, library, plugin, student, agency]
making: {lemma: make}
made_action: {lemma: [assessment, comparison, evaluation, inspection, examination, analysis, calculation, measurement]}
not_an_action: {lemma: [operation, search, study, survey, tour, research, copy]}

# "Including" does not list some of several things, or the list does not end the sentence.
not_examples:
  - edge: {tag: NOUN, features: {Number: Plur}, count: 0}
  - edge: {any: [$subordinate, {child: $negation}]}
  - mark: {previous: {tag: [VERB, ADV]}}
  - link: {next: {tag: [ADP, SCONJ, PUNCT, CCONJ, ADV]}}
  - right: {tag: [ADP, PART, SCONJ, VERB], previous: {text: ","}}
