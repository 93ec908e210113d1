import path from 'node:path';
import type { Plugin } from 'vite';
import { SITE_FILE, SITE_FOLDER } from '../../src/contract/page/site.ts';
import { siteFile } from '../compile/siteFile.ts';
import { formatProblem } from '../source/Problem.ts';
import { compileFolder, describeFailure } from './compileFolder.ts';
import { projectPaths } from './projectPaths.ts';
import { serveProject } from './serveProject.ts';

export interface RattanOptions {
  /** The folder of `rattan.yaml`, from Vite's root. By default, the root itself. */
  project?: string;
  /** Which of the project's `features` are on. By default, none. */
  features?: readonly string[];
}

const MODULE = 'virtual:rattan';
const RESOLVED = `\0${MODULE}`;

/** Checks and compiles a Rattan project. `virtual:rattan` gives the URL of the result. */
export default function rattan({ project = '.', features = [] }: RattanOptions = {}): Plugin {
  let dir = '';
  let base = '/';
  let isBuild = false;
  let siteReference = '';

  return {
    name: 'rattan',
    // A linked copy of the package has a React of its own beside it.
    config: () => ({ resolve: { dedupe: ['react', 'react-dom'] } }),
    configResolved(config) {
      dir = path.resolve(config.root, project);
      base = config.base;
      isBuild = config.command === 'build';
    },
    configureServer: (server) => serveProject(server, dir, features),

    async buildStart() {
      if (!isBuild || this.environment.config.consumer === 'server') return;
      const { compiled, problems } = await compileFolder(dir);
      for (const one of projectPaths(dir, compiled)) this.addWatchFile(one);
      if (!compiled || problems.length > 0) return this.error(describeFailure(problems));

      for (const warning of compiled.warnings) this.warn(formatProblem(warning));
      const emit = (name: string): string => {
        const source = siteFile(compiled, name, features)?.content ?? '';
        return this.emitFile({ type: 'asset', fileName: SITE_FOLDER + name, source });
      };
      [...compiled.assets.keys()].forEach(emit);
      siteReference = emit(SITE_FILE);
    },

    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
    load(id) {
      if (id !== RESOLVED) return undefined;
      // With a relative base, only the script knows where it is: the page may be at any route.
      return base.startsWith('.') && siteReference !== ''
        ? `export default new URL('.', import.meta.ROLLUP_FILE_URL_${siteReference}).href;`
        : `export default ${JSON.stringify(base + SITE_FOLDER)};`;
    },
  };
}
