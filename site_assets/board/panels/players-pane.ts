// A full board's Players tab: who plays each side, how it judges, and how hard it thinks.

import { html, type TemplateResult } from "lit";
import type { Side } from "../../views/index.ts";
import { capitalised } from "../../widget/text.ts";
import {
  heeds,
  type Limit,
  LONGEST_MS,
  levelsFor,
  limitedTo,
  limitInForce,
  SHORTEST_MS,
  strengthsFor,
} from "../model/limits.ts";
import { evaluationName, HUMAN, limitName, playerName, withLesson } from "../model/roster.ts";
import { type Seat, SIDES, withSeat } from "../model/seats.ts";
import { seedField } from "./choosers.ts";
import { type BoardContext, menu, onNumber } from "./controls.ts";

function seatFields({ session, attempt }: BoardContext, side: Side): TemplateResult {
  const { setup, game } = session;
  const { players, evaluations } = setup;
  const seat = session.state.choices.seats[side];
  const sideName = setup.view.sides[side];
  const change = (changes: Partial<Seat>) =>
    attempt(session.choose((now) => withSeat(now, side, changes)));
  const entry = players[seat.player ?? ""];
  const limit = limitInForce(setup, seat);
  const levelFor = (name: string | null) =>
    levelsFor(setup, name).findLast((level) => level <= (seat.level ?? 0)) ?? null;

  const player = menu<string | null>({
    label: sideName,
    options: [null, ...setup.opponents],
    current: seat.player,
    name: (name) => (name === null ? HUMAN : withLesson(playerName(name), players[name])),
    choose: game && ((name) => change({ player: name, evaluation: null, level: levelFor(name) })),
  });
  const limits = strengthsFor(setup, seat);
  const strength = menu<Limit | null>({
    label: "Strength",
    fullLabel: `${sideName}'s strength`,
    options: limit ? limits : [null],
    current:
      limit && limits.find(({ kind, value }) => kind === limit.kind && value === limit.value),
    name: (option) => {
      if (!option) return "Fixed";
      return option.kind === "time" ? "Strongest" : capitalised(limitName(option));
    },
    choose: game && ((option) => option && change(limitedTo(option))),
    usable: (option) => option !== null && heeds(setup, seat, option.kind),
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
      .value=${limit?.kind === "time" ? `${limit.value / 1000}` : ""}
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
