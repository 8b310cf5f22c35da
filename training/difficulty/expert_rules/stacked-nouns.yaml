id: stacked-nouns
match:
  middle: {tag: NOUN, dep: [nmod, compound], child: {tag: NOUN, dep: [nmod, compound]}}
report: middle.phrase
message: A noun that depends on a noun, and has one of its own.
examples:
  en:
    flags: ["Check the cover of the tank of the pump."]
    passes: ["Check the cover of the tank."]
  fr:
    flags: ["Serrez la vis du couvercle du réservoir."]
    passes: ["Serrez la vis du couvercle."]
  ru:
    flags: ["Затяните винт крышки бака."]
    passes: ["Затяните винт крышки."]
