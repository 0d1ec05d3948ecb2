function groupCard(group) {
  return element(
    "section",
    { class: "card", id: `group-${group.id}` },
    element(
      "div",
      { class: "heading" },
      element("h2", {}, group.name),
      element("span", { class: "nouns quiet" }, group.nouns.join(", ")),
      element("span", { class: "quiet" }, `cohesion ${percent(group.cohesion)}`),
    ),
    group.is_scale ? axis(group) : element("div", { class: "list" }, group.members.map(wordButton)),
    heatMapOnRequest(group),
  );
}

function aloneCard(groups) {
  const members = groups.map((group) => group.members[0]).sort((a, b) => b.frequency - a.frequency);
  const list = element("div", { class: "list" }, members.map(wordButton));
  return element("section", { class: "card" }, element("h2", {}, "Left alone"), list);
}
