import { proxy, type Remote, wrap } from "comlink";
import type { Status } from "./status.ts";
import type { WorkerApi } from "./worker.ts";
import workerPath from "./worker.ts?worker&url";

/** Well above the longest stretch that Python keeps the worker busy on a slow phone. */
const PATIENCE_SECONDS = 30;

function spawn(): Worker {
  const url = new URL(workerPath, import.meta.url);
  if (url.origin === self.origin) return new Worker(url, { type: "module" });
  // A worker must come from the page's own origin, but may import its code from another.
  const stub = new Blob([`import ${JSON.stringify(url.href)};`], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(stub), { type: "module" });
}

export function failure(error: unknown): Status {
  const cause = error instanceof Error && error.name === "DownloadError" ? "download" : "crash";
  return { kind: "failed", cause, detail: String(error) };
}

/** One worker's life: starts it, and reports when it fails to load, crashes, is killed or hangs. */
export class Connection {
  readonly remote: Remote<WorkerApi>;
  private readonly worker = spawn();
  private readonly watchdog = setInterval(() => this.checkPulse(), 1000);
  private silentSeconds = 0;
  private closed = false;

  constructor(private readonly onStatus: (status: Status) => void) {
    this.remote = wrap<WorkerApi>(this.worker);
    this.worker.addEventListener("error", (event) => {
      event.preventDefault();
      // A script that could not be fetched gives a bare event.
      this.die({ kind: "failed", cause: event.message ? "crash" : "download", detail: event.message ?? workerPath });
    });
    this.remote.start(proxy((status) => this.report(status))).catch((error) => this.die(failure(error)));
    // Plain HTTP and sandboxed frames have no locks. There the watchdog alone notices a dead worker.
    this.awaitDeath().then(
      () => this.die(failure("The worker was ended.")),
      () => {},
    );
  }

  close(): void {
    this.closed = true;
    clearInterval(this.watchdog);
    this.worker.terminate();
  }

  private async awaitDeath(): Promise<void> {
    const lock = `sheshbesh-worker-${crypto.randomUUID()}`;
    await this.remote.holdLock(lock);
    await navigator.locks.request(lock, () => {});
  }

  /** Counts ticks, not time, so that a device waking from sleep does not look like a hang. */
  private checkPulse(): void {
    if (this.silentSeconds++ === 0) void this.remote.ping().then(() => this.hear());
    if (this.silentSeconds > PATIENCE_SECONDS) this.die(failure("The worker stopped answering."));
  }

  private hear(): void {
    this.silentSeconds = 0;
  }

  private report(status: Status): void {
    if (!this.closed) this.onStatus(status);
  }

  private die(status: Status): void {
    this.report(status);
    this.close();
  }
}
