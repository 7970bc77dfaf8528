export type Keys = Record<string, unknown>;
export type Entry = { id: string; name: string };
export type Problem = Keys & { code: string; message: string };
export type Reply = ({ ok: true } & Keys) | { ok: false; error: Problem };
