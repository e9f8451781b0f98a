// The live table of a contest's entrants.
import { download } from "../client/api.js";
import { button, h, table } from "../shared/dom.js";
import { counted, withCommas } from "../shared/numbers.js";
import { coalesced } from "../shared/timing.js";

/** @typedef {import("./contest.js").Contest} Contest */
/** @typedef {import("./contest.js").Standing} Standing */
/**
 * @typedef {object} Actions
 * @property {(standing: Standing) => unknown} replay
 * @property {(standing: Standing) => unknown} [remove] only for the creator
 */

/** "Show more" lists this many. The file has everyone. */
const MANY_ROWS = 200;

/**
 * @param {Standing} standing
 * @param {Contest} contest
 */
function describeResult({ status, progress, elapsed_ms, moves }, contest) {
  const share = `${Math.round(progress * 100)}%`;
  if (status === "won") return `${(elapsed_ms / 1000).toFixed(1)}\u00a0s, ${counted(moves, "move")}`;
  if (status === "lost") return `lost at ${share}`;
  if (contest.status === "closed") return `stopped at ${share}`;
  return contest.status === "waiting" ? "ready" : "playing";
}

/**
 * A row is updated in place. Replacing it between the press and the release of a button would lose the click.
 * @param {Standing} first
 * @param {Actions} actions
 */
function standingRow(first, { replay, remove }) {
  let shown = first;
  const [rank, you, result] = [h("td"), h("span", { class: "muted" }), h("span")];
  const bar = h("progress", { "aria-label": `Progress of ${first.name}` });
  const watch = button("Replay", () => replay(shown), { "aria-label": `Replay ${first.name}` });
  const removal = `Remove ${first.name}`;
  const drop = remove && button("×", () => remove(shown), { "aria-label": removal, title: removal });
  const name = h("th", { scope: "row" }, h("bdi", {}, first.name), you);
  const element = h("tr", {}, rank, name, h("td", {}, h("div", { class: "row" }, result, bar, watch, drop)));
  /**
   * @param {Standing} standing
   * @param {Contest} contest
   * @param {boolean} isOwn
   */
  const show = (standing, contest, isOwn) => {
    shown = standing;
    element.classList.toggle("own", isOwn);
    rank.textContent = String(standing.rank ?? "–");
    you.textContent = isOwn ? " (you)" : "";
    result.textContent = describeResult(standing, contest);
    bar.value = standing.progress;
    bar.hidden = !(contest.mode === "race" && contest.status === "open" && standing.status === "playing");
    result.hidden = !bar.hidden;
    watch.hidden = !standing.replay;
  };
  return { element, show };
}

export class Standings {
  #count = h("p", { class: "muted", role: "status" });
  #table = table(["Rank", "Name", "Result"].map((title) => h("th", { scope: "col" }, title)), []);
  #more = button("Show more", () => this.#showMore());
  #save = button("Save as CSV", () => this.#saveFile());
  element = h(
    "section",
    { class: "card stack standings" },
    h("div", {}, h("h2", {}, "Standings"), this.#count),
    this.#table,
    h("div", { class: "row more" }, this.#more, this.#save),
  );
  /** Draws the session's present state. */
  refresh = coalesced(() => this.#load());
  /** @type {Map<string, ReturnType<typeof standingRow>>} */
  #rows = new Map();
  #wantsMany = false;
  #session;
  #ownEntrant;
  #actions;

  /**
   * @param {import("../client/session.js").Session<Contest>} session
   * @param {() => number | undefined} ownEntrant
   * @param {Actions} actions
   */
  constructor(session, ownEntrant, actions) {
    this.#session = session;
    this.#ownEntrant = ownEntrant;
    this.#actions = actions;
  }

  #showMore() {
    this.#wantsMany = true;
    this.#save.focus();
    return this.refresh();
  }

  #saveFile() {
    return download(`contests/${this.#session.context.watchId}/standings`, { format: "csv" }, "standings.csv");
  }

  /**
   * @param {import("../client/api.js").Query} query
   * @returns {Promise<Standing[]>}
   */
  async #read(query) {
    return (await this.#session.read("/standings", query, true)).standings;
  }

  async #load() {
    const contest = this.#session.state;
    if (!contest) return;
    const own = this.#ownEntrant();
    const top = this.#wantsMany ? await this.#read({ limit: MANY_ROWS }) : contest.leaders;
    const isBelow = own && top.length < contest.entrants && !top.some(({ entrant }) => entrant === own);
    // One who was removed has no row to be read.
    const below = isBelow ? await this.#read({ around: own, limit: 1 }).catch(() => []) : [];
    this.#draw(contest, [...top, ...below], own);
  }

  /**
   * @param {Contest} contest
   * @param {Standing[]} standings
   * @param {number} [own]
   */
  #draw(contest, standings, own) {
    const { entrants, finished, round } = contest;
    const count = entrants
      ? `${counted(entrants, "entrant")}, ${withCommas(finished)} finished.`
      : "No one has joined yet.";
    if (this.#count.textContent !== count) this.#count.textContent = count;
    this.#table.hidden = this.#save.hidden = entrants === 0;
    this.#more.hidden = this.#wantsMany || standings.length >= entrants;

    const earlier = this.#rows;
    this.#rows = new Map();
    for (const standing of standings) {
      const key = `${round} ${standing.entrant}`;
      const row = earlier.get(key) ?? standingRow(standing, this.#actions);
      row.show(standing, contest, standing.entrant === own);
      this.#rows.set(key, row);
    }
    const body = this.#table.tBodies[0];
    const elements = [...this.#rows.values()].map(({ element }) => element);
    if (body.rows.length === elements.length && elements.every((row, at) => row === body.rows[at])) return;
    const focused = body.querySelector("button:focus");
    body.replaceChildren(...elements);
    if (focused instanceof HTMLElement) focused.focus();
  }
}
