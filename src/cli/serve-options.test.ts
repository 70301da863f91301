import { expect, test } from "vitest";
import { addLimit, addressList, notBlank, pageUrl } from "./serve-options.ts";

test("limits add up, in any letter case", () => {
  expect(addLimit(" Sockets = 5", addLimit("name-length=9"))).toEqual({ sockets: 5, "name-length": 9 });
});

test("a public address ends in a slash, and has no query or hash", () => {
  expect(pageUrl(" HTTPS://Example.org/minster?x#/online")).toBe("https://example.org/minster/");
});

test.each([
  [addLimit, "socks=5", "not one of"],
  [addLimit, "sockets", "whole number"],
  [pageUrl, "example.org:8377", "http://"],
  [addressList, "127.0.0.1,proxy", "IP addresses"],
  [addressList, "10.0.0.0/99", "/32"],
  [addressList, "10.0.0.0/0", "/1"],
  [addressList, "::1/129", "/128"],
  [notBlank, " ", "empty"],
])("a wrong value is refused by its cause (%#)", (parse, text, cause) => {
  expect(() => parse(text)).toThrow(cause);
});
