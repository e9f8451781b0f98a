// A contest's page, for its creator, its entrants and anyone who looks on.
import { ApiError, request, urlOf } from "../client/api.js";
import { hyphenatedCode } from "../client/joining.js";
import { forgetContest, saveContest, savedContest } from "../client/saved-contests.js";
import { Session } from "../client/session.js";
import { button, h } from "../shared/dom.js";
import { confirmLoss, copy } from "../shared/frame.js";
import { describePuzzle, takesEntrants, titleOf } from "./contest.js";
import { gameCard } from "./game.js";
import { joinCard } from "./join.js";
import { replayCard } from "./replay.js";
import { scheduleLine } from "./schedule.js";
import { Standings } from "./standings.js";

/** @typedef {import("./contest.js").Contest} Contest */
/** @typedef {import("./contest.js").Standing} Standing */
/** @typedef {import("../client/session.js").Context} Context */
/** @typedef {{ element: HTMLElement, start?: () => unknown, show?: (contest: Contest) => unknown }} Card */

/** @param {string} text */
const messageCard = (text) => ({ element: h("p", { class: "card news" }, text) });

export class ContestPage {
  #title = h("h1", {}, "Contest");
  #puzzle = h("p", { class: "muted" });
  #stage = h("div", { class: "stack" });
  #code = h("span", { class: "code" });
  #invitation = h(
    "div",
    { class: "row" },
    this.#code,
    button("Copy invitation", () => copy(this.#link(`/${this.#saved.code}`), "a link to join by")),
  );
  #start = button("Start the race", () => this.#act("start"), { class: "primary" });
  #close = button("Close the contest", () => this.#closeNow());
  #side = h("div", { class: "stack", hidden: true });
  /**
   * What is on the stage: the form to join, the entrant's game, a replay or a message.
   * @type {{ name: string, card: Card, leaving: AbortController } | null}
   */
  #staged = null;
  /** @type {Standing | null} */
  #replayed = null;
  /** @type {Session<Contest>} */
  #session;
  #context;
  #schedule;
  #standings;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.#session = new Session(context, (contest) => this.#show(contest));
    this.#schedule = scheduleLine(this.#session);
    this.#standings = new Standings(this.#session, () => this.#entry?.entrant, {
      replay: (standing) => this.#replay(standing),
      remove: this.#saved.id ? (standing) => this.#remove(standing) : undefined,
    });
    const watchLink = button("Copy watch link", () => copy(this.#link(""), "a link to the standings"));
    const controls = h("div", { class: "row" }, watchLink, this.#close);
    const share = h("section", { class: "card stack" }, h("h2", {}, "Share"), this.#invitation, controls);
    this.#side.append(this.#standings.element, share);
    context.root.append(
      h("div", { class: "title" }, this.#title, h("a", { href: "#contests" }, "All contests")),
      h("div", { class: "row about" }, this.#puzzle, h("div", { class: "row" }, this.#schedule.element, this.#start)),
      h("div", { class: "split" }, this.#stage, this.#side),
    );
    context.signal.addEventListener("abort", () => this.#staged?.leaving.abort());
  }

  async start() {
    try {
      await this.#session.start({});
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "not_found")) throw error;
      this.#show(null);
    }
  }

  get #saved() {
    const saved = savedContest(this.#context.watchId);
    return { ...saved, code: saved.code ?? this.#context.path[1] };
  }

  /** What is saved of this browser's game, unless that belongs to an earlier round. */
  get #entry() {
    const saved = this.#saved;
    return saved.game && saved.round === this.#session.state?.round ? saved : null;
  }

  /** @param {string} tail */
  #link(tail) {
    return urlOf(`#contests/${this.#context.watchId}${tail}`);
  }

  /** @param {Contest | null} contest */
  #show(contest) {
    this.#side.hidden = this.#schedule.element.hidden = !contest;
    if (!contest) {
      forgetContest(this.#context.watchId);
      this.#put("gone", () => messageCard("This contest is no longer on the server, or the link is incomplete."));
      return;
    }
    const { id, code, game } = this.#saved;
    if (id || game) saveContest({ watch_id: contest.watch_id, label: titleOf(contest), expires_at: contest.expires_at });
    this.#title.textContent = titleOf(contest);
    this.#puzzle.textContent = describePuzzle(contest);
    this.#code.textContent = code ? hyphenatedCode(code) : "";
    this.#invitation.hidden = !code || !takesEntrants(contest);
    this.#start.hidden = !id || contest.status !== "waiting" || contest.opens_at !== null;
    this.#start.disabled = contest.entrants === 0;
    this.#close.hidden = !id || contest.status === "closed";
    this.#schedule.show(contest);
    this.#standings.refresh();
    this.#fillStage(contest);
    this.#staged?.card.show?.(contest);
  }

  /** @param {Contest} contest */
  #fillStage(contest) {
    const [replayed, game] = [this.#replayed, this.#entry?.game];
    if (replayed) {
      this.#put(`replay ${replayed.entrant}`, (context) => replayCard(context, contest, replayed, () => this.#replay(null)));
    } else if (game) {
      this.#put(`game ${game}`, (context) => gameCard(context, contest, game));
    } else if (takesEntrants(contest)) {
      this.#put("join", () => ({ element: joinCard((watchId) => this.#joined(watchId), this.#saved.code) }));
    } else if (contest.status === "closed") {
      this.#put("closed", () => messageCard("The contest has closed. The standings have a replay of each game."));
    } else {
      this.#put("late", () => messageCard("The race has started, and takes no more entrants."));
    }
  }

  /**
   * @param {string} name a card of this name stays if it is on the stage already
   * @param {(context: Context) => Card} make its context's signal aborts when the card is replaced
   */
  #put(name, make) {
    if (name === this.#staged?.name) return;
    this.#staged?.leaving.abort();
    const leaving = new AbortController();
    const card = make({ ...this.#context, signal: leaving.signal });
    const hadFocus = this.#stage.contains(document.activeElement);
    this.#staged = { name, card, leaving };
    this.#stage.replaceChildren(card.element);
    card.element.tabIndex = -1;
    if (hadFocus) card.element.focus();
    card.start?.();
  }

  /** @param {string} watchId the code that was typed may be another contest's */
  #joined(watchId) {
    if (watchId === this.#context.watchId) this.#show(this.#session.state);
    else location.hash = `contests/${watchId}`;
  }

  /** @param {Standing | null} standing */
  #replay(standing) {
    this.#replayed = standing;
    this.#show(this.#session.state);
  }

  /**
   * The page follows the contest by its watch id, like everyone's, so the result comes down the stream.
   * @param {string} action
   * @param {object} [body]
   */
  #act(action, body) {
    return request("POST", `contests/${this.#saved.id}/${action}`, { body, idempotent: true });
  }

  async #closeNow() {
    if (await confirmLoss("Close the contest? No one can join or move after that.")) await this.#act("close");
  }

  /** @param {Standing} standing */
  async #remove({ name, entrant }) {
    if (await confirmLoss(`Take ${name} off the standings for good?`)) await this.#act("remove", { entrant });
  }
}
