import { html, nothing, type TemplateResult } from "lit/html.js";
import { SEATS } from "../../board/scene.ts";
import type { Result, Seat } from "../../engine/messages.ts";
import type { Match } from "../../table/match.ts";
import { who } from "../../table/players.ts";
import type { Game } from "../game.ts";
import { preferences } from "../settings.ts";
import { words } from "../words.ts";
import { secrets } from "./fairness.ts";
import { type Go, heading } from "./parts.ts";

export function resultScreen(
  game: Game,
  { view, players }: Match,
  result: Result,
  go: Go,
  added: unknown,
): TemplateResult {
  const text = words();
  const { table } = text;
  const { rules, matchOver, score, fairness } = view;
  const player = (seat: Seat) => who(players, seat, preferences());
  const title = matchOver && !rules.single ? table.winsMatch : table.wins;
  const playOn = () => {
    go(null);
    if (matchOver) game.rematch();
    else game.table.act({ kind: "next" });
  };
  const tally = SEATS.map((seat) => html`<div><dt>${table.name(player(seat))}</dt><dd>${score[seat]}</dd></div>`);
  return html`
    ${heading(title(player(result.winner)), go)}
    <p class="muted">${table.outcome(rules.variant, result)} · ${table.points(result.points)}</p>
    <dl class="tally">${tally}</dl>
    <button class="primary" autofocus @click=${playOn}>${matchOver ? text.rematch : table.controls.next}</button>
    ${matchOver ? html`<button @click=${() => go("new")}>${text.newGame}</button>` : nothing}
    ${added}
    ${fairness ? html`<details><summary>${text.fairness.title}</summary><div>${secrets(fairness)}</div></details>` : nothing}
  `;
}
