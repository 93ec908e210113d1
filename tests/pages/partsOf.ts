import type { CompiledProject } from '../../generators/compile/compileProject.ts';
import { shapeAt } from '../../generators/compile/shapes.ts';
import { sampleOf } from '../../generators/mocks/sampleOf.ts';
import { evaluate, type Scope } from '../../src/contract/expression/evaluate.ts';
import { isList, readPath } from '../../src/contract/json.ts';
import type { Step } from '../../src/contract/page/action.ts';
import type { Call } from '../../src/contract/page/basics.ts';
import type { Block } from '../../src/contract/page/block.ts';
import type { Page } from '../../src/contract/page/page.ts';

/** Blocks that are not drawn until someone asks for them. */
export interface Part {
  name: string;
  kind: 'dialog' | 'drawer' | 'pane';
  body: Block[];
  /** What they read, on top of the page's own scope. It may depend on that. */
  scopeIn: (page: Scope) => Scope;
}

type ScopeIn = Part['scopeIn'];

const adding =
  (outer: ScopeIn, more: (scope: Scope) => Scope): ScopeIn =>
  (page) => ({ ...outer(page), ...more(outer(page)) });

/** What the contract says that a call may answer. */
export function sampleAnswer({ project, site }: CompiledProject, id = ''): unknown {
  const operation = project.contract.operations.get(id);
  const body = operation?.answers[operation.successStatus]?.schema ?? {};
  return sampleOf(shapeAt(body, site.profile.envelope?.data ?? '') ?? {});
}

/** Every dialog, drawer and pane of a page, at any depth, with samples for what it reads. */
export function partsOf(compiled: CompiledProject, page: Page): Part[] {
  const operationOf = (call?: Call) => page.operations[call?.operation ?? ''];
  const answerOf = (call?: Call) => sampleAnswer(compiled, operationOf(call)?.id);

  const part = (name: string, kind: Part['kind'], body: Block[], scopeIn: ScopeIn): Part[] => [
    { name: `${kind} ${name}`, kind, body, scopeIn },
    ...inBlocks(body, scopeIn),
  ];

  function inSteps(steps: Step[], start: ScopeIn): Part[] {
    let scopeIn = start;
    return steps.flatMap((step) => {
      if ('call' in step) scopeIn = adding(scopeIn, () => ({ result: answerOf(step.call) }));
      return 'body' in step ? part(step.title.key, step.do, step.body, scopeIn) : [];
    });
  }

  /** What a block lets its own buttons read. */
  function ownScope(block: Block, scope: Scope): Scope {
    if (block.type === 'list' || block.type === 'diagram') {
      const rows = readPath(answerOf(block.call), operationOf(block.call)?.list?.rows ?? '');
      const selection = isList(rows) ? rows.slice(0, 1) : [];
      return { row: selection[0], selection, filters: {} };
    }
    const [call, expression] =
      block.type === 'form'
        ? [block.load, block.values]
        : ['call' in block ? block.call : undefined, 'record' in block ? block.record : undefined];
    const loaded = call ? { data: answerOf(call) } : {};
    const record = expression
      ? { data: evaluate(expression, { ...scope, ...loaded }, '') }
      : loaded;
    if (block.type !== 'form') return record;

    const terms = sampleAnswer(compiled, operationOf(block.call)?.terms?.operation);
    return { ...record, terms, form: sampleOf(block.schema), result: answerOf(block.call) };
  }

  function inBlocks(blocks: Block[], outer: ScopeIn): Part[] {
    return blocks.flatMap((block) => {
      if (block.type === 'grid') return inBlocks(block.body, outer);
      if ('panes' in block) {
        return block.panes.flatMap(({ name, body }) => part(name, 'pane', body, outer));
      }
      const inside = adding(outer, (scope) => ownScope(block, scope));
      return stepListsOf(block).flatMap((steps) => inSteps(steps, inside));
    });
  }

  return inBlocks(page.body, (scope) => scope);
}

/** The steps of a block's own buttons, rows and values, wherever in it they stand. */
function stepListsOf(value: unknown): Step[][] {
  if (typeof value !== 'object' || value === null) return [];
  if (isList(value) && value.some((item) => readPath(item, 'do'))) return [value as Step[]];
  return Object.values(value).flatMap(stepListsOf);
}
