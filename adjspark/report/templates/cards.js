// Groups as cards: their words, and on request the heat map and the patterns that order them.

const CARDS_AT_ONCE = 20;
const MOST_PATTERNS = 14;

// Puts the first few items in the box. Returns a button for the rest, if there are any.
function firstFew(box, items, build, count, name) {
  box.append(...items.slice(0, count).map(build));
  function click({ currentTarget: offer }) {
    const rest = items.slice(count).map(build);
    box.append(...rest);
    offer.remove();
    drawAxes();
    (rest[0].querySelector("a") ?? rest[0]).focus();
  }
  return items.length > count && button({ class: "link rest", click }, `Show all ${number(items.length)} ${name}`);
}

// A long scale opens with its most used words, and with any that are being looked for.
function scale(group, page, wanted) {
  const shown = group.leftToRight.filter((word) => word.isLeading || wanted.includes(word.adjective));
  const node = element("div", {}, axis(group, shown, page, wanted));
  const showAll = () => node.replaceChildren(axis(group, group.leftToRight, page, wanted));
  function click() {
    showAll();
    drawAxes();
    node.querySelector(".word").focus({ preventScroll: true });
  }
  const offer = button({ class: "link", click }, `Show all ${group.members.length} words`);
  if (shown.length < group.members.length) node.append(offer);
  function reveal(adjective) {
    if (offer.parentNode && !shown.some((word) => word.adjective === adjective)) showAll();
  }
  return { node, reveal };
}

function comparisons(group, page) {
  const opener = button({ class: "quiet", "aria-expanded": false, click: toggle }, "Compare words");
  const node = element("div", { class: "inside", hidden: "" });
  function show(isOpen) {
    if (!node.firstChild) {
      const patterns = patternsAmong(group.members).slice(0, MOST_PATTERNS);
      const none = [note("No phrase ranks two of these words. The order rests on other evidence.")];
      const order = group.is_scale && part("Phrases that rank them", "times", patterns.length ? patterns : none);
      filled(node, {}, [heatMap(group, page), order]);
    }
    node.hidden = !isOpen;
    opener.setAttribute("aria-expanded", isOpen);
  }
  async function toggle() {
    await unpacked;
    show(node.hidden);
  }
  return { node, opener, show };
}

function card(group, page, wanted) {
  const isAlone = group.section === "alone";
  const line = group.is_scale && scale(group, page, wanted);
  const pairs = comparisons(group, page);
  const header = element(
    "header",
    {},
    element("h2", {}, isAlone ? "In no group" : group.name, element("span", { class: "note" }, ` no. ${group.id}`)),
    element("span", { class: "typical" }, group.nouns.length > 0 && "said of ", separated(group.nouns.map(nounLink))),
    !isAlone && element("span", { class: "note" }, `${percent(group.cohesion)} sure`),
    group.members.length - group.second_senses > 1 && pairs.opener,
  );
  const body = line ? line.node : cloud(group.members.map((word) => wordLink(word, page, wanted)));
  const attributes = { class: "card", id: `group-${group.id}`, tabindex: -1, "aria-label": group.name };
  function reveal(address) {
    if (address.with) pairs.show(true);
    else if (address.word && line) line.reveal(address.word);
  }
  return { node: element("article", attributes, header, body, pairs.node), reveal };
}

// Cards are made as the reader nears them, or when an address calls for one.
function cardList(shown, page, wanted = []) {
  const cards = [];
  const more = button({ class: "quiet more", click: showMore }, "Show more");
  const node = element("div", {}, more);
  function extend(count) {
    const added = shown.slice(cards.length, count).map((group) => card(group, page, wanted));
    cards.push(...added);
    more.before(...added.map((each) => each.node));
    more.hidden = cards.length === shown.length;
  }
  function showMore() {
    extend(cards.length + CARDS_AT_ONCE);
    drawAxes();
  }
  function reveal(group, address) {
    const at = shown.indexOf(group);
    extend(at + CARDS_AT_ONCE / 2);
    cards[at]?.reveal(address);
  }
  extend(CARDS_AT_ONCE);
  const onNearing = (entries) => entries.at(-1).isIntersecting && showMore();
  new IntersectionObserver(onNearing, { rootMargin: "600px" }).observe(more);
  return { node, reveal };
}
