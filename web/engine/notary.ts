// Signatures for the core, whose standard library has none. Keys, digests and signatures are in hex.
import { finalizeEvent, getEventHash, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { hexToBytes } from "nostr-tools/utils";

/** nostr-tools signs nothing but events, so a digest is wrapped in one that is never published. */
const wrapped = (digest: string) => ({ kind: 0, created_at: 0, tags: [], content: digest });

export const notary = {
  /** Empty for a secret that has none, as in a damaged seat. */
  key(secret: string): string {
    try {
      return getPublicKey(hexToBytes(secret));
    } catch {
      return "";
    }
  },

  sign: (secret: string, digest: string): string => finalizeEvent(wrapped(digest), hexToBytes(secret)).sig,

  verify(key: string, digest: string, signature: string): boolean {
    const event = { ...wrapped(digest), pubkey: key };
    return verifyEvent({ ...event, id: getEventHash(event), sig: signature });
  },
};
