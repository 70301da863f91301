import { expect, test } from "vitest";
import { addressesOf } from "./addresses.ts";

const card = (address, more) => [{ address, family: "IPv4", internal: false, ...more }];
const INTERFACES = {
  lo: card("127.0.0.1", { internal: true }),
  docker0: card("172.17.0.1"),
  wlan0: card("192.168.1.7"),
};

test.each([
  ["127.0.0.1", { local: "http://127.0.0.1:80/" }],
  ["::1", { local: "http://[::1]:80/" }],
  ["0.0.0.0", { local: "http://127.0.0.1:80/", network: "http://192.168.1.7:80/" }],
  ["::", { local: "http://127.0.0.1:80/", network: "http://192.168.1.7:80/" }],
  ["10.0.0.2", { local: "http://10.0.0.2:80/", network: "http://10.0.0.2:80/" }],
])("listening on %s", (address, expected) => {
  expect(addressesOf({ address, port: 80 }, INTERFACES)).toEqual(expected);
});
