// Sends a player's moves. Those made while one is under way go together, so play keeps up on a slow link.
import { coalesced } from "../shared/coalesce.js";
import { isLive } from "./game.js";

/** @typedef {import("./game.js").Cell & { action: "click" | "mark" | "chord" }} Move */

/**
 * @param {import("./game.js").GameSession} session
 * @param {(waiting: Move[]) => void} showWaiting gets the moves not yet answered, whenever they change
 */
export function moveSender(session, showWaiting) {
  /** @type {Move[]} */
  let waiting = [];

  /** @param {Move[]} moves */
  const post = (moves) => {
    const [{ action, ...cell }] = moves;
    return moves.length === 1 ? session.act(action, cell) : session.act("moves", { moves });
  };

  const flush = coalesced(async () => {
    await session.inTurn(async () => {}); // a new game or a pause may be ahead in the queue
    const moves = waiting;
    try {
      if (moves.length > 0 && isLive(session.state)) await post(moves);
    } finally {
      waiting = waiting.filter((move) => !moves.includes(move));
      showWaiting(waiting);
    }
  });

  return {
    /** @param {Move} move */
    send(move) {
      waiting = [...waiting, move];
      showWaiting(waiting);
      return flush();
    },
    /** Drops the moves not yet sent, which were meant for another game. */
    forget() {
      waiting = [];
      showWaiting(waiting);
    },
  };
}
