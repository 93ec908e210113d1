import type { FormBlock } from '../../../src/contract/page/block.ts';
import { resolveSchema, type Schema } from '../../../src/contract/schema.ts';
import { compareEdit, loadedBy } from './compareEdit.ts';
import { fillField, isBlank } from './fillField.ts';
import type { Stop, Tour } from './Tour.ts';
import { before, follow, type Before } from './tourActions.ts';
import { address, type Find } from './tourPage.ts';
import { all, dialogs, expectNoError, settle, until } from './waiting.ts';

const MOST_TRIES = 8;
const COMPLAINTS = '.rt-field-message[data-tone=danger], [data-remarks]';

/** Submits a form: an edit as it was loaded, and any other with what it asks for. */
export async function tourForm(
  tour: Tour,
  stop: Stop,
  block: FormBlock,
  find: Find,
): Promise<void> {
  expectNoError(find() ?? document);
  const form = await until('the form', () => all(find() ?? document, 'form')[0]);
  const operation = block.call && tour.operationOf(stop, block.call);
  const loaded = loadedBy(tour, stop, block);
  const filled = new Set<string>();
  const cells = (selector = ''): HTMLElement[] => all(form, `.rt-form-cell[data-field]${selector}`);

  async function fill(chosen: HTMLElement[], seed: number): Promise<void> {
    for (const cell of chosen) {
      const path = (cell.dataset.field ?? '').split('.');
      const schema = schemaAt(block.schema, path, block.schema);
      filled.add(path[0] ?? '');
      if (schema)
        await fillField(
          tour,
          cell,
          path.findLast((step) => !/^\d+$/.test(step)) ?? '',
          schema,
          seed,
        );
    }
    if (chosen.length > 0) await settle(tour);
  }
  const blanks = (): HTMLElement[] =>
    cells().filter((cell) => !cell.querySelector('.rt-form-cell') && isBlank(cell));
  // A field's own frame says whether it is required. One inside an optional group is not, as yet.
  if (loaded === undefined) {
    await fill(
      blanks().filter((cell) => tour.brief.fillsAll || cell.querySelector('[data-required]')),
      2,
    );
  }

  let start = before(tour);
  for (
    let tries = 1;
    !(await submit(tour, form, start, () => operation && tour.lastCall(operation, start.calls)));
    tries += 1
  ) {
    const said = all(form, COMPLAINTS).map(
      (one) =>
        `${one.closest<HTMLElement>('[data-field]')?.dataset.field ?? ''}: ${one.textContent}`,
    );
    if (tries === MOST_TRIES) throw new Error(`It would not be sent. ${said.join(' ')}`);
    const invalid = cells('[data-invalid]');
    const refused =
      loaded === undefined
        ? []
        : invalid.filter(
            (cell) =>
              !cell.querySelector('.rt-form-cell') &&
              !isBlank(cell) &&
              !filled.has(cell.dataset.field?.split('.')[0] ?? ''),
          );
    if (refused.length > 0) throw new Error(`It refuses what it loaded. ${said.join(' ')}`);
    await fill(invalid.length > 0 && tries < 5 ? invalid : [...invalid, ...blanks()], 2 + tries);
    start = before(tour);
  }

  tour.findings.forms.push(`${stop.page.id} ${block.id}`);
  const sent = operation && tour.lastCall(operation, start.calls);
  if (sent && loaded !== undefined) {
    tour.findings.checkedEdits += 1;
    await tour.attempt('edit', `${stop.page.id} ${operation.id}`, () =>
      compareEdit(block, operation, loaded, sent, filled),
    );
  }
  await follow(tour, stop, block.then, start);
  await until(
    'the form to finish',
    () => !form.querySelector('[aria-busy=true]') || !form.isConnected,
  );
  const [complaint] = form.isConnected ? all(form, '[data-remarks]') : [];
  if (complaint) throw new Error(complaint.textContent);
}

/** Presses the button, and says whether the form went off. */
async function submit(
  tour: Tour,
  form: HTMLElement,
  start: Before,
  sent: () => unknown,
): Promise<boolean> {
  const hasGone = (): boolean =>
    Boolean(sent()) ||
    !form.isConnected ||
    address() !== start.address ||
    dialogs().length > start.dialogs.length;
  all(form, '[type=submit]')[0]?.click();
  let calm = 0;
  await until('the form to answer', () => {
    calm =
      tour.calls.pending > 0 || form.querySelector('[type=submit][aria-busy=true]') ? 0 : calm + 1;
    return hasGone() || calm >= 3;
  });
  return (
    hasGone() || (!form.querySelector(COMPLAINTS) && !form.querySelector('.rt-form-step[hidden]'))
  );
}

/** The schema of the value at a path, in whichever branch has one there. */
function schemaAt(declared: Schema, [step, ...rest]: string[], root: Schema): Schema | undefined {
  const schema = resolveSchema(declared, root);
  if (step === undefined || step === '') return { ...schema, $defs: root.$defs };
  const inner = (schema.oneOf ?? [schema]).flatMap((branch) => {
    const { properties, items } = resolveSchema(branch, root);
    return properties?.[step] ?? (/^\d+$/.test(step) ? items : undefined) ?? [];
  });
  return inner.map((one) => schemaAt(one, rest, root)).find(Boolean);
}
