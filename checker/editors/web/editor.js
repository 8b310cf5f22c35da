// The local web page: sends the text to its server, and shows the view that comes back. It follows the report's scripts.

const PAUSE_MS = 400;
const form = one("#editor");
const fields = form.elements;
const said = JSON.parse(one("#said").textContent);
// The text as it was before each change that the user did not type. Typing empties it, or Undo would lose that work.
const earlier = [];
let timer;
let isChecking = false;

const formValues = () => Object.fromEntries(new FormData(form));
const isStale = () => document.body.classList.contains("is-stale");

function requestBody(more) {
  const values = formValues();
  return JSON.stringify({ ...values, name: values.name || said.untitled, messages: document.documentElement.lang, ...more });
}

async function post(path, body, type = "application/json") {
  if (new Blob([body]).size > form.dataset.maxBytes) throw new Error(said.too_large);
  const response = await fetch(path, { method: "POST", body, headers: { "Content-Type": type } }).catch(() => {
    throw new Error(said.unreachable);
  });
  if (response.ok) return response;
  const known = { 409: said.not_applied, 413: said.too_large }[response.status];
  throw new Error(known ?? (await response.text()).replace(/^Error: /, ""));
}

// Whatever goes wrong in `act` is shown to the user.
const reporting = (act) => async (...values) => {
  one("#problem").hidden = true;
  try {
    await act(...values);
  } catch (error) {
    Object.assign(one("#problem"), { hidden: false, textContent: error.message });
    one("#status").textContent = "";
  }
};

// The sentence that was open stays so, and the focus stays in the view if it was there.
function show({ view, has_rewrites }) {
  const opened = isOpen() ? sentences.indexOf(current) : -1;
  const hadFocus = one("#view").contains(document.activeElement);
  one("#view").innerHTML = view;
  startView();
  if (sentences[opened] && isListed(sentences[opened])) openSentence(sentences[opened]);
  if (hadFocus) focusCurrent();
  one("#accept-all").disabled = !has_rewrites;
  one("#downloads").disabled = !view;
  one("#status").textContent = view ? said.checked : "";
  document.body.classList.remove("is-stale");
}

// One request at a time. If the form changes meanwhile, the answer or error is dropped and the form is sent again.
async function check() {
  clearTimeout(timer);
  document.body.classList.add("is-stale");
  if (isChecking) return;
  isChecking = true;
  one("#status").textContent = said.checking;
  try {
    for (let sent = null; sent !== requestBody(); ) {
      sent = requestBody();
      const answer = fields.text.value.trim() ? post("check", sent).then((response) => response.json()) : { view: "" };
      await Promise.allSettled([answer]);
      if (sent === requestBody()) show(await answer);
    }
  } finally {
    isChecking = false;
  }
}

function fill(values) {
  for (const [name, value] of Object.entries(values)) fields.namedItem(name).value = value;
  one("#undo").disabled = !earlier.length;
  return check();
}

function change(values) {
  const before = formValues();
  earlier.push({ text: before.text, name: before.name, input_format: before.input_format });
  return fill(values);
}

async function openFile(file) {
  if (!file) return;
  const response = await post(`open?name=${encodeURIComponent(file.name)}`, file, "application/octet-stream");
  const { text, format, is_converted } = await response.json();
  await change({ text, name: file.name, input_format: format });
  if (is_converted) one("#status").textContent = said.converted;
}

async function accept(button) {
  if (isStale()) return;
  const before = fields.text.value;
  const { text } = await (await post("accept", requestBody({ accept: button.dataset.accept }))).json();
  if (fields.text.value === before) await change({ text });
}

// Lines and columns count code points from 1, and a selection counts UTF-16 units from 0.
function selectInSource() {
  const source = fields.text;
  const lines = source.value.split("\n");
  const offset = (line, column) =>
    [...lines.slice(0, line - 1), Array.from(lines[line - 1] ?? "").slice(0, column - 1).join("")].join("\n").length;
  const [line, column, endLine, endColumn] = current.dataset.range.split(" ");
  const start = offset(line, column);
  closePanel();
  // A browser scrolls to a caret when its field gets the focus, but not to a selection.
  source.setSelectionRange(start, start);
  source.focus();
  source.setSelectionRange(start, offset(endLine, endColumn));
}

async function download({ dataset: { download: kind } }) {
  const stem = (formValues().name || said.untitled).replace(/\.[^.]+$/, "");
  const isText = kind === "text";
  const blob = isText ? new Blob([fields.text.value]) : await (await post(`report.${kind}`, requestBody())).blob();
  const suffix = isText ? fields.input_format.selectedOptions[0].dataset.suffix : `.cxcheck.${kind}`;
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: stem + suffix });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// The page in another language keeps the form, by way of this tab's storage, where it stays only for that moment.
function keepForm() {
  sessionStorage.setItem("form", JSON.stringify(formValues()));
}

function restoreForm() {
  const kept = sessionStorage.getItem("form");
  sessionStorage.removeItem("form");
  return kept && fill(JSON.parse(kept));
}

Object.assign(CLICKS, {
  "#open": () => one("#chooser").click(),
  "#example": reporting(() => change({ text: said.sample, name: "", input_format: "text" })),
  "#undo": reporting(() => fill(earlier.pop())),
  "#edit": selectInSource,
  "[data-accept]": reporting(accept),
  "[data-download]": reporting(download),
  "nav a": keepForm,
});

form.addEventListener("input", ({ target }) => {
  if (target.type === "file") return;
  if (target === fields.text) earlier.length = 0;
  one("#undo").disabled = !earlier.length;
  if (!fields.text.value) fields.namedItem("name").value = "";
  document.body.classList.add("is-stale");
  clearTimeout(timer);
  timer = setTimeout(reporting(check), target === fields.text ? PAUSE_MS : 0);
});

one("#chooser").addEventListener("change", ({ target }) => {
  reporting(openFile)(target.files[0]);
  target.value = "";
});

for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("is-dropping", type === "dragover");
    if (type === "drop") reporting(openFile)(event.dataTransfer.files[0]);
  });
}

reporting(restoreForm)();
