import type { CompiledProject } from '../../compile/compileProject.ts';
import type { ContractOperation } from '../../contract/Contract.ts';
import type { Match } from '../routes/createMatcher.ts';
import { planRoutes } from '../routes/planRoutes.ts';
import type { Route } from '../routes/Route.ts';
import { findLookups } from '../store/createLinks.ts';
import { Stores, type StoreOptions } from '../store/Stores.ts';
import { actOnRecords } from './actOnRecords.ts';
import { answerFromProject, type Surroundings } from './answerFromProject.ts';
import { listRows } from './listRows.ts';
import type { Outcome } from './Outcome.ts';
import { readRequest, type Call } from './readRequest.ts';
import { refuse, respond } from './respond.ts';

export type Answerer = (request: Request, match: Match<ContractOperation>) => Promise<Response>;

/** Answers any operation of a project's contract from the records in `options.state`. */
export function createAnswerer(
  compiled: CompiledProject,
  options: Omit<StoreOptions, 'lookups' | 'dictionaries'>,
  keep: Surroundings['keep'],
): Answerer {
  const { envelope } = compiled.site.profile;
  const plan = planRoutes(compiled);
  const stores = new Stores(plan, {
    ...options,
    lookups: findLookups(compiled),
    dictionaries: compiled.project.dictionaries,
  });

  function act(route: Route, call: Call): Outcome | undefined {
    const store = stores.open(route, call.input);
    if (!store) return undefined;
    return route.style
      ? listRows(route, route.style, store, call)
      : actOnRecords(route, store, call);
  }

  const usual: Surroundings['usual'] = (id, call) => {
    const route = plan.routes.get(id);
    return route && act(route, call)?.data;
  };

  return async (request, match) => {
    const route = plan.routes.get(match.operation.id);
    const call = await readRequest(request, match).catch(() => undefined);
    if (!call) return refuse(400, 'The body is not what its Content-Type says.', envelope);
    const data = route && answerFromProject(route, call, { compiled, usual, keep });
    const outcome = data === undefined ? route && act(route, call) : { data };
    if (!outcome) return refuse(404, 'This record has been deleted.', envelope);
    return respond(match.operation, outcome, envelope, call.url);
  };
}
