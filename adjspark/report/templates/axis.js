// A scale as an axis. Dots stand at their strengths. Labels go on alternate sides and are pushed apart
// along the axis, so none overlap and no leaders cross. If they do not fit across, the axis stands upright.

const LABEL_HEIGHT = 24;
const OFFSET = 25; // from the axis to its labels
const LEAST_REACH = 2; // in log-odds, so that a slight difference looks slight
const DOUBTFUL = 0.35;

const drawn = new WeakMap();

function axis(group, members, page, wanted) {
  const labels = members.map((word) => wordLink(word, page, wanted));
  const box = element("div", { class: "axis" }, shape("svg", { "aria-hidden": "true" }), labels);
  drawn.set(box, { group, members, labels });
  return box;
}

// Those that are new, or have a new width. All are measured before any is moved, so the page is laid out once.
function drawAxes() {
  const boxes = [...document.querySelectorAll(".axis")].filter((box) => box.clientWidth !== drawn.get(box).width);
  const widths = (box) => drawn.get(box).labels.map((label) => label.offsetWidth + 1);
  for (const measured of boxes.map((box) => [box, box.clientWidth, widths(box)])) draw(...measured);
}

function draw(box, width, widths) {
  const { group, members, labels } = Object.assign(drawn.get(box), { width });
  const rows = [0, 1].map((row) => members.map((_, at) => at).filter((at) => at % 2 === row));
  const isUpright = rows.some((row) => row.reduce((sum, at) => sum + widths[at] + 2, 0) > width);
  const length = isUpright ? (rows[0].length + 2) * LABEL_HEIGHT : width;
  const height = isUpright ? length : 2 * (OFFSET + LABEL_HEIGHT);
  const point = (along, across) => (isUpright ? [width / 2 + across, length - along] : [along, height / 2 + across]);

  const reach = Math.max(LEAST_REACH, ...members.map((word) => word.strength));
  const origin = group.hasTwoPoles ? length / 2 : 0;
  const inset = isUpright ? 16 : Math.min(40, width / 16);
  const place = (side, strength) => origin + side * (inset + (strength / reach) * (length - origin - 2 * inset - 6));
  const places = members.map((word) => place(word.side, word.strength));

  const shapes = [];
  for (const { side, colour } of new Map(members.map((word) => [word.side, word])).values()) {
    const tip = origin + side * (length - origin - 2);
    const strokes = [[point(origin + 5 * side, 0), point(tip, 0)], [point(tip - 7 * side, -4), point(tip, 0), point(tip - 7 * side, 4)]];
    for (let tick = 0; tick <= reach; tick++) strokes.push([point(place(side, tick), -3), point(place(side, tick), 3)]);
    shapes.push(shape("path", { class: `shaft ${colour}`, d: strokes.map((stroke) => `M${stroke.join("L")}`).join("") }));
  }
  rows.forEach((row, below) => {
    const across = (below ? 1 : -1) * (isUpright ? Math.max(OFFSET, Math.min(90, width / 2 - Math.max(...widths))) : OFFSET);
    const sizes = row.map((at) => (isUpright ? LABEL_HEIGHT : widths[at] + 2));
    spread(row.map((at) => places[at]), sizes, length).forEach((middle, n) => {
      const at = row[n];
      const [x, y] = point(middle, across);
      const left = isUpright ? x - (below ? 0 : widths[at]) : x - widths[at] / 2;
      const top = isUpright ? y - LABEL_HEIGHT / 2 : y - (below ? 0 : LABEL_HEIGHT);
      labels[at].style.translate = `${Math.round(Math.max(0, Math.min(left, width - widths[at])))}px ${Math.round(top)}px`;
      const curve = [point(places[at], across * 0.6), point(middle, across * 0.4), [x, y]];
      shapes.push(shape("path", { class: `leader ${members[at].colour}`, d: `M${point(places[at], 0)}C${curve.join(" ")}` }));
    });
  });
  const highest = members.reduce((most, word) => Math.max(most, word.frequency), 1);
  for (const [at, word] of [...members.entries()].sort((a, b) => a[1].at - b[1].at)) {
    const [cx, cy] = point(places[at], 0);
    const r = 3 + 4.5 * Math.sqrt(word.frequency / highest);
    shapes.push(shape("circle", { class: `${word.colour} ${word.confidence < DOUBTFUL ? "doubtful" : ""}`, cx, cy, r }));
  }
  box.style.height = `${height}px`;
  box.firstChild.replaceChildren(...shapes);
}

// The middles nearest to `wanted` that keep their order, stay within the length and do not overlap.
function spread(wanted, sizes, length) {
  const runs = [];
  wanted.forEach((middle, at) => {
    let run = { first: at, count: 1, size: sizes[at], starts: middle - sizes[at] / 2 };
    for (;;) {
      run.start = Math.max(0, Math.min(run.starts / run.count, length - run.size));
      const last = runs.at(-1);
      if (!last || last.start + last.size <= run.start) break;
      runs.pop();
      const starts = last.starts + run.starts - run.count * last.size;
      run = { first: last.first, count: last.count + run.count, size: last.size + run.size, starts };
    }
    runs.push(run);
  });
  return runs.flatMap(({ first, count, start }) => sizes.slice(first, first + count).map((size) => (start += size) - size / 2));
}
