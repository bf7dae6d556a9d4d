/** `python` is needed for any call; `bot` is onnxruntime and a game's nets. */
export type Part = "python" | "bot";

export type Status =
  | { kind: "idle" }
  | { kind: "loading"; part: Part; fraction: number }
  | { kind: "ready" }
  | { kind: "failed"; cause: "download" | "crash"; detail: string };
