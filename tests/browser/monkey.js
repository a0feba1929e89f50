// The monkey's hands: does one thing through a board's controls, and reports what it then sees.

window.monkey = async (drawnOn, action, dice) => {
  const board = document.querySelector("game-board");
  const pick = (all) => all[dice % all.length];
  const all = (selector) => [...board.querySelectorAll(selector)];
  const status = () => board.querySelector("[role=status]").textContent;
  const press = (name) => {
    const button = all("button").find((it) => (it.ariaLabel ?? it.textContent.trim()) === name);
    button?.click();
    return button?.ariaDisabled === "false";
  };
  // A refused move waits its turn behind everything that was asked before it.
  const settled = () => board.play("?").catch(() => {});
  const until = async (holds) => {
    const deadline = performance.now() + 60_000;
    while (!holds() && performance.now() < deadline) await new Promise((go) => setTimeout(go, 5));
    return holds();
  };

  await board.ready;
  const before = board.state;
  const changes = [];
  const note = (event) => changes.push(event.detail);
  board.addEventListener("change", note);
  let done = false;
  let move = null;
  if (action === "move") {
    done = /^(Your turn|[\w ]+ to move)/.test(status());
    if (before.legalMoves.length > 0) {
      move = pick(before.legalMoves);
      board.querySelector("[name=move]").value = move;
      press("Play");
    }
  } else if (action === "side") {
    const menu = pick(all(".board-seat > :first-child select"));
    const offered = [...menu.options].filter(({ text }) => /Human|Random|Greedy|Solver/.test(text));
    menu.value = offered[Math.max(0, (Math.floor(dice / 2) % 6) - 2)].value;
    done = menu.dispatchEvent(new Event("change", { bubbles: true }));
  } else if (action === "wait") {
    done = status().includes("thinking");
    await until(() => changes.length > 0 || !done);
  } else if (action !== "look") {
    done = press(action);
  }
  await settled();
  await until(() => drawnOn(board) === board.state.position.split(" ")[0]);
  board.removeEventListener("change", note);
  const failure = board.querySelector(".board-failure")?.textContent;
  const drawn = drawnOn(board);
  return { done, move, before, changes, state: board.state, drawn, status: status(), failure };
};
