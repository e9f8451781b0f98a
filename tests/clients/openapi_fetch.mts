// Plays every kind through openapi-fetch, with the types of openapi-typescript.
import createClient from "openapi-fetch";

import type { paths } from "./openapi-typescript.js";
import { BOX, LAYOUT, PLAYER, POINTS, present, type Seen } from "./script.mjs";

export async function play(baseUrl: string): Promise<Seen> {
  const { GET, POST } = createClient<paths>({ baseUrl });
  const at = (session?: { id: string | null }) => ({ path: { id: present(session?.id) } });

  const game = at((await POST("/mines", { body: { layout: LAYOUT } })).data);
  const clicked = await POST("/mines/{id}/click", { params: game, body: { row: 2, col: 2 } });
  const refused = await POST("/mines", { body: { preset: "beginner", rows: 0 } });

  const maze = at((await POST("/mazes", { body: { width: 5, height: 1 } })).data);
  const solved = await POST("/mazes/{id}/solve", { params: maze, body: { algorithm: "bfs" } });

  const quadtree = at((await POST("/quadtrees", { body: { bounds: [0, 0, 10, 10] } })).data);
  await POST("/quadtrees/{id}/insert", { params: quadtree, body: POINTS });
  const inBox = await GET("/quadtrees/{id}/query", { params: { ...quadtree, query: { box: BOX } } });

  const bst = at((await POST("/bsts", { body: {} })).data);
  const inserted = await POST("/bsts/{id}/insert", { params: bst, body: { value: 6 } });

  const checkers = at((await POST("/checkers", { body: { level: 1 } })).data);
  const moved = await POST("/checkers/{id}/move", { params: checkers, body: { move: "11-15" } });

  const contest = (await POST("/contests", { body: { game: "mines" } })).data;
  await POST("/contests/join", { body: { code: present(contest?.code), ...PLAYER } });
  const joined = await GET("/contests/{id}", { params: at(contest) });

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
