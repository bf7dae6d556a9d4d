import type { CustomLevel, LevelName, Seat } from "../engine/messages.ts";
import type { Preferences } from "./preferences.ts";

export type Player = "human" | LevelName | CustomLevel;
export type Players = readonly [Player, Player];

/** How the wording refers to a player: by colour only when "you" would be ambiguous. */
export type Who = "you" | "bot" | "light" | "dark";

export const lightSeat = ({ colour }: Preferences): Seat => (colour === "light" ? 0 : 1);

export function who(players: Players, seat: Seat, preferences: Preferences): Who {
  const isHuman = players.map((player) => player === "human");
  if (isHuman[0] !== isHuman[1]) return isHuman[seat] ? "you" : "bot";
  return seat === lightSeat(preferences) ? "light" : "dark";
}
