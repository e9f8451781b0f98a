// The colours of styles/base.css, for drawing on a canvas, where CSS does not apply.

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
