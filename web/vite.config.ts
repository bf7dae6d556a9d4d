import { defaultClientConditions, defineConfig, runnerImport } from "vite";
import { chunks } from "./tools/chunks.ts";
import { downloads } from "./tools/downloads.ts";
import { element } from "./tools/element.ts";
import { notices } from "./tools/notices.ts";
import { pages } from "./tools/pages.ts";
import { serviceWorker } from "./tools/service-worker.ts";
import { readLocales } from "./tools/words/catalogues.ts";
import { words } from "./tools/words/index.ts";

const { SHESHBESH_PYTHON: python, SHESHBESH_PYTHON_ZIP: pythonZip } = process.env;
if (!python || !pythonZip) throw new Error("Build with ./build.sh, which packs the Python core first.");

const locales = readLocales();

/** For a tool that shares code with the page, and so needs its `words:` modules. */
const withWords = async <Tool>(path: string) => (await runnerImport<Tool>(path, { plugins: [words(locales)] })).module;
const { embed } = await withWords<typeof import("./tools/embed.ts")>("./tools/embed.ts");
const { learn } = await withWords<typeof import("./tools/learn/index.ts")>("./tools/learn/index.ts");

export default defineConfig({
  base: "./",
  plugins: [
    downloads(pythonZip),
    embed(),
    element(locales),
    pages(),
    learn(python, locales),
    words(locales),
    notices(),
    serviceWorker("shared/service-worker.ts", Object.keys(locales)),
  ],
  resolve: { conditions: ["onnxruntime-web-use-extern-wasm", ...defaultClientConditions] },
  worker: {
    format: "es",
    rolldownOptions: {
      // Pyodide imports Node's modules only when it runs under Node.
      external: [/^node:/, "ws"],
      // WebKit runs a worker's entry a second time if a chunk imports it, so shared helpers live apart.
      output: { codeSplitting: { groups: [{ name: "comlink", test: /comlink/ }] } },
    },
  },
  build: {
    target: "es2022",
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      // The client is an entry too, so that tests and benchmarks can import it from the built site.
      input: ["engine/client.ts"],
      preserveEntrySignatures: "allow-extension",
      output: { codeSplitting: chunks },
    },
  },
});
