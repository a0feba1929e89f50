// Types for the parts of cm-chessboard that we use; it ships none.

declare module "cm-chessboard/src/Chessboard.js" {
  export interface MoveInput {
    type: string;
    squareFrom: string;
    squareTo?: string | null;
  }

  export class Chessboard {
    constructor(context: Element, props: object);
    getOrientation(): string;
    setPosition(fen: string, animated: boolean): Promise<void>;
    enableMoveInput(handler: (input: MoveInput) => boolean, colour: string): void;
    disableMoveInput(): void;
    cancelMoveInput(): void;
    destroy(): void;
  }
}

declare module "cm-chessboard/src/model/Position.js" {
  export class Position {
    constructor(fen: string);
    getPiece(square: string): string | null;
  }
}
