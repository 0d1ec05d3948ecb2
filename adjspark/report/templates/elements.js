// Everything on the page is built here, from text nodes: nothing of the corpus is ever parsed as markup.

const byId = (id) => document.getElementById(id);
const number = (value) => value.toLocaleString("en");
const percent = (share) => `${Math.round(100 * share)}%`;

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter(Boolean));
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

function heading(title, aside) {
  return element("h3", {}, title, aside && element("span", {}, aside));
}
