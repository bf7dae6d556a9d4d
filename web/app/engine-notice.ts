import { html, nothing } from "lit/html.js";
import { engine } from "../engine/client.ts";
import { language } from "./settings.ts";

const en = {
  loading: "Loading",
  download: "A download failed. Check the connection.",
  crash: "The game's engine stopped.",
  retry: "Try again",
};

const ru: typeof en = {
  loading: "Загрузка",
  download: "Не удалось загрузить файл. Проверьте соединение.",
  crash: "Игровой движок остановился.",
  retry: "Повторить",
};

/** For pages that need Python only now and then: its progress, or its failure with a way to retry. */
export function engineNotice() {
  const words = { en, ru }[language()];
  const { status } = engine;
  if (status.kind === "loading")
    return html`<progress aria-label=${words.loading} value=${status.fraction}></progress>`;
  if (status.kind !== "failed") return nothing;
  return html`<p class="notice bad row">
    ${words[status.cause]} <button @click=${() => engine.retry()}>${words.retry}</button>
  </p>`;
}
