// What each generated client sends, and the plain types in which it must report the replies.
import assert from "node:assert/strict";

export const LAYOUT = ["*..", "...", "..."];
export const BOX: [number, number, number, number] = [0, 0, 5, 5];
const points: [number, number][] = [[3, 4], [3, 8]];
export const POINTS = { points, labels: ["inside", "outside"] };
export const PLAYER = { name: "first", player: "a-secret-of-the-first-player" };

export interface Seen {
  gameStatus?: string;
  refusedField?: string | null;
  pathLength?: number | null;
  labelsInBox?: (string | null)[];
  bstCount?: number;
  checkersVersion?: number;
  entrants?: number;
}

export function present(text: string | null | undefined): string {
  assert(text);
  return text;
}
