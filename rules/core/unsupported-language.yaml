# A notice has no pattern: the checker raises it about a file, not about a sentence's words.
version: 1
id: unsupported-language
notice: true
severity: warning
message:
  en: "This text was not checked: its language ({language}) is not one of {languages}. If that is wrong, set the language with --lang."
  fr: "Ce texte n'a pas été vérifié : sa langue ({language}) n'est pas parmi {languages}. Si c'est une erreur, indiquez la langue avec --lang."
  ru: "Этот текст не проверен: его язык ({language}) не входит в список {languages}. Если это ошибка, укажите язык через --lang."
why:
  en: Text that cannot be checked must not pass in silence.
  fr: Un texte qui ne peut pas être vérifié ne doit pas passer en silence.
  ru: Текст, который нельзя проверить, не должен проходить незамеченным.
