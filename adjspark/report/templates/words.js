// The run's groups and words, and finding them.

const run = JSON.parse(byId("outline").textContent);
const words = new Map();
const groups = new Map(run.groups.map((group) => [group.id, group]));
const irregular = new Map(Object.entries(run.irregular));

for (const group of run.groups) {
  group.members = group.members.map((row, at) => ({
    ...Object.fromEntries(run.fields.map((name, column) => [name, row[column]])),
    group,
    at,
    isSecondSense: at >= group.members.length - group.second_senses,
  }));
  group.hasTwoPoles = new Set(group.members.map((word) => word.pole)).size === 2;
  for (const word of group.members) {
    word.side = group.hasTwoPoles && word.pole === 0 ? -1 : 1;
    word.colour = !group.is_scale ? "" : group.hasTwoPoles ? `pole${word.pole}` : "lone";
    if (!word.isSecondSense) words.set(word.adjective, word);
  }
  group.leftToRight = [...group.members].sort((a, b) => a.side - b.side || a.side * (a.strength - b.strength));
}

// The evidence is most of the file, so it is unpacked after the scales are on the screen.
const evidence = new Promise((resolve) => setTimeout(resolve)).then(async () => {
  const text = atob(byId("packed").textContent);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
});

const fold = (text) => text.normalize("NFC").trim().toLowerCase().replaceAll("’", "'");

function baseForms(form) {
  if (irregular.has(form)) return [irregular.get(form), form];
  const stem = form.replace(/e(r|st)$/, "");
  if (stem === form || stem.length < 3) return [form];
  return [form, `${stem}e`, stem, stem.replace(/i$/, "y"), stem.replace(/(.)\1$/, "$1")];
}

const singulars = (form) => [form, form.replace(/s$/, ""), form.replace(/es$/, ""), form.replace(/ies$/, "y"), form.replace(/men$/, "man")];

function wordFor(query) {
  return words.get(baseForms(query).find((form) => words.has(form)));
}

// The word itself comes first, then groups with it as their name or a typical noun, then words that begin with it.
function search(query) {
  const exact = wordFor(query);
  const begun = [...words.values()].filter((word) => word.adjective.startsWith(query));
  const found = [...(exact ? [exact] : []), ...begun.sort((a, b) => b.frequency - a.frequency)];
  const nouns = singulars(query);
  const byNoun = run.groups.filter((group) => group.name === query || group.nouns.some((noun) => nouns.includes(noun)));
  const homes = found.map((word) => word.group);
  return { found, groups: [...new Set([...homes.slice(0, exact ? 1 : 0), ...byNoun, ...homes])] };
}

function nearMatches(query) {
  const reach = query.length > 4 ? 2 : 1;
  return [...words.values()]
    .filter((word) => Math.abs(word.adjective.length - query.length) <= reach)
    .map((word) => ({ word, edits: edits(query, word.adjective) }))
    .filter((match) => match.edits <= reach)
    .sort((a, b) => a.edits - b.edits || b.word.frequency - a.word.frequency)
    .slice(0, 5)
    .map((match) => match.word);
}

// Letters added, dropped, changed or exchanged with the next.
function edits(a, b) {
  const cost = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    cost.push([i]);
    for (let j = 1; j <= b.length; j++) {
      const exchanged = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const changed = cost[i - 1][j - 1] + (a[i - 1] !== b[j - 1]);
      cost[i][j] = Math.min(cost[i - 1][j] + 1, cost[i][j - 1] + 1, changed, exchanged ? cost[i - 2][j - 2] + 1 : changed);
    }
  }
  return cost[a.length][b.length];
}

function wordButton(word) {
  return button({ class: `word ${word.colour}`, "data-word": word.adjective }, word.adjective, word.isSecondSense && "²");
}
