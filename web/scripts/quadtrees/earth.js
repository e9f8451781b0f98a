// What a picture needs to know of the earth, whose longitudes and latitudes it draws as x and y.

/** @typedef {import("./camera.js").Point} Point */

const RADIAN = 180 / Math.PI;
/** The radius of the server's sphere, in metres. */
const RADIUS = 6371008.8;
/** Of latitude. */
export const METRES_TO_A_DEGREE = RADIUS / RADIAN;
const CIRCLE_SIDES = 180;

/**
 * The rim of a circle on the earth, which on a flat map is wider towards the poles.
 * @param {Point} centre
 * @param {number} metres
 * @returns {Point[]}
 */
export function rimOf(centre, metres) {
  const { sin, cos, asin, atan2, PI } = Math;
  const [latitude, reach] = [centre.y / RADIAN, metres / RADIUS];
  return Array.from({ length: CIRCLE_SIDES + 1 }, (_, side) => {
    const bearing = (2 * PI * side) / CIRCLE_SIDES;
    const north = sin(latitude) * cos(reach) + cos(latitude) * sin(reach) * cos(bearing);
    const east = atan2(sin(bearing) * sin(reach), cos(latitude) * cos(reach) - sin(latitude) * sin(reach) * cos(bearing));
    return { x: ((centre.x + east * RADIAN + 540) % 360) - 180, y: asin(north) * RADIAN };
  });
}
