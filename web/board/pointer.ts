/** Tells taps, long presses and drags apart. It knows nothing of boards. */

/** How far a pointer may slip before it drags, and how far apart two places are still the same. */
const SLIP = { mouse: 7, finger: 14 };
const SAME_PLACE = 24;
const LONG_PRESS_MS = 450;
const DOUBLE_TAP_MS = 350;
const RIGHT_BUTTON = 2;

export interface PointerListener {
  /** `again` marks the second half of a double-click. */
  tap(event: PointerEvent, again: boolean): void;
  press(event: PointerEvent): void;
  /** Returns whether anything was picked up. If not, the touch may still be a tap. */
  lift(start: PointerEvent): boolean;
  drag(event: PointerEvent): void;
  /** Null when the browser took the pointer away. */
  drop(event: PointerEvent | null): void;
  hover(event: PointerEvent): void;
}

const apart = (a: PointerEvent, b: PointerEvent): number => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

export function followPointer(element: HTMLElement, listener: PointerListener, signal: AbortSignal): void {
  let touch: { start: PointerEvent; stage: "down" | "slid" | "dragging" } | undefined;
  let lastTap: PointerEvent | undefined;
  let releasedAt = Number.NEGATIVE_INFINITY;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const finish = (event: PointerEvent | null) => {
    const ended = touch;
    touch = undefined;
    clearTimeout(timer);
    if (ended?.stage === "dragging") listener.drop(event);
    else if (ended && event && apart(ended.start, event) < SAME_PLACE) {
      const again =
        !!lastTap && event.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS && apart(lastTap, event) < SAME_PLACE;
      lastTap = event;
      listener.tap(ended.start, again);
    }
  };

  const down = (event: PointerEvent) => {
    if (!event.isPrimary) return;
    finish(null);
    if (event.button === RIGHT_BUTTON) listener.press(event);
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    touch = { start: event, stage: "down" };
    // A mouse has its right button, and people rest on the left one before they drag.
    if (event.pointerType === "mouse") return;
    timer = setTimeout(() => {
      if (listener.lift(event) && touch) {
        touch.stage = "dragging";
      } else {
        touch = undefined;
        listener.press(event);
      }
    }, LONG_PRESS_MS);
  };

  const move = (event: PointerEvent) => {
    if (!event.isPrimary) return;
    if (!touch) return listener.hover(event);
    if (
      touch.stage === "down" &&
      apart(touch.start, event) > SLIP[event.pointerType === "mouse" ? "mouse" : "finger"]
    ) {
      clearTimeout(timer);
      touch.stage = listener.lift(touch.start) ? "dragging" : "slid";
    }
    if (touch.stage === "dragging") listener.drag(event);
  };

  const up = (event: PointerEvent) => {
    if (!event.isPrimary) return;
    releasedAt = event.timeStamp;
    finish(event);
  };

  // The click that ends a touch was dealt with above. One from a key or a screen reader goes through.
  const click = (event: MouseEvent) => {
    if (event.detail > 0 && event.timeStamp - releasedAt < DOUBLE_TAP_MS) event.stopPropagation();
  };

  element.addEventListener("click", click, { capture: true, signal });
  element.addEventListener("pointerdown", down, { signal });
  element.addEventListener("pointermove", move, { signal });
  element.addEventListener("pointerup", up, { signal });
  element.addEventListener("pointercancel", (event) => event.isPrimary && finish(null), { signal });
  element.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
}
