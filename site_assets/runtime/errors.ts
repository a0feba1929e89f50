// The error that every call into Python fails with.

/**
 * input: the engine refused a move or a position. python: the code raised.
 * load: Python could not be started, or lacks a file. crash: a running worker died.
 */
export type Fault = "input" | "python" | "load" | "crash";

export class EngineError extends Error {
  override readonly name = "EngineError";

  constructor(
    readonly kind: Fault,
    message: string,
  ) {
    super(message);
  }
}

export function isRefusal(error: unknown): error is EngineError {
  return error instanceof EngineError && error.kind === "input";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
