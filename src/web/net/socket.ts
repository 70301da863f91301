// The page's one socket, which comes back by itself after sleep, a lost network or a server's restart.
import ReconnectingSocket from "partysocket/ws";
import type { TopicMessage, TopicRequest } from "../../protocol/socket.ts";

/** A dead connection can look open for minutes. One that leaves a ping unanswered until the next is replaced. */
const PING_MS = 5000;

interface Listener {
  onOpen(): void;
  onMessage(message: TopicMessage): void;
  onLost(): void;
}

export interface Socket {
  /** Dropped while the socket is not open. */
  send(message: TopicRequest): void;
  reconnect(): void;
  close(): void;
}

export function openSocket({ onOpen, onMessage, onLost }: Listener): Socket {
  const url = new URL("api/socket", location.href).href.replace(/^http/, "ws");
  const socket = new ReconnectingSocket(url, [], {
    minReconnectionDelay: 500,
    maxReconnectionDelay: 5000,
    maxEnqueuedMessages: 0,
  });
  const send = (message: TopicRequest): void => void socket.send(JSON.stringify(message));
  const reconnect = (): void => socket.reconnect();
  const closing = new AbortController();
  const { signal } = closing;
  let answered = true;

  function ping(): void {
    if (socket.readyState !== socket.OPEN) return;
    if (answered) send({ type: "ping" });
    else reconnect();
    answered = false;
  }

  function wake(): void {
    if (socket.readyState !== socket.OPEN) reconnect();
  }

  socket.onopen = () => {
    answered = true;
    onOpen();
  };
  socket.onmessage = ({ data }) => {
    answered = true;
    onMessage(JSON.parse(data));
  };
  socket.onclose = onLost;
  addEventListener("offline", reconnect, { signal });
  addEventListener("online", wake, { signal });
  document.addEventListener("visibilitychange", wake, { signal });
  const pinger = setInterval(ping, PING_MS);

  function close(): void {
    closing.abort();
    clearInterval(pinger);
    socket.onclose = null;
    socket.close();
  }
  return { send, reconnect, close };
}
