// `chances` is the lower triangle for the group's commonest members, in per cent.
function heatMap(group, chances) {
  const shown = group.inOrder.map((member) => [member.adjective, group.members.indexOf(member)]).filter(([, at]) => at < chances.length);
  const cell = (row, column) => {
    if (row === column) return element("td", {});
    const chance = chances[Math.max(row, column)][Math.min(row, column)];
    const made = element("td", { class: chance > 70 ? "deep" : "" }, String(chance));
    made.style.background = `rgba(var(--heat), ${chance / 100})`;
    return made;
  };
  return element(
    "table",
    { class: "heat" },
    element("tr", {}, element("td", {}), shown.map(([word]) => element("th", { scope: "col" }, element("span", {}, word)))),
    shown.map(([word, row]) => element("tr", {}, element("th", { scope: "row" }, word), shown.map(([, column]) => cell(row, column)))),
  );
}

function heatMapOnRequest(group) {
  const details = element("details", {}, element("summary", {}, "Similarity heat map"));
  const fill = async () => {
    const note = element("p", { class: "quiet" }, "The chance, in per cent, that two words measure one property.");
    details.append(element("div", { class: "scroll" }, heatMap(group, (await evidence()).maps[group.id])), note);
  };
  details.addEventListener("toggle", fill, { once: true });
  return details;
}
