// Draws a dependency tree with one word on each row, which fits a narrow panel however long the sentence is.

const ROW = 26;
const WIDEST_LANE = 12;
const ARCS_ROOM = 96;

function svg(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children);
  return element;
}

// `flat` has five numbers for each word: see `_flat_tree` in view.py. Offsets count code points.
function wordsOf(text, flat, labels) {
  const characters = Array.from(text);
  const words = [];
  for (let at = 0, end = 0; at < flat.length; at += 5) {
    const [gap, length, tag, toHead, relation] = flat.slice(at, at + 5);
    end += gap + length;
    const form = characters.slice(end - length, end).join("");
    words.push({ form, tag: labels[tag], relation: labels[relation], head: toHead ? words.length + toHead : -1 });
  }
  const heads = new Set(words.map((word) => word.head));
  const kept = words.filter((word, index) => word.relation[0] !== "punct" || heads.has(index));
  kept.forEach((word, row) => (word.row = row));
  return kept.map((word) => ({ ...word, head: words[word.head]?.row ?? -1 }));
}

// A link runs one lane outside the shorter links that it spans.
function linksOf(words) {
  const links = words
    .filter((word) => word.head >= 0)
    .map(({ row, head }) => ({ row, head, top: Math.min(row, head), bottom: Math.max(row, head) }))
    .sort((a, b) => a.bottom - a.top - (b.bottom - b.top));
  const taken = words.map(() => 0);
  for (const link of links) {
    link.lane = 1 + Math.max(...taken.slice(link.top, link.bottom));
    taken.fill(link.lane, link.top, link.bottom);
  }
  return links;
}

function drawTree(text, flat, labels) {
  const words = wordsOf(text, flat, labels);
  const links = linksOf(words);
  const lanes = Math.max(1, ...links.map((link) => link.lane));
  const lane = Math.min(WIDEST_LANE, ARCS_ROOM / lanes);
  const edge = lanes * lane + 12;
  const middle = (row) => row * ROW + ROW / 2;
  const rows = words.map(({ form, tag, relation, head, row }) =>
    svg(
      "g",
      { class: head < 0 ? "word root" : "word", role: "listitem" },
      svg("title", {}, `${form}: ${tag[1]} (${tag[0]}), ${relation[0]}${head < 0 ? "" : ` ← ${words[head].form}`}`),
      svg("rect", { x: edge + 2, y: row * ROW, width: "100%", height: ROW, rx: 4 }),
      svg("text", { x: edge + 8, y: middle(row) }, form, svg("tspan", { dx: 8 }, relation[1])),
    ),
  );
  for (const link of links) {
    const down = Math.sign(link.row - link.head);
    const [from, to, x] = [middle(link.head) + 6 * down, middle(link.row), edge - 8 - link.lane * lane];
    const bend = 6 * down;
    const line = `M${edge} ${from}H${x + 6}q-6 0 -6 ${bend}V${to - bend}q0 ${bend} 6 ${bend}H${edge}`;
    rows[link.row].append(svg("path", { d: `${line}m-4 -2.5l4 2.5l-4 2.5` }));
  }
  return svg("svg", { width: "100%", height: words.length * ROW, role: "list" }, ...rows);
}
