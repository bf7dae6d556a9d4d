// Imported files, reviews and their verdicts. A change to what is stored needs a new VERSION, a step that upgrades
// the old one, and a new fixture in tests/data/history/.
import type { Decision, Heading, Rating, Verdict } from "../../engine/features/coach.ts";
import type { Seat } from "../../engine/messages.ts";
import { date, either, flag, isObject, list, number, oneOf, shape, text } from "./checks.ts";
import { askToPersist, database } from "./database.ts";
import { rules } from "./format.ts";
import { verdictsOf } from "./history.ts";

export const VERSION = 1;

export interface MatchFile {
  name: string;
  text: string;
}

/** What is known of a match without its moves. It stays small, since it is written after every verdict. */
export interface Review {
  version: typeof VERSION;
  id: string;
  imported: boolean;
  /** When the match was played, in milliseconds since 1970. */
  played: number;
  heading: Heading;
  /** The seat of this device's owner, whose rating is charted and whose blunders are practised. */
  me: Seat | null;
  helped: boolean;
  plies: number;
  paused: boolean;
  /** So many of the match's `total` decisions are judged, from the first on. */
  done: number;
  total: number;
  ratings: [Rating | null, Rating | null];
}

export interface StoredVerdict {
  review: string;
  /** Its place among the match's decisions. */
  index: number;
  decision: Decision;
  verdict: Verdict;
  /** Only a blunder has these: when to practise it next, and how many times running it was put right. */
  due?: number;
  streak?: number;
}

const optional = (check: (value: unknown) => boolean) => either(oneOf(null), check);
const tally = shape({ decisions: number, lost: number, errors: number, blunders: number, rating: optional(number) });
const reviewShape = shape({
  version: oneOf(VERSION),
  id: text,
  imported: flag,
  played: date,
  heading: shape({ rules, players: list(text, 2), score: list(number, 2) }),
  me: oneOf(0, 1, null),
  plies: oneOf(0, 1, 2, 3),
  done: number,
  total: number,
  ratings: list(optional(shape({ overall: tally, checker: tally, cube: tally, luck: number })), 2),
});
const chances = list(number, 6);
const candidate = shape({ notation: text, steps: list(isObject), equity: number, chances });
const verdictShape = shape({
  review: text,
  index: number,
  decision: shape({ position: text, seat: oneOf(0, 1) }),
  verdict: shape({
    win: number,
    play: optional(shape({ lost: number, plays: list(candidate), facts: list(shape({ points: list(number) })) })),
    cube: optional(shape({ lost: number, advice: shape({ equities: list(Array.isArray), chances }) })),
  }),
});

const isReview = (value: unknown): value is Review => reviewShape(value);
const isVerdict = (value: unknown): value is StoredVerdict => verdictShape(value);
const isFile = (value: unknown): value is MatchFile => shape({ name: text, text })(value);
const isNewer = (value: unknown): boolean => isObject(value) && Number(value.version) > VERSION;

export async function listReviews(): Promise<Review[]> {
  return (await (await database()).getAll("reviews")).filter(isReview);
}

/** A damaged review counts as none, since it can be made again. */
export async function readReview(id: string) {
  const stored = await database();
  const [review, file, verdicts] = await Promise.all([
    stored.get("reviews", id),
    stored.get("files", id),
    stored.getAll("verdicts", verdictsOf(id)),
  ]);
  return {
    newer: isNewer(review),
    review: isReview(review) ? review : undefined,
    file: isFile(file) ? file : undefined,
    verdicts: verdicts.filter(isVerdict),
  };
}

/** Says whether it was new. */
export async function addImported(review: Review, file: MatchFile): Promise<boolean> {
  const transaction = (await database()).transaction(["files", "reviews"], "readwrite");
  const reviews = transaction.objectStore("reviews");
  const known = await reviews.get(review.id);
  if (isReview(known) || isNewer(known)) return false;
  const writes = [reviews.put(review, review.id), transaction.objectStore("files").put(file, review.id)];
  await Promise.all([...writes, transaction.done]);
  askToPersist();
  return true;
}

/** Writes a review with its latest verdict. A match that another tab has deleted stays deleted. */
export async function saveReview(review: Review, latest?: StoredVerdict): Promise<void> {
  const { id, done, imported } = review;
  const source = imported ? "files" : "matches";
  const transaction = (await database()).transaction([source, "reviews", "verdicts"], "readwrite");
  const verdicts = transaction.objectStore("verdicts");
  if (!(await transaction.objectStore(source).count(id))) return;
  await Promise.all([
    transaction.objectStore("reviews").put(review, id),
    latest && verdicts.put(latest, [id, latest.index]),
    done === 0 && verdicts.delete(verdictsOf(id)),
    transaction.done,
  ]);
}

/** Those of the device's owner, the first due first. */
export async function listBlunders(): Promise<StoredVerdict[]> {
  const seats = new Map((await listReviews()).map(({ id, me }) => [id, me]));
  const blunders = (await (await database()).getAllFromIndex("verdicts", "blunders")).filter(isVerdict);
  return blunders.filter(({ review, decision }) => seats.get(review) === decision.seat);
}

export async function saveBlunder(blunder: StoredVerdict): Promise<void> {
  const { store, done } = (await database()).transaction("verdicts", "readwrite");
  const key: [string, number] = [blunder.review, blunder.index];
  if (await store.count(key)) await Promise.all([store.put(blunder, key), done]);
}

/** For the backup, exactly as stored. */
export async function packReviews(): Promise<Record<string, unknown>> {
  const stored = await database();
  const pack = async (id: string) => {
    const [review, file] = await Promise.all([stored.get("reviews", id), stored.get("files", id)]);
    return [id, { review, file, verdicts: await stored.getAll("verdicts", verdictsOf(id)) }];
  };
  return Object.fromEntries(await Promise.all((await stored.getAllKeys("reviews")).map(pack)));
}

/** Adds a backup's reviews. A stored one gives way only to one that has got further. */
export async function unpackReviews(packed: Record<string, unknown>): Promise<void> {
  const transaction = (await database()).transaction(["files", "reviews", "verdicts"], "readwrite");
  const reviews = transaction.objectStore("reviews");
  const unpack = async ([id, value]: [string, unknown]) => {
    const { review, file, verdicts } = Object(value);
    const known = await reviews.get(id);
    const isFurther = isReview(known) && isReview(review) && review.done > known.done;
    if (review === undefined || (known !== undefined && !isFurther)) return;
    const judged: unknown[] = Array.isArray(verdicts) ? verdicts : [];
    await Promise.all([
      reviews.put(review, id),
      file && transaction.objectStore("files").put(file, id),
      ...judged.map((verdict, index) => transaction.objectStore("verdicts").put(verdict, [id, index])),
    ]);
  };
  await Promise.all([...Object.entries(packed).map(unpack), transaction.done]);
}
