id: coordinated-clauses
match:
  clause: {dep: [conj, parataxis], child: {dep: nsubj}}
report: clause.phrase
message: A second clause with its own subject.
examples:
  en:
    flags: ["The pump stops and the valve closes."]
    passes: ["Close the door and the window."]
  fr:
    flags: ["La pompe s'arrête et la vanne se ferme."]
    passes: ["Fermez la porte et la fenêtre."]
  ru:
    flags: ["Насос работает, а клапан стучит."]
    passes: ["Закройте дверь и окно."]
