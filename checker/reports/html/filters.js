// Hides notes and underlines by rule and severity. The choices outlast a view, since the web page replaces it.

const GRAVEST_FIRST = ["error", "warning", "suggestion"];
const filteredOut = new Set();
const one = (selector, root = document) => root.querySelector(selector);
const all = (selector, root = document) => Array.from(root.querySelectorAll(selector));
const gravest = (notes) => GRAVEST_FIRST.find((name) => notes.some((note) => note?.dataset.severity === name)) ?? "";

// Each sentence that has notes, with them. Its findings come first, so a mark names them by their places.
function notesBySentence() {
  const found = new Map();
  for (const note of all("#text [data-of]")) {
    const sentence = document.getElementById(`s${note.dataset.of}`);
    if (!found.has(sentence)) found.set(sentence, []);
    found.get(sentence).push(note);
  }
  return found;
}

function isFilteredOut({ dataset: { kind, rule, severity } }) {
  return kind ? filteredOut.has(kind) : filteredOut.has(`rule:${rule}`) || filteredOut.has(`severity:${severity}`);
}

function applyFilters(notesOf) {
  let flagged = 0;
  for (const [sentence, notes] of notesOf) {
    for (const note of notes) note.toggleAttribute("hidden", isFilteredOut(note));
    const shown = notes.filter((note) => !note.hidden);
    flagged += sentence.classList.toggle("flagged", shown.length > 0);
    sentence.dataset.severity = gravest(shown);
    for (const kind of ["hard", "rewrite"]) {
      sentence.toggleAttribute(`data-${kind}`, shown.some((note) => note.dataset.kind === kind));
    }
    sentence.toggleAttribute("data-whole", shown.some((note) => "whole" in note.dataset));
    for (const mark of sentence.children) {
      mark.className = gravest(mark.dataset.findings.split(" ").map((place) => notes[place]).filter((n) => !n.hidden));
    }
  }
  const boxes = all(".filters input");
  for (const box of boxes) box.checked = !filteredOut.has(box.value);
  for (const box of all(".switches input")) box.checked = document.body.classList.contains(box.name);
  one("#flagged-count").textContent = flagged;
  one("#show-all").classList.toggle("idle", boxes.every((box) => box.checked));
}

// A rule keeps its findings of every severity, and a severity those of every rule.
function keepOnly(key) {
  const crossing = { rule: "severity:", severity: "rule:" }[key.split(":")[0]];
  filteredOut.clear();
  for (const { value } of all(".filters input")) {
    if (value !== key && !(crossing && value.startsWith(crossing))) filteredOut.add(value);
  }
}

function sortFiles(heading) {
  const isByName = heading.cellIndex === 0;
  const order = heading.getAttribute("aria-sort");
  const isRising = order ? order === "descending" : isByName;
  for (const other of heading.parentNode.children) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", isRising ? "ascending" : "descending");
  const value = ({ cells }) => cells[heading.cellIndex].dataset.value ?? cells[heading.cellIndex].textContent;
  const compare = isByName ? new Intl.Collator(undefined, { numeric: true }).compare : (a, b) => a - b;
  const rows = all(".files tbody tr").sort((a, b) => compare(value(a), value(b)) * (isRising ? 1 : -1));
  one(".files tbody").append(...rows);
}
