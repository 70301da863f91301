import { IncomingMessage } from "node:http";

const SOCKET_PATH = /^\/api(\/games\/[^/]+)?\/socket(\?|$)/;
const offersUpgrade = new WeakSet<IncomingMessage>();

/**
 * Node hands every request with an `Upgrade` header to the WebSocket plugin, without its body. Java's HTTP client
 * offers HTTP/2 that way on each request. Node 20 has no `shouldUpgradeCallback`, so the request itself declines.
 */
export class SocketOnlyUpgrades extends IncomingMessage {
  get upgrade(): boolean {
    return offersUpgrade.has(this) && SOCKET_PATH.test(this.url ?? "");
  }

  set upgrade(offered: boolean) {
    if (offered) offersUpgrade.add(this);
  }
}
