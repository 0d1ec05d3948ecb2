// The view by noun.

function nounPage({ noun }) {
  return { node: element("div", { class: "card" }, element("h2", {}, noun)) };
}
