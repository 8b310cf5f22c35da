// Builds what the panel shows of one sentence.

// The standard score at which a dimension's bar is full.
const FULL_SCORE = 3;

function noteInPanel(note, reasons) {
  const copy = note.cloneNode(true);
  copy.hidden = false;
  if (reasons[note.dataset.rule]) {
    const why = one("#reason").content.cloneNode(true);
    one("p", why).textContent = reasons[note.dataset.rule];
    copy.append(why);
  }
  return copy;
}

function fillDimension(row, score, drivers) {
  const share = (50 * Math.min(Math.abs(score), FULL_SCORE)) / FULL_SCORE;
  Object.assign(one("i", row).style, { width: `${share}%`, left: `${score < 0 ? 50 - share : 50}%` });
  one("b", row).textContent = `${score < 0 ? "−" : "+"}${Math.abs(score).toFixed(1)}`;
  one("small", row).textContent = drivers ?? "";
  row.classList.toggle("extreme", Boolean(drivers));
}

function sentenceDetails(sentence, notes, details) {
  const [line, difficulty, scores, drivers, tree] = details.sentences[sentence.id.slice(1)];
  const root = one("#sentence-details").content.cloneNode(true);
  one(".path", root).textContent = one("h2", sentence.closest(".file")).textContent.split(/[\\/]/).pop();
  one(".line", root).textContent = line;
  one(".notes", root).append(...notes.map((note) => noteInPanel(note, details.reasons)));
  one(".clean", root).hidden = notes.length > 0;
  if (difficulty) {
    const chip = one(".place .chip", root);
    chip.textContent = chip.dataset.level = sentence.dataset.level;
    one(".rating b", root).textContent = difficulty.toFixed(1);
    all(".dimension", root).forEach((row, index) => fillDimension(row, scores[index], drivers[row.dataset.dimension]));
  } else {
    for (const part of all(".place .chip, .rating, .dimensions", root)) part.remove();
  }
  if (tree.length) one(".tree h2", root).after(drawTree(sentence.textContent, tree, details.labels));
  else one(".tree", root).remove();
  return root;
}
