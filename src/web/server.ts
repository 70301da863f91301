import { useEffect, useState } from "react";

let known: boolean | undefined;

/** The built page ships a `server.json` that says no; the game server answers in its place with yes. */
async function askForServer(): Promise<boolean> {
  try {
    const response = await fetch("./server.json", { cache: "no-store" });
    known = (await response.json()).online === true;
    return known;
  } catch {
    return false;
  }
}

/** Whether a game server stands behind this page and can be reached; undefined until that is known. */
export function useServer(): boolean | undefined {
  const [online, setOnline] = useState(known);
  useEffect(() => {
    if (known !== undefined) return;
    const ask = (): void => void askForServer().then(setOnline);
    ask();
    addEventListener("online", ask);
    return () => removeEventListener("online", ask);
  }, []);
  return online;
}
