// Where a board's game is stored: in the board's own place, or in one apart for a linked game.
//
// Nothing here writes over a game that would be lost by it. That game is put aside first, and if
// there is no room for that, it stays and the new one goes unsaved.

import { messageOf } from "../../runtime/errors.ts";
import { bareSaveText, type SaveStore } from "../model/saves.ts";
import type { Setup } from "../model/setup.ts";
import type { Address } from "./address.ts";
import { type Kept, KeptGames, newId, type Reason } from "./kept.ts";
import type { Link } from "./links.ts";
import type { LocalStorage } from "./local-storage.ts";
import { badLink, keptNotice, NOT_SAVED, type Notice } from "./notices.ts";
import { covers } from "./outline.ts";
import { Place } from "./place.ts";

/** A link that the board has followed, and that link's game in the form of a save. */
type Followed = { link: Link; save: string; place: Place };

/** Fires "change" when its notice, its link or its kept games change. */
export class GameStore extends EventTarget implements SaveStore {
  notice: Notice | null = null;
  private readonly kept: KeptGames;
  private readonly own: Place;
  private followed: Followed | null = null;
  /** Whether the next write brings another game, and not just another move. */
  private guarded = false;
  /** The last game that was loaded, as it was before any move. */
  private loaded: string | null = null;
  private warned = false;

  constructor(
    private readonly setup: Setup,
    key: string,
    private readonly storage: LocalStorage,
    private readonly address: Address,
  ) {
    super();
    this.own = new Place(key, storage);
    this.kept = new KeptGames(key, storage);
    this.follow();
    if (!storage.works) this.warn();
  }

  get isLinked(): boolean {
    return this.followed !== null;
  }

  /** Whether the address has come to name another game than the one in play. */
  get isBehind(): boolean {
    return this.address.hasMovedOn(this.isLinked);
  }

  get keptGames(): Kept[] {
    return this.kept.list().filter(({ id }) => this.kept.keyOf(id) !== this.place.key);
  }

  /** The game that left the board last. */
  get previousGame(): Kept | undefined {
    const reasons: Reason[] = ["left", "finished", "replaced", "viewed"];
    return this.keptGames.find(({ reason }) => reasons.includes(reason));
  }

  read<T>(parse: (text: string) => T): T | null {
    const text = this.current();
    if (text === null) return null;
    try {
      return parse(text);
    } catch (error) {
      this.setAside(text, messageOf(error));
      return this.read(parse);
    }
  }

  write(text: string): void {
    const { place, followed } = this;
    if (this.guarded) this.makeWayFor(text);
    // A linked game is stored only once it holds something that its link does not.
    if (followed && place.seen === null && this.covers(followed.save, text)) {
      place.text = text;
      return;
    }
    const found = this.storage.get(place.key);
    if (found !== null && found !== place.seen) this.rescue(found, text);
    place.seen = found;
    place.text = text;
    if (this.kept.isWaiting(found)) return;
    if (this.storage.set(place.key, text)) place.seen = text;
    if (place.seen === text) this.warned = false;
    else this.warn();
    if (followed && !this.isBehind) this.address.write(followed.link);
  }

  setAside(text: string, cause: string): void {
    if (text === this.followed?.save) {
      this.leaveLink();
      this.tell(badLink(cause));
      return;
    }
    const { place } = this;
    place.text = null;
    this.keep(text, "unreadable", cause);
    if (this.kept.isWaiting(text) || this.storage.get(place.key) !== text) return;
    this.storage.remove(place.key);
    place.seen = null;
  }

  /** The reader needs telling only if the game cannot be kept. */
  leaveGame(reason: Reason): void {
    const text = this.place.text ?? this.followed?.save;
    if (!text || this.guarded || this.covers(null, text)) return;
    // A game that is left a second time becomes the newest, and is still kept once.
    for (const old of this.kept.list()) {
      if (old.reason === reason && this.isSameGame(old.text, text)) this.kept.remove(old);
    }
    const kept = this.kept.add(text, reason);
    if (this.kept.isWaiting(text)) this.announce(kept);
  }

  /** Run something that puts another game on the board, and keep the one that it replaces. */
  async replacing(load: () => Promise<void>): Promise<void> {
    this.guarded = true;
    try {
      await load();
      this.loaded = this.place.text;
    } finally {
      this.guarded = false;
    }
  }

  // The next four change what `read` finds, so they are for `Session.reopen` to call.

  /** Turn to the game that the address names. */
  follow(): void {
    const link = this.address.read();
    this.followed = null;
    if (link) {
      const { game, copy = newId("link"), ...record } = link;
      // Nothing from a link is drawn before the engine has accepted it.
      const save = bareSaveText(game, record, this.setup.position);
      const place = new Place(this.kept.keyOf(copy), this.storage);
      this.followed = { link: { ...link, copy }, save, place };
    }
    this.tell(null);
  }

  leaveLink(): void {
    this.followed = null;
    this.address.write(null);
    this.tell(null);
  }

  /** Make the linked game the board's own. */
  adoptLink(): void {
    const [text, { key }] = [this.current(), this.place];
    if (!this.followed || text === null) return;
    this.leaveLink();
    this.own.read();
    this.makeWayFor(text);
    this.write(text);
    if (this.own.seen === text) this.storage.remove(key);
  }

  /** Bring back a kept game, in exchange for the one in play. */
  takeUp(kept: Kept): void {
    this.tell(null);
    if (this.kept.isWaiting(kept.text)) this.kept.remove(kept);
    this.makeWayFor(kept.text);
    if (this.notice?.kept?.reason === "viewed") this.notice = null;
    this.write(kept.text);
    this.loaded = kept.reason === "viewed" ? kept.text : null;
    if (this.place.seen === kept.text) this.kept.remove(kept);
    this.tell(this.notice);
  }

  /** Delete a kept game. That may make room for the one in play. */
  discard(kept: Kept): void {
    const { place } = this;
    if (this.kept.isWaiting(kept.text) && this.storage.get(place.key) === kept.text)
      this.storage.remove(place.key);
    this.kept.remove(kept);
    const about = this.notice?.kept;
    this.tell(about && this.kept.isWaiting(about.text) ? this.notice : null);
    if (place.text !== null && place.text !== place.seen) this.write(place.text);
  }

  tell(notice: Notice | null): void {
    this.notice = notice;
    this.dispatchEvent(new Event("change"));
  }

  private get place(): Place {
    return this.followed?.place ?? this.own;
  }

  private current(): string | null {
    return this.place.read() ?? this.followed?.save ?? null;
  }

  private covers(whole: string | null, part: string | null): boolean {
    return covers(whole, part, this.setup);
  }

  private isSameGame(one: string, other: string): boolean {
    return this.covers(one, other) && this.covers(other, one);
  }

  private makeWayFor(next: string): void {
    const text = this.place.text ?? this.followed?.save ?? null;
    if (text === null || this.covers(null, text)) return;
    if (this.isSameGame(next, text)) return;
    if (!this.covers(this.loaded, text)) this.keep(text, "replaced");
    // While the reader looks through other games, the offer of their own still stands.
    else if (this.notice?.kept?.reason === "replaced") this.kept.add(text, "viewed");
    else this.keep(text, "viewed");
  }

  /** Another tab has saved `theirs` where this one is about to save `ours`. */
  private rescue(theirs: string, ours: string): void {
    if (this.covers(ours, theirs) || this.covers(this.place.text, theirs)) return;
    const earlier = this.kept.list().filter(({ reason }) => reason === "tab");
    this.keep(theirs, "tab");
    if (this.kept.isWaiting(theirs)) return;
    for (const kept of earlier) {
      const outgrown = this.covers(theirs, kept.text) || this.covers(ours, kept.text);
      if (outgrown && kept.text !== theirs) this.kept.remove(kept);
    }
  }

  private keep(text: string, reason: Reason, cause = ""): void {
    this.announce(this.kept.add(text, reason), cause);
  }

  private announce(kept: Kept, cause = ""): void {
    const { text } = kept;
    const left = this.storage.get(this.place.key) === text ? "in place" : "in memory";
    this.tell(keptNotice(kept, cause, this.kept.isWaiting(text) ? left : "aside"));
  }

  private warn(): void {
    if (!this.warned) this.tell({ kept: this.notice?.kept, text: NOT_SAVED, grave: true });
    this.warned = true;
  }
}
