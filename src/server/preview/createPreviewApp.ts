import helmet from '@fastify/helmet';
import fastify, { type FastifyInstance } from 'fastify';
import type { CompiledProject } from '../../../generators/compile/compileProject.ts';
import { siteFile, type SiteFile } from '../../../generators/compile/siteFile.ts';
import type { Site } from '../../contract/page/site.ts';
import { securityHeaders } from '../http/securityHeaders.ts';
import { addSite } from '../site/addSite.ts';
import { API_PREFIX, OWN_PREFIX } from './addresses.ts';
import { LIVE_SCRIPT } from './liveScript.ts';

/** What the preview serves now. */
export interface Showing {
  compiled: CompiledProject;
  /** Changes with each compilation. */
  version: string;
  problems: string[];
}

interface Options {
  isMocked: boolean;
  appFolder?: string | undefined;
}

/** The application, the project's compiled files, and the script that follows their changes. */
export async function createPreviewApp(
  showing: () => Showing,
  { isMocked, appFolder }: Options,
): Promise<FastifyInstance> {
  function fileNamed(name: string): SiteFile | undefined {
    const { compiled } = showing();
    const { profile } = compiled.site;
    const site: Site = {
      ...compiled.site,
      profile: { ...profile, baseUrl: API_PREFIX },
      session: isMocked && profile.session ? { key: 'preview', id: 'preview' } : undefined,
    };
    return siteFile({ ...compiled, site }, name, compiled.project.settings.features ?? []);
  }

  const app = fastify();
  // A real API's records may have their pictures anywhere. The mocks' need no network.
  const pictures = isMocked ? [] : ['http:', 'https:'];
  await app.register(helmet, securityHeaders(showing().compiled.site.trustedOrigins, pictures));
  app.get(`${OWN_PREFIX}/live.js`, (_, reply) =>
    reply.type('text/javascript; charset=utf-8').send(LIVE_SCRIPT),
  );
  app.get(`${OWN_PREFIX}/state`, (_, reply) => {
    const { version, problems } = showing();
    return reply.header('cache-control', 'no-store').send({ version, problems });
  });
  const script = (): string =>
    `<script type="module" src="${OWN_PREFIX}/live.js?${showing().version}"></script>`;
  await addSite(app, fileNamed, appFolder, (html) => html.replace('</head>', `${script()}</head>`));
  await app.ready();
  return app;
}
