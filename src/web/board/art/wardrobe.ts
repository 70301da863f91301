// Finds the drawing of a piece, and dresses a follower for its spot.
import type { PlayerColour } from "../palette.ts";
import { disc } from "./brush.ts";
import { ownerOfPiece, roleAt } from "./catalogue.ts";
import type { Drawing, PieceArt, Role } from "./contract.ts";
import { paintingsOf } from "./gallery.ts";

/** For a kind that has no painting, or whose painting could not be fetched. */
const COUNTER: PieceArt = { draw: ({ fill }) => ({ strokes: [[disc(34), fill]], chest: [0, 0] }) };

export function pieceArt(kind: string): PieceArt {
  return paintingsOf(ownerOfPiece(kind))?.pieces?.[kind] ?? COUNTER;
}

/** What a piece on that spot is, if not merely its kind. */
export function roleOf(kind: string, spot?: string): string | undefined {
  return pieceArt(kind).follower ? roleAt(spot) : undefined;
}

const roleArt = (name = ""): Role | undefined => paintingsOf(ownerOfPiece(name))?.roles?.[name];

/** `figure` is a kind of piece, or a role for a meeple. */
export function dressed(figure: string, colour: PlayerColour, spot?: string, count = 1): Drawing & Role {
  const kind = roleArt(figure) ? "meeple" : figure;
  return { ...pieceArt(kind).draw(colour, count), ...(roleArt(figure) ?? roleArt(roleOf(kind, spot))) };
}
