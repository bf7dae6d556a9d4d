/** A seat lives in one browser. These screens explain that, and move it to another. */

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { FriendPage } from "../page.ts";
import { seats } from "../seats.ts";
import { linkTo } from "../site.ts";
import type { Sitting } from "../sitting.ts";
import type { Kept } from "../store.ts";
import { friendWords } from "../words/index.ts";
import { button, copy, copyButton, heading, linkField, pasteField } from "./parts.ts";

const MAX_FILE_BYTES = 10_000_000;

/** A turn has opened in a browser that does not hold its seat, as a messenger's own does not. */
export function noSeatScreen(page: FriendPage, code: string): TemplateResult {
  const text = friendWords();
  const goOn = () => page.take(code);
  return html`
    ${heading(text.noSeat.title, page)}
    <p>${text.noSeat.why}</p>
    <p class="muted">${text.noSeat.goThere}</p>
    ${linkField(linkTo(code))} ${copyButton(page, text.copyLink, linkTo(code), "primary")}
    <p class="muted">${text.noSeat.bringHere}</p>
    ${pasteField(page, text.pasteSeat, goOn)}
    <footer>${seatFile(page, goOn)}</footer>
  `;
}

export function moveScreen({ page, kept }: Sitting): TemplateResult {
  const text = friendWords();
  return html`${heading(text.moveSeat, page)}<p>${text.moveHelp}</p>${handOver(page, kept)}`;
}

export function lostScreen(page: FriendPage, kept: Kept): TemplateResult {
  const text = friendWords();
  const { title, why } = text.lost[kept.lost ?? "moved"];
  const takeBack = () => page.attempt(() => seats.change(kept.standing.match, () => ({ lost: undefined })));
  const moved = html`${handOver(page, kept)} ${pasteField(page, text.pasteSeat)}
    ${button(text.takeBack, () => confirm(text.takeBackQuestion) && takeBack())}`;
  return html`${heading(title, page)}<p>${why}</p>${kept.lost === "moved" ? moved : nothing}${removeButton(page, kept)}`;
}

export function removeButton(page: FriendPage, { standing }: Kept): TemplateResult {
  const text = friendWords();
  return button(text.remove, () => confirm(text.removeQuestion) && page.attempt(() => seats.remove(standing.match)));
}

export function seatFile(page: FriendPage, then?: () => Promise<void>): TemplateResult {
  const open = (event: Event) => {
    const input = event.target as HTMLInputElement;
    const [file] = input.files ?? [];
    input.value = ""; // Or the same file could not be picked twice.
    if (!file) return;
    if (file.size > MAX_FILE_BYTES) page.notify((words) => words.causes["too-long"]);
    else page.attempt(async () => page.open(await seats.adopt(await file.text())).then(then));
  };
  const pick = () => page.dialog.querySelector<HTMLElement>("[type=file]")?.click();
  return html`${button(friendWords().openSeatFile, pick)}<input type="file" accept=".json" hidden @change=${open} />`;
}

/** From then on this browser stands still, so that the two never sign different entries. */
function handOver(page: FriendPage, { seat, standing }: Kept): TemplateResult {
  const text = friendWords();
  const leave = () => seats.change(standing.match, () => ({ lost: "moved" }));
  const save = () => {
    const href = URL.createObjectURL(new Blob([seat], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: `sheshbesh-seat-${standing.match}.json` }).click();
    page.attempt(leave);
  };
  return html`<div class="pair">
    ${button(text.copySeat, () => page.attempt(async () => (await copy(page, seat)) && leave()))}
    ${button(text.saveSeat, save)}
  </div>`;
}
