// Makes a view answer the mouse and the keyboard. A page's scripts are joined, in the order of their names.

let sentences = [];
let notesOf = new Map();
let details = null;
// The text is one stop for the Tab key: this sentence. Arrows move it.
let current = null;

const isOpen = () => document.body.classList.contains("is-open");
const isFlagged = (sentence) => sentence.classList.contains("flagged");
const isListed = (sentence) => isFlagged(sentence) || !document.body.classList.contains("only-flagged");

// Call it whenever #view has new content.
function startView() {
  sentences = all("#text .sentence");
  notesOf = notesBySentence();
  details = current = null;
  document.body.classList.remove("is-open");
  if (!one("#text")) return;
  if (matchMedia("(max-width: 75rem)").matches) for (const part of all(".tools details")) part.open = false;
  refilter();
}

function refilter() {
  applyFilters(notesOf);
  if (!current || !isListed(current)) {
    closePanel();
    makeCurrent(sentences.find(isListed));
  }
}

function makeCurrent(sentence) {
  current?.setAttribute("tabindex", -1);
  current?.removeAttribute("aria-expanded");
  current = sentence;
  current?.setAttribute("tabindex", 0);
}

function openSentence(sentence) {
  makeCurrent(sentence);
  sentence.setAttribute("aria-expanded", true);
  details ??= JSON.parse(one("#details").textContent);
  one("#opened").replaceChildren(sentenceDetails(sentence, notesOf.get(sentence) ?? [], details));
  document.body.classList.add("is-open");
  one("#panel").scrollTop = 0;
}

function closePanel() {
  document.body.classList.remove("is-open");
  current?.removeAttribute("aria-expanded");
}

function focusCurrent() {
  current?.focus({ preventScroll: true });
  current?.scrollIntoView({ block: "nearest" });
}

function neighbour(step, isWanted) {
  for (let at = sentences.indexOf(current) + step; sentences[at]; at += step) {
    if (isWanted(sentences[at])) return sentences[at];
  }
}

function move(step) {
  const next = neighbour(step, isListed);
  if (next) (isOpen() ? openSentence : makeCurrent)(next);
  focusCurrent();
}

// It goes round at either end.
function openFlagged(step) {
  const isWaiting = current && !isOpen() && isFlagged(current);
  const next = isWaiting ? current : (neighbour(step, isFlagged) ?? sentences.filter(isFlagged).at(step > 0 ? 0 : -1));
  if (next) openSentence(next);
  next?.scrollIntoView({ block: "nearest" });
}

function jumpTo(sentence) {
  if (!isListed(sentence)) document.body.classList.remove("only-flagged");
  refilter();
  openSentence(sentence);
  sentence.scrollIntoView({ block: "center" });
  focusCurrent();
}

// The link does the scrolling. The keys then go on from that file.
function enterFile(link) {
  const first = all(`${link.hash} .sentence`).find(isListed);
  if (first) (closePanel(), makeCurrent(first));
}

const CLICKS = {
  // On a narrow screen, the panel would come up over it.
  "#text .sentence": (sentence) => (openSentence(sentence), focusCurrent()),
  "[data-opens]": (button) => jumpTo(sentences[button.dataset.opens]),
  "#next": () => openFlagged(1),
  "#previous": () => openFlagged(-1),
  "#close": () => (closePanel(), focusCurrent()),
  ".only": (button) => (keepOnly(button.value), refilter()),
  "#show-all": () => (filteredOut.clear(), refilter()),
  ".filters input": (box) => (filteredOut[box.checked ? "delete" : "add"](box.value), refilter()),
  ".switches input": (box) => (document.body.classList.toggle(box.name, box.checked), refilter()),
  ".files a": enterFile,
  ".files thead th": sortFiles,
};

const enterPanel = () => (openSentence(current), one("#panel").focus({ preventScroll: true }));
const SENTENCE_KEYS = {
  ArrowDown: () => move(1),
  ArrowRight: () => move(1),
  ArrowUp: () => move(-1),
  ArrowLeft: () => move(-1),
  Enter: enterPanel,
  " ": enterPanel,
};
const next = () => (openFlagged(1), focusCurrent());
const previous = () => (openFlagged(-1), focusCurrent());
const PAGE_KEYS = { n: next, p: previous, Escape: () => isOpen() && CLICKS["#close"]() };

document.addEventListener("click", ({ target }) => {
  for (const [selector, act] of Object.entries(CLICKS)) {
    const element = target.closest(selector);
    if (element) return act(element);
  }
});

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("textarea, select")) return;
  // On a Cyrillic keyboard, a letter key goes by its place.
  const key = /^\p{sc=Cyrillic}$/u.test(event.key) ? event.code.slice(3).toLowerCase() : event.key;
  const act = (event.target === current && SENTENCE_KEYS[key]) || PAGE_KEYS[key];
  if (!act || !current) return;
  event.preventDefault();
  act();
});

startView();
