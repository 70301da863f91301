// The address that a friend can open.
import { useEffect, useState } from "react";
import type { ServerInfo } from "../../protocol/games.ts";
import { get } from "./api.ts";

const THIS_MACHINE = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

export function useServerInfo(): ServerInfo | undefined {
  const [info, setInfo] = useState<ServerInfo>();
  useEffect(() => {
    // Without an answer, links use this page's own address.
    get<ServerInfo>("server.json").then(setInfo, () => {});
  }, []);
  return info;
}

/** An address by which this page came over the network is known to work, so it beats one that the server guessed. */
export function linkTo(route: string, page: string, info?: ServerInfo): { url: string; reachable: boolean } {
  const preferServers = info?.publicUrlGiven || THIS_MACHINE.test(new URL(page).hostname);
  const url = new URL((preferServers && info?.publicUrl) || page);
  url.search = "";
  url.hash = route;
  return { url: url.href, reachable: !THIS_MACHINE.test(url.hostname) };
}
