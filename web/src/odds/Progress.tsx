import type { JSX } from "preact";
import { useProgress } from "../engine/api";

/** It is a component of its own so that nothing else is drawn again as it moves. */
export function Progress({ label, channel }: { label: string; channel: string }): JSX.Element | null {
  const share = useProgress(channel, channel !== "");
  return channel ? <progress aria-label={label} value={share} /> : null;
}
