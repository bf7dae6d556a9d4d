/** Set by the build: each large file's path from the worker, and its size. */
declare const DOWNLOADS: Record<string, { path: string; size: number }>;

export class DownloadError extends Error {
  override name = "DownloadError";
}

function entry(name: string): { path: string; size: number } {
  const found = DOWNLOADS[name];
  if (!found) throw new DownloadError(`${name} is not a part of this site`);
  return found;
}

export function urlOf(name: string): string {
  return new URL(entry(name).path, import.meta.url).href;
}

export async function importScript<Module>(name: string): Promise<Module> {
  try {
    return await import(/* @vite-ignore */ urlOf(name));
  } catch (error) {
    throw new DownloadError(`${name}: ${error}`);
  }
}

export interface Download {
  /** Readable at once, while the bytes arrive. */
  response: Response;
  /** Rejects with a DownloadError unless the whole file came. */
  done: Promise<void>;
}

/** Files that are fetched together, under one progress bar. */
export class Batch {
  private total = 0;
  private received = 0;

  constructor(private readonly onProgress: (fraction: number) => void) {}

  fetch(name: string): Download {
    const { size } = entry(name);
    this.total += size;
    let received = 0;
    const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, output) => {
        received += chunk.length;
        this.advance(chunk.length);
        output.enqueue(chunk);
      },
      flush() {
        if (received !== size) throw new Error(`${received} bytes instead of ${size}`);
      },
    });
    const done = fetch(urlOf(name))
      .then((response) => {
        if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
        return response.body.pipeTo(writable);
      })
      .catch((error) => {
        throw new DownloadError(`${name}: ${error}`);
      });
    // WebAssembly is compiled as it arrives only under this type, which not every file server knows.
    return { response: new Response(readable, { headers: { "Content-Type": "application/wasm" } }), done };
  }

  async bytes(name: string): Promise<Uint8Array> {
    const { response, done } = this.fetch(name);
    const content = response.arrayBuffer();
    content.catch(() => {}); // `done` tells the cause.
    await done;
    return new Uint8Array(await content);
  }

  private advance(bytes: number): void {
    const percent = () => Math.floor((100 * this.received) / this.total);
    const before = percent();
    this.received += bytes;
    if (percent() > before) this.onProgress(Math.min(1, this.received / this.total));
  }
}
