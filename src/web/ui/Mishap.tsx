// What is shown in place of a screen: while it loads, or when it cannot be shown.
import { House, RefreshCw } from "lucide-react";
import { Component, type JSX, type ReactNode } from "react";
import { useStrings } from "../i18n.ts";
import { common } from "../strings.ts";
import { Button, LinkButton } from "./Button.tsx";
import { Page } from "./Page.tsx";
import { RoseWindow } from "./RoseWindow.tsx";

export function Loading(): JSX.Element {
  const t = useStrings(common);
  return (
    <main className="loading muted" aria-busy="true">
      <RoseWindow size={64} />
      <p>{t("loading")}</p>
    </main>
  );
}

export function Mishap(props: { title: string; children: ReactNode; actions?: ReactNode }): JSX.Element {
  const t = useStrings(common);
  return (
    <Page title={props.title}>
      <div className="card stack mishap">
        <p>{props.children}</p>
        <div className="row">
          {props.actions}
          <LinkButton href="/" icon={House}>
            {t("home")}
          </LinkButton>
        </div>
      </div>
    </Page>
  );
}

interface BoundaryProps {
  /** Going elsewhere clears the failure. */
  location: string;
  children: ReactNode;
}

export class MishapBoundary extends Component<BoundaryProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidUpdate(previous: BoundaryProps, before: { failed: boolean }): void {
    if (before.failed && previous.location !== this.props.location) this.setState({ failed: false });
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    const reload = (
      <Button variant="primary" icon={RefreshCw} onClick={() => location.reload()}>
        {common.t("crash.reload")}
      </Button>
    );
    return (
      <Mishap title={common.t("crash.title")} actions={reload}>
        {common.t("crash.text")}
      </Mishap>
    );
  }
}
