// Where a game is played, alone or in a contest: the board, its meters and all input. It needs styles/mines.css.
import { h } from "../shared/dom.js";
import { Board } from "./board.js";
import { isLive, isOver, isSameCell, startOf } from "./game.js";
import { listenTo } from "./input.js";
import { meters } from "./meters.js";
import { moveSender } from "./moves.js";
import { isOn, toggleButton } from "./toggle.js";

/** @typedef {import("./game.js").Cell} Cell */
/** @typedef {import("./game.js").Game} Game */

/**
 * Give `show` each state of the session. A view may draw over `board`, and add buttons to `tools`.
 * @param {import("./game.js").GameSession} session
 * @param {AbortSignal} signal
 */
export function createPlayArea(session, signal) {
  const board = new Board();
  const gauges = meters(signal);
  const flagging = toggleButton("Flag mode");
  const tools = h("div", { class: "row tools" }, flagging);
  const table = h("div", { class: "card stack table" }, gauges.element, board.element, tools);
  const sender = moveSender(session, (waiting) => board.draw({ waiting }));
  /** @type {Game | null} */
  let shown = null;

  /** @param {import("./moves.js").Move} move */
  const play = (move) => !session.isWatcher && isLive(shown) && sender.send(move);

  /** @param {Cell} cell */
  const open = (cell) => {
    if (/\d/.test(shown?.board[cell.row][cell.col] ?? "")) return play({ action: "chord", ...cell });
    if (isOn(flagging)) return play({ action: "mark", ...cell });
    const start = startOf(shown);
    const isStarted = !start || [cell, ...board.waiting].some((each) => isSameCell(each, start));
    return isStarted ? play({ action: "click", ...cell }) : board.bringIntoView(start);
  };
  listenTo(board, open, (cell) => play({ action: "mark", ...cell }));

  /** @param {Game} past a version of the finished game */
  const showPast = (past) => {
    table.dataset.status = past.status;
    board.draw({ board: past.board });
    gauges.show(past, past !== shown);
  };

  /** @param {Game | null} game */
  const show = (game) => {
    const isNew = game?.watch_id !== shown?.watch_id;
    const start = startOf(game);
    shown = game;
    table.dataset.status = game?.status ?? "none";
    board.draw({ board: game?.board ?? [], start });
    gauges.show(game);
    flagging.hidden = session.isWatcher || isOver(game);
    flagging.disabled = !isLive(game);
    if (!isNew) return;
    flagging.ariaPressed = "false";
    sender.forget();
    // The caller may not have put the element on the page yet.
    if (start) requestAnimationFrame(() => board.bringIntoView(start));
  };
  return { element: h("div", { class: "mines" }, table), show, showPast, board, tools };
}
