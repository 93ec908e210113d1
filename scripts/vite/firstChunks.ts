import path from 'node:path';
import type { Plugin, Rolldown } from 'vite';

const inSource = (file: string): string =>
  path.join(import.meta.dirname, '../../src', file).replaceAll(path.sep, '/');

type Graph = Pick<Rolldown.ChunkingContext, 'getModuleInfo'>;

/** A module and all that it imports, directly or not. Dynamic imports are not followed. */
function neededBy(graph: Graph, ...files: string[]): Set<string> {
  const needed = new Set(files.map(inSource));
  for (const id of needed) {
    const module = graph.getModuleInfo(id);
    if (!module && files.map(inSource).includes(id)) throw new Error(`${id} is not in the build.`);
    for (const imported of module?.importedIds ?? []) needed.add(imported);
  }
  return needed;
}

function sortModules(graph: Graph): Record<string, Set<string>> {
  const list = neededBy(graph, 'renderer/list/ListView.tsx');
  const others = neededBy(
    graph,
    ...['form/FormView', 'blocks/TableView', 'blocks/LinksView'].map(
      (view) => `renderer/${view}.tsx`,
    ),
  );
  return {
    start: neededBy(graph, 'app/main.tsx'),
    shell: neededBy(graph, 'renderer/shell/drawApp.tsx'),
    parts: new Set([...list].filter((id) => others.has(id))),
  };
}

/**
 * Puts what a first screen needs into few files: what starts the shell, what draws it, and the parts
 * that blocks share. Left alone they become dozens, of which a browser fetches six at a time.
 */
export function firstChunks(): Plugin {
  let sorted: Record<string, Set<string>> | undefined;
  const groups = ['start', 'shell', 'parts'].map((chunk): Rolldown.CodeSplittingGroup => ({
    debugName: chunk,
    name: (id, graph) => ((sorted ??= sortModules(graph))[chunk]?.has(id) ? chunk : null),
  }));
  return {
    name: 'first-chunks',
    apply: 'build',
    config: () => ({ build: { rolldownOptions: { output: { codeSplitting: { groups } } } } }),
    // Otherwise the line would be idle from the end of the first script until that asks for this one.
    transformIndexHtml: (_html, { bundle = {} }) =>
      Object.values(bundle)
        .filter(({ type, name }) => type === 'chunk' && name === 'shell')
        .map(({ fileName }) => ({
          tag: 'link',
          attrs: { rel: 'modulepreload', crossorigin: true, href: `./${fileName}` },
          injectTo: 'head',
        })),
  };
}
