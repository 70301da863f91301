// A program that plays through the public API, as anybody's might.
import { once } from "node:events";
import { expect, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";

export const eventually = (check) => vi.waitFor(check, { timeout: 100_000, interval: 25 });

export const refusal = (status, code, more = {}) => ({
  status,
  body: { error: { code, message: expect.any(String), ...more } },
});

export function connect(url) {
  async function request(method, path, body, token, headers = {}) {
    const response = await fetch(new URL(path, url), {
      method,
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }), ...headers },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }
  const get = (path, token) => request("GET", path, undefined, token);
  const remove = (path, token) => request("DELETE", path, undefined, token);
  const post = (path, body, token, headers) => request("POST", path, body, token, headers);

  /** Creates a game and fills its seats. `tokens` is by seat. */
  async function startGame({ seats = 2, ...plan } = {}) {
    const { body: host } = await post("/api/games", { name: "Ann", seats, ...plan });
    const game = { id: host.id, path: `/api/games/${host.id}`, tokens: [], host: host.seat };
    game.tokens[host.seat] = host.token;
    const people = typeof seats === "number" ? seats : seats.filter(({ level }) => !level).length;
    for (const name of ["Ben", "Cem", "Dora", "Emil", "Fritzi"].slice(0, people - 1)) {
      const { body: guest } = await post(`${game.path}/seats`, { name });
      game.tokens[guest.seat] = guest.token;
    }
    return game;
  }

  const read = async (game) => (await get(game.path)).body;

  function play(game, view, moves = [view.legal[view.record.moves.length % view.legal.length]]) {
    return post(`${game.path}/moves`, { at: view.record.moves.length, moves }, game.tokens[view.toMove]);
  }

  async function playOn(game, count = Infinity) {
    let view = await read(game);
    for (let played = 0; played < count && !view.over; played++) {
      const answer = await play(game, view);
      expect(answer.status).toBe(200);
      view = answer.body;
    }
    return view;
  }

  async function watch(game, token) {
    const socket = new WebSocket(new URL(`${game.path}/socket`, url));
    const messages = [];
    const closed = new Promise((resolve) => socket.on("close", resolve));
    socket.on("message", (data) => messages.push(JSON.parse(data)));
    onTestFinished(() => socket.terminate());
    await once(socket, "open");
    if (token) socket.send(JSON.stringify({ type: "sit", token }));
    const latest = (type) => messages.findLast((message) => message.type === type)?.[type];
    return { socket, messages, closed, latest };
  }

  /** Each subscription is a topic's name, or `{topic, token}`. */
  async function subscribe(...subscriptions) {
    const socket = new WebSocket(new URL("/api/socket", url));
    const messages = [];
    const closed = new Promise((resolve) => socket.on("close", resolve));
    socket.on("message", (data) => messages.push(JSON.parse(data)));
    onTestFinished(() => socket.terminate());
    await once(socket, "open");
    const topics = subscriptions.map((topic) => (typeof topic === "string" ? { topic } : topic));
    socket.send(JSON.stringify({ type: "subscribe", topics }));
    const last = (type, topic) => messages.findLast((message) => message.type === type && message.topic === topic);
    return { socket, messages, closed, last, latest: (topic) => last("snapshot", topic)?.data };
  }

  return { url, get, post, remove, subscribe, startGame, read, play, playOn, watch };
}
