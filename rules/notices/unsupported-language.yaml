# A notice has no pattern: the checker raises it about a file, not about a sentence's words.
version: 1
id: unsupported-language
notice: true
severity: warning
message:
  en: "This text was not checked: it seems to be in “{language}”, and the languages to check are {languages}. If that is wrong, set the language with --lang."
  fr: "Ce texte n'a pas été vérifié : il semble être en « {language} », et les langues à vérifier sont {languages}. Si c'est une erreur, indiquez la langue avec --lang."
  ru: "Этот текст не проверен: его язык ({language}) не входит в список {languages}. Если это ошибка, укажите язык через --lang."
why:
  en: Text that cannot be checked must not pass in silence.
  fr: Un texte qui ne peut pas être vérifié ne doit pas passer en silence.
  ru: Текст, который нельзя проверить, не должен проходить незамеченным.
