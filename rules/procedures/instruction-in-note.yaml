version: 1
id: instruction-in-note
languages: [fr, en, ru]
severity: warning
options:
  # These send the reader to more information, or only draw attention.
  pointers: [see, refer, note, notice, remember, read, consult, keep in mind, bear in mind, be aware, check out, learn, let, suppose, imagine, think,
    voir, noter, remarquer, consulter, lire, reporter, référer, savoir, croire, запомнить, см., смотреть, обратить, учесть, иметь, помнить, заметить]
  # "The filter must be replaced."
  required:
    features: {VerbForm: Part}
    child: {dep: aux, text: [must, should, shall]}
    previous: [{text: be}, {previous: {text: be}}]
    not: {child: $subordinator}
match:
  sentence: {block: note}
  verb:
    any: [$instruction, $duty, $required]
    not: [{in_phrase: $pointers}, {child: {dep: xcomp, in_phrase: $pointers}, lemma: vouloir}]
  # One finding is enough for a sentence.
  earlier: {before: verb, any: [$instruction, $duty], not: {in_phrase: $pointers}, count: 0}
report: verb
message:
  en: This note gives an instruction. Make it a step, or a warning if there is a risk.
  fr: Cette note donne une consigne. Faites-en une étape, ou un avertissement s'il y a un risque.
  ru: В примечании дано указание. Сделайте его шагом или, если есть риск, предупреждением.
why:
  en: Readers skip notes, so the procedure has to work without them.
  fr: Le lecteur saute les notes, et la procédure doit donc fonctionner sans elles.
  ru: Примечания часто пропускают, поэтому процедура должна работать и без них.
source: Based on ASD-STE100, 5.5.
examples:
  en:
    flags: [{text: "NOTE: [[Keep]] the old seal.", block: note}, {text: "You must also [[drain]] the tank.", block: note}]
    passes:
      - {text: "NOTE: The tank holds 5 l.", block: note}
      - {text: "For the torque values, refer to table 2.", block: note}
      - {text: "You can use the old seal again.", block: note}
      - Keep the old seal.
  fr:
    flags: [{text: "Remarque : [[gardez]] l'ancien joint.", block: note}]
    passes: [{text: "Notez que la cuve contient 5 l.", block: note}]
  ru:
    flags: [{text: "Примечание: [[сохраните]] старую прокладку.", block: note}]
    passes: [{text: "Обратите внимание, что бак вмещает 5 л.", block: note}]
