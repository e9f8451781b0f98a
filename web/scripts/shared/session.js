// A view's session: kept over a reload, followed live, and changed one request at a time.
import { ApiError, request, urlOf } from "./api.js";
import { button, h } from "./dom.js";
import { clearNotice, copy, showNotice } from "./frame.js";

const RECONNECT_MILLISECONDS = 1500;
const GONE = "This session has expired or was closed.";

/** @typedef {{ id: string | null, watch_id: string, version: number }} Common */

/**
 * What a view's `mount` is given.
 * @typedef {object} Context
 * @property {HTMLElement} root
 * @property {string} view its name in the address, which is also the kind of its sessions
 * @property {string} watchId empty unless the address is a link to watch
 * @property {AbortSignal} signal aborts when the user leaves the view
 */

/** @template {Common} State */
export class Session {
  /** @type {State | null} */
  state = null;
  #id = "";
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
   */
  constructor(context, show) {
    this.#kind = context.view;
    this.#item = `puzzled.${context.view}`;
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
        if (id) return this.#adopt(await request("GET", `${this.#kind}/${encodeURIComponent(id)}`));
      } catch (error) {
        if (this.isWatcher || !isGone(error)) throw error;
        showNotice("Your last session had expired, so this is a new one.");
      }
      return this.#adopt(await request("POST", this.#kind, { body: fields }));
    });
  }

  /**
   * Replaces the session. The old one stays, for those who watch it, until it expires.
   * @param {object} body fields, or a File to import
   * @param {import("./api.js").Query} [query]
   */
  create(body, query) {
    const path = body instanceof File ? `${this.#kind}/import` : this.#kind;
    return this.inTurn(async () => {
      this.#requirePlayer();
      const state = await request("POST", path, { body, query });
      clearNotice();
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
    return this.inTurn(async () => {
      this.#requirePlayer();
      const reply = await this.#send("POST", `/${action}`, { body, idempotent: true });
      if (!isAutomatic) clearNotice();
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

  close() {
    return this.inTurn(async () => {
      this.#requirePlayer();
      await this.#send("DELETE", "", {});
      this.#end("The session is closed.");
    });
  }

  /** For the view's title: a link that lets others watch, or for a watcher a link to play. */
  shareControl() {
    if (this.isWatcher) {
      return h("span", {}, "Watching live. ", h("a", { href: `#${this.#kind}` }, "Play your own"));
    }
    const share = () => this.state && copy(urlOf(`#${this.#kind}/${this.state.watch_id}`), "a link to watch by");
    return button("Copy watch link", share);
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
      if (isGone(error) && id === this.#id) this.#end(GONE);
      throw error;
    }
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
      this.#show(state);
    }
  }

  #listen() {
    this.#stream?.close();
    if (this.context.signal.aborted || document.hidden) return;
    const stream = new EventSource(urlOf(`${this.#kind}/${this.#id}/events`));
    this.#stream = stream;
    stream.addEventListener("state", (event) => this.#accept(JSON.parse(event.data)));
    stream.addEventListener("end", () => this.#end(GONE));
    // EventSource never reconnects after an error reply, so we reconnect ourselves.
    stream.addEventListener("error", () => {
      stream.close();
      setTimeout(() => this.#reconnect(stream), RECONNECT_MILLISECONDS);
    });
  }

  /** @param {EventSource} lost */
  async #reconnect(lost) {
    if (this.#stream !== lost || this.context.signal.aborted) return;
    await this.read("", { brief: true }, true).catch(() => {}); // finds out whether the session is gone
    if (this.#stream === lost) this.#listen();
  }

  /** @param {string} news */
  #end(news) {
    this.#stream?.close();
    this.#stream = null;
    this.#id = "";
    this.state = null;
    if (this.context.signal.aborted) return;
    if (!this.isWatcher) localStorage.removeItem(this.#item);
    showNotice(this.isWatcher ? news : `${news} Start a new one when you like.`);
    this.#show(null);
  }
}

/** @param {unknown} error */
function isGone(error) {
  return error instanceof ApiError && error.code === "not_found";
}
