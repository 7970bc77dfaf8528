// A scenario as a link. It is in the part after the #, which a browser sends to no server.
import type { Scenario } from "../store/types";
import { Refusal } from "./api";

const MARK = "#fight=";
const MOST_BYTES = 8 << 20;

export async function shareLink(scenario: Scenario): Promise<string> {
  const packed = new Blob([JSON.stringify(scenario)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const inLink = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return location.origin + location.pathname + MARK + inLink;
}

function stopAfter(mostBytes: number): TransformStream<Uint8Array, Uint8Array> {
  let seen = 0;
  return new TransformStream({
    transform(chunk, next) {
      seen += chunk.length;
      if (seen > mostBytes) next.error(new RangeError("too large"));
      else next.enqueue(chunk);
    },
  });
}

async function unpack(inLink: string): Promise<Scenario> {
  const packed = atob(inLink.replaceAll("-", "+").replaceAll("_", "/"));
  const text = new Blob([Uint8Array.from(packed, (letter) => letter.charCodeAt(0))])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(stopAfter(MOST_BYTES));
  const scenario: Scenario = await new Response(text).json();
  if (!scenario.sides.every((side) => Array.isArray(side.members))) throw new TypeError("no scenario");
  return scenario;
}

/** The scenario in the page's address, if there is one. It leaves the address, so a reload adds no copy. */
export async function takeSharedScenario(): Promise<Scenario | undefined> {
  if (!location.hash.startsWith(MARK)) return undefined;
  const inLink = location.hash.slice(MARK.length);
  history.replaceState(null, "", location.pathname + location.search);
  return unpack(inLink).catch(() => {
    throw new Refusal(
      "bad_link",
      "That link holds no whole fight. It may have been cut short; ask for it again.",
    );
  });
}
