/** embed.js. All that a diagram needs is here, and the rest is loaded by the first board that is more than one. */

import { SheshbeshBoard } from "./element.ts";

// A page may include the script twice, under two addresses.
if (!customElements.get("sheshbesh-board")) customElements.define("sheshbesh-board", SheshbeshBoard);

export { SheshbeshBoard };
