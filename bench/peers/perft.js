// What bench/perft.c does, with the bitboard engine of rapid-draughts: node perft.js DEPTH
import { EnglishDraughtsEngineFactory } from "rapid-draughts/english";

const WARM_UP_DEPTH = 7;

/**
 * @param {ReturnType<typeof EnglishDraughtsEngineFactory.setup>} engine
 * @param {number} depth
 * @returns {number}
 */
function perft(engine, depth) {
  if (depth === 1) return engine.moves.length;
  let leaves = 0;
  for (const move of engine.moves) {
    const next = engine.clone();
    next.move(move);
    leaves += perft(next, depth - 1);
  }
  return leaves;
}

perft(EnglishDraughtsEngineFactory.setup(), WARM_UP_DEPTH);
const started = process.cpuUsage();
const leaves = perft(EnglishDraughtsEngineFactory.setup(), Number(process.argv[2]));
const { user, system } = process.cpuUsage(started);
console.log(leaves, (user + system) / 1e6);
