// Browsers may clear a site's storage, Safari after seven idle days, unless they have agreed to keep it.

let asked = false;

/** Asks the browser to keep this site's storage, and gives its answer. A page on plain HTTP cannot ask. */
export async function askToKeepStorage(): Promise<boolean> {
  return (await globalThis.navigator?.storage?.persist?.().catch(() => false)) ?? false;
}

/** Asks once a visit, and only when there is something to lose, as Firefox puts the question to the player. */
export function keepStorage(): void {
  if (!asked) void askToKeepStorage();
  asked = true;
}

export async function isStorageKept(): Promise<boolean> {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}
