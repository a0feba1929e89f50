// Types of the modules that the asset builder supplies. Paths are relative to the bundle's folder.

declare module "course:catalog" {
  export interface BoardEntry {
    game: string;
    opponents: string[];
    levels: number[] | null;
    level: number | null;
    timeMs: number | null;
  }

  export interface EvaluationEntry {
    /** The lesson that adds it. */
    lesson: number;
  }

  export interface PlayerEntry {
    lesson: number;
    summary: string;
    /** What it judges with unless told otherwise. Null if it uses no evaluation. */
    evaluation: string | null;
    /** How deep it looks unless told otherwise, if it has a depth and no clock. */
    depth: number | null;
    hasDepth: boolean;
    hasClock: boolean;
    /** What a published player is always asked with: arguments of `games.choose`. */
    settings?: Record<string, string | number>;
  }

  export interface LessonEntry {
    number: number;
    slug: string;
    title: string;
    wheel: string;
    wheelBytes: number;
    boards: BoardEntry[];
    /** What the editor needs: starters, solutions and tests. */
    exercises: string;
    /** The files of engine/data/, by name. */
    data: Record<string, { path: string; bytes: number }>;
    /** The games whose chances this lesson's engine can estimate. */
    odds: string[];
    /** Whether its engine can share a search among workers. */
    pool: boolean;
    /** Whether its engine can run a match. */
    referee: boolean;
  }

  const catalog: {
    worker: string;
    raceWorker: string;
    bridge: string;
    /** What each lesson does with a reader's code: see my-code/plans.ts. */
    myCode: string;
    pytest: string;
    runtime: { base: string; stdlib: string; stdlibRest: string; sizes: Record<string, number> };
    /** How the names of saved games start, on a page that is not the course's. */
    saves?: string;
    /** What a published player is called, by its name in the engine. */
    titles?: Record<string, string>;
    starts: Record<string, string>;
    /** The pages under play/, by name. A link to a game leads to the one of its name. */
    playPages: string[];
    /** For each game that is dealt, the boards that pages name, by number. */
    deals: Record<string, Record<string, string>>;
    /** By game, then by name, the weakest first. */
    players: Record<string, Record<string, PlayerEntry>>;
    evaluations: Record<string, Record<string, EvaluationEntry>>;
    lessons: LessonEntry[];
    /** The lesson whose source, wherever the site has it, is only the starter. */
    withheld: number | null;
  };
  export default catalog;
}

declare module "course:views" {
  /** By the name of its folder in views/, which is the engine's name for the game. */
  const views: Map<string, import("./views/view.ts").View>;
  export default views;
}

declare module "*.svg" {
  const text: string;
  export default text;
}
