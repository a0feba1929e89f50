// A seeded monkey presses everything, also while the computer thinks. Each result is predicted.

import assert from "node:assert/strict";
import { test } from "node:test";
import { AFTER_PASS_MS, openBoard, REPLY_MS } from "./harness/board.js";
import { PredictedBoard } from "./predicted-board.js";

const ACTIONS = 600;
const LEVEL = 2;
const PLAYERS = [null, null, null, "random", "greedy", "solver"];

/** Returns a function that gives a whole number below its argument. */
function dice(seed) {
  let state = seed;
  return (sides) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % sides;
  };
}

const inPhase = (phase) => async (monkey) => (await monkey.predicted.phase()) === phase;
const canStepBack = ({ predicted }) => predicted.now.shown > 0;
const canStepOn = ({ predicted }) => predicted.now.shown < predicted.now.played.length;

/** A button that sends one command. `predict` is given the predicted board. */
const sends = (command, predict, argument) => async (monkey) => {
  await monkey.board.do(command, argument);
  await predict(monkey.predicted, monkey.predicted.now);
};

/** For each thing that the monkey does: how often, what, and when the board allows it. */
const MOVES = {
  move: [30, playAMove, ({ predicted }) => predicted.canMove()],
  "move out of turn": [2, beRefused, async ({ predicted }) => !(await predicted.canMove())],
  wait: [25, waitForTheReply, inPhase("thinking")],
  "wait for nothing": [3, waitForNothing, async (it) => !(await inPhase("thinking")(it))],
  "let the search end": [5, letTheSearchEnd, inPhase("thinking")],
  side: [8, changeAPlayer],
  import: [3, importAGame],
  reload: [2, reload],
  "reload while thinking": [4, reload, inPhase("thinking")],
  Undo: [8, sends("undo", (it) => it.undo()), ({ predicted }) => predicted.canUndo],
  Redo: [10, sends("redo", (it) => it.redo()), ({ predicted }) => predicted.now.undone.length],
  "New game": [1, sends("newGame", (it) => it.newGame())],
  Rematch: [1, sends("rematch", (it) => it.rematch())],
  "Previous game": [2, previousGame, ({ predicted }) => predicted.kept.length],
  "Go to the start": [1, goTo(() => 0), canStepBack],
  "Previous move": [6, goTo((shown) => shown - 1, -1), canStepBack],
  "Next move": [6, goTo((shown) => shown + 1), canStepOn],
  "Go to the end": [4, goTo(() => Infinity), canStepOn],
  "Play on": [4, sends("resume", (it) => it.playOn()), inPhase("reviewing")],
  Pause: [4, sends("pause", (it) => it.pause(true)), inPhase("thinking")],
  Resume: [10, sends("resume", (it) => it.pause(false)), inPhase("paused")],
  Step: [10, sends("step", (it) => it.step()), inPhase("paused")],
  "Flip the board": [1, sends("look", (it) => it.flip(), flipped)],
};

function flipped(look) {
  return { flipped: !look.flipped };
}

function goTo(target, direction = 1) {
  const predict = (it, { shown, played }) =>
    it.show(Math.min(target(shown), played.length), direction);
  return sends("goTo", predict, target);
}

/** Half the time, it is the move that was played here before. */
async function playAMove({ board, predicted, roll, pick }) {
  const { played, undone, shown } = predicted.now;
  const again = roll(2) && [...played, ...undone][shown];
  const move = again || pick((await predicted.facts()).legal);
  await board.play(move);
  await predicted.move(move);
}

async function beRefused({ board, predicted, pick }) {
  const { legal, over } = await predicted.facts();
  await assert.rejects(board.play(pick(legal) ?? "a1"), over ? /is over/ : /not your turn/);
}

async function letTheSearchEnd({ board }) {
  await board.tab.release();
  board.tab.holdSearches();
}

async function waitForNothing({ board }) {
  await board.tab.release();
  await board.tab.wait(5000);
  board.tab.holdSearches();
}

async function waitForTheReply({ board, predicted }) {
  await board.tab.release();
  await board.tab.wait((predicted.afterPass ? AFTER_PASS_MS : REPLY_MS) - 1);
  assert.deepEqual(board.moves, predicted.onShow, "the reply came early");
  board.tab.holdSearches();
  await board.tab.wait(1);
  await predicted.reply();
}

async function changeAPlayer({ board, predicted, roll, pick }) {
  const [side, player] = [roll(2), pick(PLAYERS)];
  await board.seat(side, { player });
  predicted.seat(side, player);
}

/** The game may be a whole one. */
async function importAGame({ board, predicted, roll, pick }) {
  let moves = [];
  for (let left = 1 + roll(80); left > 0; left--) {
    const { legal, over } = await predicted.facts(moves);
    if (!over) moves = await predicted.withPass([...moves, pick(legal)]);
  }
  await board.import(`${predicted.game === "filler" ? predicted.start : ""}\n${moves.join(" ")}`);
  await predicted.import(moves);
}

async function previousGame({ board, predicted }) {
  await board.previousGame();
  predicted.previousGame();
}

async function reload(monkey) {
  monkey.board = await monkey.board.reload((tab) => tab.holdSearches());
  monkey.predicted.reload();
}

function seen(board) {
  const { state, game, phase, canUndo, canMove, failure } = board.session;
  const { moves, end, at, costs, movers } = state.line;
  return {
    played: moves.slice(0, end),
    undone: moves.slice(end),
    shown: at,
    computed: Object.keys(costs).map(Number),
    byHand: Object.keys(movers).flatMap((ply) => (movers[ply] === "Human" ? Number(ply) : [])),
    borrowed: state.borrowedSide,
    players: state.choices.seats.map(({ player }) => player),
    side: state.choices.side,
    seed: state.choices.seed,
    paused: state.paused,
    flipped: state.flipped,
    facts: { position: game.position, legal: game.legalMoves, over: game.result !== null },
    onShow: board.moves,
    kept: board.kept,
    ...{ phase, canUndo, canMove, failure },
  };
}

async function expected(predicted) {
  return {
    ...predicted.now,
    facts: await predicted.facts(),
    onShow: predicted.onShow,
    kept: predicted.kept.map(({ reason, save }) =>
      [reason, ...save.played, ...save.undone].join(" "),
    ),
    phase: await predicted.phase(),
    canUndo: predicted.canUndo,
    canMove: await predicted.canMove(),
    failure: null,
  };
}

async function newMonkey(game, seed) {
  const board = await openBoard({ game, full: "", level: LEVEL, opponent: "solver" });
  board.tab.holdSearches();
  const { start } = board.line;
  const predicted = new PredictedBoard({ game, start, players: [null, "solver"], level: LEVEL });
  const roll = dice(seed);
  return { board, predicted, roll, pick: (all) => all[roll(all.length)] };
}

const HAT = Object.entries(MOVES).flatMap(([name, [weight]]) => Array(weight).fill(name));

for (const [index, game] of ["chess", "othello", "filler"].entries()) {
  test(`whatever is done to a board of ${game}, it ends up as predicted`, async (context) => {
    const [monkey, done, phases] = [await newMonkey(game, index + 1), [], new Set()];
    let passes = 0;
    try {
      while (done.length < ACTIONS) {
        const name = monkey.pick(HAT);
        const [, act, allowed = () => true] = MOVES[name];
        if (!(await allowed(monkey))) continue;
        done.push(name);
        await act(monkey);
        assert.deepEqual(seen(monkey.board), await expected(monkey.predicted));
        phases.add(monkey.board.session.phase);
        passes += monkey.predicted.afterPass;
      }
    } catch (error) {
      context.diagnostic(`action ${done.length}, after: ${done.slice(-12).join(", ")}`);
      throw error;
    }
    assert.deepEqual(new Set(done), new Set(Object.keys(MOVES)));
    assert.deepEqual(phases, new Set(["reader", "thinking", "paused", "reviewing", "over"]));
    assert.equal(passes > 0, game === "othello");
  });
}
