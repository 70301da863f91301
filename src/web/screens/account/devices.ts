// Enough of a `User-Agent` for a player to tell their own devices apart. Each list has the more particular first.

const BROWSERS = {
  Edg: "Edge",
  OPR: "Opera",
  Firefox: "Firefox",
  FxiOS: "Firefox",
  Chrome: "Chrome",
  CriOS: "Chrome",
  Safari: "Safari",
};
const SYSTEMS = {
  iPhone: "iPhone",
  iPad: "iPad",
  Android: "Android",
  Windows: "Windows",
  Mac: "Mac",
  CrOS: "ChromeOS",
  Linux: "Linux",
};

export function deviceOf(agent: string): string {
  const found = [BROWSERS, SYSTEMS].flatMap(
    (names) => Object.entries(names).find(([mark]) => agent.includes(mark))?.[1] ?? [],
  );
  return found.join(" · ") || agent.slice(0, 40);
}
