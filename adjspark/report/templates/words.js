const outline = JSON.parse(byId("outline").textContent);
const groupById = new Map();
const memberByWord = new Map();
for (const group of outline.groups) {
  group.members = group.members.map((row) => ({
    group,
    ...Object.fromEntries(outline.fields.map((field, at) => [field, row[at]])),
  }));
  group.name = `${group.is_scale ? "Scale" : "Set"} ${group.id}`;
  group.hasBothPoles = group.members.some((member) => member.intensity < 0);
  group.inOrder = [...group.members].sort((a, b) => a.intensity - b.intensity);
  groupById.set(group.id, group);
  for (const member of group.members) memberByWord.set(member.adjective, member);
}

// The evidence is most of the file, so it is unpacked only once the scales are on the screen.
let unpacking;
function evidence() {
  unpacking ??= (async () => {
    const text = atob(byId("packed").textContent);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
  })();
  return unpacking;
}

// What a typed word may be a form of: better, hotter, happiest.
function baseForms(word) {
  const stem = word.replace(/(er|est)$/, "");
  const forms = stem === word ? [] : [stem, `${stem}e`, stem.replace(/(.)\1$/, "$1"), stem.replace(/i$/, "y")];
  return [word, ...(Object.hasOwn(outline.irregular, word) ? [outline.irregular[word]] : forms)];
}

function wordButton(member) {
  const side = member.pole === null ? "" : member.intensity < 0 ? "left" : "right";
  const doubt = member.group.members.length > 1 && member.confidence < 0.35 ? "doubtful" : "";
  return element("button", { class: `word ${side} ${doubt}`, "data-word": member.adjective }, member.adjective);
}
