// What can be told of a typed puzzle without knowing its format.

/** A code's body is longer than this, so `24-1-3` is a sum. */
const CODE = /^(?:\S*#\/\w+\/[^/\s]+\/)?((\w+)-\d+-[\w-]{6,})(?:[/?]\S*)?$/;

/**
 * The family and code in one of the page's own links, or in a bare code.
 * @param {string} text @param {string[]} families
 */
export function linkedPuzzle(text, families) {
  const [, code, family] = CODE.exec(text.trim()) ?? [];
  return families.includes(family) && /[a-z]/i.test(code.slice(family.length))
    ? { family, code }
    : null;
}

/** @param {string} text */
function tally(text) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const word of text.toLowerCase().match(/\d+|\p{L}+/gu) ?? []) {
    counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return counts;
}

/**
 * Whether a rule took away something that was typed, and did not only add to it.
 * @param {string} typed
 * @param {string} alone the engine's spelling of that
 * @param {string} ruled its spelling under the rule
 */
export function isOverruled(typed, alone, ruled) {
  const [kept, left] = [tally(alone), tally(ruled)];
  return [...tally(typed)].some(
    ([word, count]) => Math.min(count, kept.get(word) ?? 0) > (left.get(word) ?? 0),
  );
}
