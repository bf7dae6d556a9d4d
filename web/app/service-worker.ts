// Keeps one whole release for offline use. A new release installs beside it and takes over only after every tab of
// the old one has closed, so no game is interrupted and no page sees files of both.
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

declare const PRECACHE: PrecacheEntry[];
declare const clients: { claim(): Promise<void> };

precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/./] });

// The first visit's page has yet to load the other game's nets, and may be offline by then.
addEventListener("activate", () => void clients.claim());
