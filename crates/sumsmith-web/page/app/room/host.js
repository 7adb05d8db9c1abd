// The host's screen, made for a projector.

import { load, save } from "../../model/store.js";
import { capitalised, counted, sentence } from "../../model/words.js";
/** @import { Refusal, Standing, State } from "./link.js" */
/** @import { Status } from "../../view/status.js" */
import { button, field, h, select, svg, toggle } from "../../view/dom.js";
import { handView } from "../../view/hand.js";
import { statusLine } from "../../view/status.js";
import { connect } from "./link.js";
import { connectionNotice, farewell, roundHeading, roundOutcome, scoreboard } from "./parts.js";
import { record } from "./results.js";

/** @typedef {{code: string, secret: string, url: string, qr: string[], local_only: boolean}} Hosting */

/** @param {string[]} words */
const named = (words) => words.map((word) => [word, capitalised(word)]);
const CHOICES = {
  game: named(["krypto", "countdown"]),
  grade: [["", "Any"], ...named(["easy", "medium", "hard", "expert"])],
  deck: [
    ["", "The game's own"],
    ["primary", "1 to 10"],
    ["playing", "1 to 13"],
    ["56", "1 to 25, 56 cards"],
    ["52", "1 to 25, 52 cards"],
    ...named(["countdown", "fractions", "negatives"]),
  ],
  seconds: [
    ["", "The game's own"],
    ...["15", "30", "45", "60", "90", "120", "180", "300"].map((it) => [it, it]),
  ],
};
/** The light border that a scanner needs, in modules. */
const QUIET_ZONE = 4;

/** How long a browser keeps the host's key, in seconds. */
const KEY_LIFE = 365 * 24 * 3600;

/** As a cookie, the key goes with every request and socket to the page's folder. @param {string} key */
export function keepKey(key) {
  const folder = new URL(".", location.href).pathname;
  const secure = location.protocol === "https:" ? "; secure" : "";
  const terms = `path=${folder}; max-age=${KEY_LIFE}; samesite=strict${secure}`;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, and Safari 18
  document.cookie = `sumsmith-key=${encodeURIComponent(key)}; ${terms}`;
}

/** Opens a room, and goes to its screen. @param {HTMLButtonElement} opener @param {Status} status @param {AbortSignal} signal */
export function open(opener, status, signal) {
  opener.disabled = true;
  /** @param {Hosting} room */
  const hosting = ({ code, secret }) => {
    save(`room:${code}:secret`, secret);
    location.hash = `#/room/${code}/host`;
  };
  /** @param {Refusal} refusal */
  const goodbye = ({ message }) => {
    opener.disabled = false;
    status.say(sentence(message), "bad");
  };
  const lost = () => status.say("The server does not answer. Trying again…", "bad");
  connect(() => ({ type: "open" }), { hosting, goodbye, lost }, signal);
}

/** @param {string[]} rows */
function qrCode(rows) {
  const modules = rows.flatMap((row, y) =>
    [...row].map((bit, x) => (bit === "1" ? `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z` : "")),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  const label = "QR code of this room's address";
  return svg(
    "svg",
    { class: "qr", viewBox: `0 0 ${side} ${side}`, role: "img", "aria-label": label },
    svg("path", { d: modules.join("") }),
  );
}

/** @param {Hosting} room */
function invitation({ code, url, qr, local_only }) {
  const command = h("code", null, "sumsmith serve --classroom");
  const { host, pathname } = new URL(url);
  const typed = host + pathname.replace(/\/$/, "");
  return h(
    "div",
    { class: "invitation" },
    qrCode(qr),
    h(
      "div",
      null,
      h("p", null, "Scan, or open ", h("a", { href: url, target: "_blank" }, typed)),
      h("p", null, "Choose Class, and type"),
      h("p", { class: "code" }, code),
      local_only && h("small", null, "Only this computer can join. For a class, run ", command),
    ),
  );
}

/** The menus of the next deal, and the message that asks for it. */
function dealChooser() {
  /** @type {Record<string, string>} */
  const choice = load("room:choice", { game: "krypto", grade: "", deck: "", seconds: "" });
  const fields = Object.entries(CHOICES).map(([name, pairs]) => {
    const menu = select(pairs, choice[name], (value) => {
      choice[name] = value;
      save("room:choice", choice);
    });
    return field(capitalised(name), menu);
  });
  const message = () => ({
    type: "start",
    game: choice.game,
    grade: choice.grade || null,
    deck: choice.deck || null,
    seconds: Number(choice.seconds) || null,
  });
  return { fields, message };
}

/** @param {HTMLElement} root @param {string} code @param {AbortSignal} signal */
export function host(root, code, signal) {
  const secret = load(`room:${code}:secret`, "");
  if (!secret) return farewell(root, "only the browser that opened this room can run it");
  const notice = connectionNotice();
  const status = statusLine(signal);
  const heading = roundHeading(signal);
  const chooser = dealChooser();
  const [invite, table, scores] = [
    h("div", { class: "invite" }),
    h("div"),
    scoreboard([], () => false),
  ];
  const result = roundOutcome();
  const results = h("a", { class: "button", hidden: true }, "Results");
  const count = h("h2");
  /** @param {object} message */
  const order = (message) =>
    status.say(send(message) ? "" : "Not done: there is no connection.", "bad");
  /** @param {string} question @param {object} message */
  const ifSure = (question, message) => confirm(question) && order(message);
  const deal = button("Deal", () => order(chooser.message()), { class: "primary" });
  const controls = h("div", { class: "row dealing" }, ...chooser.fields, deal);
  const end = button("End the round", () => order({ type: "end" }), { hidden: true });
  const lock = toggle("Lock the room", false, (locked) => order({ type: "lock", locked }));
  let shownScores = "";

  /** @param {Standing} player */
  const remover = ({ id, name }) =>
    button("×", () => ifSure(`Remove ${name}?`, { type: "remove", player: id }), {
      "aria-label": `Remove ${name}`,
    });

  /** @param {Hosting} room */
  function hosting(room) {
    notice.show(false);
    invite.replaceChildren(invitation(room));
  }

  /** @param {State} news */
  function state(news) {
    const { locked, players, round } = news;
    const address = record(code, news);
    results.hidden = !address;
    if (address) results.href = address;
    const isLive = round?.phase === "live";
    const hadFocus = document.activeElement === (isLive ? deal : end);
    root.classList.toggle("dealt", round !== null);
    [controls.hidden, end.hidden] = [isLive, !isLive];
    if (hadFocus) (isLive ? end : deal).focus({ preventScroll: true });
    lock.setAttribute("aria-pressed", String(locked));
    heading.update(round);
    result.update(round, players);
    count.textContent = counted(players.length, "player");
    // Drawn again only when it changes, so that a focused button stays.
    if (shownScores !== JSON.stringify(players))
      scores.replaceChildren(...scoreboard(players, remover).children);
    shownScores = JSON.stringify(players);
    if (!round) return;
    table.className = round.phase;
    table.replaceChildren(handView(round.hand));
    if (round.phase === "over") return;
    const answered = `${round.answered} of ${players.length} have answered.`;
    table.append(
      h("p", null, round.rules),
      round.game === "countdown" ? h("p", null, answered) : "",
    );
  }

  const send = connect(
    () => ({ type: "host", code, secret }),
    {
      hosting,
      state,
      error: ({ message }) => status.say(sentence(message), "bad"),
      goodbye: ({ message }) => farewell(root, message, !results.hidden && results),
      lost: () => notice.show(true),
    },
    signal,
  );
  const housekeeping = [
    results,
    lock,
    button("Reset scores", () => ifSure("Set every score to 0?", { type: "reset" })),
    button("Close the room", () => ifSure("Close the room for everyone?", { type: "close" })),
  ];
  root.classList.add("hosting");
  root.append(
    h("h1", { class: "unseen" }, `Room ${code}`),
    invite,
    h(
      "div",
      { class: "stage" },
      notice.element,
      heading.element,
      table,
      result.element,
      controls,
      end,
      status.element,
    ),
    h(
      "section",
      { class: "panel class-list" },
      count,
      scores,
      h("div", { class: "row" }, ...housekeeping),
    ),
  );
}
