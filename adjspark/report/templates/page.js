// Draws what the address says, and keeps the reader's place and focus from one address to the next.

const main = document.querySelector("main");
const [panel, facts] = [byId("panel"), byId("about")];
const VIEWS = new Map([
  ...Object.keys(NOTES).map((view) => [view, sectionPage]),
  ["nouns", nounsPage],
  ["subsets", subsetsPage],
  ["run", () => ({ node: facts })],
]);
const PAGES = {
  search: { build: searchPage },
  noun: { build: nounPage, tab: "nouns" },
  where: { build: subsetPage, tab: "subsets" },
};
const FIRST_VIEW = Object.keys(NOTES).find((view) => inSection(view).length);
const TITLE = document.title;
const pages = new Map(); // kept, so that what was opened on one is still open on the way back
let shown = {};

// An address may have been typed, so its words are looked up, and one that names no page has its group's.
function resolved(address) {
  const base = (typed, counts, find) => (counts.has(typed) ? typed : (find(fold(typed)) ?? typed));
  for (const key of ["word", "with"]) address[key] &&= base(address[key], vocabulary().adjectives, adjectiveFor);
  address.noun &&= base(address.noun, vocabulary().nouns, nounFor);
  const group = groups.get(address.group) ?? words.get(address.word)?.group;
  const view = VIEWS.has(address.view) ? address.view : (group?.section ?? FIRST_VIEW);
  const key = Object.keys(PAGES).find((each) => address[each]);
  return { address, group, page: key ? only([key], address) : { view } };
}

function showPage(page) {
  const key = hashOf(page);
  const { build, tab } = PAGES[Object.keys(page)[0]] ?? { build: VIEWS.get(page.view), tab: page.view };
  const built = key === shown.key ? shown.built : (pages.get(key) ?? build(page));
  if (!page.search) pages.set(key, built);
  if (key !== shown.key) {
    byId("page").replaceChildren(built.node ?? "");
    byId("status").replaceChildren(element("span", {}, built.status));
  }
  for (const each of document.querySelectorAll("nav a")) each.ariaCurrent = each.hash === hashOf({ view: tab });
  byId("to-guide").href = hashOf({ ...page, guide: "open" });
  byId("close").href = key;
  return { key, built };
}

function showPanel(address) {
  const { word } = address;
  const { title, colour, contents } = word ? (address.with ? pairPanel(word, address.with) : wordPanel(word)) : {};
  const isOpen = Boolean(word || address.guide);
  byId("title").replaceWith(element("h2", { id: "title", class: colour ?? "" }, title ?? "How to read this"));
  byId("evidence").replaceChildren(element("div", {}, contents));
  byId("guide").hidden = Boolean(word);
  byId("close").hidden = !isOpen;
  document.body.classList.toggle("reading", isOpen);
  panel.scrollTop = 0;
  return { title, isOpen };
}

const linksTo = (hash, among) => [...document.querySelectorAll(among)].filter((each) => each.hash === hash);
const unfold = (node) => node?.closest("details")?.setAttribute("open", "");

// The link on the page that stands for what the panel shows.
function markChosen(address, page) {
  main.querySelector(".chosen")?.classList.remove("chosen");
  const hashes = [{ ...address, ...page }, { ...address, view: "" }].map(hashOf);
  const links = address.word ? hashes.flatMap((hash) => linksTo(hash, "main :is(.word, td a, details a)")) : [];
  const chosen = links.find((each) => each === document.activeElement) ?? links[0];
  chosen?.classList.add("chosen");
  unfold(chosen);
  return chosen;
}

function bringIntoView(target) {
  const { top, bottom } = target.getBoundingClientRect();
  const isInView = top >= document.querySelector(".toolbar").getBoundingClientRect().bottom && bottom <= innerHeight;
  const block = isInView ? "nearest" : bottom - top > innerHeight / 2 ? "start" : "center";
  target.scrollIntoView({ block, inline: "nearest" });
}

function keepPlace(followed = document.activeElement) {
  const place = { scroll: scrollY, panel: panel.scrollTop, hash: followed.hash, isInPanel: panel.contains(followed) };
  history.replaceState(place, "");
}

// Returns the link that the reader left by, if it is still there.
function restorePlace(place) {
  const more = main.querySelector(".more");
  while (more && !more.hidden && document.documentElement.scrollHeight < place.scroll + innerHeight) more.click();
  scrollTo(0, place.scroll);
  const [followed] = linksTo(place.hash, place.isInPanel ? "#panel a" : "main a");
  unfold(followed);
  panel.scrollTop = place.panel;
  return followed;
}

// The address is read after the only wait, so a slow view can never be drawn over a later one.
async function render({ isTyping = false } = {}) {
  if (shown.key || location.hash) await unpacked;
  const { address, group, page } = resolved(currentAddress());
  const before = shown;
  const { key, built } = showPage(page);
  if (group) built.reveal?.(group, address);
  const { title, isOpen } = showPanel(address);
  drawAxes();
  shown = { key, built, chosen: markChosen(address, page), guide: address.guide };
  document.title = printable([title ?? page.noun ?? page.where ?? page.search, TITLE].filter(Boolean).join(" · "));
  if (!isTyping) byId("search").value = page.search ?? "";

  const card = address.group && byId(`group-${address.group}`);
  const target = shown.chosen ?? card;
  const followed = history.state && restorePlace(history.state);
  if (!history.state && key !== before.key) scrollTo(0, Math.min(scrollY, byId("masthead").offsetHeight));
  if (target && !(history.state && before.key)) bringIntoView(target);
  if (isTyping || !(before.key || isOpen || card)) return;
  const opener = key === before.key && (before.guide ? byId("to-guide") : before.chosen);
  (followed || (isOpen ? panel : card || opener || main)).focus({ preventScroll: true });
}

function go(hash, { followed, isTyping } = {}) {
  keepPlace(followed);
  const isSameEntry = hash === location.hash || (isTyping && currentAddress().search && !currentAddress().word);
  history[isSameEntry ? "replaceState" : "pushState"](null, "", hash);
  return render({ isTyping });
}

document.addEventListener("click", (event) => {
  const followed = event.target.closest("a");
  if (!followed || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(followed.hash, { followed });
});
document.addEventListener("keydown", async (event) => {
  if (event.key === "Escape" && !byId("close").hidden) {
    event.preventDefault();
    byId("close").click();
  } else if (event.key === "/" && event.target !== byId("search")) {
    event.preventDefault();
    if (getComputedStyle(main).visibility === "hidden") await go(byId("close").hash); // the panel covers the box
    byId("search").select();
  }
});
byId("search").addEventListener("input", ({ target }) => {
  go(hashOf({ search: target.value.trim() }), { isTyping: true });
});
byId("finder").addEventListener("submit", async (event) => {
  event.preventDefault();
  const search = byId("search").value.trim();
  await unpacked;
  const [reading] = readings(fold(search));
  if (reading) go(hashOf(addressOf(reading, search)));
  else main.querySelector("a")?.focus();
});
history.scrollRestoration = "manual";
addEventListener("popstate", () => render());
addEventListener("scrollend", () => keepPlace());
// In the next frame, since drawing changes the height that is being observed.
new ResizeObserver(() => requestAnimationFrame(drawAxes)).observe(main);

for (const view of Object.keys(NOTES)) byId(`count-${view}`).textContent = number(inSection(view).length);
facts.remove();
facts.hidden = false;
render();
