# The words that rewrites need, as tests and lists in the language of rules. They add to checker/simplify/notions.yaml.
version: 1

# Links between clauses. After the arrow comes what opens the new sentence; "-" is nothing.
additions: [et → -, et donc → donc, "et ainsi → ainsi,", et puis → puis, et ensuite → ensuite, et pourtant → pourtant]
turns: [mais, or, pourtant, cependant, toutefois, c'est pourquoi, puis, "si bien que → ainsi,", "tandis que → -"]
reasons: ["car → en effet,", "puisque → en effet,"]
after_semicolon: [et → -, "car → en effet,"]
continuations: [et → -, mais, puis]
next_steps: [et → -, puis, et ensuite → ensuite, ensuite, et enfin → enfin, mais]
thens: [puis, et ensuite, ensuite, et enfin]
openings: [puisque → c'est pourquoi, étant donné que → c'est pourquoi]
sequels: [ce qui → cela, "après quoi → ensuite,", "auquel cas → dans ce cas,"]
wheres: ["où → là,"]
false_links: [car alors, car sinon, mais aussi, mais encore, mais également]
ifs: [si, "s'"]

# What the new sentence opens with, or what it needs, by tense, gender and number.
pronouns: {Masc Sing: il, Fem Sing: elle, Masc Plur: ils, Fem Plur: elles}
demonstratives: {Masc Sing: ce, Fem Sing: cette, Plur: ces}
latter: {Masc Sing: celui-ci, Fem Sing: celle-ci, Masc Plur: ceux-ci, Fem Plur: celles-ci}
being:
  {Pres Sing: est, Pres Plur: sont, Imp Sing: était, Imp Plur: étaient, Event Sing: a été, Event Plur: ont été,
   naître Sing: est, naître Plur: sont}
tenses: {présent: Pres, imparfait: Imp, futur simple: Fut, passé composé: Perfect}
words: {this: cela, be: être, have: avoir}

# Words with a scope.
condition:
  - {text: si, tag: SCONJ, not: {next: {text: bien}}}
  - {text: "s'", next: {text: [il, ils]}}
  - {in_phrase: [à condition, en cas, au cas où, dans le cas où, dans le cas de, à moins que, pourvu que, sous réserve]}
negation: {text: [ne, pas, jamais, aucun, aucune, rien, ni, non]}
quantifier:
  lemma: [chaque, chacun, tout, certain, quelque, plusieurs, aucun, nul, peu, beaucoup, plupart, seul, personne, quiconque, moitié, majorité]
correlative: {in_phrase: [non seulement, pas seulement, pas uniquement, d'une part, d'un côté, tantôt, à peine]}
paired: {text: [plus, moins, autant, tant, beau, soit], words_before: {at_most: 3}}
alternative: {text: [ou, soit]}
otherwise: {text: sinon}
until: {text: jusque}
focus: {text: [même, sauf, que, seulement, uniquement, comme, surtout, notamment, et, ou, mais]}
restricting: {text: [que, seulement, uniquement]}
explaining: {in_phrase: [en effet, car]}
comparing: {text: [que, comme]}
cleft: {text: ce, tag: PRON}
conceding: {text: [signifie, donc, alors, cependant, toutefois, néanmoins, pourtant]}
connective:
  - {text: [cependant, ainsi, toutefois, ensuite, enfin, puis, néanmoins, pourtant, aussi, donc, alors, finalement, aujourd'hui, désormais]}
  - {in_phrase: [en effet, de plus, en outre, par ailleurs, en revanche, d'abord, d'ailleurs, par exemple, de même, en fait]}
time:
  - $year
  - {child: $year}
  - {lemma: [an, année, mois, semaine, jour, siècle, matin, soir, nuit, heure, époque, lendemain, hier, tard, début, fin,
      lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche]}
  - {child: {lemma: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre]}}
  - {child: {dep: [case, mark], text: [après, lors, pendant, durant, dès, depuis]}}
past:
  - {tense: [passé composé, passé simple, imparfait, plus-que-parfait]}
  - {child: {dep: [aux, cop], tense: [passé composé, passé simple, imparfait, plus-que-parfait]}}
  - {child: {dep: obl, is_before_head: true, any: [$year, {descendant: $year}]}}
reporting:
  lemma: [dire, déclarer, affirmer, penser, croire, estimer, expliquer, annoncer, ajouter, préciser, souligner, raconter, juger, assurer,
    prétendre, supposer, imaginer, répondre, écrire, confier, rappeler, indiquer, sembler, espérer, craindre, considérer, rapporter, conclure]
attribution: {in_phrase: [selon, d'après, pour lui, pour elle, aux yeux de, à mon avis]}
opaque: [{lemma: [chercher, rechercher, vouloir, souhaiter, falloir]}, {features: {Mood: Cnd}}]
announcing: {lemma: [suivant, voici, ceci, ainsi, tel, comme, question, chose, exemple, deux, trois, quatre, plusieurs, dessous, ci-dessous, savoir]}
asking: {lemma: [vérifier, voir, savoir, demander, déterminer, tester, regarder, indiquer, contrôler, dire, préciser, choisir, décider, noter]}
elliptic: {lemma: [nécessaire, possible, plaire, vouloir, souhaiter, désirer]}
anaphor:
  - {tag: PRON, features: {Person: 3}, not: [{dep: expl}, {features: {Reflex: "Yes"}}, {text: "on"}]}
  - {features: {PronType: Dem}}
  - {text: [son, sa, ses, leur, leurs, dernier, dernière, autre, autres, en, y], not: {tag: ADP}}
cataphor: {text: [il, ils, elle, elles, son, sa, ses, leur, leurs], not: {dep: "expl:subj"}}
obligation: [{lemma: devoir, child: {dep: nsubj, text: vous}}, {lemma: falloir}]
holding: {lemma: [maintenir, tenir, garder, rester, aller, venir, essayer, imaginer, supposer, veuillez, vouloir]}
needs_object: []

# Nouns and pronouns.
relative: {text: [qui, dont, où, lequel, laquelle, lesquels, lesquelles], not: {dep: fixed}}
question_word: {text: [ce, que, quoi, comment, pourquoi, quel, quelle, combien, tant]}
subject_relative: {text: qui, dep: nsubj}
subject_pronoun: {text: [je, il, elle, "on", nous, vous, ils, elles, cela]}
opening_conjunction: {text: [mais, or, si, "s'", quand, lorsque, puis]}
opening_mark: {text: [donc, puis]}
definite: [{tag: PROPN}, {child: {dep: det, text: [le, la, les, ce, cet, cette, ces, son, sa, ses, leur, leurs, notre, nos, votre, vos]}}]
identified: $definite
described: {tag: [NOUN, PROPN]}
description:
  - {child: {dep: det, text: [le, la, un, une]}}
  - {previous: {text: ","}, any: $actor, tag: NOUN}
needs_its_name: {text: [M., Mme, Me, Dr, MM., monsieur, madame]}
shortens: []
person: []
place: [{tag: PROPN, is_code: false}, {lemma: [ville, village, hôpital, école, université, capitale, île, maison, camp]}]
not_there: {not: {child: {dep: nsubj, tag: PRON}}}
measure: {lemma: [nombre, partie, ensemble, série, type, sorte, genre, fois, an, année, jour, mois, heure, million, milliard, cas, fait, côté, part, dernier]}
article: {text: [le, la, un, une], dep: det}
object_of_noun: [{opens_with: {text: [du, des]}}, {opens_with: {text: de}, any: [{child: {dep: det}}, {is_code: true}]}]

# Verbs.
verb_start: [{features: {VerbForm: Fin}}, {text: [ne, se, y, lui]}, {tag: PRON, dep: [obj, iobj, expl]}]
leading_adverb: []
like_a_participle: {tag: VERB, ends_with: [it, is], not: {child: {dep: aux}}}
shows_number: [{features: {VerbForm: Fin}}, $shows_gender]
shows_gender:
  - {text: [le, la, un, une, cette, ce, cet], tag: DET, not: {text: "l'"}}
  - {features: {VerbForm: Part, Tense: Past}, not: {child: {dep: aux, lemma: avoir, head: {not: {child: {dep: "aux:pass"}}}}}, any: [{dep: [acl, advcl]}, {child: {lemma: être}}]}
may_be_impersonal:
  - {lemma: [rester, sembler, paraître, exister, arriver, suffire, convenir, manquer, valoir, importer, agir, falloir]}
  - {tag: ADJ, child: {dep: [ccomp, xcomp, csubj, advcl], child: {text: [de, que]}}}
consequence: []
resulting:
  {features: {VerbForm: Part, Tense: Pres}, lemma: [permettre, entraîner, provoquer, rendre, causer, faciliter, éviter, empêcher, obliger]}
adding: {features: {VerbForm: Part, Tense: Pres}, lemma: [ajouter, préciser, souligner, estimer, affirmer, rappeler, expliquer]}
# Participles that tell of a past event, and those that tell of a state.
event:
  features: {VerbForm: Part, Tense: Past}
  lemma: [naître, fonder, créer, construire, publier, inaugurer, lancer, adopter, signer, réaliser, écrire, concevoir, élire, nommer,
    découvrir, inventer, bâtir, ériger, édifier, tourner, voter, développer, introduire, condamner, arrêter]
  any: $dated
state:
  features: {VerbForm: Part, Tense: Past}
  lemma: [situer, composer, constituer, doter, équiper, baser, destiner, connaître, surnommer, âger, entourer, munir, peupler, spécialiser]
modal: {lemma: [pouvoir, devoir], features: {VerbForm: Fin}}
passive: {child: {dep: "aux:pass"}, not: [$not_acted, {tense: passé simple}]}
not_acted: {lemma: [suivre, précéder, remplacer, caractériser, représenter, séparer, concerner, intéresser, constituer, multiplier, diviser, passer, marquer, toucher, traverser]}
agent: {dep: "obl:agent", opens_with: {text: par}, any: [{tag: PROPN, is_capitalised: true}, {any: $actor, child: {dep: det}}]}
actor:
  - {tag: NOUN, ends_with: [eur, eurs, iste, istes, ien, iens], not: {lemma: [valeur, erreur, longueur, couleur, chaleur, liste, lien, ampleur, peur]}}
  - lemma: [système, serveur, programme, logiciel, application, module, noyau, client, outil, script, service, fonction, commande, équipe, société,
      entreprise, gouvernement, commission, conseil, comité, tribunal, cour, police, ministre, président, juge, médecin, maire, parlement,
      assemblée, roi, groupe, association, autorité, armée, architecte, patient, fabricant]
of_light_verb: {text: [à, de]}
making: {lemma: faire}
made_action: {lemma: [analyse, vérification, installation, nettoyage, remplacement, comparaison, description, évaluation, conversion]}
not_an_action: {lemma: [mise, remise, prise, recherche, essai, retour, passage, opération, transition, tour, visite, copie, étude, enquête]}

# From the passé simple to the passé composé.
like_the_present: {ends_with: [it, is], not: {text: [fit, mit, prit, naquit, reprit, apprit, comprit, permit, promit, remit, partit, sortit, perdit, rendit,
  répondit, entendit, ouvrit, offrit, découvrit, écrivit, suivit, servit, sentit, vendit, descendit, attendit, construisit, conduisit, produisit, entreprit]}}
literary:
  - {tense: [passé antérieur, subjonctif imparfait, subjonctif plus-que-parfait]}
  - {features: {Mood: Ind, Tense: Pres}, in_quotes: false, ends_with: [it, ut, int, rent, a], not: {lemma: avoir}}
  - {regex: ".+(èrent|irent|urent|ât|ût)", not: [{tense: passé simple}, {tag: NOUN}]}
takes_being:
  - {lemma: [aller, arriver, décéder, devenir, entrer, intervenir, mourir, naître, parvenir, partir, repartir, rester, revenir, survenir, tomber, venir, redevenir]}
  - {previous: {text: se}}
  - {lemma: [monter, descendre, sortir, rentrer, retourner, remonter, passer, apparaître], not: {child: {dep: obj}}}
no_agreement: {previous: {text: se}, any: [{child: {dep: obj, tag: NOUN}}, {lemma: [succéder, parler, plaire, demander, dire, permettre, faire]}]}
before_participle: [{text: [pas, jamais, guère, rien, point]}, {text: plus, previous: {previous: {text: ne}}}, {regex: "-.+"}]
unsure_past:
  - {next: {tag: ADV, next: {text: [plus, pas, jamais, point, guère]}}}
  - {previous: {lemma: [avoir, être]}}
  - {features: {Person: [1, 2]}}
  - {previous: {text: [le, la, les, me, te, nous, vous], not: {dep: nsubj}}}
  - {previous: {text: [en, y, lui, leur], previous: {text: [se, le, la, les, me, te, nous, vous]}}}
  - {child: {text: que, dep: obj}}
  - {dep: acl, child: {text: que}}
  - {next: {regex: "-.+"}}
  - {next: {text: [tout, bien, mal, trop, beaucoup, plus], not: {previous: {previous: {text: ne}}}}}
  - {lemma: [demeurer, convenir, échapper]}
  - {lemma: être, previous: {text: ce}}
