// The tiles that a player holds under a house rule.
import "./hand.css";
import { Eye } from "lucide-react";
import { type JSX, useState } from "react";
import { describeTile } from "../../text/moves.ts";
import { TileImage } from "../board/TileImage.tsx";
import { useGameText, useTownNames } from "../gameText.ts";
import { useStrings } from "../i18n.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { withTile } from "./drafts.ts";
import type { Session } from "./session.ts";
import { strings } from "./strings.ts";
import type { Hands } from "./useHands.ts";
import type { TurnControl } from "./useTurn.ts";

function Tiles({ tiles, control }: { tiles: readonly string[]; control?: TurnControl }): JSX.Element[] {
  const words = useGameText();
  const townNames = useTownNames();
  return tiles.map((tile, index) => {
    const key = `${tile} ${tiles.slice(0, index).filter((other) => other === tile).length}`;
    const held = control?.turn.tile === tile && tiles.indexOf(tile) === index;
    const rotation = held ? control.turn.rotation : 0;
    const image = (
      <TileImage key={key} {...{ tile, rotation, townNames }} label={describeTile(words, tile, rotation)} />
    );
    if (!control) return image;
    return (
      <button
        key={key}
        type="button"
        data-hand-tile={tile}
        aria-pressed={held}
        onClick={() => control.change(withTile(tile))}
      >
        {image}
      </button>
    );
  });
}

/** In the turn's panel: the tiles to choose from, or those that wait for a later turn. */
export function Hand({
  session,
  hands,
  control,
}: {
  session: Session;
  hands: Hands;
  control: TurnControl;
}): JSX.Element | null {
  const t = useStrings(strings);
  const { game, tile, seats } = session;
  const { step, placement } = control.turn;
  if (hands.uncover && game.decision?.opensTurn && !game.decision.draws) {
    return (
      <div className="hand">
        <Button icon={Eye} onClick={hands.uncover}>
          {t("hand.show", { name: seats[game.toMove].name })}
        </Button>
      </div>
    );
  }
  const player = hands.open?.findIndex(Boolean) ?? -1;
  const all = hands.open?.[player] ?? [];
  const choosing = step === "place" && !tile;
  const played = player === game.toMove && !choosing ? all.indexOf(placement?.tile ?? tile ?? "") : -1;
  const tiles = all.filter((_, index) => index !== played);
  if (tiles.length === 0) return null;
  return (
    <fieldset className="hand" data-choosing={choosing} aria-label={t("hand.title", { count: tiles.length })}>
      {!choosing && <span aria-hidden>{t("hand.title", { count: tiles.length })}</span>}
      <Tiles tiles={tiles} control={choosing ? control : undefined} />
    </fieldset>
  );
}

/** Lets each of those who share a screen look at their tiles, at any time. */
export function PeekButton({ session: { hands = [], seats } }: { session: Session }): JSX.Element {
  const t = useStrings(strings);
  const [shown, setShown] = useState<number | "nobody">();
  return (
    <>
      <IconButton icon={Eye} label={t("hand.peek")} onClick={() => setShown("nobody")} />
      {shown !== undefined && (
        <Dialog title={t("hand.peek")} onClose={() => setShown(undefined)}>
          {seats.map(({ name, colour }, player) => {
            const tiles = hands[player];
            if (!tiles) return null;
            const open = shown === player;
            return (
              <div key={colour} className="hand hand-peek">
                <Button aria-pressed={open} onClick={() => setShown(open ? "nobody" : player)}>
                  {t("hand.show", { name })}
                </Button>
                {open && (tiles.length > 0 ? <Tiles tiles={tiles} /> : t("hand.empty"))}
              </div>
            );
          })}
        </Dialog>
      )}
    </>
  );
}
