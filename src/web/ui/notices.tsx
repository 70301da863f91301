import { X } from "lucide-react";
import { type JSX, useEffect, useRef, useState, useSyncExternalStore } from "react";
import { createPortal } from "react-dom";
import { useStrings } from "../i18n.ts";
import { common } from "../strings.ts";
import { IconButton } from "./Button.tsx";
import { useTopDialog } from "./openDialogs.ts";

interface Message {
  id: number;
  text: string;
  tone: "info" | "error" | "spoken";
  postedAt: number;
}

const LIFETIME_MS = { info: 6_000, error: 20_000, spoken: 15_000 };
const listeners = new Set<() => void>();
let messages: readonly Message[] = [];
let lastId = 0;

function setMessages(next: readonly Message[]): void {
  messages = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function dismiss(id: number): void {
  setMessages(messages.filter((message) => message.id !== id));
}

function post(text: string, tone: Message["tone"]): number {
  const id = ++lastId;
  setMessages([
    ...messages.filter((message) => tone === "spoken" || message.tone !== tone),
    { id, text, tone, postedAt: Date.now() },
  ]);
  setTimeout(() => dismiss(id), LIFETIME_MS[tone]);
  return id;
}

/** Shows a notice for a while, in place of the last one of its tone. Gives a way to take it down sooner. */
export function notify(text: string, tone: "info" | "error" = "info"): () => void {
  const id = post(text, tone);
  return () => dismiss(id);
}

/** Says something to a screen reader alone, after whatever it is saying now. */
export function announce(text: string): void {
  post(text, "spoken");
}

/** What was posted this shortly before a dialog opened or closed has been cut off, and is said again. */
const CUT_OFF_MS = 500;

/** A screen reader speaks only what enters a live region that it already knows, so a new one starts empty. */
function Spoken({ messages: all }: { messages: readonly Message[] }): JSX.Element {
  const [since, setSince] = useState(Number.POSITIVE_INFINITY);
  useEffect(() => {
    const timer = setTimeout(setSince, 100, Date.now() - CUT_OFF_MS);
    return () => clearTimeout(timer);
  }, []);
  const spoken = all.filter(({ tone, postedAt }) => tone !== "error" && postedAt >= since);
  return (
    <div className="sr-only" role="log" aria-live="polite">
      {spoken.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}

function Shown({ messages: all }: { messages: readonly Message[] }): JSX.Element {
  const t = useStrings(common);
  const shown = all.filter(({ tone }) => tone !== "spoken");
  const layer = useRef<HTMLDivElement>(null);
  const any = shown.length > 0;
  // As a popover it is not clipped by the dialog that it stands in.
  useEffect(() => {
    // That dialog may have just left the page.
    if (layer.current?.isConnected) layer.current.togglePopover?.(any);
  }, [any]);
  return (
    <div ref={layer} className="notices" popover="manual">
      {shown.map(({ id, text, tone }) => (
        <div key={id} className={`notice notice-${tone}`}>
          <p role={tone === "error" ? "alert" : undefined}>{text}</p>
          <IconButton icon={X} label={t("dismiss")} onClick={() => dismiss(id)} />
        </div>
      ))}
    </div>
  );
}

export function Notices(): JSX.Element {
  const t = useStrings(common);
  const all = useSyncExternalStore(subscribe, () => messages);
  const dialog = useTopDialog();
  const both = (
    <>
      <Shown messages={all} />
      <Spoken messages={all} />
    </>
  );
  return dialog ? createPortal(both, dialog) : <aside aria-label={t("notices")}>{both}</aside>;
}
