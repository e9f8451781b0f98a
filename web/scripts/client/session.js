// A view's session: kept over a reload, followed live, and changed one request at a time.
import { button } from "../shared/dom.js";
import { clearNotice, copy, keepingFocus, showNotice } from "../shared/frame.js";
import { counted } from "../shared/numbers.js";
import { ApiError, request, serverNow, urlOf } from "./api.js";
import { watchStatus } from "./watching.js";

const RECONNECT_MILLISECONDS = 1500;
/** How long closing or replacing a session can be undone. Only then is it deleted, which tells its watchers. */
const UNDO_MILLISECONDS = 60_000;
/** Our idea of the server's clock is behind by the time that a reply takes to arrive. */
const CLOCK_SLACK_MILLISECONDS = 1000;

/**
 * @typedef {object} Common
 * @property {string | null} id
 * @property {string} watch_id
 * @property {number} version
 * @property {string} [status]
 * @property {string} [updated_at]
 * @property {string | null} [expires_at]
 */

/**
 * What a view's `mount` is given.
 * @typedef {object} Context
 * @property {HTMLElement} root
 * @property {string} view its name in the address, which is also the kind of its sessions
 * @property {string[]} path the parts of the address after its name
 * @property {string} watchId empty unless the address is a link to watch
 * @property {AbortSignal} signal aborts when the user leaves the view
 */

/** @template {Common} State */
export class Session {
  /** @type {State | null} */
  state = null;
  /** The number of actions that are not yet answered. */
  waiting = 0;
  /** Whether the stream of changes has dropped, and is not yet back. */
  isReconnecting = false;
  #id = "";
  /** @type {string[]} The sessions that Undo goes back through, the latest last. */
  #earlier = [];
  /** @type {Set<string>} Those of them to delete once there is no way back. */
  #toDelete = new Set();
  /** @type {HTMLElement | null} */
  #waitingNotice = null;
  /** @type {EventSource | null} */
  #stream = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #kind;
  /** The storage key under which the session's id is kept over a reload. */
  #item;
  #show;

  /**
   * @param {Context} context
   * @param {(state: State | null) => void} show gets each newer state, and null once there is none
   * @param {{ kind?: string, item?: string }} [names] the kind and the storage key, if not the view's
   */
  constructor(context, show, { kind = context.view, item = `puzzled.${context.view}` } = {}) {
    this.#kind = kind;
    this.#item = item;
    this.#show = show;
    this.context = context;
    this.isWatcher = context.watchId !== "";
    const { signal } = context;
    signal.addEventListener("abort", () => this.#stream?.close());
    // A browser opens at most six connections to a server, so a hidden tab closes its stream.
    document.addEventListener("visibilitychange", () => this.#id && this.#listen(), { signal });
  }

  /**
   * Opens the watched session, or else the one last used, or else a new one with these fields.
   * @param {object} fields
   */
  start(fields) {
    return this.inTurn(async () => {
      const id = this.context.watchId || localStorage.getItem(this.#item);
      try {
        if (id) return await this.#fetch(id);
      } catch (error) {
        if (this.isWatcher || !isGone(error)) throw error;
        const fate = isPast(localStorage.getItem(`${this.#item}.expires`)) ? "had expired" : "is no longer on the server";
        showNotice(`Your last session ${fate}, so this is a new one.`);
      }
      const made = await request("POST", this.#kind, { body: fields });
      // Another tab may have started one while this one waited for the server.
      const latest = localStorage.getItem(this.#item);
      return latest && latest !== id ? this.#fetch(latest) : this.#adopt(made);
    });
  }

  /** @param {string} id of a session that exists, which becomes this view's */
  open(id) {
    return this.inTurn(() => this.#fetch(id));
  }

  /**
   * Replaces the session, and offers a way back to the old one.
   * @param {object} body fields, or a File to import
   * @param {import("./api.js").Query} [query]
   */
  create(body, query) {
    const path = body instanceof File ? `${this.#kind}/import` : this.#kind;
    return this.inTurn(async () => {
      this.#requirePlayer();
      /** @type {State} */
      const state = await request("POST", path, { body, query });
      if (this.#wouldStrandWatchers()) this.#toDelete.add(this.#id);
      const earlier = this.#id ? [...this.#earlier, this.#id] : this.#earlier;
      this.#offerUndo("This is a new one.", earlier);
      return this.#adopt(state);
    });
  }

  /**
   * Actions are sent in order and applied once, whatever happens to the connection.
   * @param {string} action
   * @param {object} [body]
   * @param {boolean} [isAutomatic] the view sent it by itself, so the user may not have read the notice yet
   * @returns {Promise<State & Record<string, any>>} the session and the action's extra members
   */
  act(action, body, isAutomatic = false) {
    this.waiting += 1;
    if (this.#waitingNotice?.isConnected) this.#showWaiting();
    return this.inTurn(async () => {
      let reply;
      try {
        this.#requirePlayer();
        reply = await this.#send("POST", `/${action}`, { body, idempotent: true, onWait: () => this.#showWaiting() });
      } finally {
        this.waiting -= 1;
      }
      if (!isAutomatic || this.#waitingNotice?.isConnected) clearNotice();
      this.#accept(reply);
      return reply;
    });
  }

  /**
   * A GET of the session, or of a route below it, like "/history".
   * @param {string} route
   * @param {import("./api.js").Query} [query]
   * @param {boolean} [quiet] does not show the request as a curl command
   */
  read(route, query, quiet = false) {
    return this.#send("GET", route, { query, quiet });
  }

  /** Closes the session at once on the page, and on the server once the offer to undo that has gone. */
  close() {
    return this.inTurn(async () => {
      this.#requirePlayer();
      const id = this.#id;
      if (!id) return;
      this.#toDelete.add(id);
      this.#offerUndo("The session is closed.", [...this.#earlier, id]);
      this.#end();
    });
  }

  /** For the view's title: a link that lets others watch, or for a watcher how live the game is. */
  shareControl() {
    if (this.isWatcher) return watchStatus(this, `#${this.context.view}`, this.context.signal);
    return button("Copy watch link", () => {
      if (!this.state) return undefined;
      localStorage.setItem(`${this.#item}.shared`, this.#id);
      return copy(urlOf(`#${this.#kind}/${this.state.watch_id}`), "a link to watch by");
    });
  }

  /**
   * Queues `work` behind all earlier work. It must not await an action, which would deadlock.
   * @template T
   * @param {() => Promise<T>} work
   */
  async inTurn(work) {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return await result; // a new promise: a rejection of `result` itself counts as handled
  }

  /** Whether to delete a replaced session, so that its watchers stop waiting. A game for two is not ours to end. */
  #wouldStrandWatchers() {
    const isOver = ["won", "lost"].includes(this.state?.status ?? "");
    return this.#kind !== "checkers" && !isOver && localStorage.getItem(`${this.#item}.shared`) === this.#id;
  }

  /**
   * @param {string} news
   * @param {string[]} earlier the ids to go back through
   */
  #offerUndo(news, earlier) {
    this.#earlier = []; // so that the offer which this one replaces deletes nothing
    if (this.context.signal.aborted) return;
    if (earlier.length === 0) {
      clearNotice();
      return;
    }
    const control = button("Undo", () => this.#goBack(), { "aria-label": "Undo, and go back" });
    const notice = showNotice(news, "news", { control, onGone: () => this.#forgetEarlier() });
    setTimeout(() => notice.isConnected && keepingFocus(clearNotice), UNDO_MILLISECONDS);
    this.#earlier = earlier;
  }

  #goBack() {
    return this.inTurn(async () => {
      const earlier = [...this.#earlier];
      const id = earlier.pop();
      if (!id) return;
      await this.#fetch(id);
      this.#toDelete.delete(id);
      keepingFocus(() => this.#offerUndo("This is the one before.", earlier));
    });
  }

  #forgetEarlier() {
    for (const id of this.#earlier.filter((each) => this.#toDelete.delete(each))) {
      request("DELETE", `${this.#kind}/${id}`, { quiet: true }).catch(() => {}); // it expires anyway
    }
    this.#earlier = [];
  }

  #showWaiting() {
    if (this.context.signal.aborted) return;
    const text = `${counted(this.waiting, "move")} waiting to be sent when the server answers.`;
    if (!this.#waitingNotice?.isConnected || this.#waitingNotice.firstChild?.textContent !== text) {
      this.#waitingNotice = showNotice(text);
    }
  }

  #requirePlayer() {
    if (this.isWatcher) throw new ApiError("You are watching; only the player can do that.", "read_only");
  }

  /**
   * @param {string} method
   * @param {string} route
   * @param {import("./api.js").Options} options
   */
  async #send(method, route, options) {
    const id = this.#id;
    if (!id) throw new ApiError("There is no session now. Start a new one.", "not_found");
    try {
      return await request(method, `${this.#kind}/${id}${route}`, options);
    } catch (error) {
      if (isGone(error) && id === this.#id) throw new ApiError(this.#reportGone(), "not_found");
      throw error;
    }
  }

  /** @param {string} id */
  async #fetch(id) {
    return this.#adopt(await request("GET", `${this.#kind}/${encodeURIComponent(id)}`));
  }

  /** @param {State} state */
  #adopt(state) {
    this.#id = state.id ?? state.watch_id;
    if (state.id) localStorage.setItem(this.#item, state.id);
    this.state = null;
    this.#accept(state);
    this.#listen();
    return state;
  }

  /** @param {State} state */
  #accept(state) {
    if (!this.context.signal.aborted && (!this.state || state.version > this.state.version)) {
      this.state = state;
      if (state.id) localStorage.setItem(`${this.#item}.expires`, state.expires_at ?? "");
      keepingFocus(() => this.#show(state));
    }
  }

  #listen() {
    this.#stream?.close();
    if (this.context.signal.aborted || document.hidden) return;
    const stream = new EventSource(urlOf(`${this.#kind}/${this.#id}/events`));
    this.#stream = stream;
    stream.addEventListener("state", (event) => this.#accept(JSON.parse(event.data)));
    stream.addEventListener("open", () => (this.isReconnecting = false));
    stream.addEventListener("end", () => this.#reportGone());
    // EventSource never reconnects after an error reply, so we reconnect ourselves.
    stream.addEventListener("error", () => {
      stream.close();
      this.isReconnecting = true;
      setTimeout(() => this.#reconnect(stream), RECONNECT_MILLISECONDS);
    });
  }

  /** @param {EventSource} lost */
  async #reconnect(lost) {
    if (this.#stream !== lost || this.context.signal.aborted) return;
    this.#listen();
    // A stream does not say why it failed, so this finds out whether the session is gone.
    await this.#send("GET", "", { query: { brief: true }, quiet: true, noRetry: true }).catch(() => {});
  }

  /** Ends a session that the server no longer has, and says why as far as we know. */
  #reportGone() {
    const cause = this.isWatcher ? "The player has closed it or moved to a new one" : "It was closed elsewhere";
    const fate = isPast(this.state?.expires_at) ? "has expired." : `is gone. ${cause}, or the server has restarted.`;
    const news = `This session ${fate}${this.isWatcher ? "" : " Start a new one when you like."}`;
    if (!this.context.signal.aborted) showNotice(news);
    this.#end();
    return news;
  }

  #end() {
    if (localStorage.getItem(this.#item) === this.#id && !this.context.signal.aborted) {
      localStorage.removeItem(this.#item);
    }
    this.#stream?.close();
    this.#stream = null;
    this.#id = "";
    this.state = null;
    this.isReconnecting = false;
    if (!this.context.signal.aborted) keepingFocus(() => this.#show(null));
  }
}

/** @param {string | null | undefined} time */
function isPast(time) {
  return Date.parse(time ?? "") <= serverNow() + CLOCK_SLACK_MILLISECONDS;
}

/** @param {unknown} error */
function isGone(error) {
  return error instanceof ApiError && error.code === "not_found";
}
