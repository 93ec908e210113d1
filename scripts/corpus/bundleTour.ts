import path from 'node:path';
import { build } from 'vite';

/** The tour as one script, to run in a page before the page's own. */
export async function bundleTour(): Promise<string> {
  const entry = path.join(import.meta.dirname, 'tour/main.ts');
  const built = await build({
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, minify: false, lib: { entry, formats: ['iife'], name: 'tour' } },
  });
  const [result] = [built].flat();
  if (!result || !('output' in result)) throw new Error('The tour was not bundled.');
  return result.output[0].code;
}
