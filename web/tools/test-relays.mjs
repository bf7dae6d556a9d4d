// Real relay software on loopback, with faults on demand, and the cryptography for a peer that is written in Python.
// tests/e2e/friend/nostr.py drives it: each line in is a call, as [name, ...arguments], and each line out its result.
import { EventEmitter, once } from "node:events";
import { createInterface } from "node:readline";
import { EventRepository, LogLevel } from "@nostr-relay/common";
import { NostrRelay } from "@nostr-relay/core";
import { Validator } from "@nostr-relay/validator";
import { matchFilter } from "nostr-tools/filter";
import { decrypt, encrypt, getConversationKey } from "nostr-tools/nip44";
import { finalizeEvent, getEventHash, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { hexToBytes } from "nostr-tools/utils";
import { WebSocketServer } from "ws";

const PATIENCE_MS = 60_000;

/** Keeps the latest of each addressable event, as NIP-01 says. */
class Memory extends EventRepository {
  events = new Map();

  isSearchSupported() {
    return false;
  }

  upsert(event) {
    const address = JSON.stringify([event.kind, event.pubkey, event.tags]);
    const old = this.events.get(address);
    const isDuplicate = !!old && (old.created_at - event.created_at || (old.id <= event.id ? 1 : -1)) > 0;
    if (!isDuplicate) this.events.set(address, event);
    return { isDuplicate };
  }

  find(filter) {
    return [...this.events.values()].filter((event) => matchFilter(filter, event));
  }

  async destroy() {}
}

class Relay {
  faults = {};
  /** Every message from a client, how many connected, and the most subscriptions that one had open. */
  log = { connections: 0, messages: [], mostSubscriptions: 0 };
  news = new EventEmitter();
  #dawdled = [];

  /** With nothing stored, even the second time. */
  async start(port) {
    this.memory = new Memory();
    this.core = new NostrRelay(this.memory, { filterResultCacheTtl: 0, logLevel: LogLevel.ERROR });
    this.server = new WebSocketServer({ host: "127.0.0.1", port });
    this.server.on("connection", (socket) => this.#serve(socket));
    await once(this.server, "listening");
    return this.server.address().port;
  }

  stop() {
    for (const socket of this.server.clients) socket.terminate();
    this.server.close();
  }

  misbehave(faults) {
    this.faults = faults;
    for (const send of this.#dawdled.splice(0)) send();
  }

  #serve(socket) {
    const { core } = this;
    const client = { readyState: 1, send: (text) => this.#send(socket, text) };
    const subscriptions = new Set();
    this.log.connections++;
    core.handleConnection(client);
    socket.on("close", () => core.handleDisconnect(client));
    socket.on("message", async (data) => {
      const message = await validator.validateIncomingMessage(data);
      const [type, subject] = message;
      const { refuse, close, lose, notice, silent } = this.faults;
      this.log.messages.push(message);
      const answer = (...reply) => socket.send(JSON.stringify(reply));
      if (type === "REQ") subscriptions.add(subject);
      if (type === "CLOSE") subscriptions.delete(subject);
      this.log.mostSubscriptions = Math.max(this.log.mostSubscriptions, subscriptions.size);
      if (type === "EVENT" && (refuse || lose)) answer("OK", subject.id, !refuse, refuse ?? "");
      else if (type === "REQ" && close) answer("CLOSED", subject, close);
      else if (type === "REQ" && notice) answer("NOTICE", notice);
      else if (!silent) await core.handleMessage(client, message);
      this.news.emit("message");
    });
  }

  /** Each event goes out once for each of `delays`, which are used in turn: [[0], [], [0, 50]] drops every third. */
  #send(socket, text) {
    const { dawdle, delays, silent } = this.faults;
    if (silent) return;
    if (dawdle && text.startsWith('["EOSE"')) return this.#dawdled.push(() => socket.send(text));
    if (!delays || !text.startsWith('["EVENT"')) return socket.send(text);
    delays.push(delays.shift());
    for (const delay of delays.at(-1)) setTimeout(() => socket.send(text), delay);
  }

  async until(found) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    while (!found()) await once(this.news, "message", { signal });
    return found();
  }
}

const validator = new Validator();
const relays = new Map();
const wrapped = (digest) => ({ kind: 0, created_at: 0, tags: [], content: digest });

const calls = {
  async start(port) {
    const relay = relays.get(port) ?? new Relay();
    const given = await relay.start(port);
    relays.set(given, relay);
    return given;
  },
  stop: (port) => relays.get(port).stop(),
  misbehave: (port, faults) => relays.get(port).misbehave(faults),
  log: (port) => relays.get(port).log,
  /** Waits for this many messages of a type, counted from the relay's first. */
  hear(port, type, count) {
    const relay = relays.get(port);
    return relay.until(() => relay.log.messages.filter(([first]) => first === type).length >= count);
  },
  /** Waits for an event that a filter matches. */
  find: (port, filter) => relays.get(port).until(() => relays.get(port).memory.find(filter)[0]),
  async publish(port, secret, event) {
    return (await relays.get(port).core.handleEvent(finalizeEvent(event, hexToBytes(secret)))).success;
  },
  /** Sends an event to the subscribers many times over. */
  async repeat(port, event, times) {
    for (let count = 0; count < times; count++) await relays.get(port).core.broadcast(event);
  },

  key: (secret) => getPublicKey(hexToBytes(secret)),
  sign: (secret, digest) => finalizeEvent(wrapped(digest), hexToBytes(secret)).sig,
  verify(pubkey, digest, sig) {
    const event = { ...wrapped(digest), pubkey };
    return verifyEvent({ ...event, id: getEventHash(event), sig });
  },
  encrypt: (secret, key, text) => encrypt(text, getConversationKey(hexToBytes(secret), key)),
  decrypt: (secret, key, text) => decrypt(text, getConversationKey(hexToBytes(secret), key)),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...parameters] = JSON.parse(line);
  try {
    console.log(JSON.stringify({ result: (await calls[name](...parameters)) ?? null }));
  } catch (error) {
    console.log(JSON.stringify({ error: String(error) }));
  }
}
process.exit();
