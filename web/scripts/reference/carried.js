// The values that one route's form hands to the others: each kind's newest id and join code.

const PREFIX = "puzzled.reference.";

/** Kept for as long as the tab is, and apart from the sessions of the other views. */
export class Carried extends EventTarget {
  /**
   * @param {string} kind
   * @param {"id" | "code"} name
   */
  get(kind, name) {
    return sessionStorage.getItem(`${PREFIX}${kind}.${name}`) ?? "";
  }

  /**
   * @param {string} kind
   * @param {"id" | "code"} name
   * @param {string} value
   */
  set(kind, name, value) {
    sessionStorage.setItem(`${PREFIX}${kind}.${name}`, value);
    this.dispatchEvent(new Event(`${kind}.${name}`));
  }

  /**
   * Calls `use` with the value, now and whenever it is set.
   * @param {string} kind
   * @param {"id" | "code"} name
   * @param {(value: string) => void} use
   */
  follow(kind, name, use) {
    this.addEventListener(`${kind}.${name}`, () => use(this.get(kind, name)));
    use(this.get(kind, name));
  }
}
