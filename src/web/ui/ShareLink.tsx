import "./share.css";
import { Copy } from "lucide-react";
import { type JSX, useMemo, useRef } from "react";
import { renderSVG } from "uqr";
import { useStrings } from "../i18n.ts";
import { linkTo, useServerInfo } from "../net/links.ts";
import { strings } from "../net/strings.ts";
import { Button } from "./Button.tsx";
import { TextField } from "./fields.tsx";
import { notify } from "./notices.tsx";

/** A longer link makes a code too fine to scan, or none at all. */
const LONGEST_SCANNED = 1500;

function qrCodeOf(url: string): string | undefined {
  if (url.length > LONGEST_SCANNED) return undefined;
  return `data:image/svg+xml,${encodeURIComponent(renderSVG(url, { border: 3 }))}`;
}

/** A link to one of this page's routes, to copy or to scan. */
export function ShareLink({ route, label }: { route: string; label: string }): JSX.Element {
  const t = useStrings(strings);
  const info = useServerInfo();
  const field = useRef<HTMLInputElement>(null);
  const { url, reachable } = linkTo(route, location.href, info);
  const qrCode = useMemo(() => qrCodeOf(url), [url]);

  function copy(): void {
    field.current?.select();
    // The clipboard API is missing on plain HTTP, as on a LAN.
    if (document.execCommand("copy")) notify(t("link.copied"));
  }

  return (
    <>
      <div className="share-link">
        <div className="stack">
          <TextField ref={field} label={label} value={url} readOnly onFocus={({ target }) => target.select()} />
          <Button variant="primary" icon={Copy} onClick={copy}>
            {t("link.copy")}
          </Button>
        </div>
        {qrCode && <img src={qrCode} alt={t("link.qrCode")} />}
      </div>
      {info?.online && !reachable && (
        <div className="note share-loopback">
          <p>{t("link.loopback")}</p>
          <code>minster serve --host 0.0.0.0</code>
          <p>{t("link.fromClone")}</p>
          <code>npm start -- --host 0.0.0.0</code>
        </div>
      )}
    </>
  );
}
