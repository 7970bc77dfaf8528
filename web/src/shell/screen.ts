import { effect, signal } from "@preact/signals";

export const SCREENS = ["Build", "Watch", "Play"] as const;
export type Screen = (typeof SCREENS)[number];

const KEY = "fray-screen";

/** Set its `.value` to go there. A reload comes back to it. */
export const screen = signal<Screen>(SCREENS.find((name) => name === sessionStorage.getItem(KEY)) ?? "Build");
effect(() => sessionStorage.setItem(KEY, screen.value));
