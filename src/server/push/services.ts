// A push address comes from a stranger, who must not be able to aim this server at a host of their choice.

/** Chrome and its kin, Firefox, Safari, and Edge on Windows. */
const HOSTS = [
  /^fcm\.googleapis\.com$/,
  /^updates\.push\.services\.mozilla\.com$/,
  /^([a-z0-9-]+\.)+push\.apple\.com$/,
  /^([a-z0-9-]+\.)+notify\.windows\.com$/,
];

export function isPushService(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, hostname, port, username, password } = new URL(address);
  return protocol === "https:" && !port && !username && !password && HOSTS.some((host) => host.test(hostname));
}
