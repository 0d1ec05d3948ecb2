// What is on the screen is all in the address, and every way to another view is a link.
// One of the first four keys chooses the page in the main column. `group` is a card there; the rest open the panel.

const KEYS = ["view", "search", "noun", "where", "word", "with", "group", "guide"];

const only = (keys, address) => Object.fromEntries(keys.map((key) => [key, address[key]]).filter(([, value]) => value));
const hashOf = (address) => `#${new URLSearchParams(only(KEYS, address))}`;
const currentAddress = () => only(KEYS, Object.fromEntries(new URLSearchParams(location.hash.slice(1))));

function link(address, attributes, ...children) {
  return element("a", { href: hashOf(address), ...attributes }, children);
}

// `page` is the page to stay on. Without one, the link leads to the word's own place among the groups.
function wordLink(word, page = {}, wanted = []) {
  const address = { ...page, word: word.adjective, group: word.isSecondSense && word.group.id };
  const classes = `word ${word.colour} ${wanted.includes(word.adjective) ? "found" : ""}`;
  return link(address, { class: classes }, word.adjective, word.isSecondSense && "²", countLabel(word.count));
}

const groupLink = (group) => link({ group: group.id }, {}, group.name);
const nounLink = (noun) => link({ noun }, {}, noun);
