// What one screen shows on behalf of another. All of it is loaded lazily.
import type { ComponentType } from "react";

/** Shown on the first page, above the local games. */
export const HOME_SECTIONS: readonly { id: string; section: ComponentType; needsServer?: boolean }[] = [];
