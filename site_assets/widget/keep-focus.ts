// Keeps the keyboard's focus in a widget when the control that has it is removed or disabled.

import type { ReactiveElement } from "lit";

/**
 * The focus follows a control with a `data-key` to its new place, and else goes to what held it.
 * On a neighbour, a second Enter could do harm.
 */
export function keepFocus(widget: ReactiveElement): void {
  let focused: Element | null = null;
  let holders: HTMLElement[] = [];
  widget.addController({
    hostUpdate() {
      focused = widget.contains(document.activeElement) ? document.activeElement : null;
      holders = [];
      for (let at = focused?.parentElement; at && widget.contains(at); at = at.parentElement) {
        holders.push(at);
      }
    },
    hostUpdated() {
      if (!focused || isUsable(focused)) return;
      if (document.activeElement !== focused && document.activeElement !== document.body) return;
      const key = focused.getAttribute("data-key");
      const moved = key && widget.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`);
      if (moved && isUsable(moved)) return focusInSight(moved);
      const holder = holders.find(isUsable);
      if (holder && !holder.hasAttribute("tabindex")) {
        holder.tabIndex = -1;
        holder.addEventListener("blur", () => holder.removeAttribute("tabindex"), { once: true });
      }
      holder?.focus({ preventScroll: true });
    },
  });
}

/** Focus an element and, for a keyboard's user, scroll no further than it takes to see it. */
export function focusInSight(element: HTMLElement | null | undefined): void {
  element?.focus({ preventScroll: true });
  if (element?.matches(":focus-visible")) element.scrollIntoView({ block: "nearest" });
}

function isUsable(element: Element): boolean {
  return !element.closest(":disabled") && element.getClientRects().length > 0;
}
