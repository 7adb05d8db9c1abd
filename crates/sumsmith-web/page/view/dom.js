// Elements made in code. Strings only ever become text.

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Props */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Props} props attributes, and handlers such as `onclick`
 * @param {Child[]} children
 */
function filled(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  for (const child of children) {
    if (child instanceof Node) element.append(child);
    else if (child !== false && child != null) element.append(String(child));
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Props | null} [props]
 * @param {Child[]} children
 */
export function h(tag, props, ...children) {
  return filled(document.createElement(tag), props ?? {}, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Props} props
 * @param {Child[]} children
 */
export function svg(tag, props, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/** @param {string} label @param {(event: MouseEvent) => unknown} onclick @param {Props} [props] */
export function button(label, onclick, props = {}) {
  return h("button", { type: "button", onclick, ...props }, label);
}

/**
 * A button that stays pressed.
 * @param {string} label @param {boolean} isOn @param {(isOn: boolean) => unknown} onchange
 */
export function toggle(label, isOn, onchange) {
  const flip = () => {
    const isNowOn = element.getAttribute("aria-pressed") !== "true";
    element.setAttribute("aria-pressed", String(isNowOn));
    onchange(isNowOn);
  };
  const element = button(label, flip, { "aria-pressed": String(isOn) });
  return element;
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", null, label), control);
}

/**
 * @param {string[][]} pairs each choice's value and label
 * @param {string} value
 * @param {(value: string) => unknown} [onchange]
 */
export function select(pairs, value, onchange) {
  const options = pairs.map(([its, label]) =>
    h("option", { value: its, selected: its === value }, label),
  );
  const element = h("select", null, ...options);
  element.addEventListener("change", () => onchange?.(element.value));
  return element;
}

/** @param {() => unknown} onsubmit @param {Props | null} props @param {Child[]} children */
export function form(onsubmit, props, ...children) {
  /** @param {Event} event */
  const submitted = (event) => {
    event.preventDefault();
    onsubmit();
  };
  return h("form", { ...props, onsubmit: submitted }, ...children);
}
