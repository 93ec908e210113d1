import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { flattenMenu } from '../../src/contract/page/menu.ts';
import { CONFIG_FILE, SITE_FILE, SITE_FOLDER, type Site } from '../../src/contract/page/site.ts';
import type { CompiledProject } from '../compile/compileProject.ts';
import { siteFile } from '../compile/siteFile.ts';

/** A site's files, by their path in it. */
export type StaticFiles = Map<string, string | Buffer>;

/** A route that can be a folder on any system: no parameter, no dot, nothing reserved. */
const PLAIN_ROUTE = /^(\/[\p{L}\p{N}_-]+)+$/u;

/** A compiled project and the built application, as files that any web server can serve. */
export function staticFiles(compiled: CompiledProject, appFolder: string): StaticFiles {
  const site: Site = { ...compiled.site, isStatic: true };
  const files: StaticFiles = new Map();
  const assets = path.join(appFolder, 'assets');
  for (const name of existsSync(assets) ? readdirSync(assets) : []) {
    files.set(`assets/${name}`, readFileSync(path.join(assets, name)));
  }
  for (const name of [...compiled.assets.keys(), SITE_FILE]) {
    files.set(SITE_FOLDER + name, siteFile({ ...compiled, site }, name, [])?.content ?? '');
  }
  files.set(CONFIG_FILE, `${JSON.stringify({ apiUrl: site.profile.baseUrl || '/' }, null, 2)}\n`);

  // Links hold their route in the fragment. These let a plain route be typed as a path too.
  const html = readFileSync(path.join(appFolder, 'index.html'), 'utf8');
  for (const { path: route, type } of flattenMenu([...site.publicRoutes, ...site.menu])) {
    if (type === 'link' || !PLAIN_ROUTE.test(route)) continue;
    const steps = route.slice(1).split('/');
    files.set(`${steps.join('/')}/index.html`, pageAt(html, '../'.repeat(steps.length), site));
  }
  return files.set('index.html', pageAt(html, './', site));
}

/** The application's page, for a folder from which `root` leads to the top of the site. */
function pageAt(html: string, root: string, { trustedOrigins, defaultLanguage }: Site): string {
  const policy = `script-src ${["'self'", ...trustedOrigins].join(' ')}; object-src 'none'; base-uri 'self'`;
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
    '<meta name="referrer" content="no-referrer" />',
    `<base href="${root}" data-static />`,
  ];
  return html
    .replace(/<base [^>]*>/, () => head.join('\n    '))
    .replace(/\s*<link rel="preload" href="ui\/[^>]*>/, '')
    .replace(/<html lang="[^"]*"/, () => `<html lang="${encodeURIComponent(defaultLanguage)}"`);
}
