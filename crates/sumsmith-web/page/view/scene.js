// A scene as SVG, with its inks as classes so that it follows light and dark.

/** @import { Scene } from "../types.js" */
import { svg } from "./dom.js";

const CAP_HEIGHT = 0.72;
/** A generous width of one character, as a share of the font size. */
const CHARACTER = 0.62;

/** @param {any} ink @param {any} [pen] */
function look(ink, pen) {
  const isHeat = typeof ink === "object" && ink !== null;
  return {
    class: `fill-${isHeat ? "heat" : (ink ?? "none")} ${pen ? `pen-${pen.ink}` : ""}`,
    "fill-opacity": isHeat && 0.15 + (0.55 * ink.heat) / 255,
    "stroke-width": pen?.width,
    "stroke-dasharray": pen?.dash,
  };
}

/** @param {any} item */
function shape(item) {
  switch (item.shape) {
    case "rect": {
      const [x, y, width, height] = item.area;
      return svg("rect", { x, y, width, height, rx: item.corner, ...look(item.fill, item.pen) });
    }
    case "line":
      return svg("path", { d: `M${item.from}L${item.to}`, ...look(null, item.pen) });
    case "path":
      return svg("polyline", { points: item.points.join(" "), ...look(null, item.pen) });
    case "polygon":
      return svg("polygon", { points: item.points.join(" "), ...look(item.fill) });
    default: {
      const size = Math.min(item.size, (item.room ?? Infinity) / (item.text.length * CHARACTER));
      const text = label(item.text, item.x, item.y, size, `fill-${item.ink}`);
      text.setAttribute("text-anchor", item.anchor);
      if (item.bold) text.setAttribute("font-weight", "bold");
      return text;
    }
  }
}

/**
 * Text centred on a point.
 * @param {string} text @param {number} x @param {number} y @param {number} size @param {string} kind
 */
export function label(text, x, y, size, kind) {
  const place = { x, y: y + (size * CAP_HEIGHT) / 2, "text-anchor": "middle" };
  return svg("text", { ...place, "font-size": size, class: kind }, text);
}

/** @param {Scene} scene @param {string} description @param {number} [scale] its largest size */
export function sceneView(scene, description, scale = 1.6) {
  const viewBox = `-2 -2 ${scene.width + 4} ${scene.height + 4}`;
  const width = scene.width * scale;
  const view = svg("svg", {
    class: "scene",
    viewBox,
    width,
    role: "img",
    "aria-label": description,
  });
  for (const item of scene.items) view.append(shape(item));
  return view;
}
