// Sends a player's moves. Those made while one is under way go together, so play keeps up on a slow link.
import { announce } from "../shared/frame.js";
import { coalesced } from "../shared/timing.js";
import { nameOf } from "./cell.js";
import { isLive } from "./game.js";

/** @typedef {import("./game.js").Cell & { action: "click" | "mark" | "chord" }} Move */

/** @param {{ row: number, col: number, cell: string }[]} changes */
function describe([first, ...others]) {
  if (!first) return "Nothing changed.";
  const more = others.length > 0 ? `, and ${others.length} more changed` : "";
  return `Row ${first.row}, column ${first.col}: ${nameOf(first.cell)}${more}.`;
}

/**
 * @param {import("./game.js").GameSession} session
 * @param {(waiting: Move[]) => void} showWaiting gets the moves not yet answered, whenever they change
 */
export function moveSender(session, showWaiting) {
  /** @type {Move[]} */
  let waiting = [];

  /** @param {Move[]} moves */
  const post = async (moves) => {
    const [{ action, ...cell }] = moves;
    const reply = await (moves.length === 1 ? session.act(action, cell) : session.act("moves", { moves }));
    if (isLive(reply)) announce(describe(reply.changes ?? [])); // the meters tell of the end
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
