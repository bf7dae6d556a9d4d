import { centre, type Rect, square } from "../geometry.ts";
import type { Theme } from "../theme.ts";
import { box, type Context, disc, fill, fillRaised, grow, lit, shade, shine, stroke, umber, write } from "./brush.ts";

/** The cells of a three by three grid that hold a pip, by face. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const ORIGIN = { x: 0, y: 0 };

export interface DiePose {
  rect: Rect;
  angle: number;
  value: number;
  light: boolean;
  faded: boolean;
}

export function paintDie(context: Context, theme: Theme, pose: DiePose): void {
  const { rect, angle, value, light, faded } = pose;
  const size = rect.width * (faded ? 0.8 : 1);
  const [body, ink] = light ? [theme.light, theme.dark] : [theme.dark, theme.light];
  const { x, y } = centre(rect);
  context.save();
  context.translate(x, y);
  context.rotate(angle);
  context.globalAlpha = faded ? 0.5 : 1;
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
  context.restore();
}

export function paintCube(context: Context, theme: Theme, rect: Rect, value: number): void {
  const size = rect.width;
  paintBlock(context, rect, theme.cube, true);
  stroke(context, box(grow(rect, -size * 0.13), size * 0.1), shade(0.22), size * 0.018);
  const font = `700 ${size * (value < 10 ? 0.56 : value < 100 ? 0.46 : 0.3)}px ${theme.font}`;
  write(context, String(value), centre(rect), font, "#2a2018");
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
