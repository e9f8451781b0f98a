// A peer for the benchmark: the alpha-beta player of rapid-draughts, at depth 7. For each line that
// bench/checkers_match.c asks, it prints the CPU seconds that it thought, and then its move.
import { createInterface } from "node:readline";
import { DraughtsPlayer } from "rapid-draughts";
import {
  EnglishDraughts,
  EnglishDraughtsBitSquare,
  EnglishDraughtsComputerFactory,
} from "rapid-draughts/english";

const think = EnglishDraughtsComputerFactory.alphaBeta({ maxDepth: 7 });

/** The peer's bit for each of our squares, found by asking where it shows that bit. */
const bits = new Map(
  Object.values(EnglishDraughtsBitSquare).map((bit) => {
    const { board } = EnglishDraughts.setup({ board: { dark: bit, light: 0, king: 0 } });
    return [board.find((square) => square.piece)?.position, bit];
  }),
);

/**
 * @param {string} squares
 * @param {string} pieces
 */
function setOf(squares, pieces) {
  const wanted = [...squares].map((piece, at) => (pieces.includes(piece) && bits.get(at)) || 0);
  return wanted.reduce((set, bit) => set | bit);
}

for await (const line of createInterface({ input: process.stdin })) {
  const [, turn, squares = ""] = line.split(" ");
  const game = EnglishDraughts.setup({
    player: turn === "top" ? DraughtsPlayer.DARK : DraughtsPlayer.LIGHT,
    board: { dark: setOf(squares, "tT"), light: setOf(squares, "bB"), king: setOf(squares, "TB") },
  });
  const start = process.cpuUsage();
  const move = await think(game);
  const { user, system } = process.cpuUsage(start);
  const path = [move.origin, move.destination, ...move.captures];
  console.log((user + system) / 1e6, ...path.map((square) => square + 1));
}
