// A scratch copy of a maze on the server, for a search that leaves the player's own maze alone.
import { request } from "../client/api.js";

/** @param {import("./maze.js").Maze} maze */
export async function copyMaze({ cells, start, goals }) {
  const { id } = await request("POST", "mazes", { body: { cells, start, goals }, query: { brief: true }, quiet: true });
  return {
    /**
     * @param {string} action "step" or "solve"
     * @param {object} body
     * @param {import("../client/api.js").Query} query
     * @returns {Promise<import("./maze.js").Search>}
     */
    async search(action, body, query) {
      return (await request("POST", `mazes/${id}/${action}`, { body, query, idempotent: true, quiet: true })).search;
    },
    /** A copy that cannot be deleted expires by itself. */
    discard: () => request("DELETE", `mazes/${id}`, { quiet: true }).catch(() => {}),
  };
}
