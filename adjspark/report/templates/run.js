// The run's groups and words, and the evidence that is packed beside them.

const run = JSON.parse(byId("outline").textContent);
const words = new Map(); // each grouped adjective, in its main sense
const groups = new Map(run.groups.map((group) => [String(group.id), group]));

for (const group of run.groups) {
  group.members = group.members.map((row, at) => ({
    ...Object.fromEntries(run.fields.map((name, column) => [name, row[column]])),
    group,
    at,
    isSecondSense: at >= group.members.length - group.second_senses,
  }));
  group.section = group.is_scale ? "scales" : group.members.length > 1 ? "sets" : "alone";
  group.hasTwoPoles = new Set(group.members.map((word) => word.pole)).size === 2;
  for (const word of group.members) {
    word.side = group.hasTwoPoles && word.pole === 0 ? -1 : 1;
    word.colour = !group.is_scale ? "" : group.hasTwoPoles ? `pole${word.pole}` : "lone";
    if (!word.isSecondSense) words.set(word.adjective, Object.assign(word, { senses: [word] }));
  }
  group.leftToRight = [...group.members].sort((a, b) => a.side - b.side || a.side * (a.strength - b.strength));
}
for (const word of run.groups.flatMap((group) => group.members)) {
  if (word.isSecondSense) words.get(word.adjective).senses.push(word);
}

// The evidence is most of the file, so it is unpacked after the scales are on the screen.
let evidence;
const unpacked = new Promise((resolve) => setTimeout(resolve)).then(async () => {
  const text = atob(byId("packed").textContent);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  evidence = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
});

function sketchOf({ adjective }) {
  const asRow = ([other, count, detail, text, source]) => ({ other, count, detail, text, source });
  return Object.fromEntries(evidence.parts.map((name, at) => [name, evidence.sketches[adjective][at].map(asRow)]));
}

const topicOf = (noun) => (Object.hasOwn(evidence.topics.nouns, noun) ? evidence.topics.nouns[noun] : null);

// The members of a group that its heat map compares, from left to right.
function mapped(group) {
  return group.leftToRight.filter((word) => word.at < evidence.pairs.maps[group.id]?.chance.length);
}

// Null unless one heat map holds both. A shared noun's counts come in the order that the words were given in.
function pairOf(first, second) {
  const map = evidence.pairs.maps[first.group.id];
  const [row, column] = [Math.max(first.at, second.at), Math.min(first.at, second.at)];
  if (first.group !== second.group || row === column || !map?.chance[row]) return null;
  const pair = Object.fromEntries(Object.entries(map).map(([name, triangle]) => [name, triangle[row][column]]));
  const nouns = pair.nouns.map(([noun, ...counts]) => ({ noun, counts: first.at === row ? counts.reverse() : counts }));
  return { ...pair, nouns, reason: evidence.pairs.reasons[pair.reason] };
}
