import type { Board } from "../board/board.ts";
import { canProceed } from "./controls.ts";
import type { PlayerInput } from "./player-input.ts";

/** The keyboard's shortcuts. `root` holds the field for typed moves. */
export function pressKey(event: KeyboardEvent, input: PlayerInput, board: Board, root: ParentNode): void {
  const [origin] = event.composedPath();
  if (event.defaultPrevented || event.altKey || origin instanceof HTMLInputElement) return;
  const plain = !event.ctrlKey && !event.metaKey;
  const onControl = origin instanceof Element && origin.matches("a, button:not([data-point])");
  if (event.key === "Enter" && !onControl && canProceed(input.match.awaits)) {
    if (!event.repeat) input.proceed();
  } else if (plain ? event.code === "KeyU" || event.key === "Backspace" : event.code === "KeyZ") input.undo();
  else if (plain && event.code === "KeyS") input.swapDice();
  else if (plain && event.code === "KeyB") board.focus();
  else if (plain && event.code === "KeyM") root.querySelector<HTMLElement>(".typed input")?.focus();
  else return;
  event.preventDefault();
}
