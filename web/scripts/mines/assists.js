// The hint and the odds of a game in play. Both are asked of its session, which then counts as assisted.
import { button, h } from "../shared/dom.js";
import { coalesced } from "../shared/timing.js";
import { isLive, isOpen, isOver } from "./game.js";
import { explain } from "./hint.js";
import { isOn, toggleButton } from "./toggle.js";

/** @typedef {import("./game.js").Game} Game */

/**
 * What the odds depend on: the open cells, and not the marks.
 * @param {Game | null} game
 */
const positionOf = (game) => game?.board.join().replace(/[F?]/g, "E") ?? "";

export class Assists {
  hintButton = button("Hint", () => this.#askForHint());
  oddsButton = toggleButton("Odds", () => this.show(this.#session.state));
  #advice = h("div", { class: "advice", "aria-live": "polite" });
  #oddsCaption = h("p", { class: "muted" });
  element = h("div", { class: "assists" }, this.#advice, this.#oddsCaption);
  #gameId = "";
  /** @type {{ hint: import("./hint.js").Hint, position: string, notes: import("./cell.js").Note[] } | null} */
  #hinted = null;
  /** @type {{ position: string, probabilities: number[][], exact: boolean } | null} */
  #odds = null;
  #refreshOdds = coalesced(() => this.#loadOdds());
  #session;
  #board;

  /**
   * @param {import("./game.js").GameSession} session
   * @param {import("./board.js").Board} board
   */
  constructor(session, board) {
    this.#session = session;
    this.#board = board;
  }

  /** @param {Game | null} game */
  show(game) {
    if (game?.watch_id !== this.#gameId) {
      this.#gameId = game?.watch_id ?? "";
      this.oddsButton.ariaPressed = "false"; // or the new game would be assisted from its start
      this.#hinted = this.#odds = null;
    }
    if (game?.status !== "paused" && !this.#isHintOfUse(game)) {
      this.#hinted = null;
      this.#advice.replaceChildren();
    }
    const mayAssist = !this.#session.isWatcher && isLive(game) && game?.assists;
    this.hintButton.disabled = this.oddsButton.disabled = !mayAssist;
    this.hintButton.hidden = this.oddsButton.hidden = isOver(game);
    this.element.hidden = !mayAssist;
    const odds = this.#wantsOdds && this.#odds?.position === positionOf(game) ? this.#odds : null;
    const caveat = odds?.exact === false ? " These are estimates: the position is too tangled to count." : "";
    this.#oddsCaption.textContent = this.#wantsOdds ? `The chance of a mine, in percent.${caveat}` : "";
    this.#board.draw({ notes: (mayAssist && this.#hinted?.notes) || [], odds: odds?.probabilities ?? null });
    return this.#refreshOdds();
  }

  /**
   * A hint lasts until its cell is open, or an undo hides its proof. A guess is for one position.
   * @param {Game | null} game
   */
  #isHintOfUse(game) {
    if (!game || !this.#hinted || !isLive(game)) return false;
    const { hint, position } = this.#hinted;
    /** @param {import("./game.js").Cell} cell */
    const isShown = ({ row, col }) => isOpen(game.board[row][col]);
    if (hint.mine_probability > 0) return position === positionOf(game);
    return !isShown(hint) && hint.because.every(isShown);
  }

  async #askForHint() {
    const reply = await this.#session.act("hint");
    const { hint } = reply;
    if (reply.watch_id !== this.#gameId) return;
    if (!hint) return this.#advice.replaceChildren("Every hidden cell is a mine.");
    const { notes, words } = explain(hint);
    this.#hinted = { hint, notes, position: positionOf(reply) };
    this.#advice.replaceChildren(...words);
    this.show(this.#session.state);
    this.#board.bringIntoView(hint);
    this.#advice.scrollIntoView({ block: "nearest" });
    this.#board.focus();
  }

  get #wantsOdds() {
    return isOn(this.oddsButton) && !this.oddsButton.disabled;
  }

  async #loadOdds() {
    await this.#session.inTurn(async () => {}); // a move ahead in the queue may end the game
    if (!this.#wantsOdds || this.#odds?.position === positionOf(this.#session.state)) return;
    const reply = await this.#session.act("odds", undefined, true);
    if (reply.watch_id !== this.#gameId) return;
    this.#odds = { position: positionOf(reply), probabilities: reply.probabilities, exact: reply.exact };
    this.show(this.#session.state);
  }
}
