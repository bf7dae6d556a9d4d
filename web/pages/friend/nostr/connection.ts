import type { Event } from "nostr-tools/core";
import type { Filter } from "nostr-tools/filter";
import { Relay } from "nostr-tools/relay";
import { isThrottle } from "./allowance.ts";
import { KIND } from "./envelope.ts";
import { Outbox } from "./outbox.ts";
import { PATIENCE_MS, subscribe } from "./subscription.ts";

const RETRY_MS = { first: 500, longest: 20_000, throttled: 60_000 };
/** A socket may look open and carry nothing, as after a phone has slept. Only asking again shows it. */
const RENEW_MS = { active: 20_000, idle: 120_000 };
const EVENTS_FOR_AN_INVITATION = 20;
const MAX_COMPLAINT_LENGTH = 200;

/** One match, as a relay's connection sees it. */
export interface Mailbox {
  readonly match: string;
  /** Whose events it wants. Undefined for an invitation, to which anybody may write. */
  readonly authors: string[] | undefined;
  /** Somebody is probably waiting on it. */
  readonly isActive: boolean;
  /** The relay has given all that it held of this match when it was asked. The time is in milliseconds. */
  caughtUp(connection: Connection, stored: Event[], askedAt: number): void;
  heard(events: Event[]): void;
  flooded(): void;
}

/** One socket to one relay, with one subscription for all matches: strfry ignores those beyond about twenty. */
export class Connection {
  /** The relay answered the latest request in full. */
  isHeard = false;
  /** The relay's own words for its last refusal. */
  complaint = "";
  readonly outbox: Outbox;

  #mailboxes: Mailbox[] = [];
  #filters: Filter[] = [];
  #relay: Relay | undefined;
  #pause = new AbortController();
  readonly #askers: ((askedAt: number | undefined) => void)[] = [];

  constructor(
    readonly url: string,
    readonly changed: () => void,
  ) {
    this.outbox = new Outbox(url, (event) => this.#publish(event));
  }

  /** The first call connects. With no mailboxes it closes, for good. */
  serve(mailboxes: Mailbox[]): void {
    const [before, isNew] = [JSON.stringify(this.#filters), this.#mailboxes.length === 0];
    this.#mailboxes = mailboxes;
    this.#filters = filtersFor(mailboxes);
    if (isNew) void this.#keepListening();
    else if (JSON.stringify(this.#filters) !== before) this.renew();
  }

  renew(): void {
    this.#pause.abort();
  }

  /** Has the relay give all that it holds again. Says in which second it was asked, or undefined if it did not. */
  ask(): Promise<number | undefined> {
    this.renew();
    return new Promise((resolve) => this.#askers.push(resolve));
  }

  // The library's own reconnection would ask only for events after the last one seen, which loses those of a friend
  // whose clock is behind.
  async #keepListening(): Promise<void> {
    for (let delay = RETRY_MS.first; this.#mailboxes.length; delay = Math.min(2 * delay, RETRY_MS.longest)) {
      const began = performance.now();
      while (this.#mailboxes.length && (await this.#listen()));
      this.isHeard = false;
      this.changed();
      if (performance.now() - began > RETRY_MS.longest) delay = RETRY_MS.first;
      if (this.#askers.length || !this.#mailboxes.length) continue;
      this.#pause = new AbortController();
      await this.#rest(isThrottle(this.complaint) ? RETRY_MS.throttled : delay);
    }
    this.outbox.clear();
    this.#relay?.close();
    for (const asker of this.#askers.splice(0)) asker(undefined);
  }

  /** One subscription, until it is due to be renewed. Says whether it lasted. */
  async #listen(): Promise<boolean> {
    const relay = await this.#connected();
    this.#pause = new AbortController();
    const [mailboxes, askers, askedAt] = [this.#mailboxes, this.#askers.splice(0), Date.now()];
    if (!relay || !mailboxes.length) {
      for (const asker of askers) asker(undefined);
      return false;
    }
    const addressee = (event: Event | undefined) => mailboxes.find(({ match }) => event && isOf(match, event));
    let isLost = false;
    const subscription = subscribe(relay, this.#filters, {
      heard: (event) => addressee(event)?.heard([event]),
      flooded: (event) => addressee(event)?.flooded(),
      lost: (reason) => {
        isLost = true;
        if (relay.connected) this.#complain(reason);
        this.renew();
      },
    });
    const stored = await subscription.stored;
    if (stored) this.#deliver(mailboxes, stored, askedAt);
    for (const asker of askers) asker(stored && Math.floor(askedAt / 1000));
    if (stored) await this.#rest(mailboxes.some(({ isActive }) => isActive) ? RENEW_MS.active : RENEW_MS.idle);
    subscription.close();
    if (!stored && !isLost) relay.close();
    return !!stored && !isLost;
  }

  #deliver(mailboxes: Mailbox[], stored: Event[], askedAt: number): void {
    if (!this.isHeard) this.complaint = "";
    this.isHeard = true;
    for (const mailbox of mailboxes) {
      const own = stored.filter((event) => isOf(mailbox.match, event));
      mailbox.caughtUp(this, own, askedAt);
    }
    this.changed();
  }

  async #connected(): Promise<Relay | undefined> {
    if (this.#relay?.connected) return this.#relay;
    const relay = new Relay(this.url);
    relay.publishTimeout = PATIENCE_MS;
    relay.onnotice = (notice) => this.#complain(String(notice));
    this.#relay = relay;
    return relay.connect({ timeout: PATIENCE_MS }).then(
      () => relay,
      () => undefined,
    );
  }

  async #publish(event: Event): Promise<string | undefined> {
    const relay = this.#relay;
    if (!relay?.connected) return "not connected";
    const refusal = await relay.publish(event).then(
      () => undefined,
      (error) => String(error.message),
    );
    if (refusal === "publish timed out") relay.close();
    if (relay.connected) this.#complain(refusal ?? "");
    return refusal;
  }

  #complain(reason: string): void {
    this.complaint = reason.slice(0, MAX_COMPLAINT_LENGTH);
    this.changed();
  }

  /** Ends early on `renew`. */
  #rest(milliseconds: number): Promise<void> {
    const { signal } = this.#pause;
    return new Promise((resolve) => {
      if (signal.aborted) return resolve();
      signal.addEventListener("abort", () => resolve());
      setTimeout(resolve, milliseconds);
    });
  }
}

const isOf = (match: string, { tags }: Event): boolean => tags.some(([name, value]) => name === "d" && value === match);

function filtersFor(mailboxes: Mailbox[]): Filter[] {
  const open = mailboxes.filter(({ authors }) => !authors).map(({ match }) => match);
  const joined = mailboxes.filter(({ authors }) => authors).map(({ match }) => match);
  const authors = mailboxes.flatMap(({ authors }) => authors ?? []);
  const filters = [
    { kinds: [KIND], "#d": open, limit: EVENTS_FOR_AN_INVITATION * open.length },
    // Some relays keep replaced events, so there is room for more than one of each author's.
    { kinds: [KIND], "#d": joined, authors, limit: 10 * authors.length },
  ];
  return filters.filter(({ limit }) => limit);
}
