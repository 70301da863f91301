import type { JSX } from "react";
import { Page } from "../../ui/Page.tsx";

export default function Home(): JSX.Element {
  return <Page title="Minster">{null}</Page>;
}
