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
  names: [AMD, APT, ARM, AWS, BMW, BSD, GCC, IKEA, CVS, DOS, GIMP, GNOME, GNU, GRUB, GTK, HP, HTC, IBM, KDE, LG, MS, PECL, PHP, POSIX, RHEL, SVN, UNIX, XP,
    CET, EST, GMT, PST, EUR, GBP, USD, ABC, XYZ, FOO, BAR, NUL, RAR, ZIP,
    AFP, BBC, CBS, CNN, ITV, LCI, MTV, NBC, RTL, TASS, НТВ, РБК, РИА, ТАСС,
    ALT, CTRL, DEL, ENTER, ESC, MAJ, SHIFT, TAB, GB, KB, MB, TB, ГБ, КБ, МБ, ТБ,
    ALL, AND, ANY, BEGIN, DEBUG, ELSE, END, ENUM, EXIT, FILE, JOIN, LIKE, LIST, NAME, NONE, READ, ROOT, TEXT, TYPE, USER, ERROR, FALSE, FIXME, FOR, FROM, GET, HEAD, HOME, IF, INFO, NO, NOT, "NULL", OF, "OFF", OK, "ON", OR, PATCH, PATH,
    POST, PUT, SET, SIZE, START, STOP, TXT, TODO, "TRUE", WHERE, XOR, "YES"]
  # After one of these, capitals are a label or a name.
  labels: [button, channel, command, company, constant, gene, key, keyword, menu, option, project, repository, variable,
    bouton, commande, chaîne, constante, dépôt, gène, marque, onglet, projet, société, touche,
    агентство, вкладка, клавиша, кнопка, команда, компания, константа, макрос, меню, модуль, оператор, пакет, переменная, проект, репозиторий, телеканал]
  # Before or after an abbreviation, these tell what it stands for.
  naming: [abbreviated, aka, alias, called, or, abrégé, appelé, appelée, appelés, appelées, dit, dite, ou, sigle, далее, или, сокращенно]
  meaning: [mean, stand, refer, denote, represent, désigner, représenter, signifier, это, означать, обозначать, расшифровываться]
  has_vowel: .*[AEIOUYÀÂÉÈÊÎÔÛАЕИОУЫЭЮЯ].*
match:
  word:
    # Five letters that can be read aloud are more often a word or a name.
    regex: '(\p{Lu}{2,4}|(?!.*[AEIOUАЕИОУЫЭЮЯ])\p{Lu}{5})s?'
    is_word: true
    not:
      - {text: [$known, $names]}
      - {regex: '[IVXХ]+[ABC]?|(XL|LX+)[IVX]*|((.)\3+)+'}  # XIV, IIA, YYYY, MMDD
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
        - {dep: [appos, compound, flat, nmod], head: {lemma: $labels}, not: {child: {dep: case}}}
        - {dep: conj, head: {head: {lemma: $labels}}}
        - {next: {language: en, lemma: $labels}}
        - {next: {text: ["+", "-", «]}}
        # Part of a name, or of a passage in capitals: "Amazon ECR", "RFC 8659".
        - {previous: {is_capitalised: true, words_before: {above: 0}}}
        - {previous: {is_capitalised: true, tag: PROPN}}
        - {next: [{is_capitalised: true}, {regex: '\d.*'}]}
        - {child: {dep: flat}}
        - {previous: {regex: '[\d.,]+'}}
report: word
once: "{word.capitals}"
settled_by:
  - word:
      any:
        - {next: {text: "("}}
        - {next: {text: [veut, ça, cela], any: [{next: {text: dire}}, {next: {next: {text: dire}}}]}}
        - {next: {text: ",", next: {text: [ça, cela, ce]}}}
        - {next: {text: [":", "—", "–", "-", "="], words_after: {above: 1}}, words_before: {at_most: 1}}
        - {next: {text: ["—", "–", "="]}}
        - {next: {text: [",", '"', "»"], next: [{text: [$naming, "(", pour, for, short]}, {lemma: $meaning}]}}
        - {next: [{lemma: $meaning}, {text: [or, ou, или], next: {is_upper_case: false, is_capitalised: false}}]}
        - {next: {lemma: [be, être], next: {text: [a, an, the, short, un, une, le, la]}}, words_before: {at_most: 1}}
        - {next: {text: ",", next: {text: [the, a, an, le, la, un, une]}}, child: {dep: appos}}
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
    passes: ["Replace the pressure control valve (PCV) every year.", "Do NOT open the valve.", "Press the MODE button.", "Read chapter XIV.", "A PCV is a valve that controls pressure."]
  fr:
    flags: ["Envoyez le dossier à la [[MDPH]]."]
    passes: ["Portez un équipement de protection individuelle (EPI).", "Ouvrez le fichier PDF."]
  ru:
    flags: ["Проверьте [[БРП]] перед пуском."]
    passes: ["Проверьте блок резервного питания (БРП).", "НЕ открывайте клапан."]
