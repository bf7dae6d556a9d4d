/** The part of the picture that no move changes: the case, its fields, points and trays. */

import { type Layout, type Rect, square, type Vec } from "../geometry.ts";
import { POINTS, SEATS } from "../scene.ts";
import type { Theme } from "../theme.ts";
import { box, type Context, disc, fill, grow, linear, lit, polygon, shade, shine, stroke } from "./brush.ts";
import { grain } from "./wood.ts";

/** Flat colours: quick enough for every frame of a resize. `paintFinish` goes on top. */
export function paintCase(context: Context, layout: Layout, theme: Theme): void {
  fill(context, outline(layout), theme.frame);
  for (const field of layout.fields) fill(context, box(field), theme.field);
  for (const seat of SEATS) paintRosette(context, layout.rosette(seat), layout.checker * 0.5, theme);
  for (const point of POINTS) paintPoint(context, layout, theme, point);
  for (const seat of SEATS) {
    fill(context, box(layout.tray(seat)), theme["odd-point"]);
    fill(context, box(layout.tray(seat)), shade(0.3));
  }
}

/** Grain, light and fittings. */
export function paintFinish(context: Context, layout: Layout, theme: Theme): void {
  const unit = layout.checker;
  paintFrame(context, layout, theme);
  for (const field of layout.fields) {
    fill(context, box(field), grain(context, unit, !layout.upright), Number(theme["field-grain"]));
  }
  for (const well of wells(layout)) paintRecess(context, well, unit);
  paintHinges(context, layout);
}

const wells = (layout: Layout): Rect[] => [...layout.fields, ...SEATS.map((seat) => layout.tray(seat))];

const outline = (layout: Layout): Path2D => box(layout.case, layout.checker * 0.26);

function paintFrame(context: Context, layout: Layout, theme: Theme): void {
  const unit = layout.checker;
  const frame = outline(layout);
  for (const well of wells(layout)) frame.addPath(box(well));
  context.save();
  context.clip(frame, "evenodd");
  fill(context, frame, grain(context, unit, layout.upright), Number(theme["frame-grain"]));
  fill(context, frame, lit(context, layout.case, shine(0.07), shade(0.16)));
  const bevel = box(grow(layout.case, -unit * 0.03), unit * 0.23);
  stroke(context, bevel, lit(context, layout.case, shine(0.24), shade(0.3)), unit * 0.06);
  context.restore();
}

function paintPoint(context: Context, layout: Layout, theme: Theme, point: number): void {
  const corners = layout.triangle({ seat: layout.look.near, point });
  const shape = polygon(corners);
  fill(context, shape, theme[point % 2 ? "odd-point" : "even-point"]);
  // Two veneers meet along the point's spine, and catch the light differently.
  const [left, right, tip] = corners;
  const spine = { x: (left.x + right.x) / 2, y: (left.y + right.y) / 2 };
  const shaded = left.x + left.y > right.x + right.y ? left : right;
  fill(context, polygon([spine, shaded, tip]), shade(0.07));
  stroke(context, shape, shade(0.3), layout.checker * 0.014);
}

/** An inlaid star of eight rays. */
function paintRosette(context: Context, at: Vec, radius: number, theme: Theme): void {
  const polar = (sixteenths: number, length: number): Vec => ({
    x: at.x + Math.cos((sixteenths * Math.PI) / 8) * length,
    y: at.y + Math.sin((sixteenths * Math.PI) / 8) * length,
  });
  stroke(context, disc(at, radius * 0.8), theme.field, radius * 0.03);
  for (let ray = 0; ray < 16; ray += 2) {
    const tip = polar(ray, ray % 4 ? radius * 0.72 : radius);
    fill(context, polygon([at, polar(ray - 1, radius * 0.36), tip]), theme.field);
    fill(context, polygon([at, polar(ray + 1, radius * 0.36), tip]), theme["even-point"]);
  }
}

/** The shadow that a wall throws into a sunken area, and the lip around it. */
function paintRecess(context: Context, rect: Rect, unit: number): void {
  const { x, y, width, height } = rect;
  const edge = (from: Vec, to: Vec, strip: Rect, alpha: number) => {
    const falloff = linear(context, from, to, [
      [0, shade(alpha)],
      [0.35, shade(alpha * 0.32)],
      [1, shade(0)],
    ]);
    fill(context, box(strip), falloff);
  };
  const [long, short] = [Math.round(unit * 0.42), Math.round(unit * 0.18)];
  const [right, bottom] = [x + width, y + height];
  edge(rect, { x, y: y + long }, { ...rect, height: long }, 0.55);
  edge(rect, { x: x + long, y }, { ...rect, width: long }, 0.42);
  edge({ x, y: bottom }, { x, y: bottom - short }, { x, y: bottom - short, width, height: short }, 0.3);
  edge({ x: right, y }, { x: right - short, y }, { x: right - short, y, width: short, height }, 0.3);
  const lip = Math.max(1, Math.round(unit * 0.03));
  stroke(context, box(grow(rect, lip / 2)), lit(context, rect, shade(0.45), shine(0.22)), lip);
}

function paintHinges(context: Context, layout: Layout): void {
  const unit = layout.checker;
  const seam = polygon([layout.fold(0), layout.fold(1)]);
  stroke(context, seam, shine(0.07), unit * 0.08);
  stroke(context, seam, shade(0.65), unit * 0.03);
  for (const share of [0.24, 0.76]) {
    const { x, y } = layout.fold(share);
    const plate = (along: number, across: number): Rect => {
      const [width, height] = layout.upright ? [along, across] : [across, along];
      return { x: x - width / 2, y: y - height / 2, width, height };
    };
    for (const part of [plate(unit * 0.8, unit * 0.46), plate(unit * 0.88, unit * 0.11)]) {
      fill(context, box(part, unit * 0.05), lit(context, part, "#d9b66a", "#87652a"));
      stroke(context, box(part, unit * 0.05), shade(0.5), unit * 0.015);
    }
    const screws = plate(unit * 0.52, unit * 0.29);
    for (const dx of [0, screws.width]) {
      for (const dy of [0, screws.height]) {
        const screw = square({ x: screws.x + dx, y: screws.y + dy }, unit * 0.07);
        fill(context, box(screw, unit), shade(0.5));
      }
    }
  }
}
