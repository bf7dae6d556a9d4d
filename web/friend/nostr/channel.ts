import type { Event } from "nostr-tools/core";
import type { Filter } from "nostr-tools/filter";
import { engine, Refused } from "../../engine/client.ts";
import type { Cause } from "../../engine/features/friend.ts";
import { CLOCKS } from "../profile.ts";
import { now, seats } from "../seats.ts";
import type { Kept } from "../store.ts";
import { KIND, type Note, seal, unseal } from "./envelope.ts";
import { Feed, type FeedListener } from "./feed.ts";

const RESEND_MS = { first: 4_000, live: 15_000, longest: 300_000 };
/** A receipt waits this long for a move to carry it, since relays limit how often one may write. */
const RECEIPT_MS = 2_000;
const REMEMBERED_EVENTS = 500;
/** Relays cause these, and no player is at fault. */
const HARMLESS: readonly string[] = ["repeated", "stale"] satisfies Cause[];

export type Fault = Cause | "flood";

export interface ChannelListener {
  /** Something from the friend was refused. */
  caught(match: string, fault: Fault): void;
  changed(): void;
  failed(error: unknown): void;
}

/** Carries one match over all of its relays, and says everything again until the friend has it. */
export class Channel implements FeedListener {
  feeds: Feed[] = [];

  #kept: Kept;
  #listening = new AbortController();
  readonly #seen = new Set<string>();
  readonly #greeted = new WeakSet<Feed>();
  #said = "";
  #createdAt = 0;
  #resend: ReturnType<typeof setTimeout> | undefined;
  #receipt: ReturnType<typeof setTimeout> | undefined;

  constructor(
    kept: Kept,
    readonly listener: ChannelListener,
  ) {
    this.#kept = kept;
    this.#listen();
  }

  /** Call it after any change to the seats. */
  update(kept: Kept): void {
    const hasJoined = kept.standing.keys[1] !== this.#kept.standing.keys[1];
    this.#kept = kept;
    if (hasJoined) this.#listen();
    const { code, challenge } = this.#note();
    if (this.#said === `${code} ${challenge}`) return;
    this.#said = `${code} ${challenge}`;
    this.#insist(RESEND_MS.first);
  }

  close(): void {
    if (this.#receipt) this.#post();
    clearTimeout(this.#resend);
    this.#listening.abort();
  }

  filter(): Filter {
    const { match, keys } = this.#kept.standing;
    // This seat's own event tells which time stamp the next one has to beat.
    return { kinds: [KIND], "#d": [match], limit: 20, ...(keys[1] && { authors: keys }) };
  }

  heard(events: Event[]): void {
    const notes = events.flatMap((event) => this.#open(event));
    // Of those who accepted an invitation while its host was away, the first comes first.
    notes.sort((one, other) => one.note.since - other.note.since);
    for (const { author, note } of notes) this.#read(author, note).catch((error) => this.listener.failed(error));
  }

  flooded(): void {
    this.#blame(this.#kept.standing.keys[1], "flood");
  }

  changed(feed: Feed): void {
    // A relay that has just come back may have forgotten everything.
    if (feed.liveSince && !this.#greeted.has(feed)) this.#post([feed]);
    if (feed.liveSince) this.#greeted.add(feed);
    else this.#greeted.delete(feed);
    this.listener.changed();
  }

  #listen(): void {
    this.#listening.abort();
    this.#listening = new AbortController();
    this.feeds = this.#kept.standing.terms.relays.map((url) => new Feed(url, this, this.#listening.signal));
  }

  #note(): Note {
    const { standing, agreed, started, rematch } = this.#kept;
    const offer = seats.get(rematch)?.standing;
    const challenge = offer?.stage === "invited" ? offer.code : null;
    const { code, extent, sent } = standing;
    return { version: 1, code, sent: sent ?? now(), extent, asking: agreed !== extent, since: started, challenge };
  }

  #insist(delay: number): void {
    this.#post();
    clearTimeout(this.#resend);
    const longest = this.#kept.standing.terms.clock === CLOCKS.live ? RESEND_MS.live : RESEND_MS.longest;
    this.#resend = setTimeout(() => {
      const { asking, challenge } = this.#note();
      if (asking || challenge || this.#kept.standing.sent === null) this.#insist(Math.min(2 * delay, longest));
    }, delay);
  }

  #post(feeds = this.feeds): void {
    if (feeds === this.feeds) {
      clearTimeout(this.#receipt);
      this.#receipt = undefined;
    }
    const { match, keys, extent } = this.#kept.standing;
    if (!keys[1] || !feeds.some((feed) => feed.liveSince)) return;
    // A relay keeps the event with the later time, which it counts in whole seconds.
    this.#createdAt = Math.max(now(), this.#createdAt + 1);
    const event = seal(this.#note(), this.#kept, this.#createdAt);
    if (!event) {
      this.#blame(keys[1], "malformed");
      return;
    }
    const startClock = async (taken: boolean) => {
      if (!taken || this.#kept.standing.sent !== null) return;
      await seats.change(match, ({ seat, standing }) =>
        standing.sent === null && standing.extent === extent
          ? engine.ask("friend.posted", { seat, now: now() })
          : undefined,
      );
    };
    for (const feed of feeds) {
      feed
        .publish(event)
        .then(startClock)
        .catch((error) => this.listener.failed(error));
    }
  }

  #open(event: Event): { author: string; note: Note }[] {
    const { standing } = this.#kept;
    if (event.pubkey === standing.keys[0]) this.#createdAt = Math.max(this.#createdAt, event.created_at);
    if (event.pubkey === standing.keys[0] || this.#seen.has(event.id)) return [];
    if (this.#seen.size >= REMEMBERED_EVENTS) this.#seen.clear();
    this.#seen.add(event.id);
    const note = unseal(event, this.#kept);
    if (typeof note !== "string") return [{ author: event.pubkey, note }];
    if (note === "sealed" && !standing.answered && !standing.hosting) {
      // The host is writing to somebody else.
      seats.change(standing.match, () => ({ lost: "taken" })).catch((error) => this.listener.failed(error));
    } else {
      this.#blame(event.pubkey, note === "sealed" ? "malformed" : note);
    }
    return [];
  }

  async #read(author: string, { code, sent, extent, asking, challenge }: Note): Promise<void> {
    const { match } = this.#kept.standing;
    try {
      if (code) await seats.receive(match, code, sent);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (!HARMLESS.includes(error.reason)) return this.#blame(author, error.reason as Cause);
    }
    if (author !== this.#kept.standing.keys[1]) return;
    if (asking) this.#receipt ??= setTimeout(() => this.#post(), RECEIPT_MS);
    await seats.change(match, (kept) => {
      const agreed = extent === kept.standing.extent ? extent : kept.agreed;
      const offer = (kept.standing.stage === "over" && challenge) || kept.challenge;
      return agreed === kept.agreed && offer === kept.challenge ? undefined : { agreed, challenge: offer };
    });
  }

  /** Anybody may write to an open invitation, and that is not the friend's doing. */
  #blame(author: string, fault: Fault): void {
    const { match, keys } = this.#kept.standing;
    if (author && author === keys[1]) this.listener.caught(match, fault);
  }
}
