// How favourably a noun is spoken of, by the document: in a sentence, or in a table with a row for each case.

const share = (value) => `${(100 * value).toFixed(1)}%`;
const interval = ({ low, high }) => `${(100 * low).toFixed(1)}–${share(high)}`;
const largestFirst = (cases) => cases.toSorted((a, b) => b.subset.documents - a.subset.documents);
const TOO_FEW = "too few to tell";

function verdict(subset) {
  if (subset.too_few) return `That is ${TOO_FEW} how favourable they are.`;
  const { unfavourable, valence } = subset;
  return `Of those, ${share(unfavourable)} are unfavourable (likely range ${interval(subset)}). ${tone(valence)}`;
}

// Each case has a label and a subset, and perhaps a `usual` share to be set against.
function verdictTable(title, cases, rowsShown = Infinity) {
  const plotted = cases.filter(({ subset }) => !subset.too_few);
  const widest = Math.max(0.05, ...plotted.flatMap(({ subset, usual }) => [subset.high, usual ?? 0]));
  const mark = (kind, from, to = from) => {
    const style = `left: ${(100 * from) / widest}%; width: ${(100 * (to - from)) / widest}%`;
    return element("i", { class: kind, style });
  };
  function row({ label, subset, usual }) {
    const head = [element("th", { scope: "row" }, label), element("td", {}, number(subset.documents))];
    if (subset.too_few) return element("tr", {}, head, element("td", { colspan: 3, class: "note" }, TOO_FEW));
    const { low, high, unfavourable } = subset;
    const marks = [usual >= 0 && mark("usual", usual), mark("range", low, high), mark("dot", unfavourable)];
    return element(
      "tr",
      {},
      head,
      element("td", {}, share(unfavourable), " ", element("small", {}, interval(subset))),
      element("td", { class: "plot" }, element("div", {}, marks)),
      element("td", {}, signed(subset.valence, 2)),
    );
  }
  const heading = (text) => element("th", { scope: "col", class: text ? "" : "plot" }, text);
  const head = element("tr", {}, [title, "Documents", "Unfavourable", "", "Tone"].map(heading));
  const body = element("tbody");
  const hasLine = plotted.some(({ usual }) => usual >= 0);
  return [
    element("table", { class: "figures verdicts" }, element("thead", {}, head), body),
    firstFew(body, cases, row, rowsShown, "rows"),
    note(
      "Each share is followed by its likely range (a 95% interval). Tone runs from −1, worst, to +1, best.",
      hasLine && element("span", { class: "plot" }, " An upright line marks all documents."),
    ),
  ];
}
