import { loadPyodide, type PyodideConfig } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import { Batch, importScript, urlOf } from "./download.ts";

/** What the core may ask of the worker during one call: `Host` in py/sheshbesh/bridge/host.py. */
export interface Host {
  load(variant: string): Promise<Uint8Array>;
  run(net: string, boards: { toJs(): Uint8Array }): Promise<Float32Array>;
  notary(): Promise<object>;
  entropy(): string;
  seconds(): number;
}

export type Handle = (name: string, request: string, host: Host) => Promise<string>;
type CreateModule = NonNullable<PyodideConfig["createPyodideModule"]>;

/** Starts Pyodide and returns the core's one entry point. */
export async function loadPython(onProgress: (fraction: number) => void): Promise<Handle> {
  const batch = new Batch(onProgress);
  const downloads = new Map(["pyodide.asm.wasm", "python.zip"].map((name) => [urlOf(name), batch.fetch(name)]));
  const glue = importScript<{ default: CreateModule }>("pyodide.asm.js");

  // Pyodide fetches these two itself, with no progress, and waits for ever if one fails. So hand it ours.
  const realFetch = fetch;
  globalThis.fetch = async (url, options) => downloads.get(String(url))?.response ?? realFetch(url, options);
  const starting = loadPyodide({
    indexURL: new URL(".", urlOf("pyodide.asm.wasm")).href,
    stdLibURL: urlOf("python.zip"),
    createPyodideModule: async (settings) => (await glue).default(settings),
    lockFileContents: JSON.stringify({ info, packages: {} }),
    enableRunUntilComplete: false,
  });
  const [pyodide] = await Promise.all([starting, glue, ...[...downloads.values()].map(({ done }) => done)]);
  globalThis.fetch = realFetch;
  pyodide.pyimport("sheshbesh.bridge.calls"); // Now, while the player is still reading the menu.
  return pyodide.pyimport("sheshbesh.bridge").handle;
}
