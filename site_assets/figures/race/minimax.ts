// The race's JavaScript runner: the engine's Othello minimax, with the classic evaluation.
//
// JavaScript's bit operations are 32 bits wide and BigInt allocates, so a set of squares is a pair
// of integers: rows 1 to 4 (low) and rows 5 to 8 (high). Every position lives in one typed array,
// and functions pass its index, so that no number is ever boxed.

// biome-ignore-all lint/style/noNonNullAssertion: every index lies inside the stack.

// A frame of the stack. Each set has its low half here, and its high half next.
const OWN = 0;
const THEIRS = 2;
const PLAYABLE = 4;
const FRAME = 6;
const stack = new Int32Array(FRAME * 130);

const WIN = 100_000;
const INFINITY = 1_000 * WIN;
const PASS = 64;
const INNER_FILES = 0x7e7e7e7e;

let nodes = 0;

function count(half: number): number {
  const twos = half - ((half >>> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The squares beyond a run of `path` that follows a disc of `own` along a row. */
function rowEnds(own: number, path: number): number {
  const pairs = path & (path >>> 1);
  let run = path & (own >>> 1);
  run |= path & (run >>> 1);
  run |= pairs & (run >>> 2);
  run |= pairs & (run >>> 2);
  return (run >>> 1) | ((path + (path & (own << 1))) & ~path); // Upwards, a carry does the walk.
}

/** Fill in where the mover may play, in the frame at `at`. */
function findPlacements(at: number): void {
  const ownLow = stack[at + OWN]!;
  const ownHigh = stack[at + OWN + 1]!;
  const theirsLow = stack[at + THEIRS]!;
  const theirsHigh = stack[at + THEIRS + 1]!;
  let endsLow = rowEnds(ownLow, theirsLow & INNER_FILES);
  let endsHigh = rowEnds(ownHigh, theirsHigh & INNER_FILES);
  for (let step = 7; step <= 9; step++) {
    const pathLow = step === 8 ? theirsLow : theirsLow & INNER_FILES;
    const pathHigh = step === 8 ? theirsHigh : theirsHigh & INNER_FILES;
    const back = 32 - step;
    // A half has four rows, so a run is finished in one half before it crosses to the other.
    let low = pathLow & (ownLow << step);
    low |= pathLow & (low << step);
    low |= pathLow & (low << step);
    let high = pathHigh & ((ownHigh << step) | ((ownLow | low) >>> back));
    high |= pathHigh & (high << step);
    high |= pathHigh & (high << step);
    endsLow |= low << step;
    endsHigh |= (high << step) | (low >>> back);

    high = pathHigh & (ownHigh >>> step);
    high |= pathHigh & (high >>> step);
    high |= pathHigh & (high >>> step);
    low = pathLow & ((ownLow >>> step) | ((ownHigh | high) << back));
    low |= pathLow & (low >>> step);
    low |= pathLow & (low >>> step);
    endsHigh |= high >>> step;
    endsLow |= (low >>> step) | (high << back);
  }
  stack[at + PLAYABLE] = endsLow & ~(ownLow | theirsLow);
  stack[at + PLAYABLE + 1] = endsHigh & ~(ownHigh | theirsHigh);
}

/** Write the position after `move` into the next frame. There is nothing to undo. */
function play(at: number, move: number): void {
  const ownLow = stack[at + OWN]!;
  const ownHigh = stack[at + OWN + 1]!;
  const theirsLow = stack[at + THEIRS]!;
  const theirsHigh = stack[at + THEIRS + 1]!;
  const discLow = move < 32 ? 1 << move : 0;
  const discHigh = move >= 32 && move < PASS ? 1 << (move - 32) : 0;
  let flippedLow = 0;
  let flippedHigh = 0;
  for (let step = 1; step <= 9; step = step === 1 ? 7 : step + 1) {
    const pathLow = step === 8 ? theirsLow : theirsLow & INNER_FILES;
    const pathHigh = step === 8 ? theirsHigh : theirsHigh & INNER_FILES;
    const back = 32 - step;
    let runLow = 0;
    let runHigh = 0;
    let low = discLow << step;
    let high = (discHigh << step) | (discLow >>> back);
    while ((low & pathLow) | (high & pathHigh)) {
      runLow |= low;
      runHigh |= high;
      high = (high << step) | (low >>> back);
      low <<= step;
    }
    if ((low & ownLow) | (high & ownHigh)) {
      flippedLow |= runLow;
      flippedHigh |= runHigh;
    }

    runLow = runHigh = 0;
    low = (discLow >>> step) | (discHigh << back);
    high = (discHigh >>> step) | 0;
    while ((low & pathLow) | (high & pathHigh)) {
      runLow |= low;
      runHigh |= high;
      low = (low >>> step) | (high << back);
      high = (high >>> step) | 0;
    }
    if ((low & ownLow) | (high & ownHigh)) {
      flippedLow |= runLow;
      flippedHigh |= runHigh;
    }
  }
  const next = at + FRAME;
  stack[next + OWN] = theirsLow ^ flippedLow;
  stack[next + OWN + 1] = theirsHigh ^ flippedHigh;
  stack[next + THEIRS] = ownLow | flippedLow | discLow;
  stack[next + THEIRS + 1] = ownHigh | flippedHigh | discHigh;
  findPlacements(next);
}

function canPlace(at: number): boolean {
  return (stack[at + PLAYABLE]! | stack[at + PLAYABLE + 1]!) !== 0;
}

function isOver(at: number): boolean {
  if (canPlace(at)) return false;
  play(at, PASS);
  return !canPlace(at + FRAME);
}

function discs(set: number): number {
  return count(stack[set]!) + count(stack[set + 1]!);
}

/** The weights of a set's corners, C squares and X squares. They all lie on four rows. */
function squareScore(set: number): number {
  const rims = (stack[set]! & 0xffff) | (stack[set + 1]! & ~0xffff);
  const corners = count(rims & (0x81000081 | 0));
  return 500 * corners - 30 * count(rims & 0x42818142) - 100 * count(rims & 0x00424200);
}

function classicScore(at: number): number {
  const own = discs(at + OWN);
  const theirs = discs(at + THEIRS);
  const lead = own + theirs < 32 ? theirs - own : own - theirs;
  return squareScore(at + OWN) - squareScore(at + THEIRS) + lead;
}

function finalScore(at: number, plies: number): number {
  const own = discs(at + OWN);
  const theirs = discs(at + THEIRS);
  if (own === theirs) return 0;
  return own > theirs ? (64 - 2 * theirs) * WIN - plies : (2 * own - 64) * WIN + plies;
}

function score(at: number, depth: number, plies: number): number {
  nodes++;
  if (isOver(at)) return finalScore(at, plies);
  if (depth === 0) return classicScore(at);
  // `0 - x` and not `-x`: minus zero is no integer, and would slow the whole search.
  if (!canPlace(at)) return 0 - score(at + FRAME, depth - 1, plies + 1); // `isOver` has passed.
  let best = -INFINITY;
  for (let half = 0; half < 2; half++) {
    for (let left = stack[at + PLAYABLE + half]!; left !== 0; left &= (left - 1) | 0) {
      play(at, 32 * half + 31 - Math.clz32(left & (~left + 1)));
      best = Math.max(best, 0 - score(at + FRAME, depth - 1, plies + 1));
    }
  }
  return best;
}

/** Put a position in the first frame, and return its legal moves, lowest first. */
function setUp(position: string): number[] {
  stack.fill(0, 0, FRAME);
  for (let square = 0; square < 64; square++) {
    const set = position[square] === position[65] ? OWN : THEIRS;
    if (position[square] !== "-") stack[set + (square >> 5)]! |= 1 << (square & 31);
  }
  findPlacements(0);
  const moves = [];
  for (let square = 0; square < 64; square++) {
    if ((stack[PLAYABLE + (square >> 5)]! >>> (square & 31)) & 1) moves.push(square);
  }
  return moves.length > 0 ? moves : [PASS];
}

/** Search an unfinished position, as the engine writes it. Among equal moves the lowest wins. */
export function search(position: string, depth: number) {
  let bestMove = PASS;
  let bestScore = -INFINITY;
  nodes = 1;
  for (const move of setUp(position)) {
    play(0, move);
    const found = 0 - score(FRAME, depth - 1, 1);
    if (found > bestScore) [bestMove, bestScore] = [move, found];
  }
  const move = bestMove === PASS ? "pass" : `${"abcdefgh"[bestMove & 7]}${(bestMove >> 3) + 1}`;
  return { move, score: bestScore, nodes };
}
