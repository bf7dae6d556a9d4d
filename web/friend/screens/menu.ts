import { html, nothing, type TemplateResult } from "lit/html.js";
import { words } from "../../app/words.ts";
import type { ResignAction } from "../../engine/messages.ts";
import type { Feed } from "../nostr/feed.ts";
import { seats } from "../seats.ts";
import type { Sitting } from "../sitting.ts";
import { friendWords, termsText } from "../words/index.ts";
import { showSettings } from "./lobby.ts";
import { button, heading, relayNames } from "./parts.ts";
import { resultScreen } from "./result.ts";
import { moveScreen, removeButton } from "./seat.ts";
import { sendScreen } from "./send.ts";

export function menuScreen(sitting: Sitting): TemplateResult {
  const { page, kept } = sitting;
  const [text, app] = [friendWords(), words()];
  const { stage, code, terms, answered } = kept.standing;
  const leadsTo = (label: string, screen: (sitting: Sitting) => unknown) =>
    button(label, () => page.go(() => screen(sitting)));
  const feeds = page.post.channel(sitting.match)?.feeds;
  return html`
    ${heading(app.menu, page)}
    <p class="muted">${termsText(terms)}</p>
    <div class="list">
      ${button(text.allMatches, () => page.lobby())}
      ${stage === "over" ? leadsTo(text.result, resultScreen) : leadsTo(app.resign, resignScreen)}
      ${code && stage !== "yours" ? leadsTo(text.sendAsLink, sendScreen) : nothing}
      ${leadsTo(text.moveSeat, moveScreen)}
      ${button(app.settings, () => showSettings(page))}
      ${stage === "over" || !answered ? removeButton(page, kept) : nothing}
    </div>
    ${feeds ? html`<h3>${text.relays}</h3><ul class="relays">${feeds.map(relay)}</ul>` : nothing}
  `;
}

function relay({ url, liveSince, complaint }: Feed): TemplateResult {
  const { relayStates } = friendWords();
  const state = complaint ? "refusing" : liveSince ? "connected" : "unreachable";
  return html`<li data-state=${state}>
    ${relayNames([url])} <span class="muted">${relayStates[state]}${complaint && html`: <bdi>${complaint}</bdi>`}</span>
  </li>`;
}

/** A game can be resigned in one's own turn, by agreement. The whole match can be given up at any time. */
function resignScreen({ page, match }: Sitting): TemplateResult {
  const [text, app] = [friendWords(), words()];
  const view = page.table.match?.awaits ? page.table.match.view : undefined;
  const offers = view?.actions.filter((action) => action.kind === "resign").filter(({ seat }) => seat === 0) ?? [];
  const offer = (action: ResignAction) =>
    view &&
    button(app.resignFor(app.table.loss(view.rules.variant, action.value)), () => {
      page.go(null);
      page.table.act(action);
    });
  const concede = () => confirm(text.concedeQuestion) && page.attempt(() => seats.end(match, "concede"));
  return html`
    ${heading(app.resign, page)}
    <p class="muted">${offers.length ? app.resignQuestion : text.resignInTurn}</p>
    <div class="list">${offers.map(offer)} ${button(text.concede, concede)}</div>
  `;
}
