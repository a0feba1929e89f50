// What the reader can ask of a board's game. Each command is one step of the machine.

import { EngineError } from "../../runtime/errors.ts";
import { movesOf } from "./engine.ts";
import { type GameRecord, type Line, lineOf } from "./line.ts";
import { Machine } from "./machine.ts";
import { type Choices, isPerson, swapped } from "./seats.ts";
import * as states from "./state.ts";

type Change = (state: states.State) => states.State | Promise<states.State>;

export class Session extends Machine {
  /** Whether the engine is looking for a fair board, which can take a moment. */
  dealing = false;

  get canUndo(): boolean {
    return this.stops.some((length) => length < this.state.line.end);
  }

  play(move: string): Promise<void> {
    return this.command(async ({ state, game }) => {
      // A script that replays a game may name a pass that the board has already made.
      if (move === this.recentPass?.move) return;
      if (game.result) throw new EngineError("input", "The game is over.");
      if (!isPerson(state.choices, game.turn))
        throw new EngineError("input", "It is not your turn.");
      const next = await this.engine.replay(game.start, [...movesOf(game), move]);
      const spelt = next.plies[game.plies.length]?.move ?? move;
      this.enter(await this.settle(states.moved(state, spelt), next));
    });
  }

  undo(): Promise<void> {
    return this.change((state) => states.undone(state, this.stops));
  }

  redo(): Promise<void> {
    return this.change((state) => states.redone(state, this.stops));
  }

  /** Show the game after some number of plies, worked out from the number on show. */
  goTo(plies: (at: number) => number): Promise<void> {
    const { passMove } = this.setup.view;
    return this.change((state) => states.rewound(state, plies(state.line.at), passMove));
  }

  pause(): Promise<void> {
    return this.change((state) => ({ ...state, paused: true }));
  }

  /** Play on from the position on show. */
  resume(): Promise<void> {
    return this.command(async (now) => {
      const next = await this.settle(states.resumed(now.state));
      if (next.state.line.end < now.state.line.end) this.leaveGame(now);
      this.enter(next);
    });
  }

  /** Have the computer make one move, and pause. */
  step(): Promise<void> {
    return this.command(async (now) => {
      this.enter({ ...now, state: { ...now.state, paused: true } }, true);
    });
  }

  newGame(): Promise<void> {
    return this.change(async (state) => this.begun(state, await this.fresh(state.line.board)));
  }

  /** Start again from where this game did, with the sides swapped. */
  rematch(): Promise<void> {
    return this.change((state) => {
      const { start, board } = state.line;
      const turned = states.rechosen(state, swapped(state.choices));
      return this.begun(turned, lineOf({ start, moves: [], board }));
    });
  }

  /** Start a game on the board with a typed number, or on the first fair one from there on. */
  deal(number: string, fair = false): Promise<void> {
    const showDealing = (dealing: boolean) => {
      this.dealing = dealing;
      this.tell("update");
    };
    showDealing(fair);
    return this.change(async (state) =>
      states.begun(state, await this.engine.deal(number, fair)),
    ).finally(() => showDealing(false));
  }

  /** Replace the game in one step. The computer then waits to be asked. */
  load(record: GameRecord): Promise<void> {
    return this.command(async ({ state }) => {
      const loaded = await this.settle(states.begun(state, lineOf(record)));
      this.enter({ ...loaded, state: states.adopted(loaded.state, loaded.whole) });
    });
  }

  choose(change: (choices: Choices) => Choices): Promise<void> {
    return this.change((state) => states.rechosen(state, change(state.choices)));
  }

  look(change: (look: states.Look) => Partial<states.Look>): Promise<void> {
    return this.command(async (now) => {
      this.checked = { ...now, state: { ...now.state, ...change(now.state) } };
      this.write(this.checked);
      this.tell("update");
    });
  }

  private get stops(): number[] {
    const { checked, setup } = this;
    return checked ? states.stops(checked.state, checked.whole, setup.view.passMove) : [];
  }

  /** A lesson's game repeats, on purpose. A full board takes the next seed. */
  private begun(state: states.State, line: Line): states.State {
    const seed = this.setup.full ? (state.choices.seed + 1) % 2 ** 32 : state.choices.seed;
    return states.begun({ ...state, choices: { ...state.choices, seed } }, line);
  }

  private change(change: Change): Promise<void> {
    return this.command(async (now) => this.enter(await this.settle(await change(now.state))));
  }
}
