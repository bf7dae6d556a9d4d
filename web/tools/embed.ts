import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { manifest } from "../embed/manifest.ts";

const LIT_GLOBAL = /\(\w+\.litHtmlVersions\s*\?\?=\s*\[\]\)/;

/** Adds embed.js, with its types and its custom-elements manifest, and keeps it from touching the host page. */
export function embed(): Plugin {
  return {
    name: "embed",
    config: () => ({
      build: {
        // Vite would preload a dynamic import's files through <link> elements in the host's head.
        modulePreload: { resolveDependencies: (file, needed) => (file.startsWith("assets/live-") ? [] : needed) },
      },
    }),
    buildStart() {
      this.emitFile({ type: "chunk", id: "embed/index.ts", fileName: "embed.js" });
    },
    transform: {
      filter: { id: /lit-html\/lit-html\.js$/ },
      handler(code) {
        if (!LIT_GLOBAL.test(code)) this.error("lit-html has changed: see whether it still sets a global.");
        return code.replace(LIT_GLOBAL, "([])");
      },
    },
    generateBundle() {
      const files = {
        "embed.d.ts": readFileSync("embed/public.d.ts"),
        "custom-elements.json": JSON.stringify(manifest, null, 2),
      };
      for (const [fileName, source] of Object.entries(files)) this.emitFile({ type: "asset", fileName, source });
    },
  };
}
