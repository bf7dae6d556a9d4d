import { centre, type Rect, square } from "../geometry.ts";
import type { Theme } from "../theme.ts";
import {
  box,
  type Context,
  disc,
  fill,
  fillRaised,
  grow,
  lit,
  newContext,
  shade,
  shine,
  stroke,
  umber,
  write,
} from "./brush.ts";

/** The cells of a three by three grid that hold a pip, by face. */
export const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const ORIGIN = { x: 0, y: 0 };

export interface DiePose {
  rect: Rect;
  angle: number;
  value: number;
  faded: boolean;
}

/** The side of a sprite, against that of its die or cube: the rest is room for the shadow. */
const WITH_SHADOW = 1.6;

function sprite(size: number, paint: (context: Context) => void): HTMLCanvasElement {
  const side = 2 * Math.round((size * WITH_SHADOW) / 2);
  const context = newContext(side, side);
  context.translate(side / 2, side / 2);
  paint(context);
  return context.canvas;
}

export const dieSprite = (theme: Theme, size: number, value: number, light: boolean): HTMLCanvasElement =>
  sprite(size, (context) => {
    const [body, ink] = light ? [theme.light, theme.dark] : [theme.dark, theme.light];
    paintBlock(context, square(ORIGIN, size), body, light);
    for (const cell of PIPS[value] ?? []) {
      const at = { x: ((cell % 3) - 1) * size * 0.245, y: (Math.floor(cell / 3) - 1) * size * 0.245 };
      const radius = size * (value === 1 ? 0.125 : 0.092);
      fill(context, disc(at, radius), ink);
      fill(context, disc(at, radius), lit(context, square(at, 2 * radius), shade(0.3), shine(0.18)));
    }
    if (value === 0) {
      stroke(context, box(square(ORIGIN, size * 1.05), size * 0.23), theme.accent, size * 0.06);
      write(context, "?", ORIGIN, `700 ${size * 0.56}px ${theme.font}`, ink);
    }
  });

export const cubeSprite = (theme: Theme, size: number, value: number): HTMLCanvasElement =>
  sprite(size, (context) => {
    paintBlock(context, square(ORIGIN, size), theme.cube, true);
    stroke(context, box(square(ORIGIN, size * 0.74), size * 0.1), shade(0.22), size * 0.018);
    const font = `700 ${size * (value < 10 ? 0.56 : value < 100 ? 0.46 : 0.3)}px ${theme.font}`;
    write(context, String(value), ORIGIN, font, "#2a2018");
  });

/** Draws a sprite that was made at `size` into a rectangle, on whole pixels if it fits it. */
export function stampBlock(context: Context, image: HTMLCanvasElement, size: number, rect: Rect, angle = 0): void {
  const { x, y } = centre(rect);
  const side = (image.width * rect.width) / size;
  context.save();
  context.translate(Math.round(x), Math.round(y));
  context.rotate(angle);
  context.drawImage(image, -side / 2, -side / 2, side, side);
  context.restore();
}

function paintBlock(context: Context, rect: Rect, colour: string, light: boolean): void {
  const size = rect.width;
  const shape = box(rect, size * 0.2);
  const [gloss, depth, dim] = light ? [0.95, 0.32, umber] : [0.3, 0.7, shade];
  fillRaised(context, shape, colour, size * 0.09);
  fill(context, shape, lit(context, rect, shine(gloss * 0.4), dim(depth * 0.4)));
  const bevel = box(grow(rect, -size * 0.035), size * 0.17);
  stroke(context, bevel, lit(context, rect, shine(gloss), dim(depth)), size * 0.07);
  stroke(context, shape, shade(0.45), Math.max(1, size * 0.012));
}
