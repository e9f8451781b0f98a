// Builds elements. Text always goes in as text, so nothing that a user typed can become markup.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes a function given as `onclick` or the like becomes an event listener
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice("on".length), value);
    } else if (value !== false && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  for (const child of children) {
    if (child) element.append(child);
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Makes a click handler ignore the second click of a double click.
 * @template {UIEvent} E
 * @param {(event: E) => unknown} handler
 * @returns {(event: E) => unknown}
 */
function ignoringDoubleClicks(handler) {
  return (event) => (event.detail > 1 ? event.preventDefault() : handler(event));
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [attributes] with "data-repeats", a double click counts twice
 */
export function button(label, onclick, attributes = {}) {
  const handler = attributes["data-repeats"] ? onclick : ignoringDoubleClicks(onclick);
  return h("button", { type: "button", onclick: handler, ...attributes }, label);
}

/**
 * A form that calls `submit` where a browser would load another page.
 * @param {Attributes} attributes
 * @param {() => unknown} submit
 * @param {Child[]} children
 */
export function form(attributes, submit, ...children) {
  // It is async so that an error that `submit` throws reaches main.js as a rejection.
  const onsubmit = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    await submit();
  };
  return h("form", { ...attributes, onsubmit }, ...children);
}

/**
 * A labelled range that shows its value.
 * @param {string} label
 * @param {Attributes} [attributes] of the input
 * @param {(value: number) => string} [describe] writes the value, as with a unit
 */
export function slider(label, attributes = {}, describe = String) {
  const input = h("input", { type: "range", "aria-label": label, ...attributes });
  const shown = h("span", { class: "value", "aria-hidden": "true" });
  const refresh = () => {
    shown.textContent = input.ariaValueText = describe(input.valueAsNumber);
  };
  input.addEventListener("input", refresh);
  refresh();
  const element = h("label", { class: "field slider" }, h("span", {}, label, shown), input);
  return Object.assign(element, { input });
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  const isCheck = control instanceof HTMLInputElement && control.type === "checkbox";
  return isCheck
    ? h("label", { class: "check" }, control, label)
    : h("label", { class: "field" }, label, control);
}

/**
 * @param {(string | string[])[]} options each is a value, or a value and the title to show for it
 * @param {Attributes} [attributes]
 */
export function choice(options, attributes = {}) {
  const pairs = options.map((option) => (Array.isArray(option) ? option : [option, option]));
  return h("select", attributes, ...pairs.map(([value, title]) => h("option", { value }, title)));
}

/**
 * @param {HTMLElement[]} heads
 * @param {HTMLElement[][]} rows
 */
export function table(heads, rows) {
  const row = (/** @type {HTMLElement[]} */ cells) => h("tr", {}, ...cells);
  return h("table", {}, h("thead", {}, row(heads)), h("tbody", {}, ...rows.map(row)));
}

/**
 * The line at the top of a view.
 * @param {string} title
 * @param {Child[]} controls
 */
export function titleRow(title, ...controls) {
  return h("div", { class: "title" }, h("h1", {}, title), ...controls);
}

/**
 * Lets a file be dropped on `target`, and returns a picker that does the same.
 * @param {HTMLElement} target
 * @param {(file: File) => unknown} receive
 */
export function fileInput(target, receive) {
  const picker = h("input", { type: "file" });
  /** @param {FileList | null | undefined} files */
  const take = (files) => files?.[0] && receive(files[0]);
  picker.addEventListener("change", () => {
    take(picker.files);
    picker.value = "";
  });
  target.addEventListener("dragover", (event) => {
    event.preventDefault();
    target.classList.add("dropping");
  });
  target.addEventListener("dragleave", () => target.classList.remove("dropping"));
  target.addEventListener("drop", (event) => {
    event.preventDefault();
    target.classList.remove("dropping");
    take(event.dataTransfer?.files);
  });
  return picker;
}
