import type { CompiledProject } from '../../generators/compile/compileProject.ts';
import { itemOf, propertiesOf, shapeAt } from '../../generators/compile/shapes.ts';
import { isList, isRecord } from '../../src/contract/json.ts';
import type { Block } from '../../src/contract/page/block.ts';
import type { Page } from '../../src/contract/page/page.ts';
import { mapChildren, type Schema } from '../../src/contract/schema.ts';
import type { Failure, Findings } from './Findings.ts';

export interface Reach {
  /** The operations that do not count as reached, each with the reason. */
  missed: Map<string, string>;
  /** The pages and forms that the tour never came to. */
  failures: Failure[];
}

/** An operation is reached if a screen really called it, and showed the fields that it describes. */
export function measureReach(compiled: CompiledProject, findings: Findings): Reach {
  const called = new Set(findings.requests.map(({ operation }) => operation));
  const failures: Failure[] = [];
  const flaws = new Map<string, string>();
  const sound = new Set<string>();

  for (const page of compiled.pages.values()) {
    const isOpened = findings.pages.includes(page.id);
    if (!isOpened)
      failures.push({ kind: 'page', where: page.id, message: 'Nothing led to this page.' });
    for (const block of blocksIn(page.body)) {
      const id = 'call' in block ? page.operations[block.call?.operation ?? '']?.id : undefined;
      const flaw = flawOf(block, page, compiled);
      if (id !== undefined && flaw !== undefined) flaws.set(id, flaw);
      else if (id !== undefined) sound.add(id);
      const where = `${page.id} ${id ?? 'form'}`;
      const isExplained = findings.failures.some((failure) => failure.where === where);
      if (
        block.type === 'form' &&
        isOpened &&
        !isExplained &&
        !findings.forms.includes(`${page.id} ${block.id}`)
      ) {
        failures.push({ kind: 'form', where, message: 'Nothing led to this form.' });
      }
    }
  }

  const missed = [...compiled.project.contract.operations.keys()].flatMap((id) => {
    const reason = called.has(id)
      ? sound.has(id)
        ? undefined
        : flaws.get(id)
      : 'No screen called it.';
    return reason === undefined ? [] : [[id, reason] as const];
  });
  return { missed: new Map(missed), failures };
}

/** Every block, also those in panes and in the dialogs that actions open. */
function blocksIn(node: unknown): Block[] {
  if (isList(node)) return node.flatMap(blocksIn);
  if (!isRecord(node)) return [];
  const inner = Object.entries(node).flatMap(([key, child]) =>
    key === 'schema' || key === 'filters' ? [] : blocksIn(child),
  );
  const isBlock = typeof node.id === 'string' && typeof node.type === 'string';
  return isBlock ? [node as unknown as Block, ...inner] : inner;
}

function flawOf(block: Block, page: Page, { project, site }: CompiledProject): string | undefined {
  if (block.type === 'form') {
    return hasJsonForFields(block.schema)
      ? 'Its form has a JSON editor for fields that the contract describes.'
      : undefined;
  }
  if (block.type !== 'list' && block.type !== 'detail') return undefined;
  if ((block.type === 'list' ? block.columns : block.items).length > 0) return undefined;
  const used = page.operations[block.call?.operation ?? ''];
  const operation = project.contract.operations.get(used?.id ?? '');
  const body = operation?.answers[operation.successStatus]?.schema ?? {};
  const data = shapeAt(body, site.profile.envelope?.data ?? '') ?? {};
  const shown = block.type === 'list' ? itemOf(shapeAt(data, used?.list?.rows ?? '') ?? {}) : data;
  return propertiesOf(shown).size > 0
    ? 'Its screen names none of the properties that the contract describes.'
    : undefined;
}

function hasJsonForFields(root: Schema): boolean {
  const schemas = new Set([root]);
  for (const schema of schemas) {
    if (schema['x-field']?.widget === 'json' && propertiesOf(schema.items ?? schema).size > 0)
      return true;
    mapChildren(schema, (child) => (schemas.add(child), child));
  }
  return false;
}
