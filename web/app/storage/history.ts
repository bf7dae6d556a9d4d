import { database } from "./database.ts";
import { type Reading, read } from "./format.ts";

export type Entry = Reading & { id: string };

/** Every stored value by its id, readable or not. Rejects when storage is denied. */
export async function storedValues(): Promise<Map<string, unknown>> {
  const { store } = (await database()).transaction("matches");
  const [ids, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return new Map(ids.map((id, index) => [id, values[index]]));
}

/** What cannot be read comes first, then the matches, latest first. */
export async function listMatches(): Promise<Entry[]> {
  const time = (entry: Entry) => (entry.kind === "match" ? entry.match.updated : Number.MAX_SAFE_INTEGER);
  return Array.from(await storedValues(), ([id, value]) => ({ id, ...read(value) })).sort((a, b) => time(b) - time(a));
}

export async function deleteMatch(id: string): Promise<void> {
  await (await database()).delete("matches", id);
}
