version: 1
id: unused-suppression
notice: true
severity: warning
message:
  en: "This comment hides no finding. Remove it."
  fr: "Ce commentaire ne masque aucun signalement. Supprimez-le."
  ru: "Этот комментарий ничего не скрывает. Удалите его."
why:
  en: A suppression that is no longer needed will hide the next real finding.
  fr: Une désactivation devenue inutile masquera le prochain vrai signalement.
  ru: Ненужное отключение скроет следующее настоящее замечание.
