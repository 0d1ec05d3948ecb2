// The view by noun: the scales used of it, and how favourably, overall and for each value of a field.

const [SCALES_SHOWN, VALUES_SHOWN, WORDS_SHOWN] = [8, 10, 14];

const RARER = "The report has tone and subsets for the commonest nouns alone.";

const byCount = (counts) => Object.entries(counts).sort((a, b) => b[1] - a[1]);
const total = (...tallies) => tallies.flatMap(Object.values).reduce((sum, count) => sum + count, 0);

function tallies(noun, counts, not = "") {
  const box = cloud([]);
  const item = ([word, count]) => link({ noun, word }, { class: "word" }, not, word, countLabel(count));
  return total(counts) > 0 && [box, firstFew(box, byCount(counts), item, WORDS_SHOWN, "words")];
}

// A rarer noun has no examples of its own, but its adjectives' sketches may quote it.
function examplesFor(noun, adjectives, examples) {
  if (examples?.length) return examples.map((example) => quotedExample(example, [...adjectives, noun]));
  const quoting = (adjective) => {
    const { nouns, subjects } = sketchOf({ adjective });
    const row = [...subjects, ...nouns].find(({ other, text }) => other === noun && text);
    return row ? [quotation(row, [adjective, noun])] : [];
  };
  return adjectives.flatMap(quoting).slice(0, 3);
}

function scaleUse(noun, [id, [counts, negated, valence, examples]]) {
  const group = groups.get(id);
  const ranked = byCount(counts).map(([adjective]) => adjective);
  const said = group.leftToRight.filter((word) => ranked.includes(word.adjective));
  const members = said.map((word) => {
    const count = counts[word.adjective];
    const commoner = said.filter((other) => other.pole === word.pole && counts[other.adjective] > count);
    return { ...word, count, frequency: count, isLeading: commoner.length < WORDS_SHOWN / 2 };
  });
  const line = members.length > 0 && scale({ ...group, members, leftToRight: members }, { noun }, []);
  const summary = [counted(total(counts, negated), "mention"), valence !== undefined && ` · tone ${signed(valence, 2)}`];
  return element(
    "article",
    { class: "card use" },
    element("header", {}, element("h2", {}, groupLink(group)), element("span", { class: "note" }, summary)),
    line.node,
    tallies(noun, negated, "not "),
    examplesFor(noun, [...new Set([...ranked, ...Object.keys(negated)])], examples),
  );
}

function fieldCard(noun, field, isOpen) {
  const usual = topicOf(noun).overall.unfavourable;
  const at = field.nouns.indexOf(noun);
  const cases = field.values.map((value) => ({ label: valueLink(field, value), subset: value.nouns[at], usual }));
  const rest = field.count > cases.length && note(largestOf(field), " For all, use ", aboutBy(noun, field), ".");
  const table = verdictTable(field.name, field.isNumeric ? cases : largestFirst(cases), VALUES_SHOWN);
  const title = element("summary", {}, element("h2", {}, `By ${field.name}`));
  return element("details", { class: "card", ...(isOpen && { open: "" }) }, title, table, rest);
}

const aboutBy = (noun, field) => command("about", noun, "--by", field.name);

function nounHeader(noun, topic) {
  const { overall } = topic ?? {};
  const { note: missing, fields } = evidence.topics;
  const namesakes = readings(noun).filter(({ address }) => address.group || words.has(address.word));
  const unshown = fields.find((field) => !field.nouns.includes(noun));
  const mentions = (missing ? "at least " : "") + counted(vocabulary().nouns.get(noun), "time");
  const further = unshown ? aboutBy(noun, unshown) : command("about", noun);
  return element(
    "section",
    { class: "card topic" },
    element("h2", {}, noun),
    paragraph(
      `An adjective is said of it ${mentions}`,
      overall ? `, in ${counted(overall.documents, "document")}. ${verdict(overall)}` : ".",
    ),
    namesakes.map(({ address, name, kind }) => paragraph("See also ", link(address, {}, name), ` (${kind}).`)),
    (!overall || unshown) && note(withCode(missing ?? RARER), " See also ", further, "."),
    noExamples(),
  );
}

function nounPage({ noun }) {
  if (!vocabulary().nouns.has(noun)) return { status: notCounted(noun) };
  const topic = topicOf(noun);
  const node = element("div", {}, nounHeader(noun, topic));
  if (!topic) return { node };
  const fields = fieldsOfRun().filter((field) => field.nouns.includes(noun));
  const { none, ...scales } = topic.scales;
  const size = ([, [counts, negated]]) => total(counts, negated);
  const name = ([id]) => groups.get(id).name;
  const uses = Object.entries(scales).sort((a, b) => size(b) - size(a) || (name(a) < name(b) ? -1 : 1));
  const others = [element("h2", {}, "On no scale"), tallies(noun, none[0]), tallies(noun, none[1], "not ")];
  const cards = element("div");
  filled(node, {}, [
    fields.map((field, at) => fieldCard(noun, field, at === 0)),
    cards,
    firstFew(cards, uses, (use) => scaleUse(noun, use), SCALES_SHOWN, "scales"),
    total(...none) > 0 && element("section", { class: "card" }, others),
  ]);
  return { node };
}

function nounsPage() {
  const nouns = [...vocabulary().nouns.keys()];
  const judged = nouns.filter((noun) => topicOf(noun)?.overall);
  const cases = judged.map((noun) => ({ label: nounLink(noun), subset: topicOf(noun).overall }));
  const listed = cases.length ? verdictTable("Noun", largestFirst(cases)) : cloud(nouns.slice(0, 100).map(nounLink));
  if (!nouns.length) return { status: "No adjective is said of any noun." };
  const status = ["The nouns that most is said of. Search for any other. ", withCode(evidence.topics.note ?? "")];
  return { node: element("div", { class: "card" }, listed), status };
}
