# The words that rewrites need. See ../fr/rewrites.yaml for each key.
version: 1

# Russian has no articles, so it says as much in fewer words.
long: 17
very_long: 20
short: 4

additions: [и → -, а → -, а затем → затем, а потом → потом, и поэтому → поэтому, а значит → значит, и тогда → тогда, а вот, а также → также]
turns: [но, однако, поэтому, зато, при этом, причем → при этом, так что, то есть, тем не менее, "хотя → правда,"]
reasons: ["так как → дело в том, что", "поскольку → дело в том, что", "потому что → дело в том, что", ведь]
after_semicolon: [и → -, а → -]
continuations: [и → -, но, однако, а затем → затем, а также → также, после чего → после этого, поэтому, при этом]
next_steps: [и → -, затем, а затем → затем, и затем → затем, потом, а потом → потом, после чего → после этого, но]
thens: [затем, а затем, и затем, потом, а потом, после чего]
openings: [хотя → однако, поскольку → поэтому, так как → поэтому, "несмотря на то, что → несмотря на это,", "несмотря на то что → несмотря на это,"]
sequels:
  [после чего → после этого, в результате чего → в результате, в связи с чем → в связи с этим, из-за чего → из-за этого,
   благодаря чему → благодаря этому, вследствие чего → вследствие этого, для чего → для этого, за что → за это, о чем → об этом]
wheres: [где → там, откуда → оттуда, куда → туда]
false_links: [но и, то есть что, однако же]
ifs: [если]

pronouns: {Masc Sing: он, Fem Sing: она, Neut Sing: оно, Plur: они}
oblique_pronouns: {которого: него, которому: нему, которым: ним, котором: нем, которой: ней, которую: нее, которых: них, которыми: ними}
demonstratives: {Masc Sing: этот, Fem Sing: эта, Neut Sing: это, Plur: эти}
being:
  {dash: —, Pres: "-", Past Masc Sing: был, Past Fem Sing: была, Past Neut Sing: было, Past Plur: были,
   Event Masc Sing: был, Event Fem Sing: была, Event Neut Sing: было, Event Plur: были}
tenses: {настоящее время: Pres, прошедшее время: Past}
words: {this: это}

finite: [{features: {VerbForm: Fin}}, {features: {Variant: Short}}, {child: {dep: [aux, cop], features: {VerbForm: Fin}}}]
present: {features: {Mood: Ind, Tense: Pres}}
statement:
  - {any: $finite, child: {dep: [nsubj, csubj]}}
  - {text: [можно, нужно, надо, нельзя, необходимо, следует, нет], child: {dep: [csubj, xcomp, nsubj]}}
  - {tag: NOUN, child: {dep: nsubj}, any: [{child: {text: [—, это]}}, {child: {dep: nsubj, child: {text: —}}}]}
condition: [{text: [если, бы, пусть, допустим, предположим]}, {in_phrase: [при условии, в случае, при наличии, при отсутствии, при необходимости]}]
negation: {text: [не, нет, ни, нельзя, никогда]}
quantifier:
  lemma: [каждый, любой, весь, все, некоторый, многие, многий, много, никакой, несколько, большинство, только, лишь, один, никто, кто-то, часть, ряд, всякий]
correlative: {in_phrase: [не только, не столько, не просто, с одной стороны, хотя, хоть, либо, едва, стоило]}
paired: {text: [чем, как, то]}
alternative: {text: [или, либо]}
otherwise: {text: иначе}
until: {text: пока}
focus: {text: [только, даже, лишь, особенно, случае, как, например, и, или, но, а, именно]}
restricting: {text: [только, лишь, случае, тогда]}
explaining: {in_phrase: [дело в том, ведь]}
comparing: {text: [чем, как]}
cleft: []
echo: {text: [то, но]}
conceding: {text: [поэтому, однако, все-таки, менее, равно, же]}
connective:
  - {text: [однако, поэтому, также, затем, потом, позже, позднее, сначала, теперь, сейчас, сегодня, впоследствии, например, так, далее, тогда, наконец]}
  - {in_phrase: [кроме того, при этом, таким образом, в результате, в итоге, после этого, в частности]}
time:
  - $year
  - {child: $year}
  - {lemma: [год, г., месяц, неделя, день, век, утро, вечер, ночь, час, время, вчера, начало, конец, понедельник, вторник, среда, четверг, пятница, суббота,
      воскресенье, январь, февраль, март, апрель, май, июнь, июль, август, сентябрь, октябрь, ноябрь, декабрь]}
  - {child: {dep: flat, lemma: [январь, февраль, март, апрель, май, июнь, июль, август, сентябрь, октябрь, ноябрь, декабрь]}}
  - {child: {dep: [case, mark], text: [после, когда]}}
reporting:
  lemma: [сказать, говорить, заявить, заявлять, считать, думать, сообщить, сообщать, сообщаться, отметить, отмечать, отмечаться, утверждать, полагать, писать,
    рассказать, рассказывать, добавить, пояснить, объяснить, подчеркнуть, уточнить, казаться, предполагать, предполагаться, надеяться, передавать,
    решить, знать, понять, означать, считаться, ожидаться, признать, ответить, говориться]
attribution: {in_phrase: [по словам, по мнению, по данным, по его словам, по ее словам, по его мнению, по версии, по информации, согласно, якобы, по легенде]}
opaque: {lemma: [искать, надеяться, ждать, хотеть, нужный, нужно, требоваться, необходимый, должен, мочь, можно, следовать]}
announcing: {lemma: [следующий, такой, так, вот, вопрос, пример, два, три, четыре, несколько, ниже, образ, один, то, именно]}
asking: {lemma: [проверить, узнать]}
elliptic: {lemma: [хотеть, нужно, нужный, необходимо, требоваться, возможно]}
anaphor: {lemma: [он, она, оно, они, его, ее, их, это, этот, такой, таковой, тот, свой, другой, там]}
cataphor: {lemma: [он, она, оно, они, его, ее, их]}
obligation: {text: [необходимо, следует, нужно], words_before: 0}
holding: {lemma: [удерживать, держать, зажать, идти, пойти, попробовать, представить, давать]}
needs_object: {not: {child: {dep: [obl, iobj, advmod]}}}

relative: [{lemma: [который, чей]}, {text: [где, куда, откуда]}]
question_word: {lemma: [что, кто, как, чем, когда, какой, почему, зачем, сколько, насколько, каков, то, так, отчего, будь, точно, словно, будто]}
# Without a comma, the two clauses share a part.
needs_comma: {text: и}
subject_relative:
  - {text: [который, которая, которое], dep: nsubj}
  # "Которые называют" has no subject.
  - {text: которые, dep: nsubj, head: [{ends_with: [ся, сь]}, {features: {Variant: Short}}, {child: {dep: [obj, xcomp, ccomp]}}]}
relative_to_clause: {text: что, not: {previous: {previous: {lemma: [то, тот, все, весь, нечто, ничто, что-то, многое, единственный, первый, главный]}}}}
subject_pronoun: {text: [я, ты, он, она, оно, мы, вы, они, это]}
opening_conjunction: {text: [но, однако, если, когда]}
definite: {tag: [NOUN, PROPN], not: {child: {dep: det, not: {lemma: [этот, его, ее, их, наш]}}}}
# A comma stands before every relative clause. It adds a fact only if its noun is one particular thing already.
named: [{tag: PROPN}, {child: {dep: [appos, flat], any: [{tag: [PROPN, X]}, {in_quotes: true}]}}]
identified: [$named, {child: {dep: det, lemma: [этот, его, ее, их, наш]}}]
described:
  - {any: $identified, not: [{child: {lemma: [тот, такой]}}, {features: {Number: Plur}}]}
  - tag: NOUN
    features: {Number: Sing}
    dep: [obj, nsubj]
    head: {dep: root, features: {Tense: Past}}
    not: [$measure, {child: {lemma: [тот, такой, самый, первый, единственный, последний, один]}}]
description: {features: {Case: Nom}}
pointing: {lemma: [тот, такой]}
needs_its_name: {tag: NOUN}
shortens: []
person: []
place: [{tag: PROPN, is_code: false}, {lemma: [город, деревня, больница, школа, университет, столица, остров, дом, лагерь]}]
measure: {lemma: [число, часть, ряд, тип, вид, раз, год, день, месяц, час, миллион, случай, факт, количество, человек, образ, способ, момент, время]}
plain_noun: {tag: NOUN, is_capitalised: false, not: [$measure, {child: {dep: [flat, appos]}}]}
declines: {regex: "[А-Яа-я-]+", not: [{text: [его, ее, их]}, {is_upper_case: true}, {in_quotes: true}]}
article: []
object_of_noun: {features: {Case: Gen}, not: {child: {dep: case}}}

verb_start: [{features: {VerbForm: Fin}}, {features: {Variant: Short}}, {text: не, next: {features: {VerbForm: Fin}}}]
leading_adverb: {tag: ADV, next: $verb_start}
like_a_participle: {features: {Variant: Short}, not: {child: {dep: [aux, cop]}}}
shows_number: [{features: {VerbForm: [Fin, Part]}}, {features: {Variant: Short}}, {lemma: который}]
shows_gender: {features: {Number: Sing}, any: [{dep: amod}, {features: {VerbForm: [Fin, Part]}}, {features: {Variant: Short}}, {lemma: который}]}
may_be_impersonal: []
keeps_tense: {features: {VerbForm: Part, Voice: [Act, Mid]}, head: {any: $named, features: {Number: Sing}}}
reflexive: {ends_with: [ся, сь]}
consequence:
  lemma: [позволять, позволить, приводить, привести, делать, сделать, означать, давать, дать, вызвать, вызывать, обеспечивать, упрощать, облегчать, затруднять,
    снижать, повышать, увеличивать, уменьшать, свидетельствовать, способствовать, помогать, помочь, ускорять]
  features: {Number: Sing}
  not: {features: {Gender: [Masc, Fem]}}
adding: {text: [отметив, добавив, подчеркнув, заявив, пояснив, уточнив, став, заняв, набрав], features: {VerbForm: Conv}}
event:
  features: {VerbForm: Part, Voice: Pass, Tense: Past}
  lemma: [основать, создать, построить, опубликовать, выпустить, написать, разработать, принять, подписать, открыть, снять, учредить, издать]
  any: $dated
state: {features: {VerbForm: Part, Voice: Pass, Tense: Past}, lemma: [расположить, предназначить, посвятить, оснастить]}
# The instrumental also names a means or a role, so only these verbs and actors count.
passive:
  - {features: {Variant: Short, VerbForm: Part}, lemma: [основать, создать, построить, опубликовать, написать, разработать, принять, подписать, утвердить,
      одобрить, выпустить, предложить, обнаружить, задержать, проверить, заменить, установить, выполнить, провести, подготовить, поддержать, отклонить, закрыть]}
  - {features: {VerbForm: Fin}, lemma: [использоваться, выполняться, проверяться, создаваться, обрабатываться, поддерживаться, устанавливаться, заполняться,
      назначаться, утверждаться, разрабатываться, применяться, задаваться, формироваться]}
agent:
  dep: [obl, iobj]
  features: {Case: Ins}
  not: {child: {dep: case}}
  lemma: [пользователь, администратор, разработчик, оператор, техник, инженер, автор, специалист, сотрудник, врач, ученый, исследователь, архитектор, мастер,
    система, сервер, программа, приложение, клиент, ядро, браузер, компания, правительство, комиссия, совет, комитет, суд, полиция, президент, парламент,
    производитель, изготовитель, организация, руководитель, заказчик]
making: []
made_action: []
not_an_action: {lemma: [операция, работа, поиск, исследование, переход, вход, выход, запрос, действие, заседание, встреча]}
