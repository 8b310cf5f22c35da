version: 1
id: long-subject
languages: [fr, en, ru]
severity: warning
options:
  max_words: 8
  # Treebanks make the infinitive after these a subject. To a reader they are modal verbs.
  modals: [можно, нужно, нужный, надо, нельзя, необходимо, необходимый, невозможно, невозможный, следовать]
  # Nobody waits for the verb in "It is safer to…", "There is…" or "Необходимо…".
  postponed: [{dep: csubj}, {head: {child: {dep: expl, text: [il, it, there]}}}]
  allow_postponed: false
match:
  subject: {dep: [nsubj, csubj], phrase_words: {above: $max_words}}
unless:
  - subject: {dep: csubj}
    modal: {head_of: subject, before: subject, lemma: $modals}
  - option: {allow_postponed: true}
    subject: {any: $postponed, is_before_head: false}
report: subject.phrase
details: {words: "{subject.phrase_words}"}
message:
  en: This subject has {subject.phrase_words} words. Bring the verb nearer the start.
  fr: Ce sujet compte {subject.phrase_words} mots. Raccourcissez-le pour que le verbe arrive plus tôt.
  ru: "Слов в группе подлежащего: {subject.phrase_words}. Сократите её, чтобы сказуемое стояло ближе к началу."
cases:
  - when:
      subject: {any: $postponed}
      verb: {head_of: subject, before: subject}
    severity: suggestion
  - when:
      verb: {head_of: subject, before: subject}
    message:
      en: This subject comes after its verb and has {subject.phrase_words} words. Shorten it, or give its details a sentence of their own.
      fr: Ce sujet, placé après son verbe, compte {subject.phrase_words} mots. Raccourcissez-le, ou donnez ses détails dans une autre phrase.
      ru: "Слов в группе подлежащего после сказуемого: {subject.phrase_words}. Сократите её или вынесите подробности в отдельное предложение."
why:
  en: The reader has to hold the whole subject in mind until the verb comes.
  fr: Le lecteur doit garder tout le sujet en mémoire jusqu'à l'arrivée du verbe.
  ru: Читателю приходится держать в уме всё подлежащее, пока не появится сказуемое.
source: Tanguy and Tulechki (2009), 4.2.5.
examples:
  fr:
    flags:
      - {text: "[[La vanne qui se trouve entre la pompe et le réservoir]] fuit.", details: {words: 11}}
      - "[[Remplacer le filtre à huile après chaque longue période d'arrêt]] évite les pannes."
    passes:
      - Après les dix premières heures d'utilisation par temps froid, la vanne fuit.
      - La vanne fuit entre la pompe et le réservoir de gauche depuis ce matin.
  en:
    flags:
      - {text: "[[The valve that sits between the pump and the left tank]] leaks.", severity: warning}
      - {text: "It is important [[to close the valve before you open the left tank]].", severity: suggestion}
    passes:
      - After the first ten hours of use in cold weather, the valve leaks.
  ru:
    flags: ["[[Клапан, который находится между насосом и левым топливным баком двигателя]], протекает."]
    passes:
      - После первых десяти часов работы в холодную погоду клапан протекает.
      - Можно закрыть клапан между насосом и левым топливным баком двигателя.
