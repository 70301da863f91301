import "./layout.css";
import "./overlay.css";
import "./panels.css";
import "./turn.css";
import "./turn-compact.css";
import { Menu, ScrollText } from "lucide-react";
import { type JSX, type ReactNode, useRef, useState } from "react";
import { Link } from "wouter";
import { useStrings } from "../i18n.ts";
import { common } from "../strings.ts";
import { IconButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Choice } from "../ui/fields.tsx";
import { MainNav } from "../ui/MainNav.tsx";
import { RoseWindow } from "../ui/RoseWindow.tsx";
import { SettingsFields } from "../ui/SettingsFields.tsx";
import { useNoticesOver, useRoomy } from "./frame.ts";
import { strings } from "./strings.ts";

export interface Panel {
  id: string;
  title: string;
  content: ReactNode;
}

interface GameLayoutProps {
  title: string;
  /** Above the board. */
  banner?: ReactNode;
  board: ReactNode;
  /** Over the board: `BoardControls`, `PileCount`, the inspector's card. Each knows its corner. */
  overlay?: ReactNode;
  scores: ReactNode;
  /** What the player is to do now. */
  turn: ReactNode;
  /** Beside the board where there is room, and otherwise behind a button. */
  panels: readonly Panel[];
  /** Icon buttons. */
  tools?: ReactNode;
  /** Added to the menu. */
  menu?: ReactNode;
  /** The menu closes when this changes, to make way for the result. */
  over?: boolean;
  /** Attributes that tell the state of the game. */
  data?: Record<`data-${string}`, string | number | undefined>;
}

/** The frame of a screen that a board fills, for a phone either way up, a tablet or a desktop. */
export function GameLayout(props: GameLayoutProps): JSX.Element {
  const { title, banner, panels } = props;
  const t = useStrings(strings);
  const tCommon = useStrings(common);
  const roomy = useRoomy();
  const overlay = useRef<HTMLDivElement>(null);
  useNoticesOver(overlay);
  const [menuOpen, setMenuOpen] = useState(false);
  const [wasOver, setWasOver] = useState(props.over);
  if (wasOver !== props.over) {
    setWasOver(props.over);
    setMenuOpen(false);
  }
  const [drawerOpen, setDrawerOpen] = useState(false);
  const [panelId, setPanelId] = useState<string>();
  const panel = panels.find(({ id }) => id === panelId) ?? panels[0];
  return (
    <main className={`game ${roomy ? "game-roomy" : "game-compact"}`} {...props.data}>
      <div className="glass-strip" />
      <h1 className="sr-only">{title}</h1>
      {banner && <div className="game-banner">{banner}</div>}
      <div className="game-board">{props.board}</div>
      <div className="game-side">
        <section className="game-turn" aria-label={t("turn.region")}>
          {props.turn}
        </section>
        <div className="game-scores">{props.scores}</div>
        <div className="game-head">
          {props.tools}
          {!roomy && panel && (
            <IconButton
              icon={ScrollText}
              label={panels.map((each) => each.title).join(", ")}
              aria-pressed={drawerOpen}
              onClick={() => setDrawerOpen(!drawerOpen)}
            />
          )}
          <IconButton icon={Menu} label={t("menu.title")} onClick={() => setMenuOpen(true)} />
        </div>
        {panel && (roomy || drawerOpen) && (
          <div className="game-panels">
            <Choice
              label={t("menu.panels")}
              hideLabel
              value={panel.id}
              options={panels.map(({ id, title: label }) => ({ value: id, label }))}
              onChange={setPanelId}
            />
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
            <section key={panel.id} className="game-panel" aria-label={panel.title} tabIndex={0}>
              {panel.content}
            </section>
          </div>
        )}
      </div>
      <div ref={overlay} className="game-overlay">
        {props.overlay}
      </div>
      <div className="game-nav">
        {roomy && (
          <Link href="/" className="wordmark" title={tCommon("home")}>
            <RoseWindow size={28} />
            Minster
          </Link>
        )}
        <MainNav />
      </div>
      {menuOpen && (
        <Dialog title={t("menu.title")} onClose={() => setMenuOpen(false)}>
          <div className="row game-menu">{props.menu}</div>
          <SettingsFields />
        </Dialog>
      )}
    </main>
  );
}
