import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { eventually } from "../server/client.ts";
import { organise } from "../server/organiser.ts";
import { serveHere } from "../server/servers.ts";
import { expectAccessible, useSite } from "./harness.ts";

const site = useSite({ plain: true });

const NAMES = ["Ann", "Ben", "Cem", "Dora", "Emil", "Fritzi", "Gül", "Hans", "Ida", "Jörg", "<i>Kim</i>", "=1+1"];

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).last().click();
const goTo = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).click();
const sees = (page: Page, text: string) => page.locator("main").getByText(text).first().waitFor();

async function typeScores(page: Page, scores: number[], submit: string) {
  for (const [side, score] of scores.entries()) await page.getByLabel("Points of").nth(side).fill(String(score));
  await press(page, submit);
}

test("twelve phones, a laptop and a projector run a whole event", { timeout: 900_000 }, async () => {
  const server = await serveHere();
  const laptop = await site.open("", { url: server.url });
  await goTo(laptop, "Events");
  await goTo(laptop, "New event");
  await laptop.getByLabel("Name of the event").fill("Club night");
  await laptop.getByLabel("Rounds", { exact: true }).selectOption("2");
  await laptop.getByLabel("Then a knockout").selectOption("2");
  const roundTime = laptop.getByLabel("Time for a round");
  await laptop.getByRole("radio", { name: "Best of three" }).check();
  expect(await roundTime.inputValue()).toBe("120");
  await laptop.getByRole("radio", { name: "One game" }).check();
  expect(await roundTime.inputValue()).toBe("45");
  await press(laptop, "Create the event");
  const link = await laptop.getByLabel("Link to enter").inputValue();
  const path = `/api/events/${link.split("/").at(-1)}`;
  const read = async () => (await server.get(path)).body;
  const wall = await site.open("/projector", { url: link });
  await laptop.getByLabel("Type or paste names").fill("Ann\r\n\r\n Ben \r\n");
  await press(laptop, "Add 2 names");
  await sees(wall, "Ben");

  const phones = new Map<string, Page>();
  async function arrive(name: string) {
    const phone = await site.open("", { url: link, phone: true });
    await phone.getByLabel("Your name").fill(name);
    await press(phone, "Enter");
    await phone.getByRole("heading", { name }).waitFor();
    phones.set(name, phone);
  }
  for (const name of NAMES.slice(0, 11)) await arrive(name);

  /** The names at each table of a round, once it is paired. */
  async function tablesOf(round: number) {
    await eventually(async () => expect((await read()).rounds).toHaveLength(round));
    const { rounds, entrants } = await read();
    return rounds[round - 1].tables.map(({ players }) =>
      players.map((id) => entrants.find((one) => one.id === id).name),
    );
  }
  async function claim(name: string, scores: number[], button = "Enter the score") {
    await press(phones.get(name), button);
    await typeScores(phones.get(name), scores, "Send the score");
  }
  async function playTables(tables: string[][]) {
    for (const [index, [starter, other]] of tables.entries()) {
      await sees(phones.get(starter), `You play ${other}`);
      await sees(phones.get(other), `${starter} starts.`);
      await claim(starter, [80 + index, 70]);
      await press(phones.get(other), "Confirm");
    }
  }

  // Round 1: a latecomer gets a table with the one who had the bye, and two players disagree.
  await press(laptop, "Pair round 1");
  await press(laptop, "Start the clock");
  await wall.locator("[role=timer][data-state=running]").waitFor();
  // Left running, it would have every page draw itself anew each second.
  await press(laptop, "Stop the clock");
  await wall.locator("[role=timer][data-state=stopped]").waitFor();
  await arrive(NAMES[11]);
  await sees(laptop, "5 results are missing");
  await press(laptop, "Change the pairing");
  await press(laptop, "Add a table");
  await press(laptop, "Save");
  await sees(laptop, "6 results are missing");
  const [[starter, other], ...rest] = await tablesOf(1);
  await claim(starter, [75, 75]);
  await sees(phones.get(other), `${other} wins, since ${starter} started.`);
  await expectAccessible(phones.get(other));
  await claim(other, [75, 74], "That is wrong");
  await playTables(rest);
  await sees(laptop, "have entered different scores");
  await press(laptop, "Result of table 1");
  await press(laptop, "Accept");
  await sees(phones.get(starter), "You won.");

  // Round 2 is paired, taken back, and paired again from the organiser's second device.
  await press(laptop, "Pair round 2");
  await tablesOf(2);
  await laptop.getByRole("heading", { name: "Round 2" }).waitFor();
  await press(laptop, "Take the round back");
  await press(laptop, "Take the round back");
  await goTo(laptop, "More");
  await press(laptop, "Organiser’s link");
  const tablet = await site.open("", { url: await laptop.getByLabel("Private link").inputValue(), phone: true });
  await press(tablet, "Pair round 2");
  expect(tablet.url()).not.toContain("/key/");

  // Somebody goes home, and the first result turns out to be wrong.
  const second = await tablesOf(2);
  const [leaver, stayer] = second.pop();
  await goTo(phones.get(leaver), "Entrants");
  await press(phones.get(leaver), `Options for ${leaver}`);
  await press(phones.get(leaver), "Withdraw");
  await press(phones.get(leaver), "Withdraw");
  await sees(phones.get(stayer), `${stayer} wins, as ${leaver} withdrew`);
  await playTables(second);
  await press(tablet, "Previous round");
  await press(tablet, "Result of table 1");
  await typeScores(tablet, [74, 75], "Save");
  await goTo(tablet, "Log");
  await sees(tablet, `corrected from ${starter} 75 : 74 ${other} to ${starter} 74 : 75 ${other}`);

  await press(tablet, "Start the knockout");
  const [final] = await tablesOf(3);
  await playTables([final]);
  await sees(wall, "Final standings");
  const { standings, entrants } = await read();
  const ranked = standings.map(({ entrant }) => entrants.find(({ id }) => id === entrant).name);
  const shown = await wall.locator(".event-standings tbody th").allTextContents();
  expect(shown.map((text) => text.split(" ")[0])).toEqual(ranked);
  expect(ranked.slice(0, 2)).toEqual(final);

  const winner = phones.get(final[0]);
  await winner.reload();
  await press(winner, final[0]);
  await winner.getByText(`Ahead of ${final[1]} through the knockout.`).waitFor();
  await expectAccessible(winner);
});

test("online, two players come to their game, and the overview shows it live", { timeout: 600_000 }, async () => {
  const server = await serveHere();
  const { id, ids, tokens, call, read } = await organise(server, ["Ann", "Ben"], { tables: "online", rounds: 1 });
  await call("POST", "/rounds", { tables: [ids] });
  const overview = await site.open(`#/events/${id}/boards`, { url: server.url });
  const ann = await site.open(`#/events/${id}/key/${tokens[ids[0]]}`, { url: server.url, phone: true });
  await goTo(ann, "Go to your game");
  await overview.getByText("Waiting for Ben", { exact: true }).waitFor();

  const game = {
    path: `/api/games/${(await read()).rounds[0].tables[0].games[0].id}`,
    tokens: ids.map((one) => tokens[one]),
  };
  await server.get(game.path, tokens[ids[1]]);
  await sees(overview, "Playing");
  await server.playOn(game, 2);
  await overview.locator("[data-to-move]", { hasText: "Ben" }).waitFor();
  await server.post(`${game.path}/resignation`, {}, tokens[ids[1]]);
  await ann.getByRole("link", { name: "Back to the event" }).last().click();
  await sees(ann, "Place 1 of 2");
});

test("a table keeps its score on a sheet, and the way back leads to handing it in", async () => {
  const server = await serveHere();
  const { id, ids, tokens, call } = await organise(server, ["Ann", "Ben"]);
  await call("POST", "/rounds", { tables: [ids] });
  const ann = await site.open(`#/events/${id}/key/${tokens[ids[0]]}`, { url: server.url, phone: true });
  await press(ann, "Score sheet");
  await press(ann, "Begin a sheet for this game");
  await ann.locator('[data-square="0,-1"]').press("Enter");
  await ann.locator('[data-pick="E 180"]').press("Enter");
  await ann.locator('[data-choice^="0,-1 city"]').press("Enter");
  await press(ann, "End the game");
  await press(ann, "End and score");
  await ann.getByRole("dialog").getByRole("link", { name: "Back to the event" }).click();
  await press(ann, "Score sheet");
  await press(ann, "Hand in");
  await ann.getByRole("status").getByText("Ann 4 : 0 Ben").waitFor();
});

const LONG_NAMES = ["Annegret Schimmelpfennig", "Konstantinos Papadopoulos"];

/** On how many lines the second word of each of these stands. */
const linesOfSurnames = (page: Page, selector: string) =>
  page.locator(selector).evaluateAll((elements) =>
    elements.map((element) => {
      const name = document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode();
      const surname = new Range();
      surname.selectNodeContents(name);
      surname.setStart(name, name.textContent.indexOf(" ") + 1);
      return surname.getClientRects().length;
    }),
  );

test("an organiser's phone pairs by hand and adjudicates, and breaks no surname", { timeout: 600_000 }, async () => {
  const server = await serveHere();
  const { id, token } = await organise(server, LONG_NAMES, { roundMinutes: 7 * 24 * 60 });
  const phone = await site.open(`#/events/${id}/key/${token}`, { url: server.url, phone: true });
  await goTo(phone, "Log");
  await press(phone, "Pair by hand");
  for (const name of LONG_NAMES) await press(phone, name);
  expect(await linesOfSurnames(phone, ".event-pairing button")).toEqual([1, 1]);
  await press(phone, "Save");
  await press(phone, "+ 1 day");
  await sees(phone, "8 days");
  await press(phone, "Result of table 1");
  await phone.getByText("Adjudication").click();
  await press(phone, "Adjudicate");
  await sees(phone, `Awarded to ${LONG_NAMES[1]} against ${LONG_NAMES[0]}`);
  expect(await linesOfSurnames(phone, ".event-tables td.event-name")).toEqual([1, 1]);
});

test("the projector shows every table whole, however long its names and remarks", { timeout: 600_000 }, async () => {
  const server = await serveHere();
  const names = Array.from({ length: 16 }, (_, index) => `${LONG_NAMES[index % 2]} ${index}`);
  const { id, call } = await organise(server, names);
  await call("POST", "/rounds");
  const tables = ["1", "2", "3", "4", "5", "6", "7", "8"];
  for (const table of tables) await call("PUT", `/rounds/1/tables/${table}`, { scores: [100, 100] });
  const wall = await site.open("", { url: server.url });
  await wall.clock.install();
  await wall.goto(`${server.url}#/events/${id}/projector`);
  await sees(wall, "The starter loses a tie");
  const seen = new Set();
  await eventually(async () => {
    await wall.clock.fastForward(10_000);
    const whole = await wall.$$eval(".event-tables tbody", (rows) =>
      rows
        .filter((row) => row.getBoundingClientRect().bottom <= innerHeight)
        .map((row) => row.querySelector("th").textContent),
    );
    for (const table of whole) seen.add(table);
    expect([...seen].sort()).toEqual(tables);
  });
});
