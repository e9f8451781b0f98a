// In random games, the legal moves and the positions after them agree with rapid-draughts.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { EnglishDraughts, EnglishDraughtsEngineFactory } from "rapid-draughts/english";

// The peer's bit for each square, from 1. It numbers the squares alike, but from 0.
const { adapter } = EnglishDraughts.setup();
const SQUARES = Array.from({ length: 32 }, (_, index) => index + 1);
const BITS = [
  0,
  ...SQUARES.map(
    (square) => adapter.toEngineMove({ origin: square - 1, destination: 0, captures: [] }).origin,
  ),
];

function engineOf(fen) {
  const [turn, white, black] = fen.split(":");
  const bitsOf = (list, pattern) =>
    [...list.matchAll(pattern)].reduce((sum, [, square]) => sum + BITS[square], 0);
  return EnglishDraughtsEngineFactory.setup({
    player: turn === "B" ? "dark" : "light",
    board: {
      light: bitsOf(white, /(\d+)/g),
      dark: bitsOf(black, /(\d+)/g),
      king: bitsOf(fen, /K(\d+)/g),
    },
  });
}

function fenOf({ data: { player, board } }) {
  const list = (pieces) =>
    SQUARES.filter((square) => pieces & BITS[square]).map(
      (square) => (board.king & BITS[square] ? "K" : "") + square,
    );
  return `${player === "dark" ? "B" : "W"}:W${list(board.light)}:B${list(board.dark)}`;
}

function theirMoves(fen) {
  const engine = engineOf(fen);
  return engine.moves.map((move) => {
    const next = engine.clone();
    next.move(move);
    return `${BITS.indexOf(move.origin)} ${BITS.indexOf(move.destination)} ${fenOf(next)}`;
  });
}

test("random games agree with rapid-draughts", (context) => {
  const output = execFileSync(process.env.CHECKERS_GAMES, { encoding: "utf8", maxBuffer: 2 ** 28 });
  const lines = output.trimEnd().split("\n");
  let leftOut = 0;
  for (const line of lines) {
    const [fen, ...words] = line.split(" ");
    const moves = words
      .map((word) => word.split("="))
      .map(([move, after]) => ({ path: move.split(/[-x]/), after }));
    // The peer cannot capture through a king's starting square.
    if (moves.some(({ path }) => path.includes(path[0], 1))) {
      leftOut++;
      continue;
    }
    const ours = moves.map(({ path, after }) => `${path[0]} ${path.at(-1)} ${after}`);
    assert.deepEqual(ours.sort(), theirMoves(fen).sort(), fen);
  }
  context.diagnostic(`${lines.length} positions, of which ${leftOut} were left out`);
  assert.ok(lines.length > 50_000 && leftOut < lines.length / 1000);
});
