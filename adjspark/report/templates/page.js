// What is on the screen: a section or a search, and the word whose evidence is open.

const PAGE = 20;
const sections = {
  scales: run.groups.filter((group) => group.is_scale),
  sets: run.groups.filter((group) => !group.is_scale && group.members.length > 1),
  alone: run.groups.filter((group) => group.members.length === 1),
};
const NOTES = {
  scales: sections.scales.length ? "" : "No group has the evidence to be called a scale. More text may bring some out.",
  sets: "Groups whose words belong together, but are not degrees of one property.",
  alone: "Adjectives that fit no group well enough.",
};
const state = { section: ["scales", "sets", "alone"].find((name) => sections[name].length), waiting: [], found: [], chosen: null, opener: null };

function list(shown, found, ...status) {
  resizes.disconnect();
  Object.assign(state, { waiting: [...shown], found });
  byId("groups").replaceChildren();
  byId("status").replaceChildren(...status);
  showMore();
  scrollTo(0, Math.min(scrollY, document.querySelector(".masthead").offsetHeight));
}

function showMore() {
  const wanted = state.found.map((word) => word.adjective);
  const cards = state.waiting.splice(0, PAGE).map((group) => card(group, wanted, async (...pair) => openPanel(await pairEvidence(...pair), null)));
  byId("groups").append(...cards);
  byId("more").hidden = !state.waiting.length;
  drawAxes(cards.flatMap((each) => [...each.querySelectorAll(".axis")]));
  markWords();
}

function markWords() {
  const found = new Set(state.found.map((word) => word.adjective));
  for (const label of document.querySelectorAll("main .word")) {
    label.classList.toggle("found", found.has(label.dataset.word));
    label.classList.toggle("chosen", label.dataset.word === state.chosen);
  }
}

function markSection(name) {
  for (const tab of document.querySelectorAll("nav button")) tab.setAttribute("aria-current", tab.dataset.view === name);
  byId("about").hidden = name !== "about";
}

function showSection(name) {
  state.section = name;
  byId("search").value = "";
  markSection(name);
  list(name === "alone" ? [] : (sections[name] ?? []), [], NOTES[name] ?? "");
  if (name === "alone" && sections.alone.length) {
    const alone = sections.alone.map((group) => group.members[0]).sort((a, b) => a.adjective.localeCompare(b.adjective));
    byId("groups").append(element("div", { class: "card" }, cloud(alone)));
  }
}

function showSearch() {
  const query = fold(byId("search").value);
  if (!query) return showSection(state.section);
  markSection(null);
  const { found, groups: matching } = search(query);
  if (matching.length) return list(matching, found, `${number(matching.length)} ${matching.length === 1 ? "group" : "groups"} for “${query}”`);
  const near = nearMatches(query).map((word) => button({ class: "link", "data-word": word.adjective }, word.adjective));
  const offer = near.length ? [" Did you mean ", ...near.flatMap((link) => [", ", link]).slice(1), "?"] : [];
  list([], [], `No grouped adjective or typical noun matches “${query}”.`, ...offer);
}

function showGroup(group) {
  if (!byId(`group-${group.id}`)) {
    byId("search").value = "";
    markSection(null);
    list([group], []);
  }
  byId(`group-${group.id}`).scrollIntoView({ block: "nearest" });
}

function openPanel(contents, adjective) {
  if (!byId("panel").contains(document.activeElement)) state.opener = document.activeElement;
  byId("evidence").replaceChildren(...contents);
  setPanel(true, adjective);
  byId("panel").focus({ preventScroll: true });
  byId("panel").scrollTop = 0;
}

function closePanel() {
  setPanel(false, null);
  state.opener?.focus({ preventScroll: true });
}

function setPanel(isOpen, adjective) {
  state.chosen = adjective;
  byId("evidence").hidden = !isOpen;
  byId("guide").hidden = isOpen;
  document.body.classList.toggle("reading", isOpen);
  history.replaceState(null, "", adjective ? `#${new URLSearchParams({ word: adjective })}` : "#");
  markWords();
}

async function openWord(word) {
  const contents = await wordEvidence(word);
  if (!document.querySelector(`#groups [data-word="${CSS.escape(word.adjective)}"]`)) {
    byId("search").value = "";
    markSection(null);
    list([word.group], [word]);
  }
  openPanel(contents, word.adjective);
}

function followAddress() {
  const word = wordFor(fold(new URLSearchParams(location.hash.slice(1)).get("word") ?? ""));
  if (word) openWord(word).then(() => showGroup(word.group));
}

document.addEventListener("click", ({ target }) => {
  const { word, group, view } = target.closest("button")?.dataset ?? {};
  if (word) openWord(words.get(word));
  if (view) showSection(view);
  if (target.id === "close" || (group && getComputedStyle(byId("panel")).position === "fixed")) closePanel();
  if (group) showGroup(groups.get(Number(group)));
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !byId("evidence").hidden) {
    event.preventDefault();
    closePanel();
  } else if (event.key === "/" && event.target !== byId("search")) {
    event.preventDefault();
    byId("search").select();
  }
});
byId("search").addEventListener("input", showSearch);
byId("finder").addEventListener("submit", (event) => {
  event.preventDefault();
  if (state.found.length) openWord(state.found[0]);
});
byId("more").addEventListener("click", showMore);
byId("theme").addEventListener("click", () => {
  const { dataset } = document.documentElement;
  const now = dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  dataset.theme = now === "dark" ? "light" : "dark";
});
addEventListener("hashchange", followAddress);
new IntersectionObserver((entries) => entries.at(-1).isIntersecting && showMore(), { rootMargin: "600px" }).observe(byId("more"));

for (const [name, members] of Object.entries(sections)) document.querySelector(`[data-view="${name}"] span`).textContent = number(members.length);
showSection(state.section);
if (!sections.scales.length) byId("status").prepend(`${NOTES.scales} `);
followAddress();
