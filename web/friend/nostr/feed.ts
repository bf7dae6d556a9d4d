import type { AbstractRelay } from "nostr-tools/abstract-relay";
import type { Event } from "nostr-tools/core";
import type { Filter } from "nostr-tools/filter";
import { SimplePool } from "nostr-tools/pool";

const PATIENCE_MS = 10_000;
const RETRY_MS = { first: 500, longest: 20_000 };
/** Honest play stays far below this, even at the speed of a test. */
const FLOOD = { events: 100, withinMs: 5_000 };

// One connection to each relay, shared by all matches. The library's own reconnection would ask only for events
// after the last one seen, which loses those of a friend whose clock is behind.
const pool = new SimplePool({ enablePing: true, enableReconnect: false });

export interface FeedListener {
  filter(): Filter;
  /** First all that the relay had stored, then each new event alone. */
  heard(events: Event[]): void;
  flooded(): void;
  changed(feed: Feed): void;
}

/** One match's subscription at one relay, renewed for as long as the signal lasts. */
export class Feed {
  /** When the relay finished giving its stored events. Undefined while it is out of reach. */
  liveSince: number | undefined;
  /** The relay's own words for its last refusal. */
  complaint = "";

  #relay: AbstractRelay | undefined;

  constructor(
    readonly url: string,
    readonly listener: FeedListener,
    readonly signal: AbortSignal,
  ) {
    void this.#keepListening();
  }

  /** Whether the relay took it. */
  async publish(event: Event): Promise<boolean> {
    const relay = this.#relay;
    if (!relay?.connected) return false;
    const complaint = await relay.publish(event).then(
      () => undefined,
      (error) => String(error.message),
    );
    // After a phone has slept, a socket may look open and carry nothing.
    if (complaint === "publish timed out") relay.close();
    if (this.complaint !== (complaint ?? "")) {
      this.complaint = complaint?.slice(0, 200) ?? "";
      this.listener.changed(this);
    }
    return complaint === undefined;
  }

  async #keepListening(): Promise<void> {
    for (let delay = RETRY_MS.first; !this.signal.aborted; delay = Math.min(2 * delay, RETRY_MS.longest)) {
      const relay = await pool.ensureRelay(this.url, { connectionTimeout: PATIENCE_MS }).catch(() => undefined);
      const began = performance.now();
      if (relay?.connected && !this.signal.aborted) await this.#listen(relay);
      if (performance.now() - began > RETRY_MS.longest) delay = RETRY_MS.first;
      await rest(delay);
    }
  }

  /** Until the relay says CLOSED, the connection drops, or there is a flood. */
  #listen(relay: AbstractRelay): Promise<void> {
    relay.publishTimeout = PATIENCE_MS;
    const ended = new AbortController();
    let stored: Event[] | undefined = [];
    let spell = { began: 0, events: 0 };
    const count = () => {
      if (performance.now() - spell.began > FLOOD.withinMs) spell = { began: performance.now(), events: 0 };
      if (++spell.events <= FLOOD.events) return;
      subscription.close("flood");
      this.listener.flooded();
    };
    const subscription = relay.subscribe([this.listener.filter()], {
      eoseTimeout: PATIENCE_MS,
      oninvalidevent: count,
      onevent: (event) => {
        count();
        if (stored) stored.push(event);
        else this.listener.heard([event]);
      },
      oneose: () => {
        if (ended.signal.aborted) return;
        this.listener.heard(stored ?? []);
        stored = undefined;
        this.#become(relay);
      },
      onclose: (reason) => {
        if (ended.signal.aborted) return;
        ended.abort();
        if (relay.connected) this.complaint = String(reason).slice(0, 200);
        this.#become(undefined);
      },
    });
    this.signal.addEventListener("abort", () => subscription.close(), { signal: ended.signal });
    return new Promise((resolve) => ended.signal.addEventListener("abort", () => resolve()));
  }

  #become(relay: AbstractRelay | undefined): void {
    this.#relay = relay;
    this.liveSince = relay && Date.now();
    this.listener.changed(this);
  }
}

/** Ends early when the network or the player comes back. */
function rest(milliseconds: number): Promise<void> {
  const over = new AbortController();
  const { signal } = over;
  setTimeout(() => over.abort(), milliseconds);
  addEventListener("online", () => over.abort(), { signal });
  document.addEventListener("visibilitychange", () => over.abort(), { signal });
  return new Promise((resolve) => signal.addEventListener("abort", () => resolve()));
}
