// A full board's Players tab: who plays each side, how it judges, and how hard it thinks.

import { html, type TemplateResult } from "lit";
import type { Side } from "../../views/index.ts";
import {
  heeds,
  LONGEST_MS,
  levelsFor,
  limitedTo,
  limitInForce,
  SHORTEST_MS,
} from "../model/limits.ts";
import { evaluationName, playerName, withLesson } from "../model/roster.ts";
import { type Seat, SIDES, withSeat } from "../model/seats.ts";
import { seedField } from "./choosers.ts";
import { type BoardContext, menu, onNumber } from "./controls.ts";

const STRONGEST = "Strongest";

function seatFields({ session, attempt }: BoardContext, side: Side): TemplateResult {
  const { setup, game } = session;
  const { players, evaluations } = setup;
  const seat = session.state.choices.seats[side];
  const sideName = setup.view.sides[side];
  const change = (changes: Partial<Seat>) =>
    attempt(session.choose((now) => withSeat(now, side, changes)));
  const entry = players[seat.player ?? ""];
  const limit = limitInForce(setup, seat);
  const timeMs = seat.timeMs ?? setup.timeMs ?? SHORTEST_MS;
  const levelFor = (name: string | null) =>
    levelsFor(setup, name).findLast((level) => level <= (seat.level ?? 0)) ?? null;

  const player = menu<string | null>({
    label: sideName,
    options: [null, ...setup.opponents],
    current: seat.player,
    name: (name) => (name === null ? "Human" : withLesson(playerName(name), players[name])),
    choose: game && ((name) => change({ player: name, evaluation: null, level: levelFor(name) })),
  });
  const strength = menu<number | typeof STRONGEST | null>({
    label: "Strength",
    fullLabel: `${sideName}'s strength`,
    options: limit ? [...levelsFor(setup, seat.player), STRONGEST] : [null],
    current: limit && (limit.kind === "time" ? STRONGEST : limit.value),
    name: (option) => (typeof option === "number" ? `Level ${option}` : (option ?? "Fixed")),
    choose:
      game &&
      ((option) =>
        change(
          typeof option === "number" ? limitedTo({ kind: "level", value: option }) : { timeMs },
        )),
    usable: (option) => heeds(setup, seat, option === STRONGEST ? "time" : "level"),
  });
  const evaluation = menu<string | null>({
    label: "Evaluation",
    fullLabel: `${sideName}'s evaluation`,
    options: entry?.evaluation ? Object.keys(evaluations) : [null],
    current: entry?.evaluation && (seat.evaluation ?? entry.evaluation),
    name: (name) => (name === null ? "None" : withLesson(evaluationName(name), evaluations[name])),
    choose: game && ((name) => change({ evaluation: name === entry?.evaluation ? null : name })),
    usable: (name) => name !== null,
  });
  const seconds = html`<label>
    <span aria-hidden="true">Seconds a move</span>
    <input type="number" aria-label="${sideName}'s seconds a move" required step="any"
      min=${SHORTEST_MS / 1000} max=${LONGEST_MS / 1000} ?disabled=${limit?.kind !== "time"}
      .value=${limit?.kind === "time" ? `${timeMs / 1000}` : ""}
      @change=${onNumber((value) => change({ timeMs: Math.round(1000 * value) }))} />
  </label>`;
  const rest = entry && html`${strength}${evaluation}${seconds}<p>${entry.summary}.</p>`;
  return html`<div class="board-seat">${player}${rest}</div>`;
}

export function playersPane(context: BoardContext): TemplateResult {
  return html`<div class="board-pane board-players">
    ${SIDES.map((side) => seatFields(context, side))} ${seedField(context)}
  </div>`;
}
