// Playing together: `#/room` to host or join, `#/room/CODE` for a player, `#/room/CODE/host`,
// `#/room/results/GAME`, and the host's link, `#/room/key/KEY`.

import { button, field, form, h } from "../../view/dom.js";
import { statusLine } from "../../view/status.js";
import { host, keepKey, open } from "./host.js";
import { play } from "./player.js";
import { resultsList, showResults } from "./results.js";

/** @param {HTMLElement} root @param {string[]} path @param {AbortSignal} signal */
export function show(root, path, signal) {
  root.classList.add("room");
  const code = path[0]?.toUpperCase();
  if (!code) entrance(root, signal);
  else if (path[0] === "key") {
    if (path[1]) keepKey(path[1]);
    // Off the address bar at once, as the screen may be on a projector.
    location.replace("#/room");
  } else if (path[0] === "results") showResults(root, path[1], signal);
  else if (path[1] === "host") host(root, code, signal);
  else play(root, code, signal);
}

/** @param {HTMLElement} root @param {AbortSignal} signal */
function entrance(root, signal) {
  const status = statusLine(signal);
  const code = h("input", {
    required: true,
    maxlength: 12,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const join = () => {
    location.hash = `#/room/${code.value.replace(/[^a-z0-9]/gi, "").toUpperCase()}`;
  };
  const opener = button("Host a room", () => open(opener, status, signal));
  root.classList.add("entrance");
  root.append(
    h("h1", null, "Play together"),
    h("p", { class: "rules" }, "Krypto or Countdown for a class: one deal, one clock, one score."),
    form(
      join,
      { class: "panel" },
      h("h2", null, "Join a room"),
      h(
        "div",
        { class: "row" },
        field("Room code", code),
        h("button", { class: "primary" }, "Go to the room"),
      ),
    ),
    h(
      "section",
      { class: "panel" },
      h("h2", null, "Host a room"),
      h("p", null, "Put this screen on the projector. Players join from their own devices."),
      opener,
      status.element,
    ),
    resultsList() || "",
  );
}
