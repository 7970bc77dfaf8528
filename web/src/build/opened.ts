import { signal } from "@preact/signals";
import type { Imports } from "./importing";

export type Opened =
  | { dialog: "member"; side: number; entry: number }
  | { dialog: "side" | "classes"; side: number }
  | { dialog: "bestiary"; side: number; imports?: Imports }
  | { dialog: "text" | "rules" | "library" | "new" };

/** The dialog that is open. */
export const opened = signal<Opened | undefined>(undefined);

export function closeDialog(): void {
  opened.value = undefined;
}
