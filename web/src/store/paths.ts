import type { Keys } from "../engine/types";
import type { Path } from "./types";

export const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce((value, step) => (value as Keys | undefined)?.[step], root);

export const startsWith = (path: Path, start: Path): boolean =>
  start.every((step, index) => path[index] === step);

export function setAt(root: unknown, path: Path, value: unknown): void {
  (valueAt(root, path.slice(0, -1)) as Keys)[path[path.length - 1]] = value;
}

export function removeAt(root: unknown, path: Path): void {
  const holder = valueAt(root, path.slice(0, -1));
  const step = path[path.length - 1];
  if (Array.isArray(holder)) holder.splice(Number(step), 1);
  else if (holder) delete (holder as Keys)[step];
}
