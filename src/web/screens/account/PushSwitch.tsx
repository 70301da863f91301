// Whether this device is told by push. The browser holds the subscription, and the server its address.
import type { JSX } from "react";
import { useLanguage, useStrings } from "../../i18n.ts";
import { request } from "../../net/api.ts";
import { useRequest } from "../../net/useRequest.ts";
import { Switch } from "../../ui/fields.tsx";
import { describeRefusal } from "./errors.ts";
import { Failure } from "./Failure.tsx";
import { strings } from "./strings.ts";
import { useFetched } from "./useFetched.ts";

const PATH = "api/me/push";

async function subscribe(applicationServerKey: string): Promise<PushSubscriptionJSON> {
  if ((await Notification.requestPermission()) !== "granted") throw new Error(strings.t("push.denied"));
  try {
    const { pushManager } = await navigator.serviceWorker.ready;
    // One that was made for another key, or another player, cannot be used.
    await (await pushManager.getSubscription())?.unsubscribe();
    return (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })).toJSON();
  } catch (cause) {
    throw new Error(strings.t("push.failed"), { cause });
  }
}

export function PushSwitch(): JSX.Element {
  const t = useStrings(strings);
  const language = useLanguage();
  const { busy, run } = useRequest(describeRefusal);
  const fetched = useFetched<{ key: string; endpoint?: string }>(PATH);
  const { data, reload } = fetched;
  if (!isSecureContext || !("PushManager" in window)) return <p className="muted">{t("push.unavailable")}</p>;
  if (!data) return <Failure {...fetched} />;

  const turn = async (on: boolean): Promise<void> => {
    await (on ? request("PUT", PATH, { ...(await subscribe(data.key)), language }) : request("DELETE", PATH));
    reload();
  };
  return (
    <Switch
      label={t("push.label")}
      hint={t("push.hint")}
      checked={data.endpoint !== undefined && Notification.permission === "granted"}
      onChange={(on) => busy || run(() => turn(on))}
    />
  );
}
