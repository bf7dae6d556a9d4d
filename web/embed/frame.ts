/** embed.html: one board for an iframe, with the attributes in its address and its events sent to the parent. */

import { ATTRIBUTES } from "./attributes.ts";
import { EVENTS } from "./events.ts";
import "./index.ts";

const query = new URLSearchParams(location.search);
const board = document.createElement("sheshbesh-board");
for (const name of ATTRIBUTES) {
  const value = query.get(name);
  // A GNU Backgammon ID may hold a plus, which an address turns into a space.
  const isGnubgId = name === "position" && /^[\w /+]{14}(:[\w /+]{12})?$/.test(value ?? "");
  if (value !== null) board.setAttribute(name, isGnubgId ? value.replaceAll(" ", "+") : value);
}
document.documentElement.dataset.appearance = query.get("appearance") ?? "light";

// Any page may listen: an event tells only of this board, whose content that page chose itself.
for (const type of EVENTS) board.addEventListener(type, ({ detail }) => parent.postMessage({ type, detail }, "*"));
document.querySelector("main")?.append(board);
