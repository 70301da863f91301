// The pieces on the table.
import { type CSSProperties, type JSX, memo, useState } from "react";
import type { Square } from "../../rules/types.ts";
import { ownerOfPiece } from "./art/catalogue.ts";
import { pieceArt, roleOf } from "./art/wardrobe.ts";
import { FigureIcon } from "./FigureIcon.tsx";
import { foremost } from "./Ghosts.tsx";
import { COLOUR_NAMES } from "./palette.ts";
import type { BoardProps, Piece, Scene } from "./props.ts";
import { anchorKey, bySquare, pointOf, positionAt, type TilesBySquare } from "./squares.ts";
import { useArt } from "./useArt.ts";

interface Shown {
  key: string;
  piece: Piece;
  at: Square;
  /** How high it stands on a stack, in a meeple's sizes. */
  lift: number;
  state: "standing" | "pending" | "ghost" | "faint" | "roaming" | "leaving";
}

const Icon = memo(FigureIcon);
/** How far a neutral piece keeps from the follower that it is beside, in tiles. */
const ASIDE = 0.3;

/** There is one neutral piece of a kind, and it glides to wherever it goes. */
const roams = ({ player, count }: Piece): boolean => player === undefined && count === undefined;
const identityOf = (piece: Piece): string =>
  roams(piece) ? piece.kind : `${piece.kind} ${anchorKey(piece)} ${piece.player}`;

function shownOf({ pendingPiece, ghosts = [], pieces = [] }: Scene, tiles: TilesBySquare): Shown[] {
  const show = (piece: Piece, state: Shown["state"], ground = tiles): Shown => {
    const { x, y } = pointOf(piece, ground);
    const aside = roams(piece) && piece.spot ? ASIDE * (x - piece.x > 0.5 ? -1 : 1) : 0;
    const stack = piece.count
      ? undefined
      : pieces.find((other) => other.count && anchorKey(other) === anchorKey(piece));
    const { top, scale = 1 } = pieceArt(stack?.kind ?? "");
    const lift = stack?.count && top ? (top(stack.count) * scale) / 108 + 0.3 : 0;
    return { key: `${identityOf(piece)} ${state}`, piece, at: { x: x + aside, y }, lift, state };
  };
  const staying = pieces.filter((piece) => !pendingPiece || identityOf(piece) !== identityOf(pendingPiece));
  return [
    ...staying.map((piece) => show(piece, roams(piece) ? "roaming" : "standing")),
    ...(pendingPiece ? [show(pendingPiece, roams(pendingPiece) ? "roaming" : "pending")] : []),
    ...foremost(ghosts).flatMap(({ piece, tile, faint }) =>
      piece
        ? [
            {
              ...show(piece, faint ? "faint" : "ghost", bySquare([...tiles.values(), tile])),
              key: `ghost ${anchorKey(piece)}`,
            },
          ]
        : [],
    ),
  ];
}

/** Players' pieces that have gone, for as long as it takes to see them go. */
function useLeaving(shown: Shown[]): [leaving: Shown[], forget: (key: string) => void] {
  const standing = shown.filter(({ state, piece }) => state === "standing" && piece.player !== undefined);
  const [before, setBefore] = useState(standing);
  const [leaving, setLeaving] = useState<Shown[]>([]);
  const keysOf = (list: Shown[]): string[] => list.map(({ key }) => key);
  if (`${keysOf(before)}` !== `${keysOf(standing)}`) {
    const gone = [...leaving, ...before].filter(({ key }) => !keysOf(standing).includes(key));
    setBefore(standing);
    setLeaving(gone.map((each) => ({ ...each, state: "leaving" })));
  }
  return [leaving, (key) => setLeaving((all) => all.filter((each) => each.key !== key))];
}

function aim(piece: HTMLElement | null, home?: Element | null): void {
  if (!piece || !home || piece.style.getPropertyValue("--home")) return;
  const [from, to] = [piece, home].map((element) => element.getBoundingClientRect());
  piece.style.setProperty("--home", `${to.x + to.width / 2 - from.x}px, ${to.y + to.height / 2 - from.y}px`);
}

export const Pieces = memo(function Pieces({ scene, tiles }: { scene: BoardProps; tiles: TilesBySquare }): JSX.Element {
  const { colours = COLOUR_NAMES, pieces = [], pendingPiece, ghosts = [] } = scene;
  const kinds = [...pieces, pendingPiece, ...ghosts.map(({ piece }) => piece)].flatMap((piece) => piece?.kind ?? []);
  useArt([...new Set(kinds)].map(ownerOfPiece));
  const shown = shownOf(scene, tiles);
  const [leaving, forget] = useLeaving(shown);
  return (
    <>
      {[...shown, ...leaving].map(({ key, piece: { kind, spot, player, count }, at, lift, state }) => (
        <div
          key={key}
          className={`board-piece board-piece-${state}`}
          style={{ ...positionAt(at), "--scale": pieceArt(kind).scale, "--lift": lift } as CSSProperties}
          data-figure={roleOf(kind, spot) ?? kind}
          ref={state === "leaving" ? (element) => aim(element, scene.homeOf?.(player ?? 0)) : undefined}
          data-count={count}
          onAnimationEnd={() => state === "leaving" && forget(key)}
        >
          <Icon figure={kind} colour={colours[player ?? 0]} spot={spot} count={count} size="100%" />
        </div>
      ))}
    </>
  );
});
