// The page's address as one board sees it: the link that it holds, and whether that has changed.

import { hashOf, type Link, readLink } from "./links.ts";

export class Address {
  private readonly page = location.pathname;
  /** The hash, as this board last found or left it. */
  private hash = "";

  constructor(private readonly board: Element) {}

  read(): Link | null {
    this.hash = location.hash;
    return this.link;
  }

  write(link: Link | null): void {
    this.hash = link ? hashOf(link) : "";
    if (!this.differs) return;
    history.replaceState(history.state, "", location.pathname + location.search + this.hash);
  }

  /** Whether it has come to name another game. Only a linked game is left for an empty hash. */
  hasMovedOn(fromLink: boolean): boolean {
    return this.differs && (location.hash === "" ? fromLink : this.link !== null);
  }

  private get differs(): boolean {
    return location.pathname === this.page && location.hash !== this.hash;
  }

  /** A link is for the first board of its game, or else for the first board. */
  private get link(): Link | null {
    const link = readLink(location.hash);
    const boards = [...document.querySelectorAll(this.board.localName)];
    const taker = boards.find((each) => each.getAttribute("game") === link?.game) ?? boards[0];
    return taker === this.board ? link : null;
  }
}
