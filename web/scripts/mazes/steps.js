// Sends a player's steps in order, several to a request, so that a walk keeps up on a slow link.
import { ApiError } from "../client/api.js";

/** @typedef {import("./maze.js").Maze} Maze */
/** @typedef {{ direction: string, name: string, side: number, right: number, down: number }} Way */

/** @type {Record<string, Way>} `side` is the way's bit in a digit of `cells` */
export const WAYS = {
  north: { direction: "N", name: "north", side: 1, right: 0, down: -1 },
  west: { direction: "W", name: "west", side: 8, right: -1, down: 0 },
  east: { direction: "E", name: "east", side: 4, right: 1, down: 0 },
  south: { direction: "S", name: "south", side: 2, right: 0, down: 1 },
};

/**
 * False too where fog hides the cell.
 * @param {Maze} maze
 * @param {number[]} cell
 * @param {Way} way
 */
export function looksOpen({ cells }, [x, y], { side }) {
  return (parseInt(cells[y][x], 16) & side) !== 0;
}

export class Steps {
  /** @type {{ way: Way, isRepeat: boolean }[]} */
  #waiting = [];
  #isSending = false;
  #session;
  #bumped;

  /**
   * @param {import("../client/session.js").Session<Maze>} session
   * @param {() => void} bumped is called when a wall was in the way
   */
  constructor(session, bumped) {
    this.#session = session;
    this.#bumped = bumped;
  }

  /**
   * @param {Way} way
   * @param {boolean} [isRepeat] the rest of a long swipe, which stops at a wall without a bump
   */
  async take(way, isRepeat = false) {
    if (this.#session.isWatcher) return;
    this.#waiting.push({ way, isRepeat });
    if (this.#isSending) return;
    this.#isSending = true;
    const walked = this.#session.state?.watch_id;
    try {
      while (this.#waiting.length > 0) {
        const maze = this.#session.state;
        if (!maze || maze.watch_id !== walked || maze.status === "won") break;
        await this.#send(this.#nextBatch(maze));
      }
    } finally {
      this.#waiting = [];
      this.#isSending = false;
    }
  }

  /**
   * The server refuses a whole batch for one wall, so a step that may meet one goes alone.
   * @param {Maze} maze
   */
  #nextBatch(maze) {
    let [x, y] = maze.player;
    let directions = "";
    while (this.#waiting.length > 0) {
      const { way, isRepeat } = this.#waiting[0];
      const isOpen = looksOpen(maze, [x, y], way);
      if (!isOpen && directions) break;
      this.#waiting.shift();
      if (!isOpen) return isRepeat ? "" : way.direction;
      directions += way.direction;
      [x, y] = [x + way.right, y + way.down];
    }
    return directions;
  }

  /** @param {string} directions */
  async #send(directions) {
    try {
      if (directions && (await this.#session.act("move", { directions })).bumped) this.#bumped();
    } catch (error) {
      // Bumping into a wall is part of the game, so it shows no error.
      if (!(error instanceof ApiError && error.code === "blocked")) throw error;
      this.#bumped();
      // A key that is held down against the wall would pile up requests.
      while (this.#waiting[0]?.way.direction === directions) this.#waiting.shift();
    }
  }
}
