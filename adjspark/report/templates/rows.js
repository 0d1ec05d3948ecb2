// Rows of evidence, each with a count and perhaps an example from the corpus.

const LEAD_IN = 5; // a snippet with fewer tokens than this before its word was not cut there

// A snippet does not record where it was cut, so an ellipsis marks each end that may not be the sentence's own.
function quotation({ text, source }, marked, marksCuts = false) {
  const parts = marked.flatMap((word) => [word, ...word.split(" ")]);
  const forms = (piece) => [...positives(piece), ...singulars(piece), vocabulary().spellings.get(piece)];
  const isMarked = (piece, at) => at % 2 && forms(fold(piece)).some((form) => parts.includes(form));
  const pieces = text.split(/(\p{L}+(?:-\p{L}+)*)/u);
  const own = pieces.findIndex((piece, at) => at % 2 && forms(fold(piece)).includes(marked[0]));
  const before = pieces.slice(0, own < 0 ? pieces.findIndex(isMarked) : own).join("").match(/[\p{L}\d]+|\S/gu) ?? [];
  const opens = marksCuts || (before.length < LEAD_IN && !/^\p{Ll}/u.test(text));
  const closes = marksCuts || /[.!?…]["'”’)]*$/.test(text);
  const line = pieces.map((piece, at) => (isMarked(piece, at) ? element("mark", {}, piece) : piece));
  return element("blockquote", {}, !opens && "…\u00a0", line, !closes && "\u00a0…", element("cite", {}, source));
}

// One from the table of mentions has its ellipses already.
const quotedExample = ({ text, document }, marked) => quotation({ text, source: document }, marked, run.hasMentions);

// `marked` holds the words to mark in the example, its adjective first. `onward` is a link to where the row leads.
function evidenceRow(row, { label, figures = [row.count], share = 0, marked, onward }) {
  const cells = figures.map((figure) => element("span", { class: "figure" }, number(figure)));
  const attributes = { class: "row", style: `--share: ${percent(share)}` };
  const line = (tag) => element(tag, attributes, element("span", { class: "label" }, label), cells);
  const quoted = row.example ? quotedExample(row.example, marked) : row.text && quotation(row, marked);
  return quoted || onward ? element("details", {}, line("summary"), quoted, onward) : line("div");
}

const noExamples = () => !run.hasExamples && note("This run kept no examples.");
const toWord = (word) => words.has(word) && link({ word }, {}, `Go to ${word}`);
const toNoun = (noun) => vocabulary().nouns.has(noun) && link({ noun }, {}, `Go to ${noun}`);

function wording(pattern, weaker, stronger) {
  return run.wordings[pattern].replace(/\{(\d)\}/g, (_, at) => [weaker, stronger][at]);
}

function patternRow(row, weaker, stronger, onward) {
  return evidenceRow(row, { label: wording(row.detail, weaker, stronger), marked: [weaker, stronger], onward });
}

// A pattern is in both words' sketches, unless it fell off the end of one.
function patternsAmong(members) {
  const inside = new Set(members.map((word) => word.adjective));
  const found = new Map();
  for (const word of members) {
    const sketch = sketchOf(word);
    const ordered = [
      ...sketch.weaker_than.map((row) => [row, word.adjective, row.other]),
      ...sketch.stronger_than.map((row) => [row, row.other, word.adjective]),
    ];
    for (const [row, weaker, stronger] of ordered) {
      const key = wording(row.detail, weaker, stronger);
      if (inside.has(row.other) && !found.get(key)?.[0].text) found.set(key, [row, weaker, stronger]);
    }
  }
  return [...found.values()].sort((a, b) => b[0].count - a[0].count).map((entry) => patternRow(...entry));
}
