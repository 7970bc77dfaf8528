// A scenario only names its map's picture. The picture itself is far larger than all the rest, so it is kept apart.
import { useEffect, useMemo } from "preact/hooks";
import { call } from "../engine/api";
import { isAnyonePinned, mapOf, ownMap, unplace } from "./edits";
import { useSlot, writeSlot } from "../store/slots";
import type { MapKeys, Scenario } from "../store/types";

const TABLETOP_FILE = /\.(dd2vtt|df2vtt|uvtt)$/i;
const SQUARES_ALONG_A_PICTURE = 30;

export const MAP_FILES = "image/*,.dd2vtt,.df2vtt,.uvtt";
export const isMapFile = (file: File): boolean =>
  file.type.startsWith("image/") || TABLETOP_FILE.test(file.name);

export function pictureOf(scenario: Scenario): string | undefined {
  const name = mapOf(scenario).picture;
  return typeof name === "string" ? name : undefined;
}

/** The address of a picture: undefined until it is known, and "" if this browser does not have it. */
export function usePicture(name?: string): string | undefined {
  const { loaded, value } = useSlot(`picture ${name}`);
  const address = useMemo(() => value && URL.createObjectURL(value), [value]);
  useEffect(() => () => void (address && URL.revokeObjectURL(address)), [address]);
  return name && loaded ? (address ?? "") : undefined;
}

/** Its size is in its name, so that another file of the same name does not replace it. */
async function keepPicture(file: File, picture: Blob): Promise<{ name: string; shape: number }> {
  const { width, height } = await createImageBitmap(picture).catch(() => {
    throw new Error(`${file.name} has no picture that this browser can read. Use a PNG, JPEG or WebP.`);
  });
  const name = `${file.name} (${file.size} bytes)`;
  await writeSlot(`picture ${name}`, picture);
  return { name, shape: width / height };
}

async function readTabletopMap(file: File): Promise<MapKeys> {
  const { image, ...plan } = await new Response(file).json().catch(() => {
    throw new Error(`${file.name} is damaged, or is not a Universal VTT map.`);
  });
  const imported = await call<{ file: string }>("import", { text: JSON.stringify(plan), name: file.name });
  const { map } = (await call<{ value: { map?: MapKeys } }>("read", { text: imported.file })).value;
  if (!map) throw new Error(`${file.name} holds no map.`);
  if (!image) return map;
  const picture = new Blob([Uint8Array.from(atob(image), (letter) => letter.charCodeAt(0))]);
  return { ...map, picture: (await keepPicture(file, picture)).name };
}

/** Gives the edit that puts a file's map, or its picture alone, into a scenario. */
export async function readMapFile(file: File): Promise<(scenario: Scenario) => void> {
  if (!file.type.startsWith("image/")) {
    const map = await readTabletopMap(file);
    return (scenario) => {
      if (pictureOf(scenario) === map.picture && map.picture) return; // It only lacked its picture.
      scenario.map = map;
      delete scenario.distance;
      unplace(scenario);
    };
  }
  const { name, shape } = await keepPicture(file, file);
  return (scenario) => {
    const map = ownMap(scenario);
    map.picture = name;
    if (map.rows || map.size || map.ground || isAnyonePinned(scenario)) return;
    map.size = [Math.min(1, shape), Math.min(1, 1 / shape)].map((share) =>
      Math.max(2, Math.round(SQUARES_ALONG_A_PICTURE * share)),
    );
  };
}
