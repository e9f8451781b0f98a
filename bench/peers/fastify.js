// A peer for the benchmark: our click route on Fastify, with the same checks, rules and reply. It
// keeps no log of moves and takes no marks, both of which are in its favour.
import { randomBytes } from "node:crypto";
import Fastify from "fastify";

const DAY = 86400000;
const [HIDDEN, BLANK, HIT, ZERO] = Buffer.from("EBX0");

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} watchId
 * @property {number} rows
 * @property {number} cols
 * @property {number} mines
 * @property {Uint8Array} isMine
 * @property {Buffer} symbols
 * @property {number} version
 * @property {number} opened
 * @property {string} status
 * @property {number} startedAt
 * @property {number} updatedAt
 */

/** @type {Map<string, Game>} */
const games = new Map();

/**
 * @param {Game} game
 * @param {number} cell
 */
function neighbours({ rows, cols }, cell) {
  const [row, col] = [Math.floor(cell / cols), cell % cols];
  const cells = [];
  for (let y = Math.max(row - 1, 0); y <= Math.min(row + 1, rows - 1); y++) {
    for (let x = Math.max(col - 1, 0); x <= Math.min(col + 1, cols - 1); x++) cells.push(y * cols + x);
  }
  return cells;
}

/**
 * @param {Game} game
 * @param {number} first
 */
function open(game, first) {
  const changes = [];
  const waiting = [first];
  for (const cell of waiting) {
    if (game.symbols[cell] !== HIDDEN) continue;
    const near = neighbours(game, cell);
    const count = near.reduce((sum, each) => sum + game.isMine[each], 0);
    const symbol = game.isMine[cell] ? HIT : count ? ZERO + count : BLANK;
    game.symbols[cell] = symbol;
    changes.push({ row: Math.floor(cell / game.cols), col: cell % game.cols, cell: String.fromCharCode(symbol) });
    if (symbol === BLANK) waiting.push(...near);
  }
  return changes;
}

/**
 * @param {Game} game
 * @param {object[]} [changes]
 */
function describe(game, changes) {
  const { rows, cols, mines } = game;
  const symbols = game.symbols.toString("latin1");
  const board = [];
  for (let row = 0; row < rows; row++) board.push(symbols.slice(row * cols, (row + 1) * cols));
  return {
    id: game.id, watch_id: game.watchId, version: game.version,
    updated_at: new Date(game.updatedAt).toISOString(),
    expires_at: new Date(game.updatedAt + DAY).toISOString(),
    rows, cols, mines, first_click: "any", no_guess: false, assists: true, mines_left: mines,
    status: game.status, clicks: game.version, elapsed_ms: game.version && game.updatedAt - game.startedAt,
    assisted: false, board, seed: null, stats: null, changes,
  };
}

const server = Fastify();

server.post("/mines", (request, reply) => {
  const { layout } = /** @type {{ layout: string[] }} */ (request.body);
  const isMine = Uint8Array.from(layout.join(""), (symbol) => Number(symbol === "*"));
  const id = randomBytes(13).toString("hex");
  const game = {
    id, watchId: `w${randomBytes(13).toString("hex")}`, rows: layout.length, cols: layout[0].length,
    mines: isMine.reduce((sum, each) => sum + each, 0), isMine, symbols: Buffer.alloc(isMine.length, HIDDEN),
    version: 0, opened: 0, status: "ready", startedAt: 0, updatedAt: Date.now(),
  };
  games.set(id, game);
  reply.code(201).header("Location", `/mines/${id}`).send(describe(game));
});

/** @param {import("fastify").FastifyRequest} request */
const gameOf = (request) => games.get(/** @type {{ id: string }} */ (request.params).id);

server.get("/mines/:id", (request, reply) => {
  const game = gameOf(request);
  reply.code(game ? 200 : 404).send(game && describe(game));
});

server.delete("/mines/:id", (request, reply) => {
  reply.code(games.delete(gameOf(request)?.id ?? "") ? 204 : 404).send();
});

const line = { type: "integer", minimum: 0 };
const body = { type: "object", required: ["row", "col"], properties: { row: line, col: line } };

server.post("/mines/:id/click", { schema: { body } }, (request, reply) => {
  const game = gameOf(request);
  const { row, col } = /** @type {{ row: number, col: number }} */ (request.body);
  if (!game || row >= game.rows || col >= game.cols || game.status === "won" || game.status === "lost") {
    reply.code(game ? 422 : 404).send();
    return;
  }
  const changes = open(game, row * game.cols + col);
  if (changes.length) {
    game.version += 1;
    game.opened += changes.length;
    game.updatedAt = Date.now();
    game.startedAt ||= game.updatedAt;
    const isWon = game.opened + game.mines === game.symbols.length;
    game.status = changes[0].cell === "X" ? "lost" : isWon ? "won" : "playing";
  }
  reply.header("ETag", `"${game.version}"`).send(describe(game, changes));
});

process.on("SIGTERM", () => process.exit(0));
console.log(`listening on ${await server.listen({ host: "127.0.0.1", port: 0 })}`);
