// Left alone, the bundler makes a file for each set of pages that share a module. The game page then needs forty, and
// Python's worker cannot start until the last has come.
import { resolve } from "node:path";
import { normalizePath, type Rolldown } from "vite";

const FRAME = normalizePath(resolve("embed/frame.ts"));
const SHELL = normalizePath(resolve("shared/shell.ts"));
const STYLES = normalizePath(resolve("shared/styles.css"));
const GAME_PAGE = normalizePath(resolve("pages/play/main.ts"));
const PAGES = `${normalizePath(resolve("pages"))}/`;

/** The module, and all that loads with it. */
function loadedBy(id: string, graph: Rolldown.ChunkingContext): Set<string> {
  const found = new Set([id]);
  for (const each of found) for (const imported of graph.getModuleInfo(each)?.importedIds ?? []) found.add(imported);
  return found;
}

function chunkOf(id: string, graph: Rolldown.ChunkingContext): string | null {
  // The frame runs inside other people's pages, so it must not bring the settings or storage with it.
  if (loadedBy(FRAME, graph).has(id)) return null;
  // In a file apart, the common styles would come after a page's own, and override them.
  if (id === STYLES || loadedBy(SHELL, graph).has(id)) return "shell";
  if (id.startsWith(PAGES) || !loadedBy(GAME_PAGE, graph).has(id)) return null;
  // Styles would apply to pages that never asked for them.
  return [...loadedBy(id, graph)].some((each) => each.endsWith(".css")) ? null : "game";
}

/** One file for what every page needs, and one for the rest of what the game page shares with others. */
export const chunks: Rolldown.CodeSplittingOptions = {
  groups: [{ debugName: "shared", name: chunkOf, includeDependenciesRecursively: false }],
};
