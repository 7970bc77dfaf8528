import { useEffect, useState } from "preact/hooks";
import { plainly } from "../shell/plainly";
import { request } from "./request";
import type { Keys } from "./types";

export class Refusal extends Error {
  /** `details` is the reply's whole `error`. */
  constructor(
    readonly code: string,
    message: string,
    readonly details: Keys = {},
  ) {
    super(message);
  }
}

/** Asks a route of docs/web.md, and throws a Refusal unless the reply is ok. */
export async function call<Answer>(route: string, body: Keys): Promise<Answer> {
  const reply = await request(route, body);
  if (!reply.ok) throw new Refusal(reply.error.code, reply.error.message, reply.error);
  return reply as Answer;
}

/** What to tell the user of a failure, which is nothing when newer work took its place. */
export function problemOf(error: unknown): string {
  return error instanceof Refusal && error.code === "cancelled" ? "" : plainly((error as Error).message);
}

const tab = Math.random().toString(36).slice(2);
export const channelFor = (work: string): string => `${tab}-${work}`;

const lists = new Map<string, Promise<unknown[]>>();

export function useList<Item>(kind: string): Item[] {
  const [items, setItems] = useState<Item[]>([]);
  useEffect(() => {
    if (!lists.has(kind))
      lists.set(
        kind,
        call<{ list: unknown[] }>("list", { kind }).then((reply) => reply.list),
      );
    lists.get(kind)?.then(
      (list) => setItems(list as Item[]),
      () => lists.delete(kind),
    );
  }, [kind]);
  return items;
}

export function useProgress(channel: string, running: boolean): number {
  const [share, setShare] = useState(0);
  useEffect(() => {
    setShare(0);
    if (!running) return;
    const timer = setInterval(() => {
      call<{ share: number | null }>("progress", { channel }).then(
        (reply) => setShare(reply.share ?? 0),
        () => setShare(0),
      );
    }, 300);
    return () => clearInterval(timer);
  }, [channel, running]);
  return share;
}

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text]));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
