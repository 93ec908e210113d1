import { http, HttpResponse, type HttpHandler } from 'msw';
import { isRecord, readOwn, splitPath } from '../../src/contract/json.ts';
import { translateOptions } from '../../src/contract/page/translateOptions.ts';
import type { CompiledProject } from '../compile/compileProject.ts';
import type { ContractOperation } from '../contract/Contract.ts';
import { sampleOf } from './sampleOf.ts';

/** An msw handler for each operation of a project's contract, which answers as the contract says. */
export function createMocks(compiled: CompiledProject): HttpHandler[] {
  const { project, site } = compiled;
  const { dictionaryCall, reports, envelope } = site.profile;
  const bodyOf = (operation: ContractOperation | undefined): unknown =>
    sampleOf(operation?.answers[operation.successStatus]?.schema ?? {});

  /** The calls that the renderer itself depends on answer from the project. */
  async function answer(operation: ContractOperation, request: Request): Promise<unknown> {
    const withData = (data: unknown): unknown =>
      replaceAt(bodyOf(operation), splitPath(envelope?.data ?? ''), data);
    if (operation.id === dictionaryCall) {
      const name = new URL(request.url).searchParams.get('name') ?? '';
      const texts = project.texts[request.headers.get('Accept-Language') ?? ''];
      return withData({
        options: translateOptions(project.dictionaries[name] ?? [], (key) => texts?.[key] ?? key),
      });
    }
    if (operation.id !== reports?.definition && operation.id !== reports?.query)
      return bodyOf(operation);
    const report = compiled.reports.get(String(readOwn(await request.json(), 'name')));
    if (operation.id === reports.definition) return withData(report);
    return bodyOf(project.contract.operations.get(report?.list.call.operation ?? ''));
  }

  return [...project.contract.operations.values()].map((operation) => {
    const verb = operation.method === 'JSONP' ? 'get' : (operation.method.toLowerCase() as 'get');
    return http[verb](`*${operation.path.replace(/\{(\w+)\}/g, ':$1')}`, async ({ request }) =>
      HttpResponse.json((await answer(operation, request)) as object),
    );
  });
}

function replaceAt(holder: unknown, [step, ...rest]: string[], value: unknown): unknown {
  if (step === undefined) return value;
  return {
    ...(isRecord(holder) ? holder : {}),
    [step]: replaceAt(readOwn(holder, step), rest, value),
  };
}
