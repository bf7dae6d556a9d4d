import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin } from "vite";

function precacheEntry(site: string, url: string) {
  const digest = createHash("sha256")
    .update(readFileSync(join(site, url)))
    .digest("base64");
  // The integrity check refuses a file of another release, which a host may serve in the middle of a deployment.
  return { url, integrity: `sha256-${digest}`, revision: url.startsWith("assets/") ? null : digest };
}

/** Builds `sw.js` last, with the list of every file in the finished site. */
export function serviceWorker(entry: string): Plugin {
  return {
    name: "service-worker",
    writeBundle: {
      order: "post",
      sequential: true,
      async handler({ dir: site = "" }) {
        const files = readdirSync(site, { recursive: true, encoding: "utf8" })
          .filter((path) => statSync(join(site, path)).isFile())
          .sort();
        await build({
          configFile: false,
          publicDir: false,
          logLevel: "warn",
          define: {
            PRECACHE: JSON.stringify(files.map((path) => precacheEntry(site, path))),
            "process.env.NODE_ENV": '"production"',
          },
          build: {
            outDir: site,
            emptyOutDir: false,
            lib: { entry, name: "sw", formats: ["iife"], fileName: () => "sw.js" },
          },
        });
      },
    },
  };
}
