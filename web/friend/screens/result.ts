import { html, nothing, type TemplateResult } from "lit/html.js";
import { words } from "../../app/words.ts";
import { historyId } from "../filing.ts";
import { seats } from "../seats.ts";
import type { Sitting } from "../sitting.ts";
import { friendName, friendWords, outcomeText } from "../words/index.ts";
import { button, heading, sharing } from "./parts.ts";

export function resultScreen(sitting: Sitting): TemplateResult {
  const { page, kept } = sitting;
  const [text, { table }] = [friendWords(), words()];
  const { standing } = kept;
  const { score, outcome, code, terms, hasLastWord } = standing;
  const result = outcome?.how === "played" && page.table.match?.view.result;
  return html`
    ${heading(outcomeText(standing), page)}
    ${result ? html`<p class="muted">${table.outcome(terms.rules.variant, result)} · ${table.points(result.points)}</p>` : nothing}
    ${outcome?.how === "disputed" ? html`<p class="muted">${text.disputed}</p>` : nothing}
    <dl class="tally">
      <div><dt>${table.name("you")}</dt><dd>${score[0]}</dd></div>
      <div><dt><bdi>${friendName(standing)}</bdi></dt><dd>${score[1]}</dd></div>
    </dl>
    ${sitting.isByLinks && hasLastWord && code ? html`<p>${text.sendLast}</p>${sharing(page, code)}` : nothing}
    ${kept.challenge && !kept.rematch ? html`<p>${text.challenged}</p>` : nothing}
    ${rematchButton(sitting)}
    ${kept.filed ? html`<a class="button" href="review.html?match=${historyId(kept)}">${text.review}</a>` : nothing}
    ${button(text.allMatches, () => page.lobby())}
  `;
}

export function rematchButton({ page, kept, isByLinks }: Sitting, slot?: string): TemplateResult {
  const text = friendWords();
  const isOffered = !isByLinks && seats.get(kept.rematch)?.standing.stage === "invited";
  const label = isOffered
    ? text.rematchOffered
    : kept.challenge && !kept.rematch
      ? text.acceptRematch
      : words().rematch;
  const press = (event: MouseEvent) => event.detail < 2 && !page.busy && page.attempt(() => page.rematch(kept));
  return html`<button slot=${slot ?? nothing} class=${isByLinks && !slot ? "" : "primary"} ?disabled=${isOffered} @click=${press}>
    ${label}
  </button>`;
}
