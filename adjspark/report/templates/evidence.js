const TITLES = {
  nouns: "Nouns, by logDice",
  weaker_than: "Weaker in",
  stronger_than: "Stronger in",
  coordinations: "Joined with",
  modifiers: "Modifiers",
  degrees: "Degrees",
  uses: "Uses",
};

function wording(pattern, first, second) {
  const frame = Object.hasOwn(outline.wordings, pattern) ? outline.wordings[pattern] : `{0} ${pattern} {1}`;
  return frame.replace(/\{(\d)\}/g, (_, at) => [first, second][at]);
}

function highlighted(text, words) {
  return text.split(/([\p{L}'-]+)/u).map((piece) => {
    const lower = piece.toLowerCase();
    const forms = [...baseForms(lower), lower.replace(/s$/, ""), lower.replace(/ies$/, "y")];
    return forms.some((form) => words.includes(form)) ? element("mark", {}, piece) : piece;
  });
}

function evidenceRow(adjective, part, [word, count, detail, text, source]) {
  const labels = {
    weaker_than: () => wording(detail, adjective, word),
    stronger_than: () => wording(detail, word, adjective),
    coordinations: () => word,
  };
  const label = part in labels ? labels[part]() : word;
  const isLink = part in labels && memberByWord.has(word);
  return element(
    "div",
    { class: "row" },
    isLink ? element("button", { class: "word", "data-word": word }, label) : element("span", {}, label),
    element("span", { class: "figure" }, `${number(count)}×`, part === "nouns" && ` · ${detail.toFixed(1)}`),
    text && element("q", {}, highlighted(text, [adjective, word]), " ", element("cite", {}, source)),
  );
}

function standing(member) {
  const { group } = member;
  const rate = ((1e6 * member.frequency) / outline.words).toFixed(1);
  const facts = [`${number(member.frequency)} uses`, `${rate} per million words`, `gradable ${percent(member.gradability)}`];
  if (group.members.length === 1) return [element("p", { class: "quiet" }, facts.join(" · "), " · left alone")];
  if (member.strength !== null) facts.push(`strength ${member.strength.toFixed(2)}`);
  facts.push(`confidence ${percent(member.confidence)}`);
  if (outline.restarts > 1) facts.push(`steady across restarts ${percent(member.steadiness)}`);
  const listed = (title, { inOrder }) => [element("h3", {}, title), element("div", { class: "list" }, inOrder.map(wordButton))];
  const second = groupById.get(member.also_fits);
  return [
    element("p", { class: "quiet" }, facts.join(" · ")),
    ...listed(group.name, group),
    ...(second ? listed(`Also fits ${second.name}`, second) : []),
  ];
}

async function showEvidence(adjective) {
  const { parts, sketches } = await evidence();
  const sections = Object.entries(TITLES).flatMap(([part, title]) => {
    const rows = sketches[adjective][parts.indexOf(part)];
    return rows.length ? [element("section", { "data-part": part }, element("h3", {}, title), rows.map((row) => evidenceRow(adjective, part, row)))] : [];
  });
  const dialog = byId("evidence");
  const close = element("button", { class: "close" }, "Close");
  close.onclick = () => dialog.close();
  dialog.replaceChildren(
    element("div", { class: "top" }, element("h2", { id: "word" }, adjective), close),
    ...standing(memberByWord.get(adjective)),
    ...(outline.hasExamples ? [] : [element("p", { class: "quiet" }, "This run kept no examples.")]),
    ...sections,
  );
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  close.focus();
}
