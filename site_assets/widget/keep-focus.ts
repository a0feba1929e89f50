// Keeps the keyboard's focus in a widget when the control that has it is removed or disabled.

import type { ReactiveElement } from "lit";

/** The focus goes to what held the control. On a neighbour, a second Enter could do harm. */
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
      const holder = holders.find(isUsable);
      if (holder && !holder.hasAttribute("tabindex")) {
        holder.tabIndex = -1;
        holder.addEventListener("blur", () => holder.removeAttribute("tabindex"), { once: true });
      }
      holder?.focus({ preventScroll: true });
    },
  });
}

function isUsable(element: Element): boolean {
  return !element.closest(":disabled") && element.getClientRects().length > 0;
}
