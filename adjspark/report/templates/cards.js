// A group in the list: its words, and on request its heat map and the patterns that order it.

const MOST_PATTERNS = 14;

function cloud(members) {
  return element("div", { class: "cloud" }, members.map(wordButton));
}

// A long scale opens with its most used words, and with any that are being looked for.
function scale(group, wanted) {
  const shown = group.leftToRight.filter((word) => word.isLeading || wanted.includes(word.adjective));
  const box = element("div", {}, axis(group, shown));
  function showAll() {
    box.replaceChildren(axis(group, group.leftToRight));
    drawAxes([box.firstChild]);
    box.querySelector(".word").focus({ preventScroll: true });
  }
  if (shown.length < group.members.length) box.append(button({ class: "link", click: showAll }, `Show all ${group.members.length} words`));
  return box;
}

function card(group, wanted, onPair) {
  const inside = element("div", { class: "inside", hidden: "" });

  async function toggle({ currentTarget: opener }) {
    if (!inside.firstChild) {
      const patterns = (await patternsAmong(group.members)).slice(0, MOST_PATTERNS);
      const none = [element("p", { class: "note" }, "No pattern joins two of these words. The order rests on other evidence.")];
      const order = group.is_scale ? [part("Intensity patterns", "count", patterns.length ? patterns : none)] : [];
      inside.replaceChildren(await heatMap(group, onPair), ...order);
    }
    inside.hidden = !inside.hidden;
    opener.setAttribute("aria-expanded", !inside.hidden);
  }

  const hasPairs = group.members.length > 1;
  const steadiness = group.members.reduce((sum, word) => sum + word.steadiness, 0) / group.members.length;
  const scores = `cohesion ${percent(group.cohesion)}${run.restarts > 1 ? ` · steady ${percent(steadiness)}` : ""}`;
  const meaning = "Cohesion: the mean chance that two members share a property. Steady: how often restarts keep two members together.";
  return element(
    "article",
    { class: "card", id: `group-${group.id}` },
    element(
      "header",
      {},
      element("h2", {}, hasPairs ? group.name : "Left alone", hasPairs && element("span", { class: "note" }, ` ${group.id}`)),
      element("span", { class: "typical", title: "Typical nouns" }, group.nouns.join(", ")),
      hasPairs && element("span", { class: "note", title: meaning }, scores),
      hasPairs && button({ class: "quiet", "aria-expanded": false, click: toggle }, "Heat map"),
    ),
    group.is_scale ? scale(group, wanted) : cloud(group.members),
    inside,
  );
}
