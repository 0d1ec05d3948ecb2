// What a query may mean: an adjective or a noun in any form, the name of a group, or two words to compare.

const fold = (text) => text.normalize("NFC").trim().toLowerCase().replaceAll("’", "'").replace(/\s+/g, " ");

let known;
function vocabulary() {
  const { adjectives, nouns, degrees, plurals, uninflected, modifiers } = evidence.vocabulary;
  const spellings = (word) => sketchOf(word).spellings.map((row) => [row.other, word.adjective]);
  return (known ??= {
    adjectives: new Map([...adjectives, ...[...words.values()].map((word) => [word.adjective, word.frequency])]),
    nouns: new Map(nouns),
    degrees: new Map(Object.entries(degrees)),
    plurals: new Map(Object.entries(plurals)),
    spellings: new Map([...words.values()].flatMap(spellings)),
    uninflected: new Set(uninflected),
    modifiers: new Set(modifiers),
  });
}

// The adjectives that it might be a degree of.
function positives(form) {
  const { degrees, uninflected } = vocabulary();
  if (degrees.has(form)) return [degrees.get(form)];
  const stem = form.replace(/e(r|st)$/, "");
  if (stem === form || stem.length < 3 || uninflected.has(form)) return [];
  return [`${stem}e`, stem, stem.replace(/i$/, "y"), stem.replace(/(.)\1$/, "$1")];
}

function singulars(form) {
  const irregular = form.replace(/\p{L}+$/u, (last) => vocabulary().plurals.get(last) ?? last);
  const endings = [[/(?<!s)s$/, ""], [/(?<=[sxzo]|[cs]h)es$/, ""], [/ies$/, "y"], [/men$/, "man"]];
  return [form, irregular, ...endings.map((ending) => form.replace(...ending))];
}

function commonest(forms, counts) {
  return forms.filter((form) => counts.has(form)).sort((a, b) => counts.get(b) - counts.get(a))[0];
}

// "More comfortable" and "not very clean" are found by leaving off their adverbs, one at a time.
function adjectiveFor(query) {
  const { adjectives, spellings, modifiers } = vocabulary();
  const form = query.replaceAll(" ", "-");
  const whole = words.has(form) ? form : commonest([form, spellings.get(form), ...positives(form)], adjectives);
  const [, adverb, rest] = query.match(/^(\S+) (.+)/) ?? [];
  const isOneWord = words.has(whole) && !/^(more|most|less|least)$/.test(adverb); // "well known"
  const graded = !isOneWord && (modifiers.has(adverb) || adverb?.endsWith("ly")) && adjectiveFor(rest);
  return graded || whole;
}

const nounFor = (query) => commonest(singulars(query), vocabulary().nouns);

// The likeliest first. Each has an address, and says what it is.
function readings(query) {
  const { adjectives, nouns } = vocabulary();
  const [adjective, noun] = [adjectiveFor(query), nounFor(query)];
  const found = [];
  if (adjective) {
    const word = words.get(adjective);
    const uses = adjectives.get(adjective);
    // The noun "cleaner" competes with the inflected uses of "clean", not with all of them.
    const isDegree = word && positives(query).includes(adjective);
    const weight = isDegree ? sketchOf(word).degrees.reduce((sum, row) => sum + row.count, 0) : uses;
    const kind = `adjective, ${counted(uses, "use")}${word ? "" : ", counted but not grouped"}`;
    found.push({ address: { word: adjective }, name: adjective, kind, weight });
  }
  if (noun) {
    const kind = `noun, described ${counted(nouns.get(noun), "time")}`;
    found.push({ address: { noun }, name: noun, kind, weight: nouns.get(noun) });
  }
  for (const group of run.groups.filter((each) => fold(each.name) === query && each.section !== "alone")) {
    found.push({ address: { group: group.id }, name: group.name, kind: group.is_scale ? "scale" : "group", weight: 0 });
  }
  const [first, second, third] = query.split(/ (?:and|or|vs\.?|versus) |, ?| /).map(adjectiveFor);
  if (!found.length && !third && first !== second && words.has(first) && words.has(second)) {
    found.push({ address: { word: first, with: second }, name: `${first} and ${second}`, kind: "compared" });
  }
  // A compound noun is counted under its last word. "Front desk" means that sooner than a stray "front-desk".
  const isPhrase = query.includes(" ") && !found.some(({ address }) => address.with || address.group);
  const head = isPhrase && nounFor(query.split(" ").at(-1));
  if (head) {
    const weight = words.get(adjective)?.group.members.length > 1 ? -1 : Infinity;
    const kind = ["noun. For the whole phrase, use ", command("about", query)];
    found.push({ address: { noun: head }, name: head, kind, weight });
  }
  return found.sort((a, b) => b.weight - a.weight);
}

// The grouped adjectives that it means or begins, and the groups that hold them, bear its name or are said of it.
function matches(query) {
  const exact = words.get(adjectiveFor(query));
  const begun = [...words.values()].filter((word) => word.adjective.startsWith(query));
  const found = [exact ?? [], begun.sort((a, b) => b.frequency - a.frequency)].flat();
  const noun = nounFor(query);
  const named = run.groups.filter((group) => fold(group.name) === query || group.nouns.includes(noun));
  const homes = (word) => word?.senses.map((sense) => sense.group) ?? [];
  return { found, groups: [...new Set([...homes(exact), ...named, ...found.flatMap(homes)])] };
}

function nearMatches(query) {
  const reach = query.length > 4 ? 2 : 1;
  const { adjectives, nouns } = vocabulary();
  const near = [...adjectives, ...nouns]
    .filter(([word, count]) => (count >= 5 || words.has(word)) && Math.abs(word.length - query.length) <= reach)
    .map(([word, count]) => ({ word, count, edits: edits(query, word) }))
    .filter((match) => match.edits <= reach)
    .sort((a, b) => a.edits - b.edits || b.count - a.count);
  return [...new Set(near.map((match) => match.word))].slice(0, 5);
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

function notCounted(query) {
  const scope = evidence.vocabulary.isAbridged ? "the commonest of " : "";
  return `“${query}” is not among ${scope}the adjectives and nouns that this run counted.`;
}
