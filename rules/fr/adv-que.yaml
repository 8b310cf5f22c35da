version: 1
id: adv-que
languages: [fr]
severity: suggestion
options:
  set_phrases:
    [en tant que, si bien que, aussi bien que, tant bien que, d'autant que, pour autant que, tant et si bien que]
match:
  adverb: {text: [ainsi, alors, autant, bien, encore, maintenant, tant], not: {in_phrase: $set_phrases}}
  que: {text: que, right_after: adverb}
unless:
  - adverb: {tag: NOUN}  # "le bien que vous vendez"
report: [adverb, que]

# The adverb reading. The cases below replace it where the two words form a conjunction.
details: {reading: adverb}
message:
  en: Here “{adverb}” belongs to what precedes, and does not form a linking word with “que”. Move it or drop it.
  fr: Ici, « {adverb} » se rattache à ce qui précède et ne forme pas une conjonction avec « que ». Déplacez-le ou supprimez-le.
  ru: Здесь «{adverb}» относится к предыдущим словам и не образует союза с «que». Переставьте или уберите его.
suggestions: "{que}"

cases:
  # Straight after a verb and before a whole clause, a reader can start down either path.
  - when:
      adverb:
        previous: [{tag: VERB}, {regex: "-.+"}]
        not: {previous: {lemma: être}}
      clause: {after: que, child: {dep: [nsubj, "expl:subj"]}}
      opener: {child_of: clause, dep: mark, any: [{text: que}, {next: {text: que}}], before: clause}
    severity: warning

  - when: {que: {dep: fixed}}
    details: {reading: conjunction}
  - when: {que: {dep: fixed}, adverb: {text: ainsi, dep: cc}}
    message:
      en: Here “{adverb} {que}” is one linking word that means “and”. Write “et”.
      fr: Ici, « {adverb} {que} » est une conjonction qui coordonne. Écrivez « et ».
      ru: Здесь «{adverb} {que}» — союз со значением «и». Напишите «et».
    suggestions: et
  - when: {que: {dep: fixed}, adverb: {text: ainsi}}
    message:
      en: Here “{adverb} {que}” is one linking word that means “as”. Write “comme”.
      fr: Ici, « {adverb} {que} » est une conjonction qui compare. Écrivez « comme ».
      ru: Здесь «{adverb} {que}» — союз со значением «как». Напишите «comme».
    suggestions: comme
  - when: {que: {dep: fixed}, adverb: {text: alors}}
    message:
      en: Here “{adverb} {que}” is one linking word. Write “pendant que” for time, or “mais” for contrast.
      fr: Ici, « {adverb} {que} » est une conjonction. Écrivez « pendant que » pour le temps, ou « mais » pour l'opposition.
      ru: Здесь «{adverb} {que}» — союз. Напишите «pendant que» для времени или «mais» для противопоставления.
    suggestions: ["pendant {que}", mais]
  - when: {que: {dep: fixed}, adverb: {text: [bien, encore]}}
    message:
      en: Here “{adverb} {que}” is one linking word that means “although”. Write “même si” with the indicative.
      fr: Ici, « {adverb} {que} » est une conjonction de concession. Écrivez « même si », suivi de l'indicatif.
      ru: Здесь «{adverb} {que}» — союз со значением «хотя». Напишите «même si» с изъявительным наклонением.
    suggestions: même si
  - when: {que: {dep: fixed}, adverb: {text: maintenant}}
    message:
      en: Here “{adverb} {que}” is one linking word that means “now that”. Write “puisque”, or two sentences.
      fr: Ici, « {adverb} {que} » est une conjonction de cause. Écrivez « puisque », ou faites deux phrases.
      ru: Здесь «{adverb} {que}» — союз со значением «теперь, когда». Напишите «puisque» или два предложения.
    suggestions: "puis{que}"
  - when: {que: {dep: fixed}, adverb: {text: tant}}
    message:
      en: Here “{adverb} {que}” is one linking word that means “as long as”. Write “aussi longtemps que”.
      fr: Ici, « {adverb} {que} » est une conjonction de durée. Écrivez « aussi longtemps que ».
      ru: Здесь «{adverb} {que}» — союз со значением «пока». Напишите «aussi longtemps que».
    suggestions: "aussi longtemps {que}"
  - when: {que: {dep: fixed}}
    message:
      en: Here “{adverb} {que}” is one linking word that compares. State the amount, or write “comme”.
      fr: Ici, « {adverb} {que} » est une conjonction qui compare. Donnez la quantité, ou écrivez « comme ».
      ru: Здесь «{adverb} {que}» — сравнительный союз. Укажите количество или напишите «comme».
    suggestions: []

  # Adverb readings in which the adverb cannot simply go.
  - when: {adverb: {text: tant}}
    message:
      en: Here “{adverb}” means “so much”, and “que” opens the result. Write two sentences, joined by “donc”.
      fr: Ici, « {adverb} » exprime l'intensité et « que » introduit la conséquence. Faites deux phrases, reliées par « donc ».
      ru: Здесь «{adverb}» значит «настолько», а «que» вводит следствие. Напишите два предложения со словом «donc».
    suggestions: "tellement {que}"
  - when: {adverb: {any: [{child: {dep: cop}}, {previous: {lemma: être}}]}}
    message:
      en: Here “c'est … que” stresses the adverb “{adverb}”. Drop “c'est” and “que”.
      fr: Ici, « c'est … que » met en relief l'adverbe « {adverb} ». Supprimez « c'est » et « que ».
      ru: Здесь оборот «c'est … que» выделяет наречие «{adverb}». Уберите «c'est» и «que».
    suggestions: []

why:
  en: The two words can be one conjunction, or an adverb and then “que”. Readers and translation tools must guess which.
  fr: Les deux mots peuvent former une conjonction, ou être un adverbe suivi de « que ». Le lecteur et le traducteur doivent deviner.
  ru: Эти два слова могут быть союзом или наречием перед «que». Читателю и переводчику приходится угадывать.
source: Nasr, Deulofeu, Valli and Ramisch, “Complex Function Words in French”.
examples:
  fr:
    flags:
      - {text: "La pompe tourne [[bien que]] le réservoir soit vide.", severity: warning, details: {reading: conjunction}}
      - {text: "Je pense [[bien que]] le réservoir est vide.", severity: warning, details: {reading: adverb}}
      - {text: "Retirez la vis [[ainsi que]] la rondelle.", severity: suggestion, details: {reading: conjunction}}
      - {text: "C'est [[ainsi que]] la pompe démarre.", severity: suggestion, details: {reading: adverb}}
      - {text: "[[Tant qu’]]il clignote, ne touchez à rien.", severity: suggestion, details: {reading: conjunction}}
      - {text: "Le voyant indique [[alors que]] la cuve est pleine.", details: {reading: adverb}}
      - {text: "Il a plu [[tant que]] la cave est inondée.", details: {reading: adverb}}
    passes:
      - Connectez-vous en tant qu'administrateur.
      - La pompe a chauffé, si bien que le moteur a calé.
