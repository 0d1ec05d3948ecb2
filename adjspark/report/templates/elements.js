// Everything on the page is built here, from text nodes: nothing of the corpus is ever parsed as markup.

const byId = (id) => document.getElementById(id);
const number = (value) => value.toLocaleString("en");
const counted = (count, thing) => `${number(count)} ${thing}${count === 1 ? "" : "s"}`;
const percent = (share) => `${Math.round(100 * share)}%`;
const signed = (value, digits) => (value.toFixed(digits) < 0 ? "−" : "+") + Math.abs(value).toFixed(digits);
const printable = (text) => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
const separated = (items, between = ", ") => items.flatMap((item) => [between, item]).slice(1);

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else node.setAttribute(name, value);
  }
  const present = children.flat(Infinity).filter(Boolean);
  node.append(...present.map((child) => (typeof child === "string" ? printable(child) : child)));
  return node;
}

function element(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

function shape(tag, attributes = {}) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, []);
}

function button(attributes, ...children) {
  return element("button", { type: "button", ...attributes }, children);
}

const paragraph = (...children) => element("p", {}, children);
const note = (...children) => element("p", { class: "note" }, children);
const countLabel = (count) => count && element("small", {}, ` ${number(count)}`);
const cloud = (items) => element("div", { class: "cloud" }, items);

// A message of the package's own, which puts commands in backticks.
const withCode = (text) => text.split("`").map((piece, at) => (at % 2 ? element("code", {}, piece) : piece));

// A command for what the report does not hold. A word with anything but letters in it is quoted for the shell.
function command(name, ...given) {
  const quoted = (word) => (/^[\p{L}\d-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  return element("code", {}, ["adjspark", name, "RUN", ...given.map(quoted)].join(" "));
}

// Nothing, if it has no rows.
function part(title, aside, rows, width = "") {
  const heading = element("h3", {}, title, aside && element("span", {}, aside));
  return rows.length > 0 && element("section", { class: width }, heading, rows);
}
