import { chooseWidget } from '../../../generators/compile/form/chooseWidget.ts';
import { SchemaReader } from '../../../generators/contract/SchemaReader.ts';
import { precompileValidator } from '../../../generators/validators/precompileValidator.ts';
import { mapChildren, resolveSchema, type Schema } from '../../../src/contract/schema.ts';
import type { Edit } from '../../../src/renderer/form/draft/editDraft.ts';
import { linkValidator } from '../../../src/renderer/form/judge/linkValidator.ts';
import { createFormStore } from '../../../src/renderer/form/state/createFormStore.ts';

interface Options {
  record?: unknown;
  /** What a page would add, by property name. Null leaves the property undrawn. */
  fields?: Record<string, Partial<NonNullable<Schema['x-field']>> | null>;
  with?: Record<string, string>;
  terms?: unknown;
}

/** A form with no screen: a JSON Schema, read and precompiled as the compiler does it. */
export async function openForm(document: object, options: Options = {}) {
  const schema = withFields(document, options.fields);
  const source = Buffer.from(precompileValidator(schema)).toString('base64');
  const validate = linkValidator(await import(`data:text/javascript;base64,${source}`));
  const call = { operation: 'save', with: options.with };
  const start = (record: unknown) =>
    createFormStore({
      block: { schema, call, values: record ? 'record' : undefined },
      validate,
      scope: { data: record, terms: options.terms ?? null },
      hasTerms: options.terms !== undefined,
    });
  const store = start(options.record);

  const at = (name: string) => [...store.get().fields.values()].filter((one) => one.name === name);
  const edit = (name: string, change: Edit) => {
    const isOuter = ['choose', 'open', 'close'].includes(change.do);
    store.edit(at(name).at(isOuter ? 0 : -1)!.node.id, change);
  };
  return {
    store,
    start,
    edit,
    field: (name: string) => at(name).at(-1),
    set: (name: string, value: unknown) => edit(name, { do: 'set', value }),
    sent: () => store.get().assessment.payload(),
    /** Every message key, by the name of the field that it stands beside. */
    issues() {
      const { assessment, fields } = store.get();
      const placed = [...assessment.issues].map(([id, one]) => [fields.get(id)?.name, one.message]);
      const unplaced = assessment.unplaced.map((one) => [`(${one.path.join('.')})`, one.message]);
      return Object.fromEntries([...placed, ...unplaced]);
    },
  };
}

function withFields(document: object, fields: Options['fields'] = {}): Schema {
  const reader = new SchemaReader(document, {});
  const root = reader.complete(reader.read(document));

  function draw(schema: Schema, name = ''): Schema {
    const own = Object.hasOwn(fields, name) ? fields[name] : {};
    if (!own) return schema;
    const named = Object.entries(schema.properties ?? {});
    const nameOf = (child: Schema) => named.find(([, one]) => one === child)?.[0];
    const widget = own.widget ?? chooseWidget(resolveSchema(schema, root), own);
    const inside = mapChildren({ ...schema }, (child) => draw(child, nameOf(child)));
    return { ...inside, 'x-field': { ...own, widget } };
  }
  return draw(root);
}
