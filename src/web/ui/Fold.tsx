import { ChevronDown } from "lucide-react";
import { type JSX, type ReactNode, useState } from "react";

interface FoldProps {
  title: string;
  /** What is chosen inside, for when it is shut. */
  gist: string;
  children: ReactNode;
}

/** A part of a form that most players leave as it is. It starts shut unless the window has room for it. */
export function Fold({ title, gist, children }: FoldProps): JSX.Element {
  const [roomy] = useState(() => matchMedia("(width >= 54em)").matches);
  return (
    <details className="fold" open={roomy}>
      <summary>
        <b>{title}</b> <span className="muted">{gist}</span>
        <ChevronDown size={22} aria-hidden />
      </summary>
      <div className="stack">{children}</div>
    </details>
  );
}
