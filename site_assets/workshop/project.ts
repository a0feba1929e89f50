// The Workshop's files: the given engine, what the reader has changed in it, and what they added.

import catalog from "course:catalog";
import { strFromU8, unzipSync } from "fflate";
import { Work } from "../editor/work.ts";

export type Files = Record<string, string>;

export const SLUG = "workshop";
export const SCRATCH = "scratch.py";
const PATH = /^(engine\/(\w+\/)*)?\w+\.(py|json|txt|pgn)$/;
/** The wheel's own versions of these load the compiled code, and a workspace has its setup. */
const RESERVED = /^(engine\/(__init__\.py|_library\.py|data\/.*)|(engine|setup|conftest)\.py)$/;
const [GAME, PLAYER] = catalog.players.othello?.alphabeta
  ? ["othello", '"alphabeta", Settings(depth=3)']
  : ["chess", '"first", Settings()'];
const SCRATCH_TEXT = `"""A script for trying things out. Run shows what it prints."""

from engine import catalog
from engine.player import Settings

game = catalog.new_game("${GAME}")
player = catalog.new_player("${GAME}", ${PLAYER})
for _ in range(10):
    game.play(player.move(game).move)
print(game.diagram())
`;

export const inEngine = (path: string) => path.startsWith("engine/");
const isAllowed = (path: string) => PATH.test(path) && !RESERVED.test(path);

function filter(files: Files, keep: (path: string, text: string) => boolean): Files {
  return Object.fromEntries(Object.entries(files).filter(([path, text]) => keep(path, text)));
}

/** The text of every file in a wheel that a reader can edit. */
export function sourcesIn(wheel: Uint8Array): Files {
  const files = unzipSync(wheel, { filter: ({ name }) => inEngine(name) && isAllowed(name) });
  return Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, strFromU8(bytes)]));
}

/** Whatever a change takes the place of is kept among the work's earlier versions. */
export class Project {
  readonly given: Files;
  readonly work: Work;

  constructor(engine: Files) {
    this.given = { ...engine, [SCRATCH]: SCRATCH_TEXT };
    const files = Object.entries(this.given).map(([path, starter]) => ({ path, starter }));
    this.work = Work.of({ slug: SLUG, files, canGrow: true });
  }

  /** Every file that exists. */
  get texts(): Files {
    return filter(
      this.work.texts,
      (path, text) => isAllowed(path) && (!!text || path in this.given),
    );
  }

  /** The files that are new, or not as given. */
  get changed(): Files {
    return filter(this.texts, (path, text) => text !== this.given[path]);
  }

  get engineEdits(): Files {
    return filter(this.changed, inEngine);
  }

  /** The scripts, and any files that they read. */
  get beside(): Files {
    return filter(this.texts, (path) => !inEngine(path));
  }

  /** Throws if the path is taken, or is not one that a file can have. */
  create(path: string, text: string): void {
    if (RESERVED.test(path)) throw new Error(`${path} is kept for the engine's own use.`);
    if (!PATH.test(path)) {
      throw new Error(
        `“${path}” is not a path such as engine/players/my_bot.py or trial.py. ` +
          "Use letters, digits and _, and end with .py, .json, .txt or .pgn.",
      );
    }
    // Some systems that the download may be unpacked on cannot tell the cases apart.
    const taken = Object.keys(this.texts).find((each) => each.toLowerCase() === path.toLowerCase());
    if (taken) throw new Error(`There is a file called ${taken} already.`);
    this.work.write(path, text || "\n");
  }

  rename(path: string, to: string): void {
    if (to === path) return;
    this.create(to, this.texts[path] ?? "");
    this.work.replace(path, "", `Before it became ${to}`);
  }

  /** Put a given file back, or delete one that was added. */
  reset(path: string, reason: string): void {
    this.work.replace(path, this.given[path] ?? "", reason);
  }

  /** Make these the only changes to the engine. Scripts stay. */
  restore(edits: Files): void {
    const reason = "Before a version was restored";
    for (const path of Object.keys(this.engineEdits))
      if (!(path in edits)) this.reset(path, reason);
    for (const [path, text] of Object.entries(edits)) {
      if (inEngine(path) && isAllowed(path)) this.work.replace(path, text, reason);
    }
  }
}
