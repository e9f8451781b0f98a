// The colours of styles/base.css, for a canvas, which no style sheet reaches.

/** @param {string} name like "accent" */
export function colour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

/**
 * @param {() => void} redraw called when the page turns dark or light
 * @param {AbortSignal} signal
 */
export function followColours(redraw, signal) {
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw, { signal });
}
