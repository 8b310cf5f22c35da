id: subordinate-clause
match:
  clause:
    dep: [advcl, ccomp, csubj, "acl:relcl"]
    any: [{features: {VerbForm: Fin}}, {child: {features: {VerbForm: Fin}}}]
report: clause.phrase
message: A subordinate clause.
examples:
  en:
    flags: ["Stop the pump if it leaks."]
    passes: ["Stop the pump."]
  fr:
    flags: ["Arrêtez la pompe si elle fuit."]
    passes: ["Arrêtez la pompe."]
  ru:
    flags: ["Остановите насос, если он шумит."]
    passes: ["Остановите насос."]
