// The view by subset: the values of each field side by side, and what sets one apart from the rest.

const [NOUNS_ACROSS, NOUNS_DOWN] = [12, 25];
const NEGATED_SHOWN = 4;
const HOW_TO_GET_SUBSETS =
  "To compare makes, cities or scores, count by a field of your records: repeat `adjspark run` with `--by FIELD`.";

// In the order of their values if those are numbers, and otherwise largest first.
function fieldsOfRun() {
  return evidence.topics.fields.map((field) => {
    const isNumeric = field.values.every(({ value }) => Number.isFinite(Number(value)));
    return { ...field, isNumeric, values: field.values.toSorted((a, b) => isNumeric && a.value - b.value) };
  });
}

const conditionFor = (field, { value }) => `${field.name}=${value}`;
const valueLink = (field, value) => link({ where: conditionFor(field, value) }, {}, value.value || "(none)");
const largestOf = (field) => `These are the ${field.values.length} largest of ${number(field.count)} values.`;

function comparisonCard(field) {
  const nouns = field.nouns.slice(0, NOUNS_ACROSS);
  const shares = field.values.flatMap((value) => value.nouns.slice(0, NOUNS_ACROSS).filter((each) => !each.too_few));
  const highest = Math.max(0.05, ...shares.map((each) => each.unfavourable));
  const cell = ({ too_few, unfavourable }) =>
    too_few
      ? element("td", { "aria-label": TOO_FEW }, "·")
      : element("td", { class: "heat", style: `--chance: ${percent(unfavourable / highest)}` }, percent(unfavourable));
  const row = (value) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, valueLink(field, value)),
      element("td", {}, number(value.documents)),
      value.nouns.slice(0, NOUNS_ACROSS).map(cell),
    );
  const headings = ["documents", ...nouns.map(nounLink)].map((heading) => element("th", { scope: "col" }, heading));
  const head = element("thead", {}, element("tr", {}, element("td"), headings));
  const table = element("table", { class: "grid matrix" }, head, element("tbody", {}, field.values.map(row)));
  return element(
    "section",
    { class: "card" },
    element("h2", {}, `By ${field.name}`),
    note(
      `Of the documents that describe each noun, the share that is unfavourable. A dot means ${TOO_FEW}. `,
      "Choose a value or a noun for more. ",
      field.count > field.values.length && largestOf(field),
    ),
    element("div", { class: "scroller" }, table),
  );
}

function subsetsPage() {
  const fields = fieldsOfRun();
  if (fields.length) return { node: element("div", {}, fields.map(comparisonCard)) };
  const advice = [
    element("h2", {}, "No subsets"),
    evidence.topics.note && paragraph(withCode(evidence.topics.note)),
    paragraph(withCode(HOW_TO_GET_SUBSETS)),
  ];
  return { node: element("section", { class: "card topic" }, advice) };
}

function keywordPart(isHere, plain, negated, page) {
  const said = [...plain.map((each) => [each, ""]), ...negated.slice(0, NEGATED_SHOWN).map((each) => [each, "not "])];
  function row([{ adjective, count, other_count, ratio, example }, not]) {
    const onward = link({ ...page, word: adjective }, {}, `Go to ${adjective}`);
    const figures = [...(isHere ? [count, other_count] : [other_count, count]), `${ratio.toFixed(1)}×`];
    return evidenceRow({ example }, { label: not + adjective, figures, marked: [adjective], onward });
  }
  const none = [note("No adjective is clearly commoner: there may be too few to tell.")];
  const title = isHere ? "Said more here" : "Said less here";
  return part(title, "here, elsewhere, ratio", said.length ? said.map(row) : none, "shared");
}

function subsetPage({ where }) {
  const all = fieldsOfRun().flatMap((field) => field.values.map((value) => [field, value]));
  const [field, value] = all.find((pair) => conditionFor(...pair) === where) ?? [];
  if (!field) return { status: `The report has no subset “${where}”.` };
  const { contrast } = value;
  const keywords = contrast && [
    keywordPart(true, contrast.first, contrast.first_negated, { where }),
    keywordPart(false, contrast.second, contrast.second_negated, { where }),
  ];
  const others = command("contrast", where, `${field.name}!=${value.value}`);
  const usual = (noun) => topicOf(noun).overall.unfavourable;
  const cases = field.nouns.map((noun, at) => ({ label: nounLink(noun), subset: value.nouns[at], usual: usual(noun) }));
  const header = element(
    "section",
    { class: "card topic" },
    element("h2", {}, `${field.name}: ${value.value || "(none)"}`),
    paragraph(`${counted(value.documents, "document")}. `, contrast && "These adjectives best tell them from the rest."),
    contrast && note("The most telling come first. The ratio of their uses allows for the amounts of text."),
    noExamples(),
    contrast ? element("div", { class: "parts" }, keywords) : note("For its typical adjectives, use ", others, "."),
  );
  const table = verdictTable("Noun", largestFirst(cases), NOUNS_DOWN);
  const byNoun = element("section", { class: "card" }, element("h2", {}, "By noun"), table);
  return { node: element("div", {}, header, byNoun) };
}
