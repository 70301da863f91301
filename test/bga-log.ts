// Writes small logs in Board Game Arena's format.
const NAMES = { 11: "Ann", 22: "Ben", 33: "Cem" };

const by = (id) => ({ player_id: String(id), player_name: NAMES[id] });
export const state = (id, args = null, active_player = 0) => ({
  type: "gameStateChange",
  args: { id, args, active_player },
});
export const tile = (id, type, x, y, ori) => ({
  type: "playTile",
  args: { ...by(id), type: String(type), x: String(x), y, ori: String(ori) },
});
export const meeple = (id, x, y, pos, ptype = "normal") => ({
  type: "playPartisan",
  args: { ...by(id), x, y, pos: String(pos), ptype, portal: 0 },
});
export const discard = (id, tile_id) => ({ type: "cantPlay", args: { player_id: id, tile_id } });
export const points = (id, score) => ({ type: "winPoints", args: { ...by(id), score: String(score) } });
export const result = (...rows) =>
  state(99, { result: rows.map((row) => ({ name: NAMES[row.player], concede: 0, ...row })) });

export function logOf(...events) {
  const packets = events.map((event, index) => ({
    channel: "/table/t1",
    time: String(1_700_000_000 + index),
    data: [event],
  }));
  return JSON.stringify({ status: 1, data: { valid: 1, data: packets } });
}

/** Ann closes the start tile's city, for 4. */
export const FIRST_TURN = [tile(11, 11, 0, -1, 3), state(3, []), meeple(11, 0, -1, 1), state(4), points(11, 4)];
