/** Position IDs, unpacked for drawing. Only what cannot be drawn is refused here: the core judges the rest. */

import { BAR, facing, isPoint, OFF, POINTS, type Seat, type Sides, type Track } from "../board/scene.ts";
import type { VariantName } from "../engine/messages.ts";
import { Mistake, quoted } from "./mistake.ts";

/** The fields of an XGID. */
export interface Setup {
  variant: VariantName;
  sides: Sides;
  cubePower: number;
  owner: Seat | null;
  turn: Seat;
  /** "00" before the roll, two digits, "D" for a double on offer or "B" for a beaver. */
  dice: string;
  score: readonly [number, number];
  rules: number;
  length: number;
  maxCubePower: number;
}

export const GAMES: Record<VariantName, { prefix: string; track: Track; hasBar: boolean; start: string }> = {
  backgammon: { prefix: "XGID", track: "opposed", hasBar: true, start: "-b----E-C---eE---c-e----B-" },
  nardy: { prefix: "NARDY", track: "parallel", hasBar: false, start: "------------o-----------O-" },
};
export const VARIANTS = Object.keys(GAMES) as VariantName[];

const CHECKERS = 15;
const MAX_ID_LENGTH = 200;
const POWER = [/^(\d|1[0-5])$/, "a power of two from 0 to 15"] as const;
const NUMBER = [/^\d{1,5}$/, "a whole number of at most five digits"] as const;
const FIELDS = {
  board: [
    /^[-a-o][-A-Oa-o]{24}[-A-O]$/,
    "26 characters, each '-' or a letter from A to O, with each bar at its own end",
  ],
  cube: POWER,
  owner: [/^(-1|0|1)$/, "1, 0 or -1"],
  turn: [/^-?1$/, "1 or -1"],
  dice: [/^(00|[1-6]{2}|D|B)$/, "00, two digits from 1 to 6, D or B"],
  bottomScore: NUMBER,
  topScore: NUMBER,
  rules: NUMBER,
  length: NUMBER,
  maxCube: POWER,
} as const;
const GNUBG_LABELS = /(?:gnu ?backgammon|gnubg|position) ?id\s*[:=]?|match ?id\s*(?=:)/gi;

const mistake = (problem: string): Mistake => new Mistake("position", problem);

/** A game's name stands for its start, with no cube. */
export const namedGame = (text: string): VariantName | undefined =>
  VARIANTS.find((name) => name === text.trim().toLowerCase());

export const isCrawford = ({ length, rules }: Setup): boolean => length > 0 && rules % 2 === 1;

export function unpackId(given: string): Setup {
  if (given.length > MAX_ID_LENGTH) throw mistake(`longer than ${MAX_ID_LENGTH} characters`);
  const game = namedGame(given);
  if (game) return unpackXgid(`${GAMES[game].prefix}=${GAMES[game].start}:0:0:1:00:0:0:0:0:0`);
  const text = given.replace(GNUBG_LABELS, "").trim();
  if (!text) throw mistake("nothing was given");
  return text.includes("=") || text.split(":").length > 2 ? unpackXgid(text) : unpackGnubgId(text);
}

export function packId(setup: Setup): string {
  const { prefix, track } = GAMES[setup.variant];
  const [bottom, top] = setup.sides;
  const letter = (own = 0, theirs = 0) => (own || theirs ? String.fromCharCode(own ? 64 + own : 96 + theirs) : "-");
  const points = POINTS.map((point) => letter(bottom[point], top[facing(track, point)]));
  const board = [letter(0, top[BAR]), ...points, letter(bottom[BAR])].join("");
  const sign = (seat: Seat | null) => (seat === null ? 0 : 1 - 2 * seat);
  const { cubePower, owner, turn, dice, score, rules, length, maxCubePower } = setup;
  return `${prefix}=${[board, cubePower, sign(owner), sign(turn), dice, ...score, rules, length, maxCubePower].join(":")}`;
}

function unpackXgid(text: string): Setup {
  const split = text.lastIndexOf("=");
  const prefix = text.slice(0, Math.max(split, 0)).trim() || "XGID";
  const variant = VARIANTS.find((name) => GAMES[name].prefix === prefix.toUpperCase());
  if (!variant) throw mistake(`expected XGID= or NARDY=, found ${quoted(prefix)}`);
  const values = text
    .slice(split + 1)
    .split(":")
    .map((value) => value.trim());
  const fields = Object.entries(FIELDS);
  if (values.length !== fields.length) throw mistake(`expected ${fields.length} fields, found ${values.length}`);
  for (const [index, [name, [pattern, expected]]] of fields.entries()) {
    const value = values[index] ?? "";
    if (!pattern.test(value)) throw mistake(`${name}: expected ${expected}; found ${quoted(value)}`);
  }

  const [board = "", cube, owner, turn, dice = "", bottomScore, topScore, rules, length, maxCube] = values;
  const { track, hasBar } = GAMES[variant];
  if (!hasBar && (board[0] !== "-" || board[BAR] !== "-")) throw mistake(`${variant} has no bar`);
  const count = (index: number, letters: string) => letters.indexOf(board[index] ?? "-") + 1;
  const spots = [...POINTS, BAR];
  return {
    variant,
    sides: [
      sideOf(spots.map((point) => count(point, "ABCDEFGHIJKLMNO"))),
      sideOf(spots.map((point) => count(isPoint(point) ? facing(track, point) : 0, "abcdefghijklmno"))),
    ],
    cubePower: Number(cube),
    owner: owner === "0" ? null : owner === "1" ? 0 : 1,
    turn: turn === "1" ? 0 : 1,
    dice,
    score: [Number(bottomScore), Number(topScore)],
    rules: Number(rules),
    length: Number(length),
    maxCubePower: Number(maxCube),
  };
}

function unpackGnubgId(text: string): Setup {
  // A Position ID alone is a session with the bottom player to roll.
  const [positionId = "", matchId = "cAkAAAAAAAAE"] = text.split(":").map((part) => part.trim());
  const counts = bitsOf(positionId, 14, "an XGID=…, a NARDY=… or a GNU Backgammon ID")
    .split("0")
    .map((run) => run.length);
  if (counts.length <= 2 * BAR || counts.slice(2 * BAR).some(Boolean)) {
    throw mistake("its checkers do not fit two players' 24 points and bars");
  }
  const [waiting, moving] = [sideOf(counts.slice(0, BAR)), sideOf(counts.slice(BAR, 2 * BAR))];
  if (POINTS.some((point) => waiting[point] && moving[facing("opposed", point)])) {
    throw mistake("both players have checkers on one point");
  }

  const match = bitsOf(matchId, 12, "a Match ID");
  const field = (start: number, width = 1) => Number.parseInt(reversed(match.slice(start, start + width)), 2);
  const owner = ([1, 0, undefined, null] as const)[field(4, 2)];
  const dice = field(12) ? "D" : `${field(15, 3)}${field(18, 3)}`;
  if (owner === undefined || !FIELDS.dice[0].test(dice)) throw mistake("its Match ID has impossible dice or cube");
  const [turn, length] = [field(6) ? 0 : 1, field(21, 15)] as const;
  return {
    variant: "backgammon",
    sides: turn === 0 ? [moving, waiting] : [waiting, moving],
    cubePower: field(0, 4),
    owner,
    turn,
    dice,
    score: [field(51, 15), field(36, 15)],
    rules: length ? field(7) : 1 - field(66),
    length,
    maxCubePower: 6,
  };
}

const reversed = (text: string): string => [...text].reverse().join("");

/** As ones and zeros, the lowest first. */
function bitsOf(base64: string, length: number, expected: string): string {
  if (base64.length !== length || /[^A-Za-z0-9+/]/.test(base64)) {
    throw mistake(`expected ${expected}; found ${quoted(base64)}`);
  }
  return [...atob(base64)].map((byte) => reversed(byte.charCodeAt(0).toString(2).padStart(8, "0"))).join("");
}

/** From the counts on points 1 to 24 and the bar. */
function sideOf(counts: number[]): number[] {
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (total > CHECKERS) throw mistake(`a player has ${total} checkers, more than ${CHECKERS}`);
  return counts.toSpliced(OFF, 0, CHECKERS - total);
}
