// The panel for two adjectives: why they are in one group, and the nouns that they share.

function order(first, second) {
  if (first.pole !== second.pole) return "They are on opposite sides.";
  if (first.rank === second.rank) return "Neither is clearly the stronger.";
  const lead = first.strength - second.strength;
  const chance = 1 / (1 + Math.exp(-Math.abs(lead)));
  return `The stronger is ${(lead > 0 ? first : second).adjective} (${percent(chance)} sure).`;
}

function pairParts(pair, nouns) {
  const marked = pair.map((word) => word.adjective);
  const sketches = pair.map(sketchOf);
  const joined = sketches.flatMap((sketch, at) => sketch.coordinations.filter((row) => row.other === marked[1 - at]));
  function nounRow({ noun, counts }) {
    const rows = sketches.map((sketch) => sketch.nouns.find((row) => row.other === noun && row.text));
    const at = rows[0] ? 0 : 1;
    const options = { label: noun, figures: counts, marked: [marked[at], noun], onward: toNoun(noun) };
    return evidenceRow(rows[at] ?? {}, options);
  }
  const shared = nouns.length ? nouns.map(nounRow) : [note("No noun takes both about as readily.")];
  const joinedRow = (row) => evidenceRow(row, { label: marked.join(" with "), marked });
  return [
    part("Shared nouns, most typical first", `times with ${marked.join(", ")}`, shared, "wide shared"),
    part("Phrases that rank them", "times", patternsAmong(pair), "wide"),
    part("Joined by and, or, but", "times", joined.slice(0, 1).map(joinedRow), "wide"),
  ];
}

function uncompared(names, pair) {
  const shared = pair[0]?.senses.find(({ group }) => pair[1]?.senses.some((sense) => sense.group === group));
  return [
    paragraph(shared ? ["Both are in ", groupLink(shared.group), "."] : "They are not in one group."),
    note("The report compares only the words of a heat map. For any two, use ", command("compare", ...names), "."),
  ];
}

function pairPanel(...names) {
  const pair = names.map((name) => words.get(name));
  const facts = pair.every(Boolean) && pairOf(...pair);
  const title = names.join(" and ");
  const onward = paragraph(separated(names.map(toWord).filter(Boolean), " · "));
  if (!facts) return { title, contents: [uncompared(names, pair), onward] };
  const { group } = pair[0];
  const why = [
    paragraph("Both are in ", groupLink(group), `. ${facts.reason}`),
    paragraph(
      `They start at ${signed(facts.start, 1)}, since most pairs of words share nothing. `,
      `General knowledge adds ${signed(facts.prior, 1)}, and this corpus ${signed(facts.corpus, 1)}.`,
      run.restarts > 1 && ` Grouped afresh, they are together ${percent(facts.together)} of the time.`,
    ),
    note("Log-odds weigh the evidence: 0 is an even chance, +2 is about 88% and −2 about 12%."),
  ];
  const chance = facts.chance < 1 ? percent(facts.chance) : "Over 99%";
  const contents = [
    paragraph(`${chance} likely to measure the same thing. `, group.is_scale && order(...pair)),
    onward,
    noExamples(),
    element("div", { class: "parts" }, part("Why", "", why, "wide why"), pairParts(pair, facts.nouns)),
  ];
  return { title, contents };
}
