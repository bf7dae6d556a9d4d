import { Layout, type Vec } from "./geometry.ts";
import { newContext } from "./paint/brush.ts";
import { finishes, paintCase } from "./paint/case.ts";
import { type Frame, Painter } from "./paint/painter.ts";
import { DEFAULT_LOOK, type Look, type Scene } from "./scene.ts";
import { readTheme } from "./theme.ts";

const FILL_HOST = "position:absolute;inset:0;width:100%;height:100%";

/**
 * Keeps a scene painted in a positioned element, sharp at its size and pixel ratio. This is all
 * that a still diagram needs. The case has a canvas of its own, which play never repaints.
 */
export class Surface {
  /** Supplies each frame of an animation. */
  frame: ((layout: Layout, scene: Scene, now: number) => Frame) | undefined;
  onLayout: ((layout: Layout) => void) | undefined;

  readonly #host: HTMLElement;
  readonly #case = newContext(0, 0);
  readonly #pieces = newContext(0, 0);
  readonly #resizes = new ResizeObserver(() => this.restyle());
  #scene: Scene | undefined;
  #look: Look = DEFAULT_LOOK;
  #painter: Painter | undefined;
  #painted = "";
  #ratio: MediaQueryList | undefined;
  #request = 0;
  #finishing: ReturnType<typeof setTimeout> | undefined;

  constructor(host: HTMLElement) {
    this.#host = host;
    for (const { canvas } of [this.#case, this.#pieces]) {
      canvas.style.cssText = FILL_HOST;
      canvas.setAttribute("aria-hidden", "true");
      // A phone may drop the canvases of a page in the background.
      canvas.addEventListener("contextrestored", () => {
        this.#painted = "";
        this.restyle();
      });
      host.append(canvas);
    }
    this.#resizes.observe(host);
  }

  /** Absent until there is a scene, and room to show it. */
  get layout(): Layout | undefined {
    return this.#painter?.layout;
  }

  show(scene: Scene, look: Look = this.#look): void {
    const moved = scene.track !== this.#scene?.track || !sameLook(look, this.#look);
    this.#scene = scene;
    this.#look = look;
    if (moved) this.restyle();
    this.redraw();
  }

  /** Reads the size and the CSS properties again. Call it after changing a theme. */
  readonly restyle = (): void => {
    this.#watchRatio();
    const bounds = getComputedStyle(this.#host);
    const width = Math.round(Number.parseFloat(bounds.width) * devicePixelRatio);
    const height = Math.round(Number.parseFloat(bounds.height) * devicePixelRatio);
    if (!this.#scene || !(width > 0 && height > 0)) return;
    const theme = readTheme(this.#host);
    const key = JSON.stringify([width, height, this.#scene.track, this.#look, theme]);
    if (key === this.#painted) return;
    this.#painted = key;

    const layout = new Layout(width, height, this.#scene.track, this.#look);
    this.#painter = new Painter(layout, theme);
    for (const { canvas } of [this.#case, this.#pieces]) Object.assign(canvas, { width, height });
    paintCase(this.#case, layout, theme);
    this.#finish(finishes(this.#case, layout, theme));
    this.onLayout?.(layout);
    this.#draw(performance.now());
  };

  /** Asks for one repaint, at the next frame. */
  redraw(): void {
    this.#request ||= requestAnimationFrame(() => {
      this.#request = 0;
      this.#draw(performance.now());
    });
  }

  /** Where on the canvas a pointer is. */
  locate({ clientX, clientY }: Pick<MouseEvent, "clientX" | "clientY">): Vec {
    const { canvas } = this.#pieces;
    const { x, y, width, height } = canvas.getBoundingClientRect();
    return {
      x: ((clientX - x) * canvas.width) / width,
      y: ((clientY - y) * canvas.height) / height,
    };
  }

  destroy(): void {
    this.#resizes.disconnect();
    this.#ratio?.removeEventListener("change", this.restyle);
    cancelAnimationFrame(this.#request);
    clearTimeout(this.#finishing);
    this.#scene = this.#painter = undefined;
    for (const { canvas } of [this.#case, this.#pieces]) {
      Object.assign(canvas, { width: 0, height: 0 }).remove();
    }
  }

  #draw(now: number): void {
    if (!this.#scene || !this.#painter) return;
    const { width, height } = this.#pieces.canvas;
    this.#pieces.clearRect(0, 0, width, height);
    this.#painter.paint(this.#pieces, this.#scene, this.frame?.(this.#painter.layout, this.#scene, now));
  }

  /** A part a task, so that a large board never holds up input. */
  #finish([part, ...rest]: (() => void)[]): void {
    clearTimeout(this.#finishing);
    if (!part) return;
    this.#finishing = setTimeout(() => {
      part();
      this.#finish(rest);
    });
  }

  /** Moving to another screen changes the ratio without a resize. */
  #watchRatio(): void {
    if (this.#ratio?.matches) return;
    this.#ratio?.removeEventListener("change", this.restyle);
    this.#ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.#ratio.addEventListener("change", this.restyle);
  }
}

const sameLook = (a: Look, b: Look): boolean => a.near === b.near && a.light === b.light && a.clockwise === b.clockwise;
