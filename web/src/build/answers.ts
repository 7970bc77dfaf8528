import { useEffect, useState } from "preact/hooks";
import { call } from "../engine/api";
import type { Keys } from "../engine/types";

/**
 * What `ask` resolves to, asked again when `question` changes. It is undefined after a refusal, and while it
 * waits it is the answer before.
 */
export function useAnswer<Answer>(question: unknown, ask: () => Promise<Answer>): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    let isCurrent = true;
    void ask()
      .catch(() => undefined)
      .then((reply) => isCurrent && setAnswer(reply));
    return () => void (isCurrent = false);
  }, [JSON.stringify(question)]);
  return answer;
}

type Words = Record<
  | "abilities"
  | "sizes"
  | "types"
  | "speeds"
  | "senses"
  | "damage_types"
  | "plays"
  | "targets"
  | "spending"
  | "fleeing",
  string[]
>;

/** The words that the engine takes for each kind of thing. */
export const useWords = (): Words | undefined =>
  useAnswer("words", async () => (await call<{ words: Words }>("words", {})).words);

export const valueOfText = async <Value = Keys>(text: string): Promise<Value> =>
  (await call<{ value: Value }>("read", { text })).value;

export const textOfValue = async (value: unknown): Promise<string> =>
  (await call<{ text: string }>("write", { value })).text;
