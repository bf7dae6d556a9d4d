import boardWords from "words:board";
import type { Language } from "../words/language.ts";
import { describeSpot } from "./describe.ts";
import { centre, type Layout, type Rect } from "./geometry.ts";
import type { Gesture, Reach } from "./gesture.ts";
import { BAR, OFF, placesOf, type Scene, type Seat } from "./scene.ts";
import { areaOf } from "./zones.ts";

const ARROWS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * An invisible button over each point, the tray and any bar, for keyboards and screen readers.
 * Together they are one tab stop.
 */
export class Mirror {
  readonly element = document.createElement("div");
  /** Indexed by point. */
  readonly #buttons: HTMLButtonElement[];
  #areas: Rect[] = [];
  #placed: { layout: Layout; seat: Seat } | undefined;
  #current = 24;

  constructor(listen: (gesture: Gesture) => void) {
    this.#buttons = Array.from({ length: BAR + 1 }, (_, point) => {
      const button = Object.assign(document.createElement("button"), { type: "button" });
      button.dataset.point = String(point);
      button.addEventListener("click", () => listen({ kind: "tap", point }));
      button.addEventListener("focus", () => this.#makeCurrent(point));
      button.addEventListener("keydown", (event) => {
        if (event.key === "Escape") listen({ kind: "cancel" });
        else if (event.key === "Enter" && event.shiftKey) listen({ kind: "press", point });
        else if (!this.#navigate(event.key)) return;
        event.preventDefault();
      });
      return button;
    });
    this.element.role = "group";
    this.element.append(...this.#buttons.toReversed());
    this.#makeCurrent(this.#current);
  }

  update(layout: Layout, scene: Scene, { seat, targets, selected }: Reach, language: Language): void {
    const words = boardWords(language);
    this.element.ariaLabel = words.board;
    this.element.ariaDescription = words.keys;
    this.#place(layout, seat, placesOf(scene).length);
    for (const [point, button] of this.#buttons.slice(0, this.#areas.length).entries()) {
      const reachable = selected !== null && targets.get(selected)?.includes(point);
      const hint = reachable ? [words.target] : targets.has(point) ? [words.movable] : [];
      button.ariaLabel = [describeSpot(scene, { seat, point }, layout.look.light, language), ...hint].join(", ");
      button.ariaPressed = point === selected ? "true" : null;
    }
  }

  focus(): void {
    this.#buttons[this.#current]?.focus();
  }

  /** Seldom needed, and the styles that it sets are slow to be collected. */
  #place(layout: Layout, seat: Seat, places: number): void {
    if (layout === this.#placed?.layout && seat === this.#placed.seat && places === this.#areas.length) return;
    this.#placed = { layout, seat };
    for (const [point, button] of this.#buttons.entries()) button.hidden = point >= places;
    if (this.#current >= places) this.#makeCurrent(24);
    this.#areas = this.#buttons.slice(0, places).map((button, point) => {
      const area = areaOf(layout, { seat, point });
      Object.assign(button.style, {
        left: `${(100 * area.x) / layout.width}%`,
        top: `${(100 * area.y) / layout.height}%`,
        width: `${(100 * area.width) / layout.width}%`,
        height: `${(100 * area.height) / layout.height}%`,
      });
      return area;
    });
  }

  #makeCurrent(current: number): void {
    this.#current = current;
    for (const [point, button] of this.#buttons.entries()) button.tabIndex = point === current ? 0 : -1;
  }

  #navigate(key: string): boolean {
    const arrow = ARROWS[key];
    const next = arrow ? this.#neighbour(...arrow) : { Home: this.#areas.length - 1, End: OFF }[key];
    if (next !== undefined) this.#buttons[next]?.focus();
    return next !== undefined || arrow !== undefined;
  }

  /** The spot that lies next in a direction on the screen, however the board is turned. */
  #neighbour(dx: number, dy: number): number | undefined {
    const here = this.#areas[this.#current];
    if (!here) return undefined;
    const from = centre(here);
    const reach = (dx ? here.width : here.height) / 2;
    return this.#areas
      .map((area, point) => {
        const { x, y } = centre(area);
        const ahead = (x - from.x) * dx + (y - from.y) * dy;
        const aside = dx ? Math.abs(y - from.y) - area.height / 2 : Math.abs(x - from.x) - area.width / 2;
        return { point, ahead, cost: ahead + 20 * Math.max(aside, 0) };
      })
      .filter(({ ahead }) => ahead > reach)
      .sort((a, b) => a.cost - b.cost)[0]?.point;
  }
}
