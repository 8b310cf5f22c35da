version: 1
id: embedded-clause
languages: [fr, en, ru]
severity: warning
options: {min_words: 5}
match:
  subject: {dep: nsubj, tag: [NOUN, PROPN], is_before_head: true, head_distance: {at_least: $min_words}}
  verb: {head_of: subject, any: $finite_clause}
  clause: {after: subject, before: verb, dep: [acl, advcl, parataxis], phrase_words: {at_least: $min_words}, any: $finite_clause}
unless:
  # Two sentences that were read as one.
  - stop: {after: subject, before: verb, text: [":", ";", "."]}
  - other: {child_of: verb, after: subject, dep: [nsubj, csubj, "expl:subj"]}
report: clause.phrase
details: {words: "{clause.phrase_words}"}
yields_to: [long-subject, relative-chain, nested-clauses]
message:
  en: This clause separates the subject, “{subject}”, from its verb. Move it, or give it a sentence of its own.
  fr: Cette proposition sépare le sujet, « {subject} », de son verbe. Déplacez-la, ou faites-en une phrase.
  ru: Это придаточное отделяет подлежащее «{subject}» от сказуемого. Перенесите его или сделайте отдельным предложением.
why:
  en: The reader has to leave one statement unfinished, read another, and then come back.
  fr: Le lecteur doit laisser un énoncé en suspens, en lire un autre, puis revenir au premier.
  ru: Читателю приходится бросить одну мысль, прочитать другую и вернуться к первой.
source: Based on GIFAS's Français Rationalisé, which keeps the subject near its verb, and ASD-STE100, 4.1.
examples:
  fr:
    flags:
      - La pompe, [[quand le voyant rouge clignote]], s'arrête.
      - La vanne [[que le technicien a installée]] fuit.
    passes:
      - Quand le voyant rouge clignote, la pompe s'arrête.
      - La vanne qui fuit est neuve.
      - Fermez la vanne que le technicien a installée.
  en:
    flags:
      - The valve, [[which the technician installed yesterday]], is open.
      - The pump, [[when the red lamp flashes]], must stop.
    passes:
      - When the red lamp flashes, the pump stops.
      - The valve that leaks is new.
      - The valve on the left side of the tank is open.
  ru:
    flags: ["Клапан, [[который техник установил вчера вечером]], протекает."]
    passes:
      - Закройте клапан, который техник установил вчера вечером.
      - Если красный индикатор часто мигает, насос останавливается.
