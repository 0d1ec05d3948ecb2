// A group's heat map: the chance that each two members measure one property.

const NUMBERED = 14; // with more members, the cells are too small for figures
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

function heatMap(group, page) {
  const members = mapped(group);
  if (!members.length) return note("There is no heat map, since these results were made with an earlier model.");
  const hasFigures = members.length <= NUMBERED;

  function cell(first, second) {
    if (first === second) return element("td");
    const { chance } = pairOf(first, second);
    const title = `${first.adjective} and ${second.adjective}: ${percent(chance)}`;
    const attributes = { class: "heat", style: `--chance: ${percent(chance)}`, title, "aria-label": title, tabindex: -1 };
    const address = { ...page, word: first.adjective, with: second.adjective };
    return element("td", {}, link(address, attributes, hasFigures && (100 * chance).toFixed()));
  }

  const label = (word, scope) => element("th", { scope, class: word.colour }, element("span", {}, word.adjective));
  const row = (first) => element("tr", {}, label(first, "row"), members.map((second) => cell(first, second)));
  const table = element(
    "table",
    { class: "grid heatmap", style: `--cell: ${hasFigures ? 26 : 15}px`, keydown: moveInMap },
    element("thead", {}, element("tr", {}, element("td"), members.map((word) => label(word, "col")))),
    element("tbody", {}, members.map(row)),
  );
  table.querySelector("a").tabIndex = 0;
  const scope = members.length < group.members.length - group.second_senses && `the ${members.length} commonest`;
  return part("Chance that two words measure the same thing", scope, [
    note(hasFigures ? "In per cent." : "The more colour, the likelier.", " Choose a square to see why."),
    element("div", { class: "scroller" }, table),
  ]);
}

function moveInMap(event) {
  if (!(event.key in ARROWS) || event.altKey || event.metaKey) return; // with those, an arrow is Back or Forward
  event.preventDefault();
  const [down, right] = ARROWS[event.key];
  const from = event.target.closest("td");
  for (const steps of [1, 2]) { // the second steps over the diagonal
    const row = event.currentTarget.rows[from.parentNode.rowIndex + steps * down];
    const next = row?.cells[from.cellIndex + steps * right]?.querySelector("a");
    if (next) return next.focus();
  }
}
