export type Keys = Record<string, unknown>;
export type Entry = { id: string; name: string };
