// Tells a Board Game Arena log from other JSON.
import { isObject } from "../schema.ts";

/** The packets, whether they come in the replay page's envelope, in that of the site's archive, or bare. */
export function findPackets(data: unknown): unknown[] | undefined {
  if (Array.isArray(data)) return isObject(data[0]) && Array.isArray(data[0].data) ? data : undefined;
  if (!isObject(data)) return undefined;
  return "valid" in data && Array.isArray(data.data) ? data.data : findPackets(data.logs ?? data.data);
}
