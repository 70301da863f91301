import "./account.css";
import { type JSX, type ReactNode, useId } from "react";

interface SectionProps {
  title: string;
  /** Beside the heading. */
  actions?: ReactNode;
  children: ReactNode;
}

export function Section({ title, actions, children }: SectionProps): JSX.Element {
  const id = useId();
  return (
    <section className="card stack" aria-labelledby={id}>
      <div className="row section-head">
        <h2 id={id}>{title}</h2>
        {actions}
      </div>
      {children}
    </section>
  );
}

/** A line of a list: what it is about, and then its buttons. */
export function Line({ children, actions }: { children: ReactNode; actions?: ReactNode }): JSX.Element {
  return (
    <li className="section-line">
      <div>{children}</div>
      {actions && <div className="row">{actions}</div>}
    </li>
  );
}
