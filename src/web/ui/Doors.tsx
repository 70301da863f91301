import "./doors.css";
import type { LucideIcon } from "lucide-react";
import type { CSSProperties, JSX } from "react";
import { Link } from "wouter";

export interface Door {
  href: string;
  name: string;
  line: string;
  icon: LucideIcon;
  glass: "ruby" | "sapphire" | "emerald" | "violet" | "ochre";
}

/** Links to other screens, each behind a lancet of coloured glass. */
export function Doors({ label, doors }: { label: string; doors: readonly Door[] }): JSX.Element {
  return (
    <nav className="doors" aria-label={label}>
      {doors.map(({ href, name, line, icon: Icon, glass }) => (
        <Link key={href} href={href} className="door">
          <span className="door-lancet" style={{ "--glass": `var(--glass-${glass})` } as CSSProperties}>
            <Icon size={22} aria-hidden />
          </span>
          <b>{name}</b> <span className="muted">{line}</span>
        </Link>
      ))}
    </nav>
  );
}
