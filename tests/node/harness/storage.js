// Stands in for localStorage. Its items are its own properties, and it can be filled or blocked.

export class Storage {
  #room = Infinity;
  #blocked = false;

  /** Leave no room for more than it holds now. */
  fill() {
    this.#room = sizeOf(this);
  }

  block() {
    this.#blocked = true;
  }

  get length() {
    this.#enter();
    return Object.keys(this).length;
  }

  getItem(key) {
    this.#enter();
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, text) {
    this.#enter();
    if (sizeOf({ ...this, [key]: text }) > this.#room) {
      throw new DOMException("The storage is full", "QuotaExceededError");
    }
    this[key] = text;
  }

  removeItem(key) {
    this.#enter();
    delete this[key];
  }

  #enter() {
    if (this.#blocked) throw new DOMException("Access is denied", "SecurityError");
  }
}

function sizeOf(items) {
  return Object.entries(items).reduce((sum, [key, text]) => sum + key.length + text.length, 0);
}
