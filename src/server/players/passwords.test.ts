import { expect, test } from "vitest";
import { hashPassword, hashRecoveryCode, newRecoveryCode, passwordMatches } from "./passwords.ts";

test("a hash is salted, and knows its password however the umlauts were typed", async () => {
  const [hash, again] = await Promise.all([hashPassword("grüne Wiese"), hashPassword("grüne Wiese")]);
  expect(hash).not.toBe(again);
  expect(await passwordMatches("grüne Wiese".normalize("NFD"), hash)).toBe(true);
  expect(await passwordMatches("Grüne Wiese", hash)).toBe(false);
});

test("a recovery code may be typed in any case, with spaces or without dashes", () => {
  const code = newRecoveryCode();
  expect(hashRecoveryCode(` ${code.toLowerCase().replaceAll("-", " ")}\r\n`)).toBe(hashRecoveryCode(code));
  expect(hashRecoveryCode(newRecoveryCode())).not.toBe(hashRecoveryCode(code));
});
