// The engine's picture of a sheet, with the places of one layer to tap, drag over and type in.

/** @import { Layer, Place, Reading } from "../model/sheet.js" */
import { wrongIn } from "../model/sheet.js";
/** @import { Pen } from "../model/sheet-pen.js" */
import { centreOf, placeNear, placeUnder } from "../model/sheet-places.js";
import { h, svg } from "../view/dom.js";
import { sceneView } from "../view/scene.js";

/** The largest scale of a picture, and that of a zoomed one. */
const SCALE = { fitted: 2.8, zoomed: 1.7 };
/** How far a tap may miss a place, in the picture's units. */
const REACH = 9;
/** While much is left to draw, two solutions differ in more cells than this, which says nothing. */
const MOST_LOOSE = 12;
/** @type {Record<string, number[]>} */
const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Place} place @param {string} kind */
function box({ label, area: [x, y, width, height] }, kind) {
  return svg("rect", { x, y, width, height, rx: 1.5, class: kind, "data-place": label });
}

/** @param {Place} place @param {string} text */
function entry(place, text) {
  const [[x, y], [, , width, height]] = [centreOf(place), place.area];
  const size = Math.min(height * 0.68, (width * 1.35) / text.length);
  const where = { x, y: y + size * 0.36, "text-anchor": "middle", "font-size": size };
  return svg("text", { ...where, class: "own-entry" }, text);
}

/** The places that a fault or a second solution points at. @param {Reading} reading */
function blamed(reading) {
  const { faults, uniqueness, layers } = reading;
  /** @param {string[]} names @param {string} kind */
  const lit = (names, kind) => {
    const left = new Set(names);
    const places = layers.flatMap((it) => it.places).filter(({ name }) => left.delete(name));
    return places.map((place) => box(place, kind));
  };
  const wrong = wrongIn(reading).flatMap(({ cells }) => cells);
  const loose = uniqueness?.cells ?? [];
  const isTelling = faults.length === 0 && loose.length <= MOST_LOOSE;
  return [...lit(wrong, "at-fault"), ...lit(isTelling ? loose : [], "loose")];
}

/** @param {Pen} pen @param {() => void} onmove is told when the cursor may have moved */
export function canvasFor(pen, onmove) {
  const element = h("div", {
    class: "canvas",
    tabindex: 0,
    role: "application",
    "aria-label": "The drawing",
    "aria-describedby": "drawing-help drawing-keys",
  });
  const [tints, places, writing, cursor] = [0, 1, 2, 3].map(() => svg("g", {}));
  /** @type {SVGSVGElement | undefined} */
  let view;
  let isZoomed = false;
  let isDragging = false;

  /** @param {MouseEvent} event */
  function pointOf({ clientX, clientY }) {
    const point = new DOMPoint(clientX, clientY).matrixTransform(view?.getScreenCTM()?.inverse());
    return [point.x, point.y];
  }

  /** @param {MouseEvent} event */
  function tap(event) {
    const place = placeNear(pen.layer()?.places ?? [], pointOf(event), REACH);
    if (place) pen.tap(place);
    onmove();
    return place !== undefined;
  }

  /** On a zoomed picture a drag scrolls. */
  const takesDrags = () => pen.isDragged() && !isZoomed;

  element.addEventListener("click", (event) => takesDrags() || tap(event));
  element.addEventListener("pointerdown", (event) => {
    if (!takesDrags() || !event.isPrimary || event.button !== 0) return;
    isDragging = tap(event);
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    const isDrawing = isDragging && event.isPrimary;
    const place = isDrawing && placeUnder(pen.layer()?.places ?? [], pointOf(event));
    if (!place || place === pen.cursor()) return;
    pen.extendTo(place);
    onmove();
  });
  for (const end of ["pointerup", "pointercancel"]) {
    element.addEventListener(end, () => (isDragging = false));
  }
  element.addEventListener("keydown", (event) => {
    const { key, shiftKey } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in WAYS) pen.move(WAYS[key], shiftKey);
    else if (key === "Backspace" || key === "Delete") pen.erase();
    else if (key === " " || key === "Enter") pen.confirm();
    else if (!pen.type(key)) return;
    event.preventDefault();
    onmove();
    cursor.lastElementChild?.scrollIntoView({ block: "nearest", inline: "nearest" });
  });

  return {
    element,

    /** @param {boolean} isOn */
    zoom(isOn) {
      isZoomed = isOn;
      element.classList.toggle("zoomed", isOn);
    },

    /** @param {Reading} reading @param {Layer} layer */
    draw(reading, layer) {
      view = sceneView(reading.scene, "The puzzle so far", SCALE[isZoomed ? "zoomed" : "fitted"]);
      tints.replaceChildren(...blamed(reading));
      const isListed = layer.tool === "lines";
      places.replaceChildren(...(isListed ? [] : layer.places).map((it) => box(it, "place")));
      view.append(tints, places, writing, cursor);
      element.classList.toggle("dragged", takesDrags());
      element.replaceChildren(view);
    },

    /** @param {Place[]} open @param {Record<string, string>} entries @param {Place[]} chosen */
    write(open, entries, chosen) {
      const filled = open.filter(({ name }) => entries[name]);
      writing.replaceChildren(...filled.map((place) => entry(place, entries[place.name])));
      const here = pen.cursor();
      const boxes = chosen.map((place) => box(place, "chosen"));
      cursor.replaceChildren(...boxes, ...(here ? [box(here, "here")] : []));
    },
  };
}
