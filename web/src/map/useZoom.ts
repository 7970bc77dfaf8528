// The map grows inside a frame that scrolls, so the browser does the panning by wheel, touch and scroll bar.
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

type Point = { x: number; y: number };
export type Zoom = { scale: number; by: (factor: number) => void };

const WHEEL_PIXELS_TO_DOUBLE = 250;

const between = ([a, b]: TouchList): Point => ({
  x: (a.clientX + b.clientX) / 2,
  y: (a.clientY + b.clientY) / 2,
});
const spread = ([a, b]: TouchList): number => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** Ctrl and the wheel, or two fingers, zoom about the place that they are at. */
export function useZoom(frame: RefObject<HTMLElement | null>, most: number): Zoom {
  const [scale, setScale] = useState(1);
  const anchor = useRef<{ onScreen: Point; share: Point } | undefined>(undefined);
  const boardBox = (): DOMRect => frame.current!.firstElementChild!.getBoundingClientRect();

  const zoomAt = (onScreen: Point, factor: number): void => {
    const { x, y, width, height } = boardBox();
    anchor.current = { onScreen, share: { x: (onScreen.x - x) / width, y: (onScreen.y - y) / height } };
    setScale((old) => Math.max(1, Math.min(most, old * factor)));
  };
  useLayoutEffect(() => {
    if (!anchor.current) return;
    const { onScreen, share } = anchor.current;
    const { x, y, width, height } = boardBox();
    frame.current!.scrollBy(x + share.x * width - onScreen.x, y + share.y * height - onScreen.y);
  }, [scale]);

  useEffect(() => {
    const element = frame.current!;
    const listening = new AbortController();
    const options = { passive: false, signal: listening.signal };
    let pinch: { middle: Point; spread: number } | undefined;
    const onWheel = (event: WheelEvent): void => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      zoomAt({ x: event.clientX, y: event.clientY }, 2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE));
    };
    const onTouch = (event: TouchEvent): void => {
      const before = pinch;
      pinch =
        event.touches.length === 2
          ? { middle: between(event.touches), spread: spread(event.touches) }
          : undefined;
      if (!pinch || !before || event.type !== "touchmove") return;
      if (event.cancelable) event.preventDefault();
      element.scrollBy(before.middle.x - pinch.middle.x, before.middle.y - pinch.middle.y);
      zoomAt(pinch.middle, pinch.spread / before.spread);
    };
    element.addEventListener("wheel", onWheel, options);
    element.addEventListener("touchstart", onTouch, options);
    element.addEventListener("touchmove", onTouch, options);
    return () => listening.abort();
  }, [most]);

  const by = (factor: number): void => {
    const { x, y, width, height } = frame.current!.getBoundingClientRect();
    zoomAt({ x: x + width / 2, y: y + height / 2 }, factor);
  };
  return { scale, by };
}
