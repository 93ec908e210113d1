import { compilationOf, compileAlone } from '../../compile/compileAlone.ts';
import type { CompiledProject } from '../../compile/compileProject.ts';
import type { ContractOperation } from '../../contract/Contract.ts';
import type { BlockSource } from '../../language/block.ts';
import type { PageSource } from '../../language/page.ts';
import { SourceFile } from '../../source/SourceFile.ts';
import { classify, type Endpoint } from '../infer/classify.ts';
import { parametersIn } from '../infer/segments.ts';
import { humanise } from '../words.ts';
import { toYaml } from '../write/toYaml.ts';
import { askedInputs, calling, missingInputs } from './inputs.ts';
import { planAction } from './planAction.ts';
import { planDetail } from './planDisplays.ts';
import { planForm, planQuestion } from './planForm.ts';
import { Planner } from './Planner.ts';
import { fitsFilter, planTable } from './planTable.ts';

const TITLE = 'title';

export interface Starter {
  source: string;
  /** The key of its title, whose words are the caller's to give. */
  title: string;
  /** English words for the other texts that it needs and the project lacks. */
  texts: Map<string, string>;
}

/** A first page for one operation of a project that already exists. */
export function planStarter(compiled: CompiledProject, operation: ContractOperation): Starter {
  const { project, site } = compiled;
  const planner = new Planner([]);
  const endpoint = classify(operation, site.profile.envelope?.data ?? '', false);
  const names = parametersIn(endpoint.segments);
  const known = names.map((name) => `params.${name}`);
  const page: PageSource = {
    title: TITLE,
    params:
      names.length > 0 ? Object.fromEntries(names.map((name) => [name, 'string'])) : undefined,
    body: [planBlock(compiled, planner, endpoint, known)],
  };
  const source = toYaml(page, '').replace(/^#.*\n/, '');

  const missingTexts = new Set<string>();
  const pages = new Map(project.pages).set('', new SourceFile('', source));
  const compilation = compilationOf(compiled, { ...project, pages });
  compileAlone({ ...compilation, draft: { missingTexts } }, '');
  missingTexts.delete(TITLE);
  const wordsFor = (key: string): string =>
    planner.texts.get(key) ?? humanise(key.slice(key.indexOf('.') + 1));
  return {
    source,
    title: TITLE,
    texts: new Map([...missingTexts].map((key) => [key, wordsFor(key)])),
  };
}

function planBlock(
  { project }: CompiledProject,
  planner: Planner,
  endpoint: Endpoint,
  known: string[],
): BlockSource {
  const { operation, list, answer } = endpoint;
  const asked = askedInputs(endpoint);
  const missing = missingInputs(endpoint);

  if (operation.effect === 'write' || operation.answer === 'file') {
    if (asked.size === 0) return { actions: [planAction(planner, endpoint, { known })] };
    return { form: planForm(planner, endpoint, { known }) };
  }
  if (list && missing.every((name) => fitsFilter(asked.get(name) ?? {}))) {
    const { rows } = list.style;
    const style = rows === project.settings.profile?.list?.rows ? undefined : { rows };
    return { list: { ...planTable(planner, endpoint, list, known), style } };
  }
  if (missing.length > 0) return { form: planQuestion(planner, endpoint, { known }) };
  return { detail: { ...calling(endpoint, known), ...planDetail(planner, answer, 'data') } };
}
