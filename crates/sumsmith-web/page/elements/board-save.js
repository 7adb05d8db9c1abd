// A board's game in the store. The store holds the truth, since another tab may be playing it too.

/** @import { Game } from "../model/game.js" */
/** @import { Grid } from "../model/grid.js" */
/** @import { Seat } from "./puzzle.js" */
import { NEW_GAME, touched } from "../model/game.js";

/** @param {Seat} seat @param {Grid} grid */
export function savedGame(seat, grid) {
  /** A puzzle that is only looked at leaves nothing in the store. */
  let unsaved = NEW_GAME;

  /** @returns {Game} */
  const read = () => seat.store.load(`game:${seat.opened.code}`, unsaved);

  /** @param {Game} game */
  function write(game) {
    unsaved = game;
    // A wiped grid is still a game while Undo can bring it back.
    if (touched(game).length + game.past.length + game.future.length === 0) return;
    const share = Object.keys(grid.answerIn(game.entries)).length / grid.needed.length;
    seat.keep("game", game, {
      stage: game.done ? "done" : "started",
      share,
      seconds: game.seconds,
    });
  }

  return { read, write };
}
