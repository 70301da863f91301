import { X } from "lucide-react";
import { type JSX, useEffect, useRef, useSyncExternalStore } from "react";
import { useStrings } from "../i18n.ts";
import { common } from "../strings.ts";
import { IconButton } from "./Button.tsx";

interface Message {
  id: number;
  text: string;
  tone: "info" | "error" | "spoken";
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
  setMessages([...messages.filter((message) => tone === "spoken" || message.tone !== tone), { id, text, tone }]);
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

export function Notices(): JSX.Element {
  const t = useStrings(common);
  const all = useSyncExternalStore(subscribe, () => messages);
  const shown = all.filter(({ tone }) => tone !== "spoken");
  const spoken = all.filter(({ tone }) => tone !== "error");
  const layer = useRef<HTMLDivElement>(null);
  const newest = shown.at(-1)?.id;
  useEffect(() => {
    // Opening the popover anew lifts it above any dialog.
    layer.current?.togglePopover?.(false);
    if (newest) layer.current?.togglePopover?.(true);
  }, [newest]);
  return (
    <aside aria-label={t("notices")}>
      <div ref={layer} className="notices" popover="manual">
        {shown.map(({ id, text, tone }) => (
          <div key={id} className={`notice notice-${tone}`}>
            <p role={tone === "error" ? "alert" : undefined}>{text}</p>
            <IconButton icon={X} label={t("close")} onClick={() => dismiss(id)} />
          </div>
        ))}
      </div>
      <div className="sr-only" role="log" aria-live="polite">
        {spoken.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </aside>
  );
}
