version: 1
id: double-negation
languages: [fr, en, ru]
severity: warning
options:
  # One word for each negation: not French "ne", nor Russian "ни" and "никогда", which only agree with it.
  negations: [pas, jamais, not, never, не, нельзя, невозможно]
  negated: [{child: {lemma: $negations}}, {text: [нельзя, невозможно]}]
  if: {lemma: [if, si, если]}
  under_negation: {is_before_head: false, head: $negated}
match:
  first: {lemma: $negations}
  second:
    after: first
    any:
      # "not uncommon"
      - {lemma: $negative_words, any: [{child: {lemma: $negations}}, {dep: xcomp, any: $under_negation}]}
      # "not … unless", "not … without"
      - {text: unless, head: {dep: advcl, any: $under_negation}}
      - {language: fr, text: sauf, next: $if, head: {dep: advcl, any: $under_negation}}
      - {text: [sans, without, без], previous: {is_word: true}, head: {dep: [advcl, obl], any: $under_negation, not: {lemma: [doute, cesse, rapport]}}}
      - {language: fr, text: moins, previous: {text: à}, next: [{text: que}, {text: de, next: {tag: [VERB, AUX]}}], ancestor: $negated}
      # "cannot not", "not … if … not"
      - lemma: $negations
        in_brackets: false
        head:
          is_before_head: false
          head: $negated
          any:
            - {dep: [xcomp, csubj]}
            # Not "even if" or "as if", nor the second of two conditions.
            - {dep: advcl, child: $if, not: [{child: {text: [even, même, даже, as, comme, как, or, ou, или]}}, {head: {child: $if}}]}
  # So that the span does not start inside "cannot" or "don't".
  auxiliary: {right_before: first, language: en, tag: AUX, count: {at_least: 0}}
unless:
  # A prohibition: "Do not start the pump without water."
  - second: {text: [sans, without, без], head: {head: $instruction}}
  - first: {next: {text: [only, just, seulement, только]}}
  - until: {before: first, text: пока}  # "пока не" means "until"
  - second: {next: {text: [only, just, seulement, только]}}
  - nearer: {after: first, before: second, any: [{lemma: $negations}, {text: [":", ";", but, mais, но, а]}]}
message:
  en: Two negations act on each other here. Say what is true, or what to do.
  fr: Deux négations portent ici l'une sur l'autre. Dites ce qui est vrai, ou ce qu'il faut faire.
  ru: Здесь одно отрицание накладывается на другое. Скажите утвердительно, что верно или что нужно сделать.
why:
  en: The reader has to cancel one negation against the other, and one who misses either understands the opposite.
  fr: Le lecteur doit annuler une négation par l'autre. S'il en manque une, il comprend le contraire.
  ru: Читателю приходится сокращать одно отрицание с другим. Пропустив любое из них, он поймёт всё наоборот.
source: Based on Inclusion Europe's and Unapei's easy-to-read guidelines, which ask for affirmative sentences.
examples:
  fr:
    flags:
      - Une fuite n'est [[pas impossible]].
      - La pompe ne démarre [[pas sans]] son capot.
      - Vous ne pouvez [[pas ne pas]] voir le voyant.
    passes:
      - Ne touchez jamais aucun câble.
      - La pompe ne démarre pas et le voyant ne s'allume pas.
      - Le démontage est impossible sans outil.
  en:
    flags:
      - Leaks [[are not uncommon]].
      - "[[Do not start the pump unless]] the valve is open."
      - You [[cannot start the pump if the valve is not]] open.
    passes:
      - Do not touch the cable, and do not open the cover.
      - The pump is not only unsafe but also slow.
      - Remove the cover without tools.
  ru:
    flags:
      - Этот индикатор [[нельзя не]] заметить.
      - "Насос [[не работает без]] крышки."
    passes:
      - Никогда не трогайте никакие провода.
      - Насос не работает, как если бы не было тока.
      - Ждите, пока двигатель не начнёт работать без рывков.
      - Насос не работает, и индикатор не горит.
