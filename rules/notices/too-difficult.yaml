version: 1
id: too-difficult
notice: true
severity: error
message:
  en: This file's difficulty is {difficulty}, above the limit of {limit}. Start with this sentence, its hardest.
  fr: La difficulté de ce fichier est de {difficulty}, pour une limite de {limit}. Commencez par cette phrase, la plus difficile.
  ru: Сложность файла — {difficulty}, а предел — {limit}. Начните с этого предложения, самого трудного.
why:
  en: A team that sets `max-difficulty` has promised its readers a level.
  fr: Une équipe qui fixe `max-difficulty` a promis un niveau à ses lecteurs.
  ru: Команда, которая задала `max-difficulty`, обещала читателям определённый уровень.
