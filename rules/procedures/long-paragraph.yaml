version: 1
id: long-paragraph
languages: [fr, en, ru]
severity: warning
options: {max_sentences: 6}
match:
  sentence: {block: [paragraph, step, item, cell, note], block_sentences: {above: $max_sentences}, number: 1}
report: sentence
details: {sentences: "{sentence.block_sentences}"}
message:
  en: This paragraph has {sentence.block_sentences} sentences. Split it into paragraphs of {max_sentences} at most, each with one topic.
  fr: Ce paragraphe compte {sentence.block_sentences} phrases. Coupez-le en paragraphes de {max_sentences} phrases au plus, un par sujet.
  ru: "Предложений в абзаце: {sentence.block_sentences}. Разбейте его по темам на абзацы, в которых их не больше {max_sentences}."
why:
  en: A long paragraph holds several topics, and a reader who scans the page finds only the first.
  fr: Un long paragraphe traite plusieurs sujets, et le lecteur qui parcourt la page ne trouve que le premier.
  ru: В длинном абзаце несколько тем, а при беглом чтении находят только первую.
source: Based on ASD-STE100, 6.6, and ГОСТ Р 58049-2017, 8.2.6.2.
examples:
  en:
    flags: [{text: "[[It starts.]] It hums. It warms. It turns. It pumps. It slows. It stops.", details: {sentences: 7}}]
    passes: ["It starts. It hums. It turns (see Fig. 2). It pumps 1.5 l. It slows. It stops."]
  fr:
    flags: ["[[Elle démarre.]] Elle vibre. Elle chauffe. Elle tourne. Elle pompe. Elle ralentit. Elle cale."]
    passes: ["Elle démarre. Elle vibre. Elle tourne (cf. fig. 2). Elle pompe. Elle ralentit. Elle cale."]
  ru:
    flags: ["[[Он включается.]] Он гудит. Он греется. Он вращается. Он качает. Он тормозит. Он стоит."]
    passes: ["Он включается. Он гудит. Он вращается (см. рис. 2). Он качает. Он тормозит. Он стоит."]
