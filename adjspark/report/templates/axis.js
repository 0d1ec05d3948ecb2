const LANE = 25;
const GAP = 4;

function axis(group) {
  const parts = group.inOrder.flatMap((member) => [
    element("span", { class: `stem ${member.intensity < 0 ? "left" : "right"}` }),
    wordButton(member),
  ]);
  const kind = group.hasBothPoles ? "axis both" : "axis";
  return element("div", { class: kind, "data-group": group.id }, element("span", { class: "rule" }), parts);
}

// Each word stands over its strength, in the lowest lane with room. Commoner words choose first.
// Every axis is measured before any is changed, so that the browser lays the page out once.
function arrangeAxes(axes) {
  const measured = axes.map((axis) => {
    const buttons = [...axis.querySelectorAll(".word")];
    return { axis, width: axis.clientWidth, labels: new Map(buttons.map((b) => [b.dataset.word, [b, b.offsetWidth]])) };
  });
  for (const { axis, width, labels } of measured) {
    const group = groupById.get(Number(axis.dataset.group));
    const lanes = [];
    for (const member of group.members) {
      const [button, size] = labels.get(member.adjective);
      const along = group.hasBothPoles ? (member.intensity + 1) / 2 : member.intensity;
      const x = width * (0.05 + 0.9 * along);
      const left = Math.max(0, Math.min(x - size / 2, width - size));
      let lane = lanes.findIndex((taken) => taken.every(([from, to]) => left + size + GAP <= from || to + GAP <= left));
      if (lane < 0) lane = lanes.push([]) - 1;
      lanes[lane].push([left, left + size]);
      Object.assign(button.style, { left: `${left}px`, bottom: `${16 + lane * LANE}px` });
      Object.assign(button.previousSibling.style, { left: `${x}px`, height: `${12 + lane * LANE}px` });
    }
    axis.style.height = `${16 + lanes.length * LANE}px`;
  }
}
