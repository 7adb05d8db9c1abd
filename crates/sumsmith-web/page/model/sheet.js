// A drawing, as the engine's `sheet` verb takes it, and what each tool does to one.
// Nothing here changes its arguments, so every earlier drawing stays whole for undo.

/**
 * @typedef {{cells: string[], clue: string}} Cage
 * @typedef {{width: number, height: number, marks: Record<string, Record<string, string>>,
 *   cages: Cage[], fields: Record<string, string>}} Sheet
 * @typedef {{sheet: Sheet, entries: Record<string, string>}} Drawing a puzzle and a player's digits
 * @typedef {{name: string, label: string, area: number[]}} Place
 * @typedef {{name: string, label: string, help: string, symbols: string, length: number,
 *   whole: string, tool: "paint" | "cycle" | "write" | "cages" | "lines", places: Place[]}} Layer
 * @typedef {{name: string, label: string, help: string,
 *   kind: {type: "line" | "lines" | "choice", values?: string[]}}} Field
 * @typedef {{sides: number[], is_square: boolean, usual: number[], layers: Omit<Layer, "places">[],
 *   fields: Field[]}} Form
 * @typedef {{rule: string, cells: string[], text: string}} Fault
 * @typedef {{status: string, reason: string | null, cells: string[]}} Uniqueness
 * @typedef {{places: Place[], symbols: string, length: number}} Open
 * @typedef {{sheet: Sheet, scene: import("../types.js").Scene, layers: Layer[], faults: Fault[],
 *   code: string | null, puzzle: string | null, open: Open | null,
 *   uniqueness: Uniqueness | null, note?: string}} Reading
 */

/** The layer of the player's own digits, which are no part of the puzzle. */
export const ENTRIES = "entries";

/** What a keyboard may give for a key of the pad. @type {Record<string, string>} */
const SPELLINGS = { "*": "x", "×": "x", "÷": "/", ":": "/", "−": "-", ",": ".", _: "?" };

/** @param {number[]} size @returns {Sheet} */
export function blankSheet([width, height]) {
  return { width, height, marks: {}, cages: [], fields: {} };
}

/** @param {Record<string, string> | undefined} record @param {string} key @param {string} text */
function withText(record, key, text) {
  const { [key]: _, ...rest } = record ?? {};
  return text ? { ...rest, [key]: text } : rest;
}

/** @param {Drawing} drawing @param {Partial<Sheet>} parts @returns {Drawing} */
export function withParts({ sheet, entries }, parts) {
  return { sheet: { ...sheet, ...parts }, entries };
}

/** @param {Drawing} drawing @param {string} name @param {string} text */
export function withField(drawing, name, text) {
  return withParts(drawing, { fields: withText(drawing.sheet.fields, name, text) });
}

/** @param {Sheet} sheet @param {string} cell */
export function cageAt(sheet, cell) {
  return sheet.cages.find((cage) => cage.cells.includes(cell));
}

/** @param {Drawing} drawing @param {Layer} layer @param {string} place */
export function markAt({ sheet, entries }, layer, place) {
  if (layer.tool === "cages") return cageAt(sheet, place)?.clue ?? "";
  return (layer.name === ENTRIES ? entries : sheet.marks[layer.name])?.[place] ?? "";
}

/**
 * With a mark, or with none if `text` is empty. A clue for a free cell makes it a cage.
 * @param {Drawing} drawing @param {Layer} layer @param {string} place @param {string} text
 * @returns {Drawing}
 */
export function withMark(drawing, layer, place, text) {
  const { sheet, entries } = drawing;
  if (layer.name === ENTRIES) return { sheet, entries: withText(entries, place, text) };
  if (layer.tool !== "cages") {
    const marks = { ...sheet.marks, [layer.name]: withText(sheet.marks[layer.name], place, text) };
    return withParts(drawing, { marks });
  }
  const own = cageAt(sheet, place);
  const others = sheet.cages.filter((cage) => cage !== own);
  return withParts(drawing, { cages: [...others, { cells: own?.cells ?? [place], clue: text }] });
}

/**
 * With a cell taken into the cage of its neighbour, which gets one if it has none.
 * @param {Drawing} drawing @param {string} from @param {string} to
 */
export function joined(drawing, from, to) {
  const own = cageAt(drawing.sheet, from) ?? { cells: [from], clue: "" };
  if (own.cells.includes(to)) return drawing;
  const others = drawing.sheet.cages
    .filter((cage) => cage !== own)
    .map((cage) => ({ ...cage, cells: cage.cells.filter((cell) => cell !== to) }))
    .filter((cage) => cage.cells.length > 0);
  return withParts(drawing, { cages: [...others, { ...own, cells: [...own.cells, to] }] });
}

/**
 * Less the last symbol at a place. A cage with no clue left comes apart.
 * @param {Drawing} drawing @param {Layer} layer @param {string} place
 */
export function erased(drawing, layer, place) {
  const text = markAt(drawing, layer, place);
  if (text) return withMark(drawing, layer, place, text.slice(0, -1));
  if (layer.tool !== "cages") return drawing;
  const cages = drawing.sheet.cages.filter((cage) => !cage.cells.includes(place));
  return withParts(drawing, { cages });
}

/** The mark that a tap gives: each in turn, and then none. @param {Layer} layer @param {string} text */
export function nextMark({ whole }, text) {
  return whole[text ? whole.indexOf(text) + 1 : 0] ?? "";
}

/** The layer's own key for one that was pressed, if it has one. @param {Layer} layer @param {string} key */
export function keyOf({ symbols, whole }, key) {
  const spellings = [key, key.toUpperCase(), key.toLowerCase(), SPELLINGS[key]];
  return spellings.find((it) => it?.length === 1 && (symbols + whole).includes(it));
}

/**
 * A mark after one more key. Only a mark that `isTyping` grows; any other starts afresh.
 * @param {Layer} layer @param {string} text @param {string} key @param {boolean} isTyping
 */
export function typed({ tool, whole, length }, text, key, isTyping) {
  const isSign = tool === "cages" && /\D/.test(key);
  if (isSign) return text.replace(/\D/g, "") + key;
  const isClosed = tool === "cages" ? /\D/.test(text) : whole.includes(text);
  const grows = isTyping && !isClosed && !whole.includes(key) && text.length < length;
  return grows ? text + key : key;
}

/** The faults that are not merely something left to draw. @param {Reading} reading */
export function wrongIn({ faults }) {
  return faults.filter(({ rule }) => rule !== "missing");
}
