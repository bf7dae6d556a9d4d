import type { Scene, Track } from "../board/scene.ts";
import type { VariantName } from "../engine/messages.ts";

const PICTURES: Record<VariantName, { track: Track; stacks: Record<number, number> }> = {
  backgammon: { track: "opposed", stacks: { 24: 2, 13: 5, 8: 3, 6: 5 } },
  nardy: { track: "parallel", stacks: { 24: 15 } },
};

/** A picture for the menu, painted before Python has arrived. Games start from the core's own position. */
export function openingScene(variant: VariantName): Scene {
  const { track, stacks } = PICTURES[variant];
  const side = Array.from({ length: 26 }, (_, point) => stacks[point] ?? 0);
  return { track, sides: [side, side], dice: [6, 5].map((value) => ({ seat: 1, value })) };
}
