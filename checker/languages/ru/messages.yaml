# The terminal report's own words.
severities: {suggestion: совет, warning: предупреждение, error: ошибка}
dimensions: {length: длина, verbal: глагольность, connexity: связность, lexical: лексика, subject: подлежащее}
sizes: "предложений: {sentences} (с замечаниями: {flagged}), слов: {words}"
baselined: "; скрыто базовой линией: {}"
files: "Файлов: "
difficulty: сложность
above_level: "; предложений выше {level}: {count}"
rewrite: "Вариант: "
fixed: "сохранено исправлений: {}"
not_fixed: "{} не исправлен: офисные файлы остаются без изменений."
actions: {replace: "Написать «{}»", suppress: "Игнорировать здесь {}", add_term: "Добавить «{}» в глоссарий"}
accepted: "Текущие замечания приняты и записаны в {}."
mean: "в среднем:"

# What a very low and a very high score mean.
extremes:
  length: ["очень короткое: ", "очень длинное: "]
  verbal: ["именной стиль: ", "глагольный стиль: "]
  connexity: ["слабо связано: ", "тесно связано: "]
  lexical: ["очень короткие слова: ", "очень длинные слова: "]
  subject: ["лёгкое подлежащее или его нет: ", "тяжёлое подлежащее: "]

features:
  word_length: "букв в слове {:.1f}"
  numerals: "числа {:.0%}"
  sent_length: "слов {:.0f}"
  function_words: "служебные слова {:.0%}"
  node_ratio: "связанные слова {:.0%}"
  coordinations: "сочинительных союзов {:.0f}"
  prep_a_de: "родительный падеж при существительном {:.0%}"
  pronoun_incidence: "личные местоимения {:.0%}"
  synt_span: "длина связей {:.1f}"
  object_length: "слов в дополнении {:.1f}"
  subordinations: "придаточных {:.0f}"
  complex_tense: "сложных времён {:.0f}"
  verb_saturation: "зависимых у глагола {:.1f}"
  synt_depth: "уровней вложенности {:.0f}"
  prep_other: "предлоги {:.0%}"
  subject_length: "слов в подлежащем {:.1f}"
  commas: "запятых на слово {:.2f}"
  nominalisation: "отглагольных существительных {:.0f}"
  np_incidence: "существительные {:.0%}"
  infinitive: "инфинитивы {:.0%}"
  relative_pronoun: "относительных местоимений {:.0f}"
