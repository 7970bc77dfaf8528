// Long work for one scenario or day. No answer is given once that has changed, so none can be stale.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { call, channelFor, problemOf, Refusal } from "../engine/api";
import type { Keys } from "../engine/types";

export type Ask = <Answer>(route: string, body: Keys) => Promise<Answer>;
export type Study = {
  running: boolean;
  channel: string;
  problem: string;
  /** `work` goes no further than its next `ask` once it is stopped. */
  start: (work: (ask: Ask) => Promise<void>) => void;
  stop: () => void;
};

const TOO_SLOW = "That took too long, and was stopped. Try fewer fights.";

/** What the odds hang on. A new name changes nothing. */
export const keyOf = (plan: Keys): string => JSON.stringify({ ...plan, name: undefined });

// Each run has its own channel. On a shared one, an older request that came late would cancel a newer.
let runs = 0;

/** A change of `key` stops the work and forgets its problem. `ofMistakes` is told in place of a list of those. */
export function useStudy(key: string, ofMistakes?: string): Study {
  const [state, setState] = useState({ key, channel: "", problem: "" });
  const wanted = useRef("");
  const stop = (): void => {
    if (wanted.current) call("cancel", { channel: wanted.current }).catch(() => undefined);
    wanted.current = "";
    setState({ key, channel: "", problem: "" });
  };
  useLayoutEffect(() => stop, [key]);

  const start: Study["start"] = (work) => {
    stop();
    const channel = (wanted.current = channelFor(`study-${runs++}`));
    const ask: Ask = async <Answer>(route: string, body: Keys) => {
      const answer = await call<Answer>(route, { ...body, channel });
      if (wanted.current !== channel) throw new Refusal("cancelled", "");
      return answer;
    };
    const end = (problem: string): void => {
      if (wanted.current !== channel) return;
      wanted.current = "";
      setState({ key, channel: "", problem });
    };
    setState({ key, channel, problem: "" });
    work(ask).then(
      () => end(""),
      (error) => {
        if (error.code === "cancelled") end(TOO_SLOW);
        else if (error.code === "bad_input" && ofMistakes) end(ofMistakes);
        else end(problemOf(error));
      },
    );
  };
  const { channel, problem } = state.key === key ? state : { channel: "", problem: "" };
  return { running: channel !== "", channel, problem, start, stop };
}
