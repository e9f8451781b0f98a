// Plays every kind through the client that @hey-api/openapi-ts generates.
import { client } from "./hey-api/client.gen.js";
import * as api from "./hey-api/sdk.gen.js";
import { BOX, LAYOUT, PLAYER, POINTS, present, type Seen } from "./script.mjs";

export async function play(baseUrl: string): Promise<Seen> {
  client.setConfig({ baseUrl });
  const at = (session?: { id: string | null }) => ({ id: present(session?.id) });

  const game = at((await api.createGame({ body: { layout: LAYOUT } })).data);
  const clicked = await api.clickCell({ path: game, body: { row: 2, col: 2 } });
  const refused = await api.createGame({ body: { preset: "beginner", rows: 0 } });

  const maze = at((await api.createMaze({ body: { width: 5, height: 1 } })).data);
  const solved = await api.solveMaze({ path: maze, body: { algorithm: "bfs" } });

  const quadtree = at((await api.createQuadtree({ body: { bounds: [0, 0, 10, 10] } })).data);
  await api.insertPoints({ path: quadtree, body: POINTS });
  const inBox = await api.queryPoints({ path: quadtree, query: { box: BOX } });

  const bst = at((await api.createBst()).data);
  const inserted = await api.insertValue({ path: bst, body: { value: 6 } });

  const checkers = at((await api.createCheckers({ body: { level: 1 } })).data);
  const moved = await api.moveCheckers({ path: checkers, body: { move: "11-15" } });

  const contest = (await api.createContest({ body: { game: "mines" } })).data;
  await api.joinContest({ body: { code: present(contest?.code), ...PLAYER } });
  const joined = await api.getContest({ path: at(contest) });

  return {
    gameStatus: clicked.data?.status,
    refusedField: refused.error?.field,
    pathLength: solved.data?.search?.length,
    labelsInBox: inBox.data?.points.map((point) => point.label),
    bstCount: inserted.data?.count,
    checkersVersion: moved.data?.version,
    entrants: joined.data?.entrants,
  };
}
