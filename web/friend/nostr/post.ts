import { seats } from "../seats.ts";
import type { Kept } from "../store.ts";
import { Channel, type ChannelListener } from "./channel.ts";

/** For how long the end of a match, or the offer of another, is repeated to a friend who has not heard it. */
const LINGER_MS = 14 * 24 * 3600 * 1000;

/** Keeps a channel open for each online match that needs one. No other relay is ever contacted. */
export class Post {
  readonly #channels = new Map<string, Channel>();

  constructor(readonly listener: ChannelListener) {}

  channel(match: string): Channel | undefined {
    return this.#channels.get(match);
  }

  /** `shown` is the match on the table, where the friend may yet offer a rematch. */
  update(shown: string | undefined): void {
    const wanted = seats.all.filter((kept) => needsChannel(kept, shown));
    for (const [match, channel] of this.#channels) {
      if (wanted.some(({ standing }) => standing.match === match)) continue;
      const kept = seats.get(match);
      if (kept && !kept.lost) channel.update(kept);
      channel.close();
      this.#channels.delete(match);
    }
    for (const kept of wanted) {
      const channel = this.#channels.get(kept.standing.match) ?? new Channel(kept, this.listener);
      this.#channels.set(kept.standing.match, channel);
      channel.update(kept);
    }
  }
}

function needsChannel({ standing, lost, agreed, rematch, updated }: Kept, shown: string | undefined): boolean {
  if (lost || standing.terms.relays.length === 0) return false;
  if (standing.stage !== "over" || standing.match === shown) return true;
  const hasNews = agreed !== standing.extent || seats.get(rematch)?.standing.stage === "invited";
  return hasNews && Date.now() - updated < LINGER_MS;
}
