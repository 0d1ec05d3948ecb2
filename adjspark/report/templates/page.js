const AT_A_TIME = 30;
const kinds = {
  scales: outline.groups.filter((group) => group.is_scale),
  sets: outline.groups.filter((group) => !group.is_scale && group.members.length > 1),
  alone: outline.groups.filter((group) => group.members.length === 1),
};
const tabs = [...byId("tabs").children];
let tab = Object.keys(kinds).find((kind) => kinds[kind].length);
let waiting = [];
let found = new Set();

// Groups with the word itself come first, then those with a word that begins so, then those with such a noun.
function search(query) {
  const exact = baseForms(query).filter((form) => memberByWord.has(form)).slice(0, 1);
  const words = [...exact, ...[...memberByWord.keys()].filter((word) => word.startsWith(query))];
  const byNoun = outline.groups.filter((group) => group.nouns.includes(query));
  found = new Set(words);
  return [...new Set([...words.map((word) => memberByWord.get(word).group), ...byNoun])];
}

function addCards(cards) {
  byId("groups").append(...cards);
  for (const button of cards.flatMap((card) => [...card.querySelectorAll(".word")])) {
    button.classList.toggle("found", found.has(button.dataset.word));
  }
  arrangeAxes(cards.flatMap((card) => [...card.querySelectorAll(".axis")]));
  byId("more").hidden = !waiting.length;
}

function nextCards() {
  return waiting.splice(0, AT_A_TIME).map((group) => (group.members.length > 1 ? groupCard(group) : aloneCard([group])));
}

function draw() {
  const query = byId("search").value.trim().toLowerCase().normalize("NFC");
  found = new Set();
  const groups = query ? search(query) : (kinds[tab] ?? []);
  for (const button of tabs) button.setAttribute("aria-pressed", !query && button.dataset.tab === tab);
  byId("about").hidden = Boolean(query) || tab !== "about";
  byId("status").textContent = query
    ? groups.length ? `${number(groups.length)} found` : `Nothing matches “${query}”. For a word that was counted but not grouped, use adjspark show.`
    : groups.length || tab === "about" ? "" : "There are none.";
  byId("groups").replaceChildren();
  const asOneList = !query && tab === "alone" && groups.length;
  waiting = asOneList ? [] : [...groups];
  addCards(asOneList ? [aloneCard(groups)] : nextCards());
}

for (const button of tabs) {
  button.querySelector("span")?.append(number(kinds[button.dataset.tab].length));
  button.onclick = () => {
    tab = button.dataset.tab;
    byId("search").value = "";
    draw();
  };
}
byId("search").oninput = draw;
byId("search").onkeydown = (event) => {
  if (event.key !== "Enter" || !found.size) return;
  event.preventDefault();
  showEvidence([...found][0]);
};
byId("more").onclick = () => {
  const cards = nextCards();
  addCards(cards);
  cards[0].querySelector(".word").focus();
};
document.addEventListener("click", ({ target, clientX }) => {
  const dialog = byId("evidence");
  if (target.dataset.word) showEvidence(target.dataset.word);
  else if (target === dialog && clientX < dialog.offsetLeft) dialog.close();
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === byId("search") || byId("evidence").open) return;
  event.preventDefault();
  byId("search").focus();
});
addEventListener("resize", () => arrangeAxes([...document.querySelectorAll(".axis")]));
draw();
setTimeout(evidence, 100);
