// A move's algebraic notation in words: "Nbxd7+" is "knight from b takes d7, check".

import { KINDS } from "./pieces.ts";

const MOVE = /^([KQRBN]?)([a-h]?[1-8]?)(x?)([a-h][1-8])(?:=([QRBN]))?/;
const ENDINGS: Record<string, string> = { "+": ", check", "#": ", checkmate" };

export function spokenMove(notation: string): string {
  const ending = ENDINGS[notation.slice(-1)] ?? "";
  if (notation.startsWith("O-O")) {
    return `castles ${notation.startsWith("O-O-O") ? "queenside" : "kingside"}${ending}`;
  }
  const [, piece, from, takes, to, promoted] = MOVE.exec(notation) ?? [];
  if (!to) return notation;
  const name = (letter = "") => KINDS[letter.toLowerCase() || "p"];
  const words = [name(piece), from && `from ${from}`, takes ? "takes" : "to", to];
  return `${words.filter(Boolean).join(" ")}${promoted ? `, promoting to ${name(promoted)}` : ""}${ending}`;
}
