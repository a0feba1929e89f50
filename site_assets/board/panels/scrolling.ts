// Scrolls a board's lists and panes, so that what the reader wants is in sight.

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

/** Bring a side's menus into sight. On a phone they are far below the player's name. */
export function showSeat(board: Element, side: number): void {
  const seat = board.querySelectorAll(".board-seat")[side];
  for (const part of [seat?.closest(".board-record"), seat]) {
    part?.scrollIntoView({ block: "nearest" });
  }
}
