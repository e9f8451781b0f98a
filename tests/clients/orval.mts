// Plays every kind through the client that orval generates, which has its base URL built in.
import assert from "node:assert/strict";

import * as api from "./orval/client.js";
import { BOX, LAYOUT, PLAYER, POINTS, present, type Seen } from "./script.mjs";

export async function play(): Promise<Seen> {
  const at = (reply: { data: { id: string | null } }) => present(reply.data.id);

  const game = await api.createGame({ layout: LAYOUT });
  const clicked = game.status === 201 ? await api.clickCell(at(game), { row: 2, col: 2 }) : undefined;
  const refused = await api.createGame({ preset: "beginner", rows: 0 });

  const maze = await api.createMaze({ width: 5, height: 1 });
  const quadtree = await api.createQuadtree({ bounds: [0, 0, 10, 10] });
  const bst = await api.createBst({});
  const checkers = await api.createCheckers({ level: 1 });
  const contest = await api.createContest({ game: "mines" });
  assert(maze.status === 201 && quadtree.status === 201 && bst.status === 201);
  assert(checkers.status === 201 && contest.status === 201);

  const solved = await api.solveMaze(at(maze), { algorithm: "bfs" });
  await api.insertPoints(at(quadtree), POINTS);
  const inBox = await api.queryPoints(at(quadtree), { box: BOX });
  const inserted = await api.insertValue(at(bst), { value: 6 });
  const moved = await api.moveCheckers(at(checkers), { move: "11-15" });
  await api.joinContest({ code: present(contest.data.code), ...PLAYER });
  const joined = await api.getContest(at(contest));
  assert(clicked?.status === 200 && refused.status === 422 && solved.status === 200);
  assert(inBox.status === 200 && inserted.status === 200 && moved.status === 200 && joined.status === 200);

  return {
    gameStatus: clicked.data.status,
    refusedField: refused.data.field,
    pathLength: solved.data.search?.length,
    labelsInBox: inBox.data.points.map((point) => point.label),
    bstCount: inserted.data.count,
    checkersVersion: moved.data.version,
    entrants: joined.data.entrants,
  };
}
