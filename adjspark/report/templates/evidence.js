// The panel's contents: the evidence for one word, or for a pair.

async function sketchOf(word) {
  const { parts, sketches } = await evidence;
  const asRow = ([other, count, detail, text, source]) => ({ other, count, detail, text, source });
  return Object.fromEntries(parts.map((part, at) => [part, sketches[word.adjective][at].map(asRow)]));
}

function wording(pattern, weaker, stronger) {
  return run.wordings[pattern].replace(/\{(\d)\}/g, (_, at) => [weaker, stronger][at]);
}

function quotation({ text, source }, marked) {
  const spelt = (raw) => raw.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
  const isMarked = (piece) => [...baseForms(fold(piece)), ...singulars(fold(piece))].some((form) => marked.includes(form));
  const pieces = spelt(text).split(/(\p{L}+(?:-\p{L}+)*)/u);
  const line = pieces.map((piece, at) => (at % 2 && isMarked(piece) ? element("mark", {}, piece) : piece));
  return element("blockquote", {}, line, element("cite", {}, spelt(source)));
}

// `figures` follow the label. A row with an example opens to show it.
function evidenceRow(row, { label, figures = [number(row.count)], share = 0, marked, leadsTo }) {
  const cells = [element("span", { class: "label" }, label), figures.map((figure) => element("span", { class: "figure" }, figure))];
  const attributes = { class: "row", style: `--share: ${percent(share)}` };
  if (!row.text) return element("div", attributes, cells);
  const onwards = words.has(leadsTo) && button({ class: "link", "data-word": leadsTo }, `Go to ${leadsTo}`);
  return element("details", {}, element("summary", attributes, cells), quotation(row, marked), onwards);
}

function part(title, aside, rows, width = "") {
  return rows.length > 0 && element("section", { class: width }, heading(title, aside), rows);
}

function patternRow(row, weaker, stronger, leadsTo) {
  return evidenceRow(row, { label: wording(row.detail, weaker, stronger), marked: [weaker, stronger], leadsTo });
}

// A pattern is in both words' sketches, unless it fell off the end of one.
async function patternsAmong(members) {
  const inside = new Set(members.map((word) => word.adjective));
  const found = new Map();
  for (const word of members) {
    const sketch = await sketchOf(word);
    const ordered = [...sketch.weaker_than.map((row) => [row, word.adjective, row.other]), ...sketch.stronger_than.map((row) => [row, row.other, word.adjective])];
    for (const [row, weaker, stronger] of ordered) {
      const key = wording(row.detail, weaker, stronger);
      if (inside.has(row.other) && !found.get(key)?.[0].text) found.set(key, [row, weaker, stronger]);
    }
  }
  return [...found.values()].sort((a, b) => b[0].count - a[0].count).map((entry) => patternRow(...entry));
}

const signed = (value, digits) => (value < 0 ? "−" : "+") + Math.abs(value).toFixed(digits);

function panelHeader(title, colour) {
  return element("header", {}, element("h2", { class: colour }, title), button({ class: "quiet", id: "close" }, "Close"));
}

function groupLink(group) {
  return button({ class: "link", "data-group": group.id }, `${group.name} (${group.members.slice(0, 3).map((word) => word.adjective).join(", ")})`);
}

function standing(word) {
  const { group } = word;
  if (group.members.length === 1) return [element("p", {}, "Left alone: it fits no group well enough.")];
  const steps = Math.max(...group.members.filter((other) => other.pole === word.pole).map((other) => other.rank)) + 1;
  const facts = [
    group.is_scale && `step ${word.rank + 1} of ${steps} on its pole, strength ${word.strength.toFixed(2)}`,
    `confidence ${percent(word.confidence)}`,
    run.restarts > 1 && `${percent(word.steadiness)} steady across restarts`,
  ];
  return [element("p", {}, groupLink(group), ": ", facts.filter(Boolean).join(", "), ".")];
}

async function wordEvidence(word) {
  const sketch = await sketchOf(word);
  const own = word.adjective;
  const counted = (rows, leads) => {
    const most = Math.max(...rows.map((row) => row.count));
    return rows.map((row) => evidenceRow(row, { label: row.other, share: row.count / most, marked: [own, row.other], leadsTo: leads && row.other }));
  };
  const nouns = sketch.nouns.map((row) =>
    evidenceRow(row, { label: row.other, figures: [number(row.count), row.detail.toFixed(1)], share: Math.max(0, row.detail) / 14, marked: [own, row.other] }),
  );
  const uses = [...sketch.uses].sort((a, b) => b.count - a.count);
  const examples = uses.filter((row) => row.text).slice(0, 2).map((row) => quotation(row, [own]));
  const rate = ((1e6 * word.frequency) / run.words).toLocaleString("en", { maximumSignificantDigits: 3 });
  const valence = word.valence === null ? "" : ` · valence ${signed(word.valence, 2)}`;
  return [
    panelHeader(own, word.colour),
    element("p", { class: "note" }, `${number(word.frequency)} uses · ${rate} per million words · ${word.gradability > 0.5 ? "gradable" : "not gradable"}${valence}`),
    ...standing(word),
    word.also_fits && element("p", {}, "In a second sense it fits ", groupLink(groups.get(word.also_fits)), "."),
    !run.hasExamples && element("p", { class: "note" }, "This run kept no examples."),
    element(
      "div",
      { class: `parts ${word.colour}` },
      part("Examples", "", examples, "wide"),
      part("Nouns", "count, logDice", nouns),
      part("Said of", "count", counted(sketch.subjects)),
      part("Modifiers", "count", counted(sketch.modifiers)),
      part("Weaker in", "count", sketch.weaker_than.map((row) => patternRow(row, own, row.other, row.other)), "wide"),
      part("Stronger in", "count", sketch.stronger_than.map((row) => patternRow(row, row.other, own, row.other)), "wide"),
      part("Joined with", "and, or, but", counted(sketch.coordinations, true)),
      part("Uses", "count", counted([...uses, ...sketch.degrees])),
      part("Also spelt", "count", counted(sketch.spellings)),
    ),
  ].filter(Boolean);
}

async function pairEvidence(first, second, { chance, prior, corpus }) {
  const pair = [first, second];
  const marked = pair.map((word) => word.adjective);
  const sketches = await Promise.all(pair.map(sketchOf));
  const joined = sketches.flatMap((sketch, at) => sketch.coordinations.filter((row) => row.other === marked[1 - at])).slice(0, 1);
  const nouns = (sketch, at) => sketch.nouns.map((row) => evidenceRow(row, { label: row.other, marked: [marked[at], row.other] }));
  const stronger = first.strength > second.strength ? first : second;
  const order = first.pole !== second.pole ? "They are on opposite poles." : first.rank === second.rank ? "They are tied." : `The stronger is ${stronger.adjective}.`;
  return [
    panelHeader(marked.join(" and "), ""),
    element("p", {}, `${chance}% likely to measure one property. `, first.group.is_scale && order),
    element("p", { class: "note" }, `In log-odds, general knowledge adds ${signed(prior / 10, 1)} and this corpus ${signed(corpus / 10, 1)}.`),
    element(
      "div",
      { class: "parts" },
      part("Intensity patterns", "count", await patternsAmong(pair), "wide"),
      part("Joined", "count", joined.map((row) => evidenceRow(row, { label: marked.join(" with "), marked })), "wide"),
      sketches.map((sketch, at) => part(`Nouns of ${marked[at]}`, "count", nouns(sketch, at))),
    ),
  ];
}
