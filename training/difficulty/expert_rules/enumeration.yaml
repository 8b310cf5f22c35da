id: enumeration
match:
  first: {child: {dep: conj}}
  others: {child_of: first, dep: conj, count: {at_least: 3}}
message: Four or more like parts.
examples:
  en:
    flags: ["Buy bread, milk, eggs and butter."]
    passes: ["Buy bread and milk."]
  fr:
    flags: ["Achetez du pain, du lait, des œufs et du beurre."]
    passes: ["Achetez du pain et du lait."]
  ru:
    flags: ["Купите хлеб, молоко, яйца и масло."]
    passes: ["Купите хлеб и молоко."]
