// Finding a layer's places by where they lie in the picture.

/** @import { Place } from "./sheet.js" */

/** A drag must come this far into a place, as a share of its side, so that corners can be cut. */
const RIM = 0.15;
/** How much a step aside costs, beside a step ahead. */
const ASIDE = 3;

/** @param {Place} place */
export function centreOf({ area: [x, y, width, height] }) {
  return [x + width / 2, y + height / 2];
}

/** @param {Place[]} places @param {(place: Place) => number} costOf */
function cheapest(places, costOf) {
  /** @type {Place | undefined} */
  let best;
  let least = Infinity;
  for (const place of places) {
    const cost = costOf(place);
    if (cost < least) [best, least] = [place, cost];
  }
  return best;
}

/**
 * The place at a point, or else the nearest that is within `reach`, since fingers miss small ones.
 * @param {Place[]} places @param {number[]} point @param {number} reach
 */
export function placeNear(places, [x, y], reach) {
  return cheapest(places, ({ area: [left, top, width, height] }) => {
    const across = Math.max(left - x, 0, x - left - width);
    const gap = Math.hypot(across, Math.max(top - y, 0, y - top - height));
    return gap <= reach ? gap : Infinity;
  });
}

/** The place that a point is well inside. @param {Place[]} places @param {number[]} point */
export function placeUnder(places, [x, y]) {
  /** @param {number} share */
  const isInner = (share) => share > RIM && share < 1 - RIM;
  return places.find(
    ({ area: [left, top, width, height] }) =>
      isInner((x - left) / width) && isInner((y - top) / height),
  );
}

/** The next place in a direction. @param {Place[]} places @param {Place} from @param {number[]} way */
export function placeBeside(places, from, [dx, dy]) {
  const [x, y] = centreOf(from);
  return cheapest(places, (place) => {
    const [across, down] = [centreOf(place)[0] - x, centreOf(place)[1] - y];
    const ahead = across * dx + down * dy;
    return ahead > 1 ? ahead + ASIDE * Math.abs(across * dy + down * dx) : Infinity;
  });
}

/**
 * The places on the way to another, side by side, which a fast drag would skip.
 * @param {Place[]} places @param {Place} from @param {Place} to
 */
export function walk(places, from, to) {
  const path = [from];
  while (path.length <= places.length) {
    const last = path[path.length - 1];
    const [across, down] = centreOf(to).map((at, axis) => at - centreOf(last)[axis]);
    const way = Math.abs(across) >= Math.abs(down) ? [Math.sign(across), 0] : [0, Math.sign(down)];
    const next = placeBeside(places, last, way);
    if (!next || path.includes(next)) break;
    path.push(next);
  }
  return path.slice(1);
}
