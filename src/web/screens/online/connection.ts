// A game's socket, which comes back by itself after sleep, a lost network or a server's restart.
import ReconnectingSocket from "partysocket/ws";
import type { ClientMessage, ServerMessage } from "../../../protocol/games.ts";
import { gamePath } from "../../net/api.ts";

/** A dead connection can look open for minutes. One that leaves a ping unanswered until the next is replaced. */
const PING_MS = 5000;

interface Listener {
  onMessage(message: ServerMessage): void;
  onDisconnect(): void;
}

/** Gives the function that closes it for good. */
export function connect(id: string, token: string | undefined, { onMessage, onDisconnect }: Listener): () => void {
  const url = new URL(`${gamePath(id)}/socket`, location.href).href.replace(/^http/, "ws");
  const socket = new ReconnectingSocket(url, [], {
    minReconnectionDelay: 500,
    maxReconnectionDelay: 5000,
    maxEnqueuedMessages: 0,
  });
  const send = (message: ClientMessage): boolean => socket.send(JSON.stringify(message));
  const closing = new AbortController();
  const { signal } = closing;
  let answered = true;

  function ping(): void {
    if (socket.readyState !== socket.OPEN) return;
    if (answered) send({ type: "ping" });
    else socket.reconnect();
    answered = false;
  }

  function wake(): void {
    if (socket.readyState !== socket.OPEN) socket.reconnect();
  }

  socket.onopen = () => {
    answered = true;
    if (token) send({ type: "sit", token });
  };
  socket.onmessage = ({ data }) => {
    answered = true;
    const message: ServerMessage = JSON.parse(data);
    if (message.type === "error" && message.error.code === "not-found") close();
    onMessage(message);
  };
  socket.onclose = onDisconnect;
  addEventListener("offline", () => socket.reconnect(), { signal });
  addEventListener("online", wake, { signal });
  document.addEventListener("visibilitychange", wake, { signal });
  const pinger = setInterval(ping, PING_MS);

  function close(): void {
    closing.abort();
    clearInterval(pinger);
    socket.onclose = null;
    socket.close();
  }
  return close;
}
