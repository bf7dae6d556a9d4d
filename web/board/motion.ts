import type { Layout, Rect, Vec } from "./geometry.ts";
import type { DiePose } from "./paint/dice.ts";
import type { Frame, Loose } from "./paint/frame.ts";
import { BAR, type Cube, countAt, type Scene, SEATS, type Seat, type Spot } from "./scene.ts";

const TUMBLE_MS = 620;
const CUBE_MS = 380;

interface Span {
  start: number;
  duration: number;
}

interface Checker extends Spot {
  index: number;
}

/** A checker on its way to its place in the scene. */
interface Flight extends Checker, Span {
  from: Vec;
  /** How high it was when it set off. */
  lift: number;
}

const progress = ({ start, duration }: Span, now: number): number =>
  duration > 0 ? Math.min(Math.max((now - start) / duration, 0), 1) : 1;
const ease = (t: number): number => t * t * (3 - 2 * t);
const mix = (a: number, b: number, t: number): number => a + (b - a) * t;
const between = (a: Vec, b: Vec, t: number): Vec => ({ x: mix(a.x, b.x, t), y: mix(a.y, b.y, t) });
const same = (a: Checker, b: Checker): boolean => a.seat === b.seat && a.point === b.point && a.index === b.index;

const placeOf = (layout: Layout, scene: Scene, checker: Checker): Vec =>
  layout.slot(scene, checker, checker.index, countAt(scene.sides, checker));

/** The checkers that a seat has in `scene` but not in `without`. */
function surplus(scene: Scene, without: Scene, seat: Seat): Checker[] {
  const checkers: Checker[] = [];
  for (const point of scene.sides[seat].keys()) {
    const count = countAt(scene.sides, { seat, point });
    for (let index = countAt(without.sides, { seat, point }); index < count; index++) {
      checkers.push({ seat, point, index });
    }
  }
  return checkers;
}

/** Animates the difference between two scenes, so that a step, an undo and a new game need no code of their own. */
export class Motion {
  /** Scales every duration. 0 turns animation off. */
  pace = 1;
  /** The checker in the player's hand. */
  held: Loose | undefined;

  #flights: Flight[] = [];
  #tumble: Span = { start: 0, duration: 0 };
  #cube: (Span & { from: Cube }) | undefined;

  /** When the last animation ends. */
  get end(): number {
    const spans = [...this.#flights, this.#tumble, ...(this.#cube ? [this.#cube] : [])];
    return Math.max(...spans.map(({ start, duration }) => start + duration));
  }

  change(layout: Layout, before: Scene, after: Scene, now: number): void {
    const loose = this.frame(layout, before, now).loose ?? [];
    const flights: Flight[] = [];
    for (const seat of SEATS) {
      const leaving = surplus(before, after, seat);
      for (const [order, arrival] of surplus(after, before, seat).entries()) {
        const checker = leaving[order];
        if (!checker) break;
        const resting = { at: placeOf(layout, before, checker), lift: 0 };
        flights.push(this.#launch(layout, after, arrival, loose.find((it) => same(it, checker)) ?? resting, now));
      }
    }
    // A blot stays put until the checker that hits it has nearly landed.
    const hitter = flights.find(({ point }) => point !== BAR);
    for (const flight of flights) {
      if (hitter && flight.point === BAR && flight.seat !== hitter.seat) flight.start += hitter.duration * 0.8;
    }
    const remains = (checker: Checker) => checker.index < countAt(after.sides, checker);
    this.#flights = [...this.#flights.filter(remains), ...flights];
    if (this.held && !remains(this.held)) this.held = undefined;

    const [from, to] = [before.cube, after.cube];
    if (from && to && (from.owner !== to.owner || from.offeredTo !== to.offeredTo)) {
      this.#cube = { from, start: now, duration: CUBE_MS * this.pace };
    }
  }

  /** Sends the checker in the hand back to its stack. */
  release(layout: Layout, scene: Scene, now: number): void {
    if (this.held) this.#flights.push(this.#launch(layout, scene, this.held, this.held, now));
    this.held = undefined;
  }

  tumble(now: number): void {
    this.#tumble = { start: now, duration: TUMBLE_MS * this.pace };
  }

  /** Positions are in pixels, so a new layout ends all that is in the air. */
  stop(): void {
    this.#flights = [];
    this.held = undefined;
  }

  frame(layout: Layout, scene: Scene, now: number): Frame {
    const { held } = this;
    this.#flights = this.#flights.filter((flight) => progress(flight, now) < 1 && !(held && same(flight, held)));
    const loose = this.#flights.map((flight): Loose => {
      const t = progress(flight, now);
      const to = placeOf(layout, scene, flight);
      const lift = flight.lift > 0 ? flight.lift * (1 - t) : Math.sin(Math.PI * t);
      return { ...flight, at: between(flight.from, to, ease(t)), lift };
    });
    const spin = 1 - progress(this.#tumble, now);
    return {
      loose: held ? [...loose, held] : loose,
      cube: this.#cubeAt(layout, scene, now),
      tumble: spin > 0 ? (pose, index) => tumbled(pose, index, spin) : undefined,
    };
  }

  #launch(layout: Layout, scene: Scene, checker: Checker, from: { at: Vec; lift: number }, now: number): Flight {
    const to = placeOf(layout, scene, checker);
    const distance = Math.hypot(to.x - from.at.x, to.y - from.at.y) / layout.checker;
    const duration = (90 + 85 * Math.sqrt(distance)) * this.pace;
    return { ...checker, from: from.at, lift: from.lift, start: now, duration };
  }

  #cubeAt(layout: Layout, scene: Scene, now: number): Rect | undefined {
    if (!this.#cube || !scene.cube) return undefined;
    const t = ease(progress(this.#cube, now));
    const [from, to] = [layout.cube(this.#cube.from), layout.cube(scene.cube)];
    const size = mix(from.width, to.width, t);
    return { ...between(from, to, t), width: size, height: size };
  }
}

/** A die with the share `spin` of its throw still to go. It rolls in over its edges, in ever lower hops. */
function tumbled({ rect, value, yaw, pitch, roll }: DiePose, index: number, spin: number): DiePose {
  const way = index % 2 ? 1 : -1;
  const left = spin * spin;
  const travel = left * rect.width;
  const size = rect.width * (1 + 0.35 * spin * Math.abs(Math.sin(spin * 8 + index)));
  return {
    rect: { x: rect.x + travel * (1 + 0.5 * way), y: rect.y + travel * (2 - 0.5 * way), width: size, height: size },
    value,
    yaw: yaw + left * (5 + 2 * way),
    pitch: pitch + left * (9 + index),
    roll: roll + left * 2 * way,
  };
}
