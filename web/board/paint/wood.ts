import { type Context, newContext } from "./brush.ts";

const ACROSS = 512;
const ALONG = 36;

/** Smooth noise in 0..1 over the unit square, which it tiles. */
function noise(columns: number, rows: number, seed: number): (x: number, y: number) => number {
  let state = seed;
  const lattice = Float32Array.from({ length: columns * rows }, () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  });
  const at = (column: number, row: number) => lattice[(row % rows) * columns + (column % columns)] ?? 0;
  const blend = (a: number, b: number, t: number) => a + (b - a) * t * t * (3 - 2 * t);
  return (x, y) => {
    const column = Math.floor(x * columns);
    const row = Math.floor(y * rows);
    const t = x * columns - column;
    const upper = blend(at(column, row), at(column + 1, row), t);
    const lower = blend(at(column, row + 1), at(column + 1, row + 1), t);
    return blend(upper, lower, y * rows - row);
  };
}

/** Growth rings and pores as clear light and shade, so that they suit wood of any colour. */
function growTile(): HTMLCanvasElement {
  const [sway, rings, pores] = [noise(4, 3, 7), noise(46, 2, 11), noise(256, 12, 23)];
  const context = newContext(ACROSS, ALONG);
  const image = context.createImageData(ACROSS, ALONG);
  for (let pixel = 0; pixel < ACROSS * ALONG; pixel++) {
    const y = Math.floor(pixel / ACROSS) / ALONG;
    const x = (pixel % ACROSS) / ACROSS;
    const drift = sway(x, y);
    const bent = x + drift * 0.07;
    const tone = rings(bent, y) * 0.42 + pores(bent, y) * 0.36 + drift * 0.22 - 0.56;
    image.data[pixel * 4] = tone > 0 ? 255 : 30;
    image.data[pixel * 4 + 1] = tone > 0 ? 214 : 10;
    image.data[pixel * 4 + 2] = tone > 0 ? 160 : 0;
    image.data[pixel * 4 + 3] = Math.abs(tone) * (tone > 0 ? 95 : 210);
  }
  context.putImageData(image, 0, 0);
  return context.canvas;
}

let tile: HTMLCanvasElement | undefined;

/** Wood grain, scaled to a board whose checkers measure `unit`. */
export function grain(context: Context, unit: number, vertical: boolean): CanvasPattern | string {
  tile ??= growTile();
  const pattern = context.createPattern(tile, "repeat");
  const turned = new DOMMatrix().rotate(vertical ? 0 : 90);
  pattern?.setTransform(turned.scale((unit * 6.5) / ACROSS, (unit * 15) / ALONG));
  return pattern ?? "transparent";
}
