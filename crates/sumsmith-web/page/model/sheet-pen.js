// What taps, drags and keys do: the chosen layer, the cursor, and the mark that is being typed.

/** @import { Drawing, Layer, Place } from "./sheet.js" */
import { erased, joined, keyOf, markAt, nextMark, typed, withMark } from "./sheet.js";
import { centreOf, placeBeside, placeNear, walk } from "./sheet-places.js";

/** What people type for an empty cell when they copy a grid row by row. */
const BLANKS = [".", "0"];

/**
 * @param {() => Drawing} current
 * @param {(drawing: Drawing, stroke: object) => void} draw changes of one `stroke` are undone as one
 */
export function penOn(current, draw) {
  /** @type {Layer | undefined} */
  let layer;
  /** @type {Place | undefined} */
  let cursor;
  let stroke = {};
  let isTyping = false;

  /** @param {Place | undefined} place */
  function moveTo(place) {
    cursor = place ?? cursor;
    [stroke, isTyping] = [{}, false];
  }

  const mark = () => (layer && cursor ? markAt(current(), layer, cursor.name) : "");

  /** @param {string} text */
  function write(text) {
    if (layer && cursor) draw(withMark(current(), layer, cursor.name, text), stroke);
  }

  /** Moves along the order of typing. @param {number} by */
  function step(by) {
    const places = layer?.places ?? [];
    moveTo(cursor && places[(places.indexOf(cursor) + by + places.length) % places.length]);
  }

  /** Carries the stroke on to a place: the same paint, or the same cage. @param {Place} place */
  function extendTo(place) {
    if (!layer || !cursor) return;
    for (const next of walk(layer.places, cursor, place)) {
      const [from, paint] = [cursor.name, mark()];
      cursor = next;
      if (layer.tool === "cages") draw(joined(current(), from, next.name), stroke);
      else write(paint);
    }
    isTyping = false;
  }

  /** @param {Place | undefined} place */
  function tap(place) {
    moveTo(place);
    if (layer?.tool === "paint" || layer?.tool === "cycle") write(nextMark(layer, mark()));
  }

  const isDragged = () => layer?.tool === "paint" || layer?.tool === "cages";

  return {
    layer: () => layer,
    cursor: () => cursor,
    mark,
    isDragged,
    moveTo,
    step,
    tap,
    extendTo,

    /** Takes up a layer, or its new places, and keeps the cursor near. @param {Layer} next */
    use(next) {
      const same = next.places.find((place) => place.label === cursor?.label);
      if (!same || next.name !== layer?.name) [stroke, isTyping] = [{}, false];
      const isNew = next.name !== layer?.name && next.tool === "write";
      const near = cursor && !isNew && placeNear(next.places, centreOf(cursor), Infinity);
      [layer, cursor] = [next, (isNew ? undefined : same) ?? (near || next.places[0])];
    },

    /** @param {number[]} way @param {boolean} isExtending */
    move(way, isExtending) {
      const next = layer && cursor && placeBeside(layer.places, cursor, way);
      if (next && isExtending && isDragged()) extendTo(next);
      else moveTo(next);
    },

    /** What Space and Enter do. */
    confirm: () => (layer?.tool === "paint" || layer?.tool === "cycle" ? tap(cursor) : step(1)),

    /** Whether the key meant anything here. @param {string} pressed */
    type(pressed) {
      const key = layer && keyOf(layer, pressed);
      const isBlank = !key && layer?.tool === "write" && BLANKS.includes(pressed);
      if (isBlank) step(1);
      if (!layer || !key) return isBlank;
      if (!isTyping) stroke = {};
      write(typed(layer, mark(), key, isTyping));
      isTyping = true;
      const isWhole = layer.length === 1 || layer.whole.includes(key);
      if (isWhole && layer.tool !== "paint") step(1);
      return true;
    },

    erase() {
      if (!layer || !cursor) return;
      // Typing has moved on from the mark that is meant.
      const hasMovedOn = !mark() && layer.length === 1 && cursor !== layer.places[0];
      if (hasMovedOn) step(-1);
      draw(erased(current(), layer, cursor.name), {});
      isTyping = mark() !== "";
    },
  };
}

/** @typedef {ReturnType<typeof penOn>} Pen */
