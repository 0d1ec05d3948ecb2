// The panel for one adjective: where it stands, and the evidence.

const USES = {
  attributive: "before a noun",
  predicative: "after a verb such as “is”",
  participle: "as a verb form",
  other: "elsewhere",
  comparative: "comparative (-er)",
  superlative: "superlative (-est)",
};
const NEUTRAL = 0.15; // of valence

function tone(valence) {
  const side = Math.abs(valence) < NEUTRAL ? "neutral" : valence > 0 ? "favourable" : "unfavourable";
  return `Its tone is ${side} (${signed(valence, 2)}, where −1 is worst and +1 is best).`;
}

// By the commonest word of each neighbouring step, which says more than the step's number would.
function placeOnScale(word) {
  const others = word.group.members.filter((other) => other !== word && other.pole === word.pole);
  const atStep = (step) => others.find((other) => other.rank === word.rank + step);
  const opposite = word.group.members.find((other) => other.pole !== word.pole);
  const relations = [
    ["stronger than", atStep(-1)],
    ["about as strong as", atStep(0)],
    ["milder than", atStep(1)],
    ["on the other side from", opposite],
  ];
  const found = relations.filter(([, other]) => other).map(([relation, other]) => [`${relation} `, wordLink(other)]);
  return [" It is ", separated(found), "."];
}

function standing(word) {
  const { group } = word;
  if (group.section === "alone") return paragraph("It shares a group with no other word.");
  const verb = word.isSecondSense ? "Also fits" : group.is_scale ? "On" : "In";
  const share = word.isSecondSense && word.share && `, in about ${percent(word.share)} of its uses`;
  const steady = run.restarts > 1 && !word.isSecondSense;
  return element(
    "div",
    { class: "standing" },
    paragraph(
      `${verb} the ${group.is_scale ? "scale" : "group"} `,
      groupLink(group),
      share,
      ".",
      group.is_scale && placeOnScale(word),
    ),
    note(
      `${percent(word.confidence)} sure that it belongs there.`,
      steady && ` Grouped afresh, it stays with those words ${percent(word.steadiness)} of the time.`,
    ),
  );
}

function sketchParts(word) {
  const sketch = sketchOf(word);
  const own = word.adjective;
  function rows(listed, onward = () => null, label = (other) => other) {
    const most = Math.max(...listed.map((row) => row.count));
    const options = ({ other, count }) => ({ label: label(other), share: count / most, marked: [own, other] });
    return listed.map((row) => evidenceRow(row, { ...options(row), onward: onward(row.other) }));
  }
  const uses = [...sketch.uses].sort((a, b) => b.count - a.count);
  const examples = uses.filter((row) => row.text).slice(0, 2);
  const others = mapped(word.group).includes(word) ? mapped(word.group).filter((other) => other !== word) : [];
  const toPair = ({ adjective, colour }) => link({ word: own, with: adjective }, { class: `word ${colour}` }, adjective);
  const weaker = sketch.weaker_than.map((row) => patternRow(row, own, row.other, toWord(row.other)));
  const stronger = sketch.stronger_than.map((row) => patternRow(row, row.other, own, toWord(row.other)));
  return [
    part("Examples", "", examples.map((row) => quotation(row, [own])), "wide"),
    part("Compare with", "", others.length ? [cloud(others.map(toPair))] : [], "wide"),
    part("Nouns, most typical first", "times", rows(sketch.nouns, toNoun)),
    part(`What is called ${own}`, "times", rows(sketch.subjects, toNoun)),
    part("Adverbs before it", "times", rows(sketch.modifiers)),
    part("Joined by and, or, but", "times", rows(sketch.coordinations, toWord)),
    part("Phrases where it is the milder", "times", weaker, "wide"),
    part("Phrases where it is the stronger", "times", stronger, "wide"),
    part("How it is used", "times", rows([...uses, ...sketch.degrees], undefined, (use) => USES[use]), "wide"),
    part("Also spelt", "times", rows(sketch.spellings)),
  ];
}

function ungrouped(adjective) {
  const uses = vocabulary().adjectives.get(adjective);
  if (!uses) return [paragraph(notCounted(adjective))];
  return [
    paragraph(`It was counted ${counted(uses, "time")}, but not grouped.`),
    note("A run groups its commonest adjectives, or those that it was given, and passes over verb forms."),
    note("For its nouns and examples, use ", command("show", adjective), "."),
  ];
}

function wordPanel(adjective) {
  const word = words.get(adjective);
  if (!word) return { title: adjective, contents: ungrouped(adjective) };
  const rate = ((1e6 * word.frequency) / run.words).toLocaleString("en", { maximumSignificantDigits: 3 });
  const contents = [
    note(
      `${counted(word.frequency, "use")}, or ${rate} in a million words. `,
      word.gradability > 0.5 ? "It comes in degrees. " : "It seldom comes in degrees. ",
      word.valence !== null && tone(word.valence),
    ),
    word.senses.map(standing),
    10 * vocabulary().nouns.get(adjective) > word.frequency && paragraph("Also a noun: ", nounLink(adjective), "."),
    noExamples(),
    element("div", { class: `parts ${word.colour}` }, sketchParts(word)),
  ];
  return { title: adjective, colour: word.colour, contents };
}
