version: 1
id: undefined-abbreviation
severity: suggestion
options:
  known: $known_abbreviations
match:
  word:
    regex: '\p{Lu}{2,5}s?'
    not:
      - {text: $known}
      - {is_word: false}
      - {regex: '[IVXХ]+|[IVXLC]{3,}'}
      - {can_be: [NOUN, VERB, ADJ, ADV, ADP, DET, PRON, CCONJ, SCONJ, AUX, PART, NUM]}
      - {in_phrase: $glossary}
report: word
once: "{word.capitals}"
settled_by:
  - word: {previous: {text: "("}}
  - word: {next: {text: ["(", ":", "—", "–", "=", ")"]}}
message:
  en: "This file never says what “{word}” stands for. Write it in full here, with the abbreviation in brackets."
  fr: "Ce fichier ne dit jamais ce que signifie « {word} ». Écrivez-le ici en entier, avec le sigle entre parenthèses."
  ru: "В этом файле нет расшифровки «{word}». Напишите здесь полное название, а сокращение дайте в скобках."
why:
  en: A reader who does not know an abbreviation cannot work it out, and the same letters mean other things elsewhere.
  fr: Le lecteur qui ne connaît pas un sigle ne peut pas le deviner, et les mêmes lettres ont d'autres sens ailleurs.
  ru: Незнакомое сокращение нельзя угадать, а в другой области те же буквы значат другое.
source: Based on Inclusion Europe's easy-to-read standards.
examples:
  en:
    flags: ["Replace the [[PCV]] every year."]
    passes: ["Replace the pressure control valve (PCV) every year.", "Do NOT open the valve."]
  fr:
    flags: ["Envoyez le dossier à la [[MDPH]]."]
    passes: ["Portez un équipement de protection individuelle (EPI).", "Ouvrez le fichier PDF."]
  ru:
    flags: ["Проверьте [[БРП]] перед пуском."]
    passes: ["Проверьте блок резервного питания (БРП).", "НЕ открывайте клапан."]
