// A graph to zoom, move and read. The `graph` verb gives the picture and every value shown.

import { capitalised } from "../model/words.js";
/** @import { Scene } from "../types.js" */
import { button, h, svg } from "./dom.js";
import { sceneView } from "./scene.js";
import { statusLine } from "./status.js";

/**
 * @typedef {{x: string, y: string, at: number[], kind?: string}} Spot
 * @typedef {{equation: string, from: string, to: string, area: number[], marks: Spot[],
 *   curve: Spot[]}} Graph
 */

/** How near the pointer must be to a marked point to read it, in the picture's units. */
const SNAP = 4;
/** The narrowest window, as a share of its centre, that the page's numbers can still halve. */
const NARROWEST = 1e-12;

/** @param {Spot[]} spots @param {number} x @returns {Spot | undefined} */
function nearest(spots, x) {
  return [...spots].sort((a, b) => Math.abs(a.at[0] - x) - Math.abs(b.at[0] - x))[0];
}

/** Whether a reply is of a curve. Other graphs, as of a puzzle's positions, are only pictures. @param {any} reply */
export function isCurve({ result, scene }) {
  return Boolean(scene && result.curve);
}

/**
 * @param {{result: Graph, scene: Scene, text: string}} first the reply to start from
 * @param {(verb: string, more?: object) => Promise<any>} put asks a verb about the puzzle
 * @param {AbortSignal} signal
 */
export function graphView(first, put, signal) {
  const status = statusLine(signal);
  const readout = h("output", { "aria-label": "Read-out" });
  const cursor = svg("path", { class: "fill-none pen-grey" });
  const holder = h("div", { tabindex: 0, role: "group", "aria-label": "Graph", onkeydown });
  const listing = h("pre", { tabindex: 0 });
  /** @type {Graph} */
  let graph;
  /** @type {Spot | undefined} */
  let chosen;

  /** @param {Spot | undefined} spot */
  function read(spot) {
    chosen = spot;
    const [, top, , height] = graph.area;
    cursor.setAttribute("d", spot ? `M${spot.at[0]} ${top}v${height}` : "");
    readout.textContent = spot
      ? `${capitalised(spot.kind ?? "point")} (${spot.x}, ${spot.y})`
      : "Point at the graph, or use the arrow keys, to read it.";
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!way) return;
    event.preventDefault();
    const [left, , width] = graph.area;
    const x = chosen?.at[0] ?? left + width / 2;
    const ahead = [...graph.marks, ...graph.curve].filter(({ at }) => (at[0] - x) * way > 0);
    read(nearest(ahead, x) ?? chosen);
  }

  /** @param {{result: Graph, scene: Scene, text: string}} reply */
  function show({ result, scene, text }) {
    graph = result;
    const view = sceneView(scene, graph.equation);
    /** @param {PointerEvent} event */
    const point = ({ clientX, clientY }) => {
      const { x } = new DOMPoint(clientX, clientY).matrixTransform(view.getScreenCTM()?.inverse());
      const mark = nearest(graph.marks, x);
      read(mark && Math.abs(mark.at[0] - x) <= SNAP ? mark : nearest(graph.curve, x));
    };
    view.onpointermove = point;
    view.onpointerdown = point;
    view.append(cursor);
    holder.replaceChildren(view);
    listing.textContent = text;
    read(undefined);
  }

  /** @param {object} options */
  const go = (options) =>
    status.run(async (cancel) => {
      const reply = await put("graph", { options, picture: true });
      if (!cancel.aborted) show(reply);
    });

  /** Scales the window about the point being read, and moves it by a share of its width. */
  function move(scale = 1, shift = 0) {
    const [from, to] = [Number(graph.from), Number(graph.to)];
    const centre = (chosen && !shift ? Number(chosen.x) : (from + to) / 2) + shift * (to - from);
    const half = ((to - from) * scale) / 2;
    if (!(half > Math.abs(centre) * NARROWEST)) return status.say("This is the closest view.");
    const digits = 4 + Math.ceil(Math.log10(1 + Math.abs(centre) / half));
    go({ from: (centre - half).toPrecision(digits), to: (centre + half).toPrecision(digits) });
  }

  show(first);
  const buttons = [
    button("Zoom in", () => move(0.5)),
    button("Zoom out", () => move(2)),
    button("Left", () => move(1, -0.25)),
    button("Right", () => move(1, 0.25)),
    button("Whole graph", () => go({})),
  ];
  const row = h("div", { class: "row" }, ...buttons);
  return h("section", null, row, holder, h("p", null, readout), status.element, listing);
}
