import "./setup.css";
import type { JSX } from "react";
import { useGameText } from "../../gameText.ts";
import type { Setup } from "./setups.ts";
import { termsOf } from "./terms.ts";

export function SetupTerms({ setup }: { setup: Setup }): JSX.Element {
  const words = useGameText();
  return (
    <ul className="plain-list setup-terms">
      {termsOf(words, setup).map((term) => (
        <li key={term}>{term}</li>
      ))}
    </ul>
  );
}
