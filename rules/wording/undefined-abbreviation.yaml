version: 1
id: undefined-abbreviation
severity: suggestion
options:
  # What your readers know. For readers who are not at home with computers, leave out $computing.
  known: [$known_abbreviations, $computing]
  computing: [API, ASCII, BIOS, CD, CPU, CSS, CSV, DNS, DVD, FAQ, FTP, GIF, GPU, HDMI, HTML, HTTP, HTTPS, ID, IP, ISO, JPEG, JPG, JSON, LAN, LCD, LED,
    OS, PC, PDF, PIN, PNG, RAM, RGB, ROM, SD, SIM, SQL, SSD, SSH, SSL, SVG, TCP, TIFF, TLS, UDP, UI, URI, URL, USB, UTC, UTF, VPN, WWW, XML, YAML,
    БД, ОЗУ, ОС]
  # Capitals that are not there to be spelt out: names, keys, units and the keywords of programs.
  names: [AMD, APT, ARM, AWS, BBC, BMW, BSD, CNN, CVS, DOS, GIMP, GNOME, GNU, GRUB, GTK, HP, HTC, IBM, KDE, LG, MS, PHP, POSIX, SVN, UNIX, XP,
    ALT, CTRL, DEL, ENTER, ESC, MAJ, SHIFT, TAB, GB, KB, MB, TB, ГБ, КБ, МБ, ТБ,
    ALL, AND, ANY, BEGIN, DEBUG, ELSE, END, ERROR, FALSE, FIXME, FOR, FROM, GET, HEAD, HOME, IF, INFO, NO, NOT, "NULL", OF, "OFF", OK, "ON", OR, PATCH, PATH,
    POST, PUT, SET, SIZE, START, STOP, TXT, TODO, "TRUE", WHERE, XOR, "YES"]
  # After one of these, capitals are a label or a name.
  labels: [button, command, company, constant, key, keyword, menu, option, project, variable,
    bouton, commande, constante, marque, onglet, projet, société, touche,
    вкладка, клавиша, кнопка, команда, компания, константа, меню, модуль, переменная, проект]
  # Before or after an abbreviation, these tell what it stands for.
  naming: [abbreviated, aka, alias, called, or, abrégé, appelé, appelée, appelés, appelées, dit, dite, ou, sigle, далее, или, сокращенно]
  meaning: [mean, stand, refer, denote, désigner, signifier, означать, обозначать, расшифровываться]
  has_vowel: .*[AEIOUYÀÂÉÈÊÎÔÛАЕИОУЫЭЮЯ].*
match:
  word:
    regex: '\p{Lu}{2,5}s?'
    is_word: true
    not:
      - {text: [$known, $names]}
      - {regex: '[IVXХ]+|(XL|LX+)[IVX]*|((.)\3+)+'}  # XIV, YYYY, MMDD
      - {can_be: [VERB, ADJ, ADV, ADP, DET, PRON, CCONJ, SCONJ, AUX, PART, NUM, INTJ], regex: $has_vowel}
      # The dictionary also lists short abbreviations as nouns.
      - {can_be: NOUN, regex: $has_vowel, any: [{letters: {above: 3}}, {spelt_as: $level_1}, {spelt_as: $level_2}]}
      - {in_phrase: $glossary}
unless:
  # There is no room for the full words in a heading, a label or a bare list of names.
  - sentence: {block: [heading, cell]}
  - verbs: {tag: [VERB, AUX], count: 0}
  - word:
      any:
        - {in_quotes: true}
        - {regex: .*s}  # a plural only settles: "APIs"
        - {previous: {text: ["'", "&", "+"]}}
        - {previous: {lemma: $labels}}
        - {next: {language: en, lemma: $labels}}
        - {next: {text: ["+", "-"]}}
        # Part of a name, or of a passage in capitals: "Amazon ECR", "RFC 8659".
        - {previous: {is_capitalised: true, words_before: {above: 0}}}
        - {previous: {is_capitalised: true, tag: PROPN}}
        - {next: [{is_capitalised: true}, {regex: '\d.*'}]}
        - {previous: {regex: '[\d.,]+'}}
report: word
once: "{word.capitals}"
settled_by:
  - word:
      any:
        - {next: {text: "("}}
        - {next: {text: [":", "—", "–", "-", "="], words_after: {above: 1}}, words_before: {at_most: 1}}
        - {next: {text: ["—", "–", "="]}}
        - {next: {text: [",", '"', "»"], next: [{text: [$naming, "(", pour, for, short]}, {lemma: $meaning}]}}
        - {next: {lemma: $meaning}}
        - {next: {lemma: [be, être], next: {text: [a, an, the, short, un, une, le, la]}}, words_before: {at_most: 1}}
        - {in_brackets: true, next: {text: [")", "]", ",", ";", '"', "»"]}}
        - {previous: {text: "("}}
        - {previous: [{text: [$naming, "—", "–"]}, {text: as, previous: {text: [known, abbreviated, to]}}, {lemma: [appeler, называть, называться]}]}
        - {previous: {text: ['"', "«", le, la], previous: {text: $naming}}}
        # A row of a table of abbreviations, or a term of a list.
        - {words_before: 0, words_after: 0}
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
