// The pages that list groups: the three sections, and the results of a search.

const NOTES = {
  scales: "",
  sets: "Groups whose words belong together, but are not degrees of one property.",
  alone: "Adjectives that fit no group well enough.",
};
const NO_SCALES = "No group has the evidence to be called a scale. More text may bring some out.";

const inSection = (view) => run.groups.filter((group) => group.section === view);

function sectionPage({ view }) {
  const shown = inSection(view);
  const notes = [!inSection("scales").length && NO_SCALES, NOTES[view], !shown.length && "This run has none."];
  const status = notes.filter(Boolean).join(" ");
  if (view !== "alone" || !shown.length) return { ...cardList(shown, {}), status };
  const alone = shown.map((group) => group.members[0]).sort((a, b) => a.adjective.localeCompare(b.adjective));
  return { node: element("div", { class: "card" }, cloud(alone.map((word) => wordLink(word)))), status };
}

// A word opens beside the results, so that Back is not needed to try another.
const addressOf = ({ address }, search) => (address.word && !address.with ? { ...address, search } : address);

function searchPage({ search }) {
  const query = fold(search);
  const { found, groups: shown } = matches(query);
  const meant = readings(query);
  if (!meant.length && !shown.length) {
    const near = nearMatches(query).map((word) => link(readings(word)[0].address, {}, word));
    return { status: [notCounted(query), near.length > 0 && [" Did you mean ", separated(near), "?"]] };
  }
  const wanted = found.map((word) => word.adjective);
  const cards = cardList(shown, { search }, wanted);
  const item = (reading) => element("li", {}, link(addressOf(reading, search), {}, reading.name), " ", reading.kind);
  return {
    node: element("div", {}, meant.length > 0 && element("ul", { class: "card readings" }, meant.map(item)), cards.node),
    reveal: cards.reveal,
    status: `Results for “${query}”${shown.length ? `, in ${counted(shown.length, "group")}` : ""}.`,
  };
}
