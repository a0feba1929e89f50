// A computer's move with what finding it cost, as bridge/searches.py reports it.

export interface Choice {
  move: string;
  /** In words, for the mover. */
  score: string | null;
  depth: number;
  nodes: number;
  timeMs: number;
  workers: number;
  /** The play that it expects, from this move on, in notation. */
  line: string[];
}
