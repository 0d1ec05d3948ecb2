// A group's heat map: the chance that each two members measure one property.

const NUMBERED = 14; // with more members, the cells are too small for figures
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

async function heatMap(group, onChoice) {
  const triangles = (await evidence).maps[group.id];
  if (!triangles) return element("p", { class: "note" }, "There is no heat map, since these results were made with weights for an earlier model.");
  const members = group.leftToRight.filter((word) => word.at < triangles[0].length);
  const hasFigures = members.length <= NUMBERED;

  function cell(first, second) {
    if (first === second) return element("td");
    const [chance, prior, corpus] = triangles.map((rows) => rows[Math.max(first.at, second.at)][Math.min(first.at, second.at)]);
    const title = `${first.adjective} and ${second.adjective}: ${chance}%`;
    const attributes = { class: chance > 62 ? "deep" : "", style: `--chance: ${chance}%`, title, "aria-label": title, tabindex: -1 };
    return element("td", {}, button({ ...attributes, click: () => onChoice(first, second, { chance, prior, corpus }) }, hasFigures && String(chance)));
  }

  const top = members.map((word) => element("th", { scope: "col", class: word.colour }, element("span", {}, word.adjective)));
  const rows = members.map((first) =>
    element("tr", {}, element("th", { scope: "row", class: first.colour }, first.adjective), members.map((second) => cell(first, second))),
  );
  const table = element(
    "table",
    { class: "heatmap", style: `--cell: ${hasFigures ? 26 : 15}px`, keydown: moveInMap },
    element("thead", {}, element("tr", {}, element("th"), top)),
    element("tbody", {}, rows),
  );
  table.querySelector("button").tabIndex = 0;
  const scope = members.length < group.members.length ? `the ${members.length} commonest, %` : "%";
  return element("section", {}, heading("Chance of one property", scope), element("div", { class: "scroller" }, table));
}

function moveInMap(event) {
  if (!(event.key in ARROWS)) return;
  event.preventDefault();
  const [down, right] = ARROWS[event.key];
  const from = event.target.closest("td");
  for (const steps of [1, 2]) { // the second steps over the diagonal
    const next = event.currentTarget.rows[from.parentNode.rowIndex + steps * down]?.cells[from.cellIndex + steps * right]?.querySelector("button");
    if (next) return next.focus();
  }
}
