// Checkers. The server knows the rules; this view offers its legal moves and draws what it answers.
import { download } from "../client/api.js";
import { importFile } from "../client/importing.js";
import { Session } from "../client/session.js";
import { button, field, fileInput, h, titleRow } from "../shared/dom.js";
import { announce, ask, confirmLoss } from "../shared/frame.js";
import { bindKeys, keyHelp } from "../shared/keys.js";
import { Board } from "./board.js";
import { Draft } from "./draft.js";
import { describeLastMove, describeStatus, isViewersTurn, mustCapture, numberOf, otherSide } from "./game.js";
import { listenTo } from "./input.js";
import { invitationRow, takeSeat } from "./invitation.js";
import { replayControls } from "./replay.js";
import { seat } from "./seat.js";
import { FIRST_GAME, joinCard, setupCard } from "./setup.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("../client/session.js").Context} Context */

function helpCard() {
  const keys = { Enter: "choose", Esc: "cancel", h: "hint", u: "undo", n: "new game", ",": "back", ".": "forward" };
  return h(
    "div",
    { class: "card muted help" },
    h("p", {}, "Drag a ringed piece, or tap it and then a dot. On the board, arrows go from square to square."),
    h("p", { class: "row" }, ...keyHelp(keys)),
  );
}

class CheckersView {
  #board = new Board();
  #table = h("div", { class: "card table", hidden: true });
  #status = h("p", { class: "status" });
  #advice = h("p", { class: "advice muted" });
  #invitation = invitationRow();
  #hintButton = button("Hint", () => this.#askForHint());
  #undo = button("Undo", () => this.#session.act("undo"), { "aria-label": "Undo move" });
  #drawButton = button("Offer draw", () => this.#offerDraw());
  #resignButton = button("Resign", () => this.#resign());
  #save = button("Save PDN", () => this.#savePdn());
  #setup = setupCard((fields) => this.#create(fields));
  #draft = new Draft(null);
  /** @type {import("./game.js").Move | null} */
  #hint = null;
  /** @type {Game | null} the version that the replay shows, if not the latest */
  #past = null;
  /** @type {Game | null} */
  #drawn = null;
  #isTurnedByHand = false;
  /** @type {Session<Game>} */
  #session;
  #seats;
  #replay;

  /** @param {Context} context */
  constructor(context) {
    this.#session = new Session(context, (game) => this.#show(game));
    this.#seats = { far: seat(context.signal), near: seat(context.signal) };
    this.#replay = replayControls(this.#session, (past) => this.#showPosition(past));
    this.#table.append(this.#seats.far.element, this.#board.element, this.#seats.near.element);
    listenTo(this.#board, (square) => this.#choose(square));
    const keys = {
      h: () => this.#hintButton.click(),
      u: () => this.#undo.click(),
      n: () => this.#setup.start(),
      ",": () => this.#replay.step(-1),
      ".": () => this.#replay.step(1),
      Escape: () => this.#draft.finished || this.#showPosition(this.#past),
    };
    bindKeys(keys, context.signal);
  }

  start() {
    this.#layOut();
    return this.#session.start(FIRST_GAME);
  }

  /**
   * Asks whoever followed an invitation for a name. No game is made, since that may need an API key.
   * @param {string} invitation
   */
  welcome(invitation) {
    const card = joinCard(invitation, async (code, name) => {
      const id = await takeSeat(code, name);
      history.replaceState(null, "", "#checkers");
      this.#layOut();
      await this.#session.open(id);
      this.#showBoard();
    });
    const own = h("a", { href: "#checkers" }, "your own game");
    const greeting = h("p", {}, "You are invited to play. If you join, this game takes the place of ", own, ".");
    this.#session.context.root.append(titleRow("Checkers"), h("div", { class: "welcome" }, greeting, card));
  }

  #layOut() {
    const isPlayer = !this.#session.isWatcher;
    const controls = h(
      "div",
      { class: "card stack" },
      h("div", { class: "news" }, this.#status, this.#advice),
      this.#invitation.element,
      isPlayer && h("div", { class: "row tools" }, this.#hintButton, this.#undo, this.#drawButton, this.#resignButton),
      this.#replay.element,
      h("div", { class: "row" }, button("Turn board", () => this.#turnBoard()), this.#save),
    );
    const side = h("div", { class: "stack" }, controls, ...(isPlayer ? this.#playersCards() : []));
    const split = h("div", { class: "split" }, this.#table, side);
    this.#session.context.root.replaceChildren(titleRow("Checkers", this.#session.shareControl()), split);
    this.#show(null);
  }

  #playersCards() {
    const picker = fileInput(this.#table, (file) => this.#import(file));
    return [
      this.#setup.element,
      joinCard("", (code, name) => this.#join(code, name)),
      h("div", { class: "card" }, field("Open a PDN or FEN file, or drop it on the board", picker)),
      helpCard(),
    ];
  }

  /** @param {Game | null} game */
  #show(game) {
    this.#hint = null;
    this.#invitation.show(game);
    this.#replay.follow(game);
    this.#showPosition(null);
  }

  /** @param {Game | null} past null for the game as it is now */
  #showPosition(past) {
    const game = past ?? this.#session.state;
    const isNextMove = game?.watch_id === this.#drawn?.watch_id && (game?.plies ?? 0) > (this.#drawn?.plies ?? 0);
    const isAlreadyShown = game?.last_move?.move === this.#draft.finished;
    this.#past = past;
    this.#drawn = game;
    this.#draft = new Draft(past ? null : game);
    this.#draw();
    this.#enableControls(past ? null : game);
    this.#save.disabled = !game;
    if (game?.last_move && isNextMove && !isAlreadyShown) this.#board.animate(game.last_move);
    const status = past ? "Replay. Step to the end to return." : game ? describeStatus(game) : "";
    this.#status.textContent = status;
    this.#advice.textContent = game && describeLastMove(game);
    if (game) announce(`${describeLastMove(game)} ${status}`.trim());
  }

  #draw() {
    const game = this.#drawn;
    this.#table.hidden = !game;
    if (!game) return;
    const isTurned = (game.side === "top") !== this.#isTurnedByHand;
    const near = isTurned ? "top" : "bottom";
    this.#board.draw(game, isTurned, this.#draft, this.#past ? null : this.#hint);
    this.#seats.near.show(game, near, !this.#past);
    this.#seats.far.show(game, otherSide(near), !this.#past);
  }

  /** @param {Game | null} game */
  #enableControls(game) {
    const isPlaying = game?.status === "playing";
    const isOffered = isPlaying && game.draw_offer !== null;
    this.#hintButton.hidden = this.#undo.hidden = this.#drawn?.opponent === "human";
    this.#hintButton.disabled = !isPlaying || this.#hintButton.hidden;
    this.#undo.disabled = !game || this.#undo.hidden || !hasSomethingToUndo(game);
    this.#drawButton.disabled = !isPlaying || (isOffered && game.draw_offer === game.side);
    this.#drawButton.textContent = isOffered && game.draw_offer !== game.side ? "Accept draw" : "Offer draw";
    this.#resignButton.disabled = !isPlaying;
  }

  /** @param {string} text */
  #advise(text) {
    this.#advice.textContent = text;
    announce(text);
  }

  /** @param {number} square */
  async #choose(square) {
    const game = this.#session.state;
    const draft = this.#draft;
    if (!game || this.#past || !isViewersTurn(game) || draft.finished) return;
    const isAllowed = draft.choose(square);
    this.#draw();
    if (draft.finished) return this.#play(draft.finished);
    const targets = draft.targets.join(" or ");
    if (isAllowed) this.#advise(draft.path.length > 1 ? `Jump on, to ${targets}.` : `From ${square} to ${targets}.`);
    else this.#advise(mustCapture(game) ? "Only a ringed piece can capture." : "Choose a ringed piece, then a dot.");
  }

  /** @param {string} move stays on the board until the server has answered */
  async #play(move) {
    const draft = this.#draft;
    this.#advise(`You played ${move}.`);
    try {
      await this.#session.act("move", { move });
    } finally {
      if (draft === this.#draft) this.#showPosition(this.#past);
    }
  }

  async #askForHint() {
    const { hint, version, size } = await this.#session.act("hint");
    if (!hint || version !== this.#session.state?.version) return;
    this.#hint = hint;
    this.#draw();
    this.#advise(`Try ${hint.move}, along the dashed squares.`);
    this.#board.focus(numberOf(hint.path[0], size));
  }

  async #offerDraw() {
    const { opponent, status } = await this.#session.act("draw");
    if (opponent === "computer" && status === "playing") this.#advise("The computer declines the draw.");
  }

  async #resign() {
    if (await confirmLoss("Resign this game?")) await this.#session.act("resign");
  }

  #savePdn() {
    return download(`checkers/${this.#session.state?.watch_id}`, { format: "pdn" }, "checkers.pdn");
  }

  #turnBoard() {
    this.#isTurnedByHand = !this.#isTurnedByHand;
    this.#draw();
  }

  /** @param {object} fields */
  async #create(fields) {
    this.#isTurnedByHand = false;
    await this.#session.create(fields);
    this.#showBoard();
  }

  /** @param {File} file */
  async #import(file) {
    const { games = 1 } = await importFile(this.#session, file);
    if (games > 1) {
      const number = h("input", { type: "number", min: 1, max: games, value: 1, required: true });
      const isChosen = await ask(`${file.name} has ${games} games`, "Open", field("Game number", number));
      if (isChosen && number.valueAsNumber > 1) await importFile(this.#session, file, { game: number.valueAsNumber });
    }
    this.#showBoard();
  }

  /**
   * @param {string} code
   * @param {string | undefined} name
   */
  async #join(code, name) {
    const game = this.#session.state;
    const isUnderWay = game?.status === "playing" && game.plies > 0;
    if (isUnderWay && !(await confirmLoss("Leave this game for your friend's?"))) return;
    await this.#session.open(await takeSeat(code, name));
    this.#showBoard();
  }

  /** On a phone the forms are far below the board. */
  #showBoard() {
    const { root } = this.#session.context;
    if (root.getBoundingClientRect().top < 0) root.scrollIntoView();
    this.#board.focus();
  }
}

/** @param {Game} game the computer's opening move cannot be taken back */
function hasSomethingToUndo({ version, plies, side, status }) {
  return version > 0 && (status === "over" || plies > (side === "bottom" ? 1 : 0));
}

/** @param {Context} context the address is #checkers, #checkers/WATCH_ID or #checkers/join/CODE */
export function mount(context) {
  const [first, code = ""] = context.path;
  if (first !== "join") return new CheckersView(context).start();
  return new CheckersView({ ...context, watchId: "" }).welcome(code);
}
