import { RefreshCw } from "lucide-react";
import type { JSX } from "react";
import { useStrings } from "../../i18n.ts";
import type { ApiError } from "../../net/api.ts";
import { Button } from "../../ui/Button.tsx";
import { describeRefusal } from "./errors.ts";
import { strings } from "./strings.ts";

/** In the place of something that could not be fetched. */
export function Failure({ error, reload }: { error?: ApiError; reload(): void }): JSX.Element | null {
  const t = useStrings(strings);
  if (!error) return null;
  return (
    <div className="row">
      <p role="alert">{describeRefusal(error) ?? error.message}</p>
      <Button icon={RefreshCw} onClick={reload}>
        {t("again")}
      </Button>
    </div>
  );
}
