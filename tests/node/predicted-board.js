// What the manual says that a full board does, written apart from the board's own code.

import { askBridge, oracle } from "./harness/python.js";

/** Of the games that were left, of those finished and of those only viewed, so many are kept. */
const KEPT = 5;

const beginsWith = (moves, first) => first.every((move, ply) => move === moves[ply]);
const wholeLine = ({ played, undone }) => [...played, ...undone];

export class PredictedBoard {
  /** All that a save holds. It is replaced, and never changed. */
  now;
  /** Whether Step has allowed the computer a move. */
  stepping = false;
  /** The newest first. */
  kept = [];
  /** The moves of the last import, until a reload. */
  #imported = null;

  constructor({ game, start, players, level }) {
    Object.assign(this, { game, start, level });
    const moves = { played: [], undone: [], shown: 0, computed: [], byHand: [] };
    this.now = {
      ...moves,
      players,
      side: 0,
      borrowed: false,
      seed: 0,
      paused: false,
      flipped: false,
    };
  }

  get onShow() {
    return this.now.played.slice(0, this.now.shown);
  }

  get people() {
    return [0, 1].filter((side) => this.now.players[side] === null);
  }

  /** The oracle's word on the position after some moves. */
  facts(moves = this.onShow) {
    return oracle(this.game, this.start, moves);
  }

  async phase() {
    const { played, shown, paused } = this.now;
    if (shown < played.length) return "reviewing";
    if ((await this.facts()).over) return "over";
    if (this.people.includes(shown % 2)) return "reader";
    return paused && !this.stepping ? "paused" : "thinking";
  }

  async canMove() {
    return this.people.includes(this.now.shown % 2) && !(await this.facts()).over;
  }

  /** Where Undo and Redo stop: before each of the reader's moves, or with no one reader, anyone's. */
  get stops() {
    const counts = (ply) => this.people.length !== 1 || this.people.includes(ply % 2);
    return wholeLine(this.now).flatMap((move, ply) => (move !== "pass" && counts(ply) ? ply : []));
  }

  get canUndo() {
    return this.stops.some((ply) => ply < this.now.played.length);
  }

  /** Whether there has been a pass since a person moved. Between computers, since any move. */
  get afterPass() {
    const moves = this.onShow;
    const resets = (move, ply) =>
      move !== "pass" && (this.people.length === 0 || this.people.includes(ply % 2));
    return moves.slice(moves.findLastIndex(resets) + 1).includes("pass");
  }

  async move(move) {
    const { shown, played } = this.now;
    const line = wholeLine(this.now);
    const moves = await this.withPass([...this.onShow, move]);
    if (this.people.length === 2 && line[shown] === move) {
      this.#standAt(Math.max(played.length, moves.length), moves.length);
      return;
    }
    await this.#makeWayForMove(moves);
    this.#change({ byHand: [...this.now.byHand.filter((ply) => ply < shown), shown] });
    const computed = this.now.computed.filter((ply) => ply < shown);
    this.#change({ played: moves, undone: [], shown: moves.length, computed, paused: false });
  }

  /** At a level, the same seed and the same moves always get the same reply. */
  async reply() {
    const { played, players, seed, computed } = this.now;
    const [game, start, ply] = [this.game, this.start, played.length];
    const question = { game, start, moves: played, player: players[ply % 2], seed };
    const depth = question.player === "solver" ? this.level : null;
    const { move } = await askBridge("games.choose", { ...question, depth });
    const moves = await this.withPass([...played, move]);
    await this.#makeWayForMove(moves);
    this.#change({ byHand: this.now.byHand.filter((each) => each < ply) });
    const earlier = computed.filter((each) => each < ply);
    this.#change({ played: moves, undone: [], shown: moves.length, computed: [...earlier, ply] });
  }

  undo() {
    const length = this.stops.findLast((ply) => ply < this.now.played.length);
    this.#standAt(length);
    this.#holdComputers();
  }

  redo() {
    const next = this.stops.find((ply) => ply > this.now.played.length);
    this.#standAt(next ?? wholeLine(this.now).length);
    this.#holdComputers();
  }

  /** Show the game after so many plies, or one further in `direction` if a pass is due there. */
  show(plies, direction) {
    this.#change({ shown: this.now.played[plies] === "pass" ? plies + direction : plies });
    this.#holdComputers();
  }

  async playOn() {
    await this.#leave();
    this.#standAt(this.now.shown);
    this.#change({ paused: false });
  }

  pause(paused) {
    this.#change({ paused });
  }

  step() {
    this.stepping = true;
  }

  flip() {
    this.now = { ...this.now, flipped: !this.now.flipped };
  }

  seat(side, player) {
    const wereComputers = this.people.length === 0;
    if ((player === null) !== this.people.includes(side)) this.#change({ borrowed: false });
    this.#change({ players: this.now.players.with(side, player) });
    if (this.people.length === 1) this.#change({ side: this.people[0] });
    if (wereComputers !== (this.people.length === 0)) this.pause(!wereComputers);
  }

  async newGame() {
    await this.#leave();
    this.#returnSide();
    const seed = this.now.seed + 1;
    this.#change({
      played: [],
      undone: [],
      shown: 0,
      computed: [],
      byHand: [],
      paused: false,
      seed,
    });
  }

  async rematch() {
    const { borrowed } = this.now;
    await this.newGame();
    if (!borrowed) this.#swapSides();
  }

  async import(moves) {
    this.#makeWayFor(moves);
    this.#returnSide();
    this.#imported = moves;
    this.#change({
      played: moves,
      undone: [],
      shown: moves.length,
      computed: [],
      byHand: [],
      paused: true,
    });
    const waits = this.people.length === 1 && !this.people.includes(moves.length % 2);
    this.#change({ borrowed: waits && !(await this.facts()).over });
    if (this.now.borrowed) this.#swapSides();
  }

  previousGame() {
    const [kept] = this.kept;
    this.#makeWayFor(wholeLine(kept.save));
    this.kept = this.kept.filter((each) => each !== kept);
    this.#imported = kept.reason === "viewed" ? wholeLine(kept.save) : null;
    this.#change(kept.save);
  }

  reload() {
    this.#imported = null;
    this.stepping = false;
  }

  /** The board plays a forced pass at once. */
  async withPass(moves) {
    return (await this.facts(moves)).legal[0] === "pass" ? [...moves, "pass"] : moves;
  }

  #change(changes) {
    this.now = { ...this.now, ...changes };
    this.stepping = false;
  }

  #standAt(length, shown = length) {
    const line = wholeLine(this.now);
    this.#change({ played: line.slice(0, length), undone: line.slice(length), shown });
  }

  #holdComputers() {
    if (this.people.length === 0) this.pause(true);
  }

  #swapSides() {
    this.#change({ players: this.now.players.toReversed(), side: 1 - this.now.side });
  }

  #returnSide() {
    if (this.now.borrowed) this.#swapSides();
    this.#change({ borrowed: false });
  }

  /** Whether there is nothing in the game but, at most, the computer's opening move. */
  get #isBlank() {
    return wholeLine(this.now).length === (this.now.computed.includes(0) ? 1 : 0);
  }

  async #leave(save = this.now) {
    if (this.#isBlank) return;
    const line = wholeLine(save);
    const played = (await this.facts(line)).over ? "finished" : "left";
    const reason = save.byHand.length > 0 ? played : "viewed";
    const isTwin = (each) => each.reason === reason && `${wholeLine(each.save)}` === `${line}`;
    this.kept = this.kept.filter((each) => !isTwin(each));
    this.#keep(reason, save);
  }

  /** Moves that were undone are simply given up, unless they finished the game. */
  async #makeWayForMove(moves) {
    const line = wholeLine(this.now);
    if (!beginsWith(moves, this.now.played)) await this.#leave();
    else if (!beginsWith(moves, line) && (await this.facts(line)).over) {
      await this.#leave({ ...this.now, played: line, undone: [], shown: line.length });
    }
  }

  #makeWayFor(moves) {
    const line = wholeLine(this.now);
    if (this.#isBlank || line.join() === moves.join()) return;
    this.#keep(this.#imported && beginsWith(this.#imported, line) ? "viewed" : "replaced");
  }

  #keep(reason, save = this.now) {
    this.kept.unshift({ reason, save });
    const surplus = this.kept.filter((each) => each.reason === reason).slice(KEPT);
    if (reason !== "replaced") this.kept = this.kept.filter((each) => !surplus.includes(each));
  }
}
