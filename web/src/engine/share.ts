// A fight or a day as a link. It is in the part after the #, which a browser sends to no server.
import type { Plan } from "../store/types";
import { Refusal } from "./api";

const MARK = "#fight=";
const MOST_BYTES = 8 << 20;

export async function shareLink(plan: Plan): Promise<string> {
  const packed = new Blob([JSON.stringify(plan)]).stream().pipeThrough(new CompressionStream("deflate"));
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

async function unpack(inLink: string): Promise<Plan> {
  const packed = atob(inLink.replaceAll("-", "+").replaceAll("_", "/"));
  const text = new Blob([Uint8Array.from(packed, (letter) => letter.charCodeAt(0))])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(stopAfter(MOST_BYTES));
  const plan: Plan = await new Response(text).json();
  if (!plan.sides && !plan.fights) throw new TypeError("no plan");
  return plan;
}

/** The plan in the page's address, if there is one. It leaves the address, so a reload adds no copy. */
export async function takeSharedPlan(): Promise<Plan | undefined> {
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
