import { makeCode } from "../../../study/link.ts";

/** `cursor` is a place in the tree, and `tile` the one in hand there. */
export function addressOf(kind: string, id: string, cursor: string | number = 0, tile?: string): string {
  return ["/analysis", kind, id, cursor, ...(tile ? [tile] : [])].join("/");
}

export function linkAddress(file: object, cursor?: string | number, tile?: string): string {
  return addressOf("link", makeCode(file), cursor, tile);
}
