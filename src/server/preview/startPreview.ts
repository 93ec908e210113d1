import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import {
  compileProject,
  type CompiledProject,
} from '../../../generators/compile/compileProject.ts';
import { followProject } from '../../../generators/compile/followProject.ts';
import type { MockState } from '../../../generators/mocks/store/MockState.ts';
import { loadProject } from '../../../generators/project/loadProject.ts';
import { formatProblem } from '../../../generators/source/Problem.ts';
import { messageOf } from '../../contract/text/messageOf.ts';
import { listen } from '../http/listen.ts';
import { API_PREFIX } from './addresses.ts';
import { createMockApi } from './createMockApi.ts';
import { createPreviewApp, type Showing } from './createPreviewApp.ts';
import { createProxy } from './createProxy.ts';
import { sendRefusal } from './sendRefusal.ts';

export interface PreviewOptions {
  dir: string;
  port: number;
  /** The real API. Without it, mocks answer. */
  api?: URL | undefined;
  /** Hears of the project's errors and of failed calls. */
  log: (line: string) => void;
  /** The built application, if not Rattan's own. */
  appFolder?: string | undefined;
  /** The mocks' records, for a caller that wants a hand in them. */
  state?: MockState;
}

export interface Preview {
  url: string;
  /** The project as it was last compiled. */
  compiled: () => CompiledProject;
  stop: () => Promise<void>;
}

/** Serves a project on this machine alone, and keeps up with its files. */
export async function startPreview({
  dir,
  port,
  api,
  log,
  appFolder,
  state,
}: PreviewOptions): Promise<Preview> {
  const listener = await listen('127.0.0.1', port);
  try {
    let showing = show(compileProject(await loadProject(dir)));
    const app = await createPreviewApp(() => showing, { isMocked: !api, appFolder });
    const compiled = (): CompiledProject => showing.compiled;
    const answerCall = api ? createProxy(api, log) : createMockApi(compiled, log, state);
    listener.answerWith(guard(answerCall, (request, response) => app.routing(request, response)));

    const report = (): void => showing.problems.forEach((problem) => log(problem));
    report();
    const stopFollowing = followProject(dir, undefined, {
      onChange(changed) {
        showing = show(changed);
        report();
        if (showing.problems.length === 0) log('Compiled with no errors.');
      },
      // What last compiled stays on show, under the reason why nothing newer does.
      onError(error) {
        showing = {
          ...showing,
          problems: messageOf(error).split('\n'),
        };
        report();
      },
    });
    async function stop(): Promise<void> {
      stopFollowing();
      await listener.close();
      await app.close();
    }
    return { url: listener.url, compiled, stop };
  } catch (error) {
    await listener.close();
    throw error;
  }
}

function show(compiled: CompiledProject): Showing {
  return { compiled, version: crypto.randomUUID(), problems: compiled.problems.map(formatProblem) };
}

/** Keeps other sites out: those that point a name of theirs here, and those that call from a page. */
function guard(answerCall: RequestListener, answerPage: RequestListener): RequestListener {
  return (request: IncomingMessage, response: ServerResponse) => {
    const { url = '', headers } = request;
    const { host = '', origin = `http://${host}` } = headers;
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(host)) {
      return sendRefusal(response, 403, 'The preview answers only at 127.0.0.1 and localhost.');
    }
    if (!url.startsWith('/')) return sendRefusal(response, 400, 'The preview is not a proxy.');
    if (!url.startsWith(`${API_PREFIX}/`)) return answerPage(request, response);
    if (origin !== `http://${host}` || /-site$/.test(headers['sec-fetch-site'] ?? '')) {
      return sendRefusal(response, 403, 'Only the preview’s own pages may call its API.');
    }
    return answerCall(request, response);
  };
}
