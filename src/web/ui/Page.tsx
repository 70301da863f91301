import { Archive, Settings } from "lucide-react";
import { type JSX, lazy, type ReactNode, Suspense, useEffect, useLayoutEffect, useRef, useState } from "react";
import { Link } from "wouter";
import { useStrings } from "../i18n.ts";
import { useServer } from "../server.ts";
import { common } from "../strings.ts";
import { IconButton } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";
import { MainNav } from "./MainNav.tsx";
import { RoseWindow } from "./RoseWindow.tsx";
import { SettingsFields } from "./SettingsFields.tsx";
import { useTitle } from "./title.ts";

const AccountButton = lazy(() => import("../screens/account/AccountButton.tsx"));

interface PageProps {
  /** The heading, and the tab's title. Without it the page brings its own heading. */
  title?: string;
  wide?: boolean;
  children: ReactNode;
}

/** The frame of every screen but those that a board fills. */
export function Page({ title, wide, children }: PageProps): JSX.Element {
  const t = useStrings(common);
  const [settingsOpen, setSettingsOpen] = useState(false);
  const server = useServer();
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(title);
  // Before it is painted, or a slow device would jump back under a player who has begun to scroll.
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, []);
  useEffect(() => {
    // Tells a screen reader of the new page, unless a field has already taken the focus.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <>
      <div className="glass-strip" />
      <header className="page-header">
        <Link href="/" className="wordmark" title={t("home")}>
          <RoseWindow size={34} />
          Minster
        </Link>
        <MainNav />
        <div className="page-tools">
          <Suspense>{server && <AccountButton />}</Suspense>
          <IconButton icon={Settings} label={t("settings.title")} onClick={() => setSettingsOpen(true)} />
        </div>
      </header>
      <main className={wide ? "page" : "page page-narrow"}>
        {title && (
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
        )}
        {children}
      </main>
      {settingsOpen && (
        <Dialog title={t("settings.title")} onClose={() => setSettingsOpen(false)}>
          <SettingsFields />
          <Link href="/data" className="button" onClick={() => setSettingsOpen(false)}>
            <Archive size={20} aria-hidden />
            {t("storage.open")}
          </Link>
        </Dialog>
      )}
    </>
  );
}
