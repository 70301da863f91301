import { expect, test } from "vitest";
import { LEVEL_ELO } from "../../src/ai/levels.ts";
import { eventually } from "../server/client.ts";
import { club, PASSWORD } from "../server/players/people.ts";
import { spawnServer } from "../server/servers.ts";
import { expectAccessible, INSECURE_HOST, useSite } from "./harness.ts";

const site = useSite({ plain: true });

const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();
const follow = (page, name) => page.getByRole("link", { name }).first().click();
const playerOf = (page) => page.evaluate(async () => (await (await fetch("api/me")).json()).player);

test("a visitor is paired, chats, wins, takes a name, and finds it all on a phone", { timeout: 600_000 }, async () => {
  const api = await club();
  const ben = await api.guest("<b>Ben</b>");
  const page = await site.open("#/lobby", { url: api.url });
  await follow(page, /rated game.*Championship/);
  await page.getByRole("button", { name: "Play the computer" }).waitFor();
  await page.goBack();
  await eventually(async () => expect((await api.ok("GET", "/api/lobby")).waiting.base).toBe(0));
  const seek = await api.seek(ben);
  await page.getByText("1 player is waiting").waitFor();
  await expectAccessible(page);
  await follow(page, /rated game.*Championship/);
  await page.locator(".scoreboard").getByText(ben.name).waitFor();
  expect(await page.evaluate(() => document.cookie)).toBe("");

  // Back leads to the lobby, which leads back to the game.
  await page.goBack();
  await page.locator("[data-standing]").getByRole("link").click();
  await press(page, "Menu");
  await page.getByRole("button", { name: "Resign" }).waitFor();
  expect(await page.getByText(/Export|Review|Analys|Hint/).count()).toBe(0);
  await page.keyboard.press("Escape");

  const { game } = await api.ok("GET", seek, ben);
  const chat = `/api/games/${game.id}/chat`;
  await api.ok("POST", chat, ben, { text: "<img src=x> {{name}}" });
  await press(page, "Chat: 1 new message");
  await page.locator(".chat").getByText("<img src=x> {{name}}").waitFor();
  await page.getByRole("textbox", { name: "Message" }).fill("Good luck");
  await page.keyboard.press("Enter");
  await eventually(async () => expect((await api.ok("GET", chat, ben)).lines.at(-1).text).toBe("Good luck"));
  await page.locator(".chat-from").click();
  await press(page, "Mute");
  await page.locator(".chat-from").waitFor({ state: "detached" });
  await page.keyboard.press("Escape");
  await api.resign(game.id, ben);
  await page.getByText("1662 (+162)").first().waitFor();

  await page.goto(`${api.url}#/study`);
  await page.locator("[data-standing=over]").getByRole("button", { name: "Review" }).waitFor();

  await page.goto(`${api.url}#/account`);
  await page.getByLabel("Name", { exact: true }).fill("Hildegard");
  await page.getByLabel("New password").fill(PASSWORD);
  await press(page, "Take this name");
  await press(page, "I have kept it");
  const { id } = await playerOf(page);

  const phone = await site.open("#/account", { url: api.url.replace("127.0.0.1", INSECURE_HOST), phone: true });
  await phone.getByLabel("Name", { exact: true }).fill("hildegard");
  await phone.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await press(phone, "Sign in");
  await follow(phone, "Your ratings and games");
  await phone.getByRole("img", { name: "The rating went from 1500 to 1662 in one game." }).waitFor();
  expect(await phone.getByRole("link", { name: "Review" }).getAttribute("href")).toBe(`#/review/online/${game.id}`);
  await expectAccessible(phone);

  // A challenge that is accepted on one device is a game on the other's first page.
  await Promise.all([page, phone].map((device) => follow(device, "Minster")));
  await api.ok("PUT", `/api/challenges/${await api.table(ben, undefined, { starter: 1 })}/${id}`, ben);
  await press(page, "Accept");
  await phone.locator("[data-standing=your-move]").waitFor();

  await page.goto(`${api.url}#/account`);
  await press(page, "End all other sign-ins");
  await phone.locator("[data-standing]").waitFor({ state: "detached" });
  await expectAccessible(page);
  await press(page, "Sign out");
  await page.getByRole("button", { name: "Sign in" }).waitFor();
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("seat")))).toEqual([]);
});

test.each([false, true])("a rated computer's seat says once what it is, with its rating (phone: %s)", async (phone) => {
  const { url } = await spawnServer();
  const page = await site.open("#/lobby", { url, phone });
  await follow(page, /rated game.*Championship/);
  await press(page, "Play the computer");
  const seat = page.locator(".scoreboard > li", { has: page.locator(".computer-rating") });
  const level = (await seat.locator(".seat-name b").innerText()).toLowerCase();
  const shown = await seat.innerText();
  expect(shown.match(/computer/gi)).toHaveLength(1);
  expect(shown).toContain(`computer · ${LEVEL_ELO[level]}`);
});
