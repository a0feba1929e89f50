// What a new file starts as. Each player and evaluation works as it is, and is named after its file.

import catalog from "course:catalog";
import { fileName } from "../editor/lesson.ts";

export interface Template {
  label: string;
  /** The path to suggest. */
  path: string;
  /** Where the engine looks for its kind, if that matters. */
  folder?: string;
  text: string;
}

const PLAYER = `"""A player of your own."""

from engine import catalog
from engine.game import Game
from engine.player import Choice, Player


class MyBot(Player):
    name = "my_bot"
    summary = "Plays the move that looks best straight away"

    def choose(self, game: Game) -> Choice:
        evaluation = catalog.new_evaluation(game.name, self.settings.evaluation)
        scores = {}
        for move in game.legal_moves():
            game.play(move)
            # The score is for the side to move, which is now the opponent.
            scores[move] = -(game.final_score(1) if game.is_over() else evaluation.score(game))
            game.undo()
        return Choice(max(scores, key=lambda move: scores[move]))
`;

const evaluation = (game: string, simplest: string) => `"""An evaluation of your own."""

from engine import catalog
from engine.evaluation import Evaluation
from engine.game import Game


class MyJudge(Evaluation):
    name = "my_judge"
    rank = 1

    def __init__(self) -> None:
        self.simplest = catalog.new_evaluation("${game}", "${simplest}")

    def score(self, game: Game) -> int:
        """Say how good the position is for the mover. Here, each legal move adds a point."""
        return self.simplest.score(game) + len(game.legal_moves())
`;

const BLANK_MODULE = '"""Your own code."""\n\n';

/** `shown` is the path of the open file, and `text` its text. */
export function templates(shown: string, text: string): Template[] {
  const evaluations = Object.entries(catalog.evaluations).flatMap(([game, kinds]) => {
    const [simplest, folder] = [Object.keys(kinds)[0], `engine/${game}/`];
    const label = `An evaluation for ${game}`;
    return simplest
      ? [{ label, folder, path: `${folder}my_judge.py`, text: evaluation(game, simplest) }]
      : [];
  });
  return [
    {
      label: "A player",
      folder: "engine/players/",
      path: "engine/players/my_bot.py",
      text: PLAYER,
    },
    ...evaluations,
    { label: `A copy of ${fileName(shown)}`, path: shown.replace(/([^/]*)$/, "my_$1"), text },
    { label: "A script, or any other file", path: "trial.py", text: "" },
  ];
}

/** The text, with its classes named after `path`: no two players or evaluations may share a name. */
export function namedAfter(path: string, text: string): string {
  if (!path.endsWith(".py")) return text;
  const stem = fileName(path).slice(0, -".py".length);
  let count = 0;
  const rename = () => `    name = "${stem}${count++ ? count : ""}"`;
  return text.replace(/^ {4}name = ".+"$/gm, rename) || BLANK_MODULE;
}
