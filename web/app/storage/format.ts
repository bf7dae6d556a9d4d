// What is stored. A change here needs a new VERSION, a step in `read` that upgrades the old one, and a new fixture
// in tests/data/history/.
import type { CustomLevel, LevelName, Rules, Seat, State, Step, View } from "../../engine/messages.ts";
import { date, either, flag, isObject, list, number, oneOf, shape, text } from "./checks.ts";

export const VERSION = 1;

export interface Setup {
  /** The bot is always at the top. */
  opponent: LevelName | CustomLevel | "human";
  manualDice: boolean;
  start: Rules | string;
}

/** Enough to list a match without starting Python. */
export interface Summary extends Pick<View, "rules" | "score" | "tally"> {
  /** Of the whole match. */
  winner: Seat | null;
}

export interface StoredMatch {
  version: typeof VERSION;
  id: string;
  /** Counts the saves, so that a tab can tell when another has saved since. */
  revision: number;
  /** Milliseconds since 1970. */
  started: number;
  updated: number;
  setup: Setup;
  state: State;
  /** Made in this turn, but not yet confirmed. */
  steps: Step[];
  summary: Summary;
  /** The numbers of the games that were played with hints or the tutor. */
  helped?: number[];
  /** A finished match against a friend. It can be reviewed, but not played on. This player's name comes first. */
  friend?: { names: [string, string] };
}

export type Reading = { kind: "match"; match: StoredMatch } | { kind: "damaged" } | { kind: "newer" };

export function summarise({ rules, score, tally, matchOver, result }: View): Summary {
  return { rules, score, tally, winner: matchOver && result ? result.winner : null };
}

export const rules = shape({ variant: oneOf("backgammon", "nardy"), length: number, single: flag, cube: flag });
const isWhole = shape({
  version: oneOf(VERSION),
  id: text,
  revision: number,
  started: date,
  updated: date,
  setup: shape({
    opponent: either(oneOf("easy", "medium", "hard", "human"), shape({ plies: number, noise: number })),
    manualDice: flag,
    start: either(text, rules),
  }),
  state: shape({ record: text, seeds: list(text) }),
  steps: list(shape({ source: number, die: number })),
  helped: either(oneOf(undefined), list(number)),
  friend: either(oneOf(undefined), shape({ names: list(text, 2) })),
  summary: shape({ rules, score: list(number, 2), tally: list(list(number, 21), 2), winner: oneOf(0, 1, null) }),
});

/** Checks the shape alone. The engine judges the record when the match is opened. */
export function read(stored: unknown): Reading {
  if (isObject(stored) && typeof stored.version === "number" && stored.version > VERSION) return { kind: "newer" };
  return isWhole(stored) ? { kind: "match", match: stored as StoredMatch } : { kind: "damaged" };
}
