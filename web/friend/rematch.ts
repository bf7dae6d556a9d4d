// A rematch is a new match with new keys. Over relays, its invitation travels sealed in the old match's notes.
import { engine } from "../engine/client.ts";
import { seats } from "./seats.ts";
import type { Kept } from "./store.ts";

/** Takes up the friend's offer, or else makes one. Gives the new match, or a code whose terms need a look first. */
export async function rematch(old: Kept): Promise<Kept | string> {
  const { match, terms, names } = old.standing;
  const earlier = seats.get(old.rematch);
  if (earlier && !mustYield(old)) return earlier;
  let next: Kept;
  if (old.challenge) {
    const reading = await engine.ask("friend.read", { text: old.challenge });
    if (JSON.stringify(reading.offer?.terms) !== JSON.stringify(terms)) return old.challenge;
    next = await seats.accept(reading.match, reading.code, names[0]);
  } else {
    next = await seats.invite(terms, names[0]);
  }
  await seats.change(match, () => ({ rematch: next.standing.match }));
  if (earlier) await seats.remove(earlier.standing.match);
  return next;
}

/** Both have offered at once, and the host's offer stands. */
export const mustYield = ({ standing, challenge, rematch }: Kept): boolean =>
  !!challenge && !standing.hosting && seats.get(rematch)?.standing.stage === "invited";
