// A button that stays pressed.
import { button } from "../shared/dom.js";

/** @param {HTMLElement} toggle */
export const isOn = (toggle) => toggle.ariaPressed === "true";

/**
 * @param {string} label
 * @param {() => unknown} [changed]
 */
export function toggleButton(label, changed) {
  const flip = () => {
    toggle.ariaPressed = String(!isOn(toggle));
    return changed?.();
  };
  const toggle = button(label, flip, { "aria-pressed": "false" });
  return toggle;
}
