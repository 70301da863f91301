// The addresses at which people reach a listening server.
import { type AddressInfo, isIPv6 } from "node:net";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";

export interface Addresses {
  /** For a browser on this machine. */
  local: string;
  /** For friends; absent on loopback. */
  network?: string;
}

const LOOPBACK = /^(127\.|::1$)/;
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|utun|tun|tap)/;

function urlOf(address: string, port: number): string {
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}/`;
}

/** A real network card comes before the bridges of containers and virtual machines, which friends cannot reach. */
function lanAddress(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): string | undefined {
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL_INTERFACE.test(a)) - Number(VIRTUAL_INTERFACE.test(b)))
    .flatMap(([, addresses = []]) => addresses)
    .find(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
    ?.address;
}

export function addressesOf({ address, port }: AddressInfo, interfaces = networkInterfaces()): Addresses {
  const bound = urlOf(address, port);
  if (LOOPBACK.test(address)) return { local: bound };
  if (address !== "0.0.0.0" && address !== "::") return { local: bound, network: bound };
  const lan = lanAddress(interfaces);
  return { local: urlOf("127.0.0.1", port), network: lan && urlOf(lan, port) };
}
