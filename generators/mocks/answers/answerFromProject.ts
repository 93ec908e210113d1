import { isRecord, splitPath, type Json } from '../../../src/contract/json.ts';
import { menuFor, type MenuEntry } from '../../../src/contract/page/menu.ts';
import { translateOptions } from '../../../src/contract/page/translateOptions.ts';
import type { CompiledProject } from '../../compile/compileProject.ts';
import type { Route } from '../routes/Route.ts';
import { textOf } from '../store/Store.ts';
import { withValueAt } from './Outcome.ts';
import type { Call } from './readRequest.ts';

export interface Surroundings {
  compiled: CompiledProject;
  /** What any operation would answer by itself. */
  usual: (operation: string, call: Call) => Json | undefined;
  /** Keeps a file, and gives its URL. */
  keep: (file: File) => string;
}

const toJson = (value: unknown): Json => JSON.parse(JSON.stringify(value)) as Json;

const unguarded = (entries: readonly MenuEntry[]): MenuEntry[] =>
  entries.map((entry) => ({
    ...entry,
    permissions: [],
    roles: [],
    children: unguarded(entry.children),
  }));

/** The answer to one of the profile's own calls, which the renderer needs to be true. */
export function answerFromProject(
  { operation }: Route,
  call: Call,
  { compiled, usual, keep }: Surroundings,
): Json | undefined {
  const { project, site } = compiled;
  const { dictionaryCall, session, reports, uploads } = site.profile;
  const is = (name: string | undefined): boolean =>
    site.operations[name ?? '']?.id === operation.id;
  const over = (parts: object): Json => {
    const sampled = usual(operation.id, call);
    return toJson({ ...(isRecord(sampled) ? sampled : {}), ...parts });
  };
  const texts = project.texts[call.language] ?? project.texts[project.defaultLanguage];
  const translate = (key: string): string => texts?.[key] ?? key;
  const permissions = [...project.contract.permissions];
  const name = textOf(call.input.name);
  const [file] = call.files;

  if (is(dictionaryCall)) {
    const options = Object.hasOwn(project.dictionaries, name) ? project.dictionaries[name] : [];
    return over({ options: translateOptions(options ?? [], translate) });
  }
  if (is(session?.menu)) {
    return over({
      menu: menuFor(unguarded(compiled.menu), { permissions }, translate),
      permissions,
    });
  }
  if (is(session?.user?.call)) {
    const user = withPart(over({}), session?.user?.permissions, permissions);
    return withPart(user, session?.user?.role, project.settings.roles?.[0]);
  }
  if (file && (is(uploads?.image) || is(uploads?.file)))
    return over({ url: keep(file), name: file.name });

  const report = compiled.reports.get(name);
  if (report && is(reports?.definition)) return toJson(report);
  if (!report || !is(reports?.query)) return undefined;
  const { input } = call.input;
  const source = report.operations[report.list.call.operation]?.id ?? '';
  return usual(source, { ...call, input: isRecord(input) ? input : {} });
}

/** Sets what an expression of the profile reads, if that is a plain path such as `user.role`. */
function withPart(user: Json, expression: string | undefined, value: Json | undefined): Json {
  const path = /^user\.([\w.]+)$/.exec(expression ?? '')?.[1];
  return path === undefined || value === undefined
    ? user
    : withValueAt(user, splitPath(path), value);
}
