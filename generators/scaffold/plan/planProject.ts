import { readPath } from '../../../src/contract/json.ts';
import type { Contract, ContractOperation } from '../../contract/Contract.ts';
import type { MenuSource } from '../../language/menu.ts';
import type { PageSource } from '../../language/page.ts';
import type { ProjectSource } from '../../language/project.ts';
import { DEFAULT_CONTRACT } from '../../project/loadProject.ts';
import { classify, type Endpoint } from '../infer/classify.ts';
import { inferEnvelope } from '../infer/inferEnvelope.ts';
import { inferScheme } from '../infer/inferScheme.ts';
import { inferServer } from '../infer/inferServer.ts';
import { planMenu } from './planMenu.ts';
import type { Screen } from './Planner.ts';
import { planScreens } from './planScreens.ts';
import { planSettings } from './planSettings.ts';
import { planSignIn } from './planSignIn.ts';

/** A whole project, before it is files. */
export interface Plan {
  settings: ProjectSource;
  menu: MenuSource;
  pages: Map<string, PageSource>;
  texts: Map<string, string>;
  screens: Screen[];
}

export interface Destination {
  /** Where the contract's copy will be. */
  contractFile: string;
  /** The settings of the project that is there already. */
  existing?: ProjectSource;
}

/** Plans a project for some of a contract's operations. */
export function planProject(
  contract: Contract,
  operations: ContractOperation[],
  { contractFile, existing }: Destination,
): Plan {
  const { document } = contract;
  const envelope = inferEnvelope(contract);
  const scheme = inferScheme(document);
  const endpoints = classifyAll(operations, envelope?.data ?? '');
  const { planner, screens } = planScreens(endpoints);
  const { list, operations: exceptions } = planSettings(endpoints, existing);

  const pages = new Map(
    screens.flatMap((screen) => screen.pages.map(({ id, source }) => [id, source] as const)),
  );
  if (scheme) pages.set('login', planSignIn(planner, scheme, endpoints));
  const menu = {
    public: scheme && [{ path: '/login', page: 'login' }],
    menu: planMenu(planner, screens),
  };

  const name = readPath(document, 'info.title');
  const settings: ProjectSource = {
    title: 'app.name',
    contract: contractFile === DEFAULT_CONTRACT ? undefined : contractFile,
    languages: ['en'],
    profile: {
      baseUrl: inferServer(document),
      authentication: scheme?.authentication,
      session: scheme && { optional: true },
      envelope,
      list,
    },
    operations: exceptions,
  };
  const title =
    typeof name === 'string' && name.trim() !== '' ? name.replaceAll('{{', '{ {') : 'Admin';
  return {
    settings,
    menu,
    pages,
    screens,
    texts: new Map([['app.name', title], ...planner.texts]),
  };
}

function classifyAll(operations: ContractOperation[], dataPath: string): Endpoint[] {
  const bare = (path: string): string => path.replace(/\/$|\.json$/, '');
  const collections = new Set(operations.map(({ path }) => bare(path).replace(/\/\{[^/]+$/, '/{')));
  return operations.map((operation) =>
    classify(operation, dataPath, collections.has(`${bare(operation.path)}/{`)),
  );
}
