import { html, nothing, type TemplateResult } from "lit/html.js";
import { settingsScreen } from "../../app/screens/settings.ts";
import { logo } from "../../app/shell.ts";
import { words } from "../../app/words.ts";
import type { FriendPage } from "../page.ts";
import { now, seats } from "../seats.ts";
import type { Kept } from "../store.ts";
import { friendName, friendWords, outcomeText, timeLeft } from "../words/index.ts";
import { inviteScreen } from "./invite.ts";
import { button, pasteField } from "./parts.ts";
import { seatFile } from "./seat.ts";

const ORDER = ["yours", "theirs", "invited", "over"];

/** Every match of this browser: those that wait for the player first, the most urgent at the top. */
export function lobbyScreen(page: FriendPage): TemplateResult {
  const text = friendWords();
  const urgency = ({ standing }: Kept) => standing.deadline ?? Number.MAX_SAFE_INTEGER;
  const all = seats.all.sort(
    (one, other) =>
      ORDER.indexOf(one.standing.stage) - ORDER.indexOf(other.standing.stage) ||
      urgency(one) - urgency(other) ||
      other.updated - one.updated,
  );
  const isPast = ({ standing, lost }: Kept) => standing.stage === "over" || !!lost;
  const [running, past] = [all.filter((kept) => !isPast(kept)), all.filter(isPast)];
  const list = (some: Kept[]) => html`<ul class="seats">${some.map(item)}</ul>`;
  return html`
    <header><h2 id="screen-title" class="brand">${logo()}${text.title}</h2></header>
    ${running.length ? list(running) : html`<p class="muted">${text.tagline}</p>`}
    ${seats.unreadable ? html`<p class="notice bad">${text.unreadable}</p>` : nothing}
    ${button(text.invite, () => page.go(() => inviteScreen(page)), "primary")}
    ${pasteField(page, text.pasteAny)}
    ${past.length ? html`<details><summary>${text.past} (${past.length})</summary>${list(past)}</details>` : nothing}
    <footer>
      <nav aria-label=${words().navigation}><a href="./">${text.playComputer}</a></nav>
      ${button(words().settings, () => showSettings(page))} ${seatFile(page)}
    </footer>
  `;
}

export function showSettings(page: FriendPage): void {
  page.go(() => settingsScreen(() => page.go(null), nothing));
}

function item({ standing, lost }: Kept): TemplateResult {
  const text = friendWords();
  const { match, stage, terms, score, deadline } = standing;
  const about = [words().variant[terms.rules.variant], words().format(terms.rules)];
  if (!terms.rules.single && stage !== "invited") about.push(score.join("–"));
  const state = lost ? text.lost[lost].title : stage === "over" ? outcomeText(standing) : text.stages[stage];
  return html`<li>
    <a href="#match=${match}" data-stage=${lost ?? stage}>
      <bdi>${stage === "invited" ? text.invitation : friendName(standing)}</bdi>
      <span class="clock">${deadline === null || lost ? nothing : timeLeft(deadline - now())}</span>
      <small>${about.join(" · ")}</small>
      <small class="state">${state}</small>
    </a>
  </li>`;
}
