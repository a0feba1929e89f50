// A link opens its game, and leaves the reader's saved game alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openBoard } from "./harness/board.js";
import { SITE } from "./harness/script.js";

const PLAY = { id: "play", full: "", level: 1 };
const LINK = "#game=chess&moves=e2e4+e7e5";
const BAD_LINKS = {
  "#game=chess&moves=e2e5": /e2e5/,
  "#game=chess&moves=e2e4+e2e4": /e2e4/,
  "#game=go": /chess/,
  "#game=chess&start=<b>%": /<b>/,
};

async function withOwnGame() {
  const board = await openBoard(PLAY, { address: "play/chess/" });
  return { board, own: await board.playAgainst("d2d4"), saved: { ...board.storage } };
}

test("a lesson's game is linked to on its Play page", async () => {
  const board = await openBoard({ lesson: 0 }, { address: "lessons/00-start-here/" });
  await board.play("e2e4", "e7e5");
  assert.equal(board.site.linkTo("chess", board.session.record), `${SITE}play/chess/${LINK}`);
});

test("a linked game is played on, and reloaded, beside the reader's own", async () => {
  let { board, own, saved } = await withOwnGame();
  await board.follow(LINK);
  assert.deepEqual([board.moves, { ...board.storage }], [["e2e4", "e7e5"], saved]);
  const played = await board.playAgainst("g1f3");
  board = await board.reload();
  assert.deepEqual([board.moves, played.length], [played, 4]);
  assert.deepEqual({ ...board.storage }, { ...board.storage, ...saved });

  await board.backToMyGame();
  assert.deepEqual([board.moves, board.tab.location.href], [own, `${SITE}play/chess/`]);
  assert.deepEqual(board.kept, [`link ${played.join(" ")}`]);
  await board.follow(LINK);
  assert.deepEqual(board.moves, ["e2e4", "e7e5"]);
});

test("keeping a linked game puts the reader's own aside", async () => {
  let { board, own } = await withOwnGame();
  await board.follow(LINK);
  await board.keepThisGame();
  assert.match(board.notice, /kept aside/);
  board = await board.reload();
  assert.deepEqual([board.moves, board.tab.location.hash], [["e2e4", "e7e5"], ""]);
  assert.deepEqual(board.kept, [`replaced ${own.join(" ")}`]);
  await board.open(board.store.keptGames[0]);
  assert.deepEqual(board.moves, own);
});

test("a bad link is reported, within a page or in a new one, and the saved game is played", async () => {
  let { board, own, saved } = await withOwnGame();
  const inNewPage = (hash) => board.reload((tab) => Object.assign(tab.location, { hash }));
  const withinPage = (hash) => board.follow(hash).then(() => board);
  for (const [hash, cause] of Object.entries(BAD_LINKS)) {
    for (const follow of [withinPage, inNewPage]) {
      await board.follow(LINK);
      board = await follow(hash);
      assert.match(board.notice, /^The link could not be opened/);
      assert.match(board.notice, cause);
      assert.deepEqual([board.moves, { ...board.storage }], [own, saved]);
    }
  }
});

test("a Filler link keeps its board's number, and one with another board's is refused", async () => {
  const filler = { ...PLAY, game: "filler" };
  const board = await openBoard(filler);
  await board.do("deal", "4711");
  const address = board.site.linkTo("filler", board.session.record);
  const linked = await openBoard(filler, { address });
  assert.deepEqual([linked.line.board, linked.line.start], [4711, board.line.start]);
  const wrong = await openBoard(filler, { address: address.replace("4711", "471") });
  assert.match(wrong.notice, /is not that of board 471\./);
});
