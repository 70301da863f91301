import { expect, test } from "vitest";
import { linkTo } from "./links.ts";

const lan = { publicUrl: "http://192.168.1.7:80/", publicUrlGiven: false };
const given = { publicUrl: "https://example.org/minster/", publicUrlGiven: true };

test.each([
  ["http://127.0.0.1:81/#/online/x/secret", {}, "http://127.0.0.1:81/#/online/x", false],
  ["http://localhost/", lan, "http://192.168.1.7/#/online/x", true],
  ["http://club.lan/games/?from=mail", lan, "http://club.lan/games/#/online/x", true],
  ["http://club.lan/", given, "https://example.org/minster/#/online/x", true],
])("the link from %s", (page, info, url, reachable) => {
  expect(linkTo("/online/x", page, info)).toEqual({ url, reachable });
});
