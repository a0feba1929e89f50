// The ways in which a game reaches a board with no button pressed: a drop, a paste, a link.

import type { Arrival } from "./dialogs.ts";

/** Material's stream of addresses, which alone tells of a link that it has handled itself. */
type Addresses = { subscribe(listener: () => void): { unsubscribe(): void } };

export function watchAddress(onChange: () => void, signal: AbortSignal): void {
  addEventListener("hashchange", onChange, { signal });
  const subscription = (window as { location$?: Addresses }).location$?.subscribe(onChange);
  signal.addEventListener("abort", () => subscription?.unsubscribe());
}

function isField(target: EventTarget | null): boolean {
  const fields =
    "textarea, input:not([type=checkbox], [type=radio], [type=range]), [contenteditable]";
  return target instanceof Element && target.closest(fields) !== null;
}

function contentOf(data: DataTransfer | null): Arrival | null {
  const text = data?.getData("text/plain");
  return data?.files[0] ?? (text?.trim() ? text : null);
}

function watchDrops(board: Element, take: (arrival: Arrival) => void, signal: AbortSignal): void {
  const mark = (on: boolean) => board.classList.toggle("is-drop-target", on);
  const isOurs = ({ dataTransfer, target }: DragEvent) =>
    dataTransfer?.types.includes("Files") ||
    (dataTransfer?.types.includes("text/plain") && !isField(target));
  const onDrag = (event: Event) => {
    const drag = event as DragEvent;
    const ours = event.type !== "dragleave" && Boolean(isOurs(drag));
    mark(ours && event.type === "dragover");
    if (ours) event.preventDefault();
    const arrival = ours && event.type === "drop" && contentOf(drag.dataTransfer);
    if (arrival) take(arrival);
  };
  for (const type of ["dragover", "dragleave", "drop"]) {
    board.addEventListener(type, onDrag, { signal });
  }
}

/** A paste is the board's if it has the focus, was clicked last, or is what its page is for. */
function watchPastes(board: Element, take: (arrival: Arrival) => void, signal: AbortSignal): void {
  let clickedLast = false;
  const onPointer = ({ target }: Event) => {
    clickedLast = board.contains(target as Node);
  };
  const onPaste = (event: ClipboardEvent) => {
    if (event.defaultPrevented || isField(event.target)) return;
    const focus = document.activeElement;
    const unclaimed = !focus?.closest(board.localName);
    if (!board.contains(focus) && !(unclaimed && (clickedLast || board.hasAttribute("full"))))
      return;
    const arrival = contentOf(event.clipboardData);
    if (!arrival) return;
    event.preventDefault();
    take(arrival);
  };
  document.addEventListener("pointerdown", onPointer, { signal, capture: true });
  document.addEventListener("paste", onPaste, { signal });
}

export function watchArrivals(
  board: Element,
  take: (arrival: Arrival) => void,
  signal: AbortSignal,
): void {
  watchDrops(board, take, signal);
  watchPastes(board, take, signal);
}
