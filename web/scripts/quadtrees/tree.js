// A quadtree and the answers to its queries, as the server sends them.

/** @typedef {import("./camera.js").Box} Box */
/** @typedef {import("./camera.js").Point} Point */
/** @typedef {import("../client/session.js").Common & { bounds: Box, count: number, metric: string, columns?: string[] }} Tree */
/** @typedef {Point & { id: number, label: string | null, distance?: number }} Item */
/** @typedef {{ bounds: number[], leaf: boolean }} TreeNode */
/** @typedef {{ points: Item[], nodes?: TreeNode[], total?: number }} Answer */
/** @typedef {Partial<Point> & { shape?: string, radius?: number, k?: number, label?: string }} Search a region, k, or a label */

/** The longest page of a list that the server gives. */
export const PAGE = 100000;
