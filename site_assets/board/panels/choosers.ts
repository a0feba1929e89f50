// A lesson board's menus: the reader's side, the opponent, and how hard it thinks.

import { html, nothing, type TemplateResult } from "lit";
import type { Side } from "../../views/index.ts";
import { heeds, type Limit, limitedTo, limitInForce, limitsOf } from "../model/limits.ts";
import { playerName } from "../model/roster.ts";
import {
  type Choices,
  otherSide,
  people,
  type Seat,
  SIDES,
  swapped,
  withSeat,
} from "../model/seats.ts";
import { type BoardContext, type Menu, menu, onNumber } from "./controls.ts";

function ifAny<T>(spec: Menu<T>) {
  return spec.options.length < 2 ? nothing : menu(spec);
}

/** One menu for levels and thinking times, because choosing either gives up the other. */
function limitMenu(
  { session }: BoardContext,
  seat: Seat,
  change: (changes: Partial<Seat>) => unknown,
) {
  const { setup } = session;
  const options = limitsOf(setup);
  const timed = setup.times.length > 0;
  const shown = limitInForce(setup, seat) ?? {
    kind: seat.timeMs === null ? "level" : "time",
    value: seat.timeMs ?? seat.level,
  };
  return ifAny<Limit>({
    label: timed ? (setup.levels.length > 0 ? "Level or time" : "Time") : "Level",
    options,
    current: options.find(({ kind, value }) => kind === shown.kind && value === shown.value),
    // Among times, a bare number could be taken for one.
    name: ({ kind, value }) =>
      kind === "time" ? `${value / 1000} s` : `${timed ? "Level " : ""}${value}`,
    choose: session.game && ((limit) => change(limitedTo(limit))),
    usable: ({ kind }) => heeds(setup, seat, kind),
  });
}

export function choosers(context: BoardContext): TemplateResult {
  const { session, attempt } = context;
  const { setup, game } = session;
  const { choices } = session.state;
  const opponent = choices.seats[otherSide(choices.side)];
  const choose = (change: (choices: Choices) => Choices) => attempt(session.choose(change));
  const changeOpponent = (changes: Partial<Seat>) =>
    choose((now) => withSeat(now, otherSide(now.side), changes));
  const alone = people(choices).length === 2;
  return html`
    <div class="board-row board-choosers">
      ${ifAny<Side>({
        label: alone ? "View from" : "Your side",
        options: setup.opponents.length > 0 || setup.view.rotates ? SIDES : [],
        current: choices.side,
        name: (side) => setup.view.sides[side],
        choose: game && ((side) => choose((now) => (now.side === side ? now : swapped(now)))),
        usable: () => !alone || setup.view.rotates,
      })}
      ${ifAny<string | null>({
        label: "Opponent",
        options: [...setup.opponents, null],
        current: opponent.player,
        name: (player) => (player === null ? "A friend" : playerName(player)),
        choose: game && ((player) => changeOpponent({ player })),
      })}
      ${setup.opponents.length > 0 ? limitMenu(context, opponent, changeOpponent) : nothing}
    </div>`;
}

export function seedField({ session, attempt }: BoardContext): TemplateResult {
  const onChange = onNumber((seed) => attempt(session.choose((now) => ({ ...now, seed }))));
  return html`<label class="board-seed">Seed
    <input type="number" min="0" max="4294967295" required
      .value=${`${session.state.choices.seed}`} @change=${onChange} />
  </label>`;
}
