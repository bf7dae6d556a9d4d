import type { Calls, Reason, Refusal } from "./messages.ts";

/** `python` is needed for any call; `bot` is onnxruntime and a game's nets. */
export type Part = "python" | "bot";

export type Status =
  | { kind: "idle" }
  | { kind: "loading"; part: Part; fraction: number }
  | { kind: "ready" }
  | { kind: "failed"; cause: "download" | "crash"; detail: string };

/** The core said no, and nothing changed. */
export class Refused extends Error {
  readonly reason: Reason;

  constructor({ reason, detail }: Refusal) {
    super(detail);
    this.reason = reason;
  }
}

export declare const engine: {
  readonly status: Status;
  ask<Name extends keyof Calls>(name: Name, request: Calls[Name][0], signal?: AbortSignal): Promise<Calls[Name][1]>;
  watch(listener: (status: Status) => void, signal?: AbortSignal): void;
  warmUp(variant?: "backgammon" | "nardy"): void;
  retry(): void;
};
