// Lays a small graph out in rows of a given width, with its goal at the foot. It knows nothing of the page.

/**
 * @typedef {object} Box
 * @property {number} width
 * @property {number} height
 * @property {number[]} needs The positions of earlier boxes.
 */

/**
 * @typedef {object} Slot A box in its row, or a lane in which the lines to one box pass that row.
 * @property {number} box For a lane, the box that its lines lead to.
 * @property {boolean} isLane
 * @property {number} width
 * @property {number} x Of its middle.
 * @property {Row} row
 * @property {Slot[]} above
 * @property {Slot[]} below
 */

/** @typedef {{ slots: Slot[], top: number, height: number }} Row */

const GAP = 8;
const WIDEST_GAP = 22;
const LANE = 2;
const ROW_GAP = 26;
const WIDEST_ROW_GAP = 44;
// A line that is upright but for less than this is made so, at the cost of the gap beside it.
const SLIGHT = GAP / 2;
// A line that passes this many rows is as hard to follow as one that crosses another.
const LANES_TO_A_CROSSING = 4;
const SWEEPS = 8;
const STARTS = 16;

/**
 * Gives the middle of each box, an SVG path for each need, and how tangled those are.
 * @param {Box[]} boxes The goal is last.
 * @param {number} width
 */
export function layOut(boxes, width) {
  const rows = inRows(boxes, width);
  untangle(rows);
  const lanes = rows.flatMap((row) => row.slots).filter((slot) => slot.isLane);
  const tangles = crossingsIn(rows) + lanes.length / LANES_TO_A_CROSSING;
  straighten(rows, width);
  const height = stack(rows, boxes);
  const slots = rows.flatMap((row) => row.slots).filter((slot) => !slot.isLane);
  slots.sort((one, other) => one.box - other.box);
  const lines = slots.flatMap((slot) => slot.below.map((next) => lineFrom(slot, next, boxes)));
  return { height, tangles, middles: slots.map(({ x, row }) => ({ x, y: row.top + row.height / 2 })), lines };
}

/**
 * From the goal upwards, each box takes the first row that is above all that need it and has room.
 * @param {Box[]} boxes
 * @param {number} width
 */
function inRows(boxes, width) {
  /** @type {Row[]} */
  const rows = [];
  const waiting = new Set([...boxes.keys()].reverse());
  /** @type {Slot[]} The top ends of the lines that still have to go up. */
  let ends = [];
  while (waiting.size) {
    const ready = [...waiting].filter((box) => ![...waiting].some((other) => boxes[other].needs.includes(box)));
    const goesOn = (/** @type {Slot} */ end) => boxes[end.box].needs.some((need) => waiting.has(need));
    /** @type {Row} */
    const row = { slots: [], top: 0, height: 0 };
    for (const box of ready) {
      waiting.delete(box);
      const taken = row.slots.reduce((sum, slot) => sum + slot.width + GAP, ends.filter(goesOn).length * (LANE + GAP));
      if (row.slots.length && taken + boxes[box].width > width) {
        waiting.add(box);
        continue;
      }
      const below = ends.filter((end) => boxes[end.box].needs.includes(box));
      addSlot(row, box, boxes[box].width, below, false);
    }
    for (const end of ends.filter(goesOn)) addSlot(row, end.box, LANE, [end], true);
    ends = row.slots.filter(goesOn);
    row.slots.sort((one, other) => one.box - other.box);
    rows.unshift(row);
  }
  return rows;
}

/**
 * @param {Row} row
 * @param {number} box
 * @param {number} width
 * @param {Slot[]} below
 * @param {boolean} isLane
 */
function addSlot(row, box, width, below, isLane) {
  /** @type {Slot} */
  const slot = { box, isLane, width, x: 0, row, above: [], below };
  for (const other of below) other.above.push(slot);
  row.slots.push(slot);
}

/**
 * Order the rows from several starts, and keep the first order with the fewest crossings.
 * @param {Row[]} rows
 */
function untangle(rows) {
  let best = rows.map((row) => row.slots);
  let fewest = Number.POSITIVE_INFINITY;
  let seed = 1; // so that a path always looks the same
  for (let start = 0; start < STARTS && fewest; start++) {
    followNeighbours(rows, start % 2 ? "above" : "below");
    swapNeighbours(rows);
    const count = crossingsIn(rows);
    if (count < fewest) [best, fewest] = [rows.map((row) => [...row.slots]), count];
    for (const row of rows) {
      for (const slot of row.slots) {
        seed = (seed * 48271) % 2147483647;
        slot.x = seed;
      }
      row.slots.sort((one, other) => one.x - other.x);
    }
  }
  for (const [position, row] of rows.entries()) row.slots = best[position];
  for (const row of rows) centreLoneLane(row);
  rows.forEach(number);
}

/**
 * Order each row by where its neighbours are: those on one side, then on the other, then on the first again.
 * @param {Row[]} rows
 * @param {"above" | "below"} first
 */
function followNeighbours(rows, first) {
  rows.forEach(number);
  for (const side of /** @type {const} */ ([first, first === "above" ? "below" : "above", first])) {
    for (const row of side === "above" ? rows : rows.toReversed()) {
      row.slots.sort((one, other) => meanX(one[side], one.x) - meanX(other[side], other.x));
      number(row);
    }
  }
}

/**
 * Keep each exchange of two neighbours that saves a crossing.
 * @param {Row[]} rows
 */
function swapNeighbours(rows) {
  for (let last = Number.POSITIVE_INFINITY; crossingsIn(rows) < last; ) {
    last = crossingsIn(rows);
    for (const [position, row] of rows.entries()) {
      const touched = rows.slice(Math.max(position - 1, 0), position + 1);
      for (let right = 1; right < row.slots.length; right++) {
        const before = crossingsIn(touched);
        swap(row, right);
        if (crossingsIn(touched) >= before) swap(row, right);
      }
    }
  }
}

/**
 * @param {Row} row
 * @param {number} right The position of the second of the two.
 */
function swap(row, right) {
  row.slots.splice(right - 1, 2, row.slots[right], row.slots[right - 1]);
  number(row);
}

/**
 * A lane that serves the same box as its whole row does looks best in the middle, like a trunk.
 * @param {Row} row
 */
function centreLoneLane({ slots }) {
  const [only, ...others] = new Set(slots.flatMap((slot) => slot.below));
  const lane = slots.findIndex((slot) => slot.isLane);
  if (only && !others.length && lane >= 0) slots.splice(slots.length >> 1, 0, ...slots.splice(lane, 1));
}

/** @param {Row} row */
function number(row) {
  for (const [position, slot] of row.slots.entries()) slot.x = (position + 0.5) / row.slots.length;
}

/** @param {Row[]} rows */
function crossingsIn(rows) {
  return rows.reduce((sum, row) => sum + crossingsBelow(row), 0);
}

/** @param {Row} row */
function crossingsBelow(row) {
  const ends = row.slots.flatMap((slot) => slot.below.map((other) => [slot.x, other.x]));
  return ends.flatMap(([top, foot]) => ends.filter((other) => other[0] > top && other[1] < foot)).length;
}

/**
 * @param {Slot[]} slots
 * @param {number} otherwise
 */
function meanX(slots, otherwise) {
  return slots.length ? slots.reduce((sum, slot) => sum + slot.x, 0) / slots.length : otherwise;
}

/**
 * Move each slot towards its neighbours, each lane over the one below it, and then the whole picture to the middle.
 * @param {Row[]} rows
 * @param {number} width
 */
function straighten(rows, width) {
  for (const row of rows.toReversed()) spread(row, width, (slot) => meanX(slot.below, width / 2));
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const row of rows) spread(row, width, (slot) => meanX([...slot.above, ...slot.below], slot.x));
  }
  const inLine = (/** @type {Slot} */ slot) => (slot.isLane && slot.below[0].isLane ? slot.below[0].x : slot.x);
  for (const row of rows.toReversed()) spread(row, width, inLine);
  const slots = rows.flatMap((row) => row.slots);
  for (const slot of slots) slot.x = slot.above.find((other) => Math.abs(other.x - slot.x) < SLIGHT)?.x ?? slot.x;
  const left = Math.min(...slots.map((slot) => slot.x - slot.width / 2));
  const right = Math.max(...slots.map((slot) => slot.x + slot.width / 2));
  for (const slot of slots) slot.x += (width - left - right) / 2;
}

/**
 * Put a row's slots as near to their wishes as they can be in that order. Those that would overlap move as one run.
 * @param {Row} row
 * @param {number} width
 * @param {(slot: Slot) => number} wish
 */
function spread({ slots }, width, wish) {
  const room = width - slots.reduce((sum, slot) => sum + slot.width, 0);
  const gap = Math.min(room / Math.max(slots.length - 1, 1), WIDEST_GAP);
  /** @type {{ slots: Slot[], shift: number }[]} How far each run is from where it would be with no room before it. */
  const runs = [];
  let edge = 0;
  for (const slot of slots) {
    const wished = wish(slot);
    slot.x = edge + slot.width / 2;
    edge += slot.width + gap;
    const run = { slots: [slot], shift: wished - slot.x };
    for (let last = runs.at(-1); last && last.shift > run.shift; last = runs.at(-1)) {
      const total = last.shift * last.slots.length + run.shift * run.slots.length;
      run.slots.push(...last.slots);
      run.shift = total / run.slots.length;
      runs.pop();
    }
    runs.push(run);
  }
  const slack = width - (edge - gap);
  for (const run of runs) for (const slot of run.slots) slot.x += Math.max(Math.min(run.shift, slack), 0);
}

/**
 * Gives the whole height. Lines that go far sideways get more room.
 * @param {Row[]} rows
 * @param {Box[]} boxes
 */
function stack(rows, boxes) {
  let foot = 0;
  for (const row of rows) {
    const reaches = row.slots.flatMap((slot) => slot.above.map((other) => Math.abs(other.x - slot.x)));
    const gap = reaches.length ? Math.min(ROW_GAP + Math.max(...reaches) / 14, WIDEST_ROW_GAP) : 0;
    row.top = foot + gap;
    row.height = Math.max(...row.slots.map((slot) => (slot.isLane ? 0 : boxes[slot.box].height)));
    foot = row.top + row.height;
  }
  return foot;
}

/**
 * @param {Slot} start
 * @param {Slot} first
 * @param {Box[]} boxes
 */
function lineFrom(start, first, boxes) {
  let path = `M${start.x} ${start.row.top + (start.row.height + boxes[start.box].height) / 2}`;
  for (let [from, to] = [start, first]; ; [from, to] = [to, to.below[0]]) {
    const foot = from.row.top + from.row.height;
    // The last stretch is straight, for the arrow's head.
    const top = to.row.top - (to.isLane ? 0 : 5);
    const middle = (foot + top) / 2;
    path += `V${foot}C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${top}`;
    if (!to.isLane) {
      path += `V${to.row.top + (to.row.height - boxes[to.box].height) / 2 - 1}m-3.5 -4.5l3.5 4.5l3.5 -4.5`;
      return { from: start.box, to: to.box, path };
    }
  }
}
