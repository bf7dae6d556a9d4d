import type { Words } from "words:table";
import { LEVELS } from "../generated/ladder.ts";
import type { Result, Rules, VariantName } from "../generated/messages.ts";
import type { Player } from "./players.ts";
import { followingGame } from "./series.ts";

export const formatName = (words: Words, { single, length }: Rules): string =>
  single ? words.single : length ? words.matchTo({ length }) : words.session;

/** Of the game being played, which a tavli match may call by its Greek name. */
export function gameName(words: Words, { variant, series }: Pick<Rules, "variant" | "series">): string {
  const greek: Partial<Record<VariantName, string>> = series ? words.inTavli : {};
  return greek[variant] ?? words.games[variant];
}

/** Undefined unless the match changes game. */
export function followingName(words: Words, rules: Rules): string | undefined {
  return rules.series && gameName(words, { ...rules, variant: followingGame(rules) });
}

export function nextGameLabel(words: Words, rules: Rules): string {
  const game = followingName(words, rules);
  return game ? words.nextGame({ game }) : words.controls.next;
}

/** Four rungs of the ladder have a word, and the rest a number. */
export function levelName(words: Words, level: Exclude<Player, "human">): string {
  if (typeof level !== "string") return words.customLevel;
  const named: Record<string, string> = words.levels;
  return named[level] ?? words.rung({ number: LEVELS.indexOf(level) + 1 });
}

export function outcomeName(words: Words, variant: VariantName, { winner, how, value }: Result): string {
  const { dropped, resigned, played } = words.outcomes;
  if (how === "time") return words.outcomes.time;
  if (how === "mother") return winner === null ? words.outcomes.mothers : words.outcomes.mother;
  if (how === "dropped") return dropped;
  return how === "resigned" ? resigned({ loss: words.losses[variant]({ value }) }) : played[variant]({ value });
}

/** How a game ended, and for how much. */
export function resultLine(words: Words, variant: VariantName, result: Result): string {
  const outcome = outcomeName(words, variant, result);
  return result.winner === null ? outcome : `${outcome} · ${words.points({ count: result.points })}`;
}
