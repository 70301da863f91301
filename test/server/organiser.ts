// Runs an event through the public API.
import { expect } from "vitest";

export async function send(server, method, path, body, token) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const response = await fetch(new URL(path, server.url), { method, headers, body: JSON.stringify(body) });
  return { status: response.status, body: response.status === 204 ? undefined : await response.json() };
}

/** `ids` are the entrants in the order of `names`, and `tokens` is by entrant. Paths follow the event's own. */
export async function organise(server, names, settings = {}) {
  const plan = { name: "Club night", format: "swiss", rounds: 3, tables: "real", ...settings };
  const created = await server.post("/api/events", plan);
  expect(created.status).toBe(201);
  const { id, token } = created.body;
  const path = `/api/events/${id}`;
  const [ids, tokens] = [[], {}];
  for (const name of names) {
    const { status, body } = await server.post(`${path}/entrants`, { name });
    expect(status).toBe(201);
    ids.push(body.entrant);
    tokens[body.entrant] = body.token;
  }
  const call = (method, rest, body, as = token) => send(server, method, path + rest, body, as);
  const read = async (rest = "") => (await call("GET", rest)).body;
  return { id, path, token, ids, tokens, call, read };
}
