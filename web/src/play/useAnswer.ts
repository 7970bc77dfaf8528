import { useEffect, useState } from "preact/hooks";
import type { Keys } from "../engine/types";
import { ask, type Fight } from "./keeping";
import type { Command, Preview } from "./types";
import { reasonOf } from "./words";

type Answer<Reply> = { reply?: Reply; refusal?: string };

/** What the engine says to a question about the fight as it stands. It is empty until the answer comes. */
export function useAnswer<Reply>(fight: Fight, question?: Keys): Answer<Reply> {
  const [answer, setAnswer] = useState<Answer<Reply> & { save: string; asked: string }>();
  const asked = JSON.stringify(question);
  const { save } = fight;
  useEffect(() => {
    if (!question) return;
    let wanted = true;
    ask<Reply>(fight, question, () => wanted).then(
      (reply) => wanted && setAnswer({ save, asked, reply }),
      (error) => wanted && setAnswer({ save, asked, refusal: reasonOf(error) }),
    );
    return () => void (wanted = false);
  }, [save, asked]);
  return answer?.save === save && answer.asked === asked ? answer : {};
}

export function usePreview(fight: Fight, command?: Command): { preview?: Preview; refusal?: string } {
  const { reply, refusal } = useAnswer<{ preview: Preview }>(fight, command && { ask: "preview", command });
  return { preview: reply?.preview, refusal };
}
