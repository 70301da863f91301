// A server in a process of its own, on loopback, and a light client for it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

/** Loaded into the server, so that it reports its own peak memory and processor time. */
const REPORTER = 'data:text/javascript,process.on("message",()=>process.send(process.resourceUsage()))';

export interface ServerProcess {
  url: string;
  startUpMs: number;
  /** A GET, or with a body a POST. Throws unless it succeeds; the error has the `status`, if there was an answer. */
  call<T>(path: string, body?: object, token?: string, idempotencyKey?: string): Promise<T>;
  usage(): Promise<{ peakMegabytes: number; cpuMs: number }>;
  kill(): Promise<unknown>;
}

const THIS_COPY = fileURLToPath(new URL("../..", import.meta.url));

/** The built command of a copy of Minster, with these limits out of the way. */
export function startMinster(database: string, copy = THIS_COPY, lifted: string[] = []): Promise<ServerProcess> {
  const limits = ["requests-per-minute", ...lifted].flatMap((name) => ["--limit", `${name}=1000000`]);
  const flags = ["--port", "0", "--database", database, "--log-level", "warn", ...limits];
  return startProcess([join(copy, "dist/cli/main.js"), "serve", ...flags]);
}

export async function startProcess(nodeArguments: string[]): Promise<ServerProcess> {
  const startedAt = performance.now();
  const child = spawn(process.execPath, ["--import", REPORTER, ...nodeArguments], {
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const killOnExit = (): boolean => child.kill("SIGKILL");
  process.on("exit", killOnExit);
  let url = "";
  for await (const line of createInterface(child.stdout as NodeJS.ReadableStream)) {
    url = /running at (\S+)/.exec(line)?.[1] ?? "";
    if (url) break;
  }
  if (!url) throw new Error("The server did not start. Run `npm run build` first.");
  const agent = new Agent({ keepAlive: true });
  const { hostname, port } = new URL(url);

  return {
    url,
    startUpMs: performance.now() - startedAt,
    async call<T>(path: string, body?: object, token = "", key?: string): Promise<T> {
      const headers = {
        "content-type": "application/json",
        authorization: `Bearer ${token}`,
        ...(key && { "idempotency-key": key }),
      };
      const response = await new Promise<IncomingMessage>((resolve, reject) => {
        request({ hostname, port, path, agent, headers, method: body ? "POST" : "GET" }, resolve)
          .on("error", reject)
          .end(JSON.stringify(body));
      });
      const answer = await json(response);
      const { statusCode: status = 0 } = response;
      if (status >= 300) throw Object.assign(new Error(`${path}: ${JSON.stringify(answer)}`), { status });
      return answer as T;
    },
    async usage() {
      child.send("usage");
      const [usage] = (await once(child, "message")) as [NodeJS.ResourceUsage];
      return { peakMegabytes: (usage.maxRSS * 1024) / 1e6, cpuMs: (usage.userCPUTime + usage.systemCPUTime) / 1000 };
    },
    kill() {
      process.off("exit", killOnExit);
      agent.destroy();
      child.kill("SIGKILL");
      return once(child, "exit");
    },
  };
}
