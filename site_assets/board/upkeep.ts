// What a board does after each drawing, so that the reader never loses their place.

/** What each scrolling list last had in sight. */
const followed = new WeakMap<Element, unknown>();

/** Keeps the move on show in sight, and the newest row of the table. Scrolls nothing else. */
export function keepInSight(board: Element): void {
  const list = board.querySelector<HTMLElement>(".board-moves");
  const current = list?.querySelector<HTMLElement>("[aria-current]");
  if (list && followed.get(list) !== current) {
    followed.set(list, current);
    list.scrollTop = current ? current.offsetTop - list.clientHeight / 2 + current.offsetHeight : 0;
  }
  const table = board.querySelector(".telemetry-frame");
  const rows = table?.querySelectorAll("tr").length;
  if (table && followed.get(table) !== rows) {
    followed.set(table, rows);
    table.scrollTop = table.scrollHeight;
  }
}

/** Call before drawing, and the result after: if the focused control went, its heir takes over. */
export function holdFocus(board: Element): () => void {
  const focused = document.activeElement;
  if (!focused || !board.contains(focused)) return () => {};
  const around = focused.closest<HTMLElement>("[data-keeps-focus]");
  return () => {
    if (focused.isConnected && !focused.matches(":disabled")) return;
    const heir = around?.isConnected ? around : board.querySelector<HTMLElement>(".board-status");
    heir?.focus({ preventScroll: true });
  };
}
