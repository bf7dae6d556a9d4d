import type { Event } from "nostr-tools/core";
import { engine, Refused } from "../../../engine/client.ts";
import type { Cause } from "../../../generated/features/friend.ts";
import { now, seats } from "../seats.ts";
import { isOpenInvitation, type Kept } from "../store.ts";
import type { Connection, Mailbox } from "./connection.ts";
import { type Note, seal, sign, unseal, WITHDRAWN } from "./envelope.ts";

/** For a relay that has twice failed to keep an event. It doubles with each further try. */
const REPOST_MS = 30_000;
const ACTIVE_MS = 15 * 60_000;
/** A reaction goes with every post for so long, and the next must wait as long: relays allow few posts a minute. */
const REACTION_MS = 20_000;
const REMEMBERED_EVENTS = 500;
/** Relays cause these, and no player is at fault. */
const HARMLESS: readonly string[] = ["repeated", "stale"] satisfies Cause[];

export type Fault = Cause | "flood";

export interface ChannelListener {
  /** Something from the friend was refused. */
  caught(match: string, fault: Fault): void;
  reacted(match: string, name: string): void;
  changed(): void;
  failed(error: unknown): void;
}

interface Tries {
  count: number;
  latest: number;
}

/** Carries one match over all of its relays. It posts when it has news, and again only to a relay that lacks it. */
export class Channel implements Mailbox {
  readonly match: string;

  #kept: Kept;
  #news: string;
  /** For each relay that has caught up, the posts of the present news. */
  readonly #tries = new Map<Connection, Tries>();
  readonly #seen = new Set<string>();
  #sealed: { text: string; event: Event } | undefined;
  readonly #createdAt = { own: 0, friend: 0 };
  #reaction: Note["reaction"];
  #friendReactedAt: number | undefined;

  constructor(
    kept: Kept,
    readonly connections: Connection[],
    readonly listener: ChannelListener,
  ) {
    this.match = kept.standing.match;
    this.#kept = kept;
    this.#news = this.#gist(this.#note());
  }

  get authors(): string[] | undefined {
    return isOpenInvitation(this.#kept) ? undefined : this.#kept.standing.keys.filter(Boolean);
  }

  get isActive(): boolean {
    return Date.now() - this.#kept.updated < ACTIVE_MS;
  }

  /** If the friend had moved, it would be known here. */
  get isHeard(): boolean {
    return this.connections.some((connection) => connection.isHeard && this.#tries.has(connection));
  }

  /** Call it after any change to the seats. */
  update(kept: Kept): void {
    this.#kept = kept;
    const news = this.#gist(this.#note());
    if (news === this.#news) return;
    this.#news = news;
    for (const connection of this.#tries.keys()) {
      this.#tries.set(connection, { count: 0, latest: 0 });
      if (connection.isHeard) this.#post(connection);
    }
  }

  get canReact(): boolean {
    return this.isHeard && !this.#freshReaction;
  }

  /** It is no news, so it is never posted again, and to a relay that is short of posts it goes only with a move. */
  react(name: string): void {
    if (!this.canReact) return;
    this.#reaction = { name, at: Date.now() };
    for (const connection of this.#tries.keys()) {
      if (connection.isHeard && !connection.outbox.isTight) this.#post(connection);
    }
  }

  /** Asks every relay afresh, and takes in what they hold. Gives the time of each request that was answered. */
  async consult(): Promise<number[]> {
    const times = await Promise.all(this.connections.map((connection) => connection.ask()));
    return times.filter((time) => time !== undefined);
  }

  caughtUp(connection: Connection, stored: Event[], askedAt: number): void {
    this.heard(stored);
    const { standing, agreed } = this.#kept;
    const isHeld = stored.some((event) => this.#tellsNews(event));
    const tries = (!isHeld && this.#tries.get(connection)) || { count: 0, latest: 0 };
    this.#tries.set(connection, tries);
    const isSettled = standing.stage === "over" && agreed === standing.extent && !this.#note().challenge;
    const isDue = tries.count < 2 || Date.now() - tries.latest >= REPOST_MS * 2 ** (tries.count - 2);
    const isPostedSince = askedAt < tries.latest && tries.latest <= Date.now();
    if (isHeld) this.#startClock(standing.extent);
    else if (isDue && !isSettled && !isPostedSince) this.#post(connection);
  }

  heard(events: Event[]): void {
    const notes = events.flatMap((event) => this.#open(event));
    // Of those who accepted an invitation while its host was away, the first comes first.
    notes.sort((one, other) => one.note.since - other.note.since);
    for (const { event, note } of notes) {
      this.#hearReaction(event, note);
      this.#read(event, note).catch((error) => {
        this.#seen.delete(event.id);
        this.listener.failed(error);
      });
    }
  }

  flooded(): void {
    this.#blame(this.#kept.standing.keys[1], "flood");
  }

  get #freshReaction(): Note["reaction"] {
    return this.#reaction && Date.now() - this.#reaction.at < REACTION_MS ? this.#reaction : undefined;
  }

  /** One that a relay held before this page first asked is old. */
  #hearReaction({ pubkey }: Event, { reaction }: Note): void {
    if (!reaction || pubkey !== this.#kept.standing.keys[1] || reaction.at === this.#friendReactedAt) return;
    this.#friendReactedAt = reaction.at;
    if (this.#tries.size) this.listener.reacted(this.match, reaction.name);
  }

  #note(): Note {
    const { standing, agreed, started, rematch } = this.#kept;
    const offer = seats.get(rematch);
    const challenge = offer && isOpenInvitation(offer) ? offer.standing.code : null;
    const { code, extent, sent, stage } = standing;
    const asking = stage === "over" && agreed !== extent;
    return {
      version: 1,
      code,
      sent: sent ?? now(),
      extent,
      asking,
      since: started,
      challenge,
      reaction: this.#freshReaction,
    };
  }

  /** What in a note is worth a post. A receipt is so only at the end: until then, the next move serves as one. */
  #gist({ code, challenge, extent }: Note): string {
    const { standing, lost } = this.#kept;
    return lost ? WITHDRAWN : `${code} ${challenge} ${standing.stage === "over" ? extent : ""}`;
  }

  #tellsNews(event: Event): boolean {
    const { standing, secret, lost } = this.#kept;
    if (event.pubkey !== standing.keys[0]) return false;
    if (lost) return event.content === WITHDRAWN;
    const note = unseal(event, secret, standing.keys[1]);
    return typeof note !== "string" && this.#gist(note) === this.#news;
  }

  #post(connection: Connection): void {
    if (isOpenInvitation(this.#kept)) return;
    let extent = "";
    connection.outbox.put(this.match, {
      pack: () => {
        const present = seats.get(this.match);
        if (!present || present.lost !== this.#kept.lost) return undefined;
        this.#tries.set(connection, { count: (this.#tries.get(connection)?.count ?? 0) + 1, latest: Date.now() });
        extent = this.#kept.standing.extent;
        return this.#event();
      },
      taken: () => this.#startClock(extent),
    });
  }

  #event(): Event | undefined {
    const { standing, secret, lost } = this.#kept;
    const text = lost ? WITHDRAWN : JSON.stringify(this.#note());
    if (this.#sealed?.text === text && this.#sealed.event.created_at >= this.#createdAt.own) return this.#sealed.event;
    const content = lost ? text : seal(text, secret, standing.keys[1]);
    if (!content) return void this.#blame(standing.keys[1], "malformed");
    // A relay keeps the event with the later time, which it counts in whole seconds.
    this.#createdAt.own = Math.max(now(), this.#createdAt.own + 1);
    this.#sealed = { text, event: sign(content, this.#kept, this.#createdAt.own) };
    return this.#sealed.event;
  }

  #startClock(extent: string): void {
    if (this.#kept.standing.sent !== null) return;
    this.#change(({ seat, standing }) =>
      standing.sent === null && standing.extent === extent
        ? engine.ask("friend.posted", { seat, now: now() })
        : undefined,
    );
  }

  #open(event: Event): { event: Event; note: Note }[] {
    const { standing, secret, lost } = this.#kept;
    const isOwn = event.pubkey === standing.keys[0];
    if (isOwn) this.#createdAt.own = Math.max(this.#createdAt.own, event.created_at);
    // One subscription serves all matches, and so lets the friend in one of them write to another.
    if (isOwn || lost || this.#seen.has(event.id) || this.authors?.includes(event.pubkey) === false) return [];
    if (this.#seen.size >= REMEMBERED_EVENTS) this.#seen.clear();
    this.#seen.add(event.id);
    const note = unseal(event, secret, event.pubkey);
    if (typeof note !== "string") return [{ event, note }];
    if (note === "sealed" && !standing.answered && !standing.hosting) {
      // Unless the host has withdrawn the invitation, they are writing to somebody else.
      this.#change(() => ({ lost: event.content === WITHDRAWN ? "withdrawn" : "taken" }));
    } else {
      this.#blame(event.pubkey, note === "sealed" ? "malformed" : note);
    }
    return [];
  }

  async #read({ pubkey, created_at }: Event, { code, sent, extent, challenge }: Note): Promise<void> {
    try {
      if (code) await seats.receive(this.match, code, sent);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (!HARMLESS.includes(error.reason)) return this.#blame(pubkey, error.reason as Cause);
    }
    if (pubkey !== this.#kept.standing.keys[1] || created_at < this.#createdAt.friend) return;
    this.#createdAt.friend = created_at;
    await seats.change(this.match, (kept) => {
      if (kept.standing.stage !== "over") return undefined;
      const [agreed, offer] = [extent === kept.standing.extent ? extent : kept.agreed, challenge ?? undefined];
      return agreed === kept.agreed && offer === kept.challenge ? undefined : { agreed, challenge: offer };
    });
  }

  #change(work: Parameters<typeof seats.change>[1]): void {
    seats.change(this.match, work).catch((error) => this.listener.failed(error));
  }

  /** Anybody may write to an open invitation, and that is not the friend's doing. */
  #blame(author: string, fault: Fault): void {
    if (author && author === this.#kept.standing.keys[1]) this.listener.caught(this.match, fault);
  }
}
