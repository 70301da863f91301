import { WebSocket } from "ws";
import type { ServerProcess } from "./processes.ts";

/** Waits until the socket has been told that all are there. It stays open, as leaving has a cost of its own. */
function watch(server: ServerProcess, id: string, watchers: number): Promise<void> {
  return new Promise((resolve, reject) => {
    new WebSocket(new URL(`/api/games/${id}/socket`, server.url))
      .on("error", reject)
      .on("close", (code) => reject(new Error(`A watcher's socket closed with ${code}.`)))
      .on("message", (data) => {
        if (String(data).includes(`"watchers":${watchers}}`)) resolve();
      });
  });
}

/** The server's processor time for one crowd, in milliseconds: the mean over these games. */
export async function costOfWatchers(server: ServerProcess, ids: string[], watchers: number): Promise<number> {
  const before = await server.usage();
  for (const id of ids) await Promise.all(Array.from({ length: watchers }, () => watch(server, id, watchers)));
  return ((await server.usage()).cpuMs - before.cpuMs) / ids.length;
}
