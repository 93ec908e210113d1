import { evaluate } from '../../../src/contract/expression/evaluate.ts';
import { isEmpty, isList, isRecord, readOwn } from '../../../src/contract/json.ts';
import type { FormBlock } from '../../../src/contract/page/block.ts';
import type { Operation } from '../../../src/contract/page/operation.ts';
import { resolveSchema, type Schema } from '../../../src/contract/schema.ts';
import { parseJson, stringifyJson } from '../../../src/contract/wire/losslessJson.ts';
import { valueNamed } from '../../../generators/mocks/names.ts';
import type { Recorded } from './recordCalls.ts';
import type { Stop, Tour } from './Tour.ts';

/** What the API sent for a form to edit. Undefined for a form that starts empty. */
export function loadedBy(tour: Tour, stop: Stop, { load, values }: FormBlock): unknown {
  if (load) return tour.lastData(tour.operationOf(stop, load));
  const root = /^(data|row)\b/.exec(values ?? '')?.[1];
  return root === undefined
    ? undefined
    : (evaluate(root, { data: null, row: null, ...stop.scope() }, 'values') ?? undefined);
}

/**
 * Throws if what an untouched form sent differs from what it loaded. It pairs values by their
 * names, and not as the page does, so that a wrong pairing in the page shows too.
 */
export async function compareEdit(
  block: FormBlock,
  operation: Operation,
  loaded: unknown,
  call: Recorded,
  filled: ReadonlySet<string>,
): Promise<void> {
  if (operation.body === undefined || operation.body === 'raw') return;
  const body = await bodyOf(call, operation);
  const { bodyInput, parameters } = operation;
  const ignored = [
    ...filled,
    ...Object.keys(block.call?.with ?? {}),
    ...parameters.map((one) => one.input ?? one.name),
  ];
  const open = (schema: Schema | undefined): Schema => resolveSchema(schema ?? {}, block.schema);
  const differences: string[] = [];

  function compare(sent: unknown, had: unknown, schema: Schema, path: string): void {
    if (
      had === undefined ||
      isEmpty(had) ||
      schema.readOnly ||
      schema.writeOnly ||
      schema.format === 'binary'
    )
      return;
    if (isRecord(had) && (isRecord(sent) || (sent === undefined && schema.properties))) {
      const names = new Set([...Object.keys(schema.properties ?? {}), ...Object.keys(sent ?? {})]);
      for (const name of names) {
        if (path === '' && ignored.includes(name)) continue;
        const inner = open(schema.properties?.[name]);
        // `{user: {…}}` is often sent for a record that was loaded bare.
        const isWrapper =
          path === '' &&
          inner.properties &&
          Object.keys(schema.properties ?? {}).every(
            (one) => one === name || ignored.includes(one),
          );
        compare(
          readOwn(sent, name),
          valueNamed(had, name) ?? (isWrapper ? had : undefined),
          inner,
          `${path}.${name}`,
        );
      }
    } else if (isList(had)) {
      const items = isList(sent) ? sent : sent === undefined ? [] : [sent];
      if (items.length !== had.length)
        differences.push(`${path} had ${had.length} items, and ${items.length} were sent`);
      else
        had.forEach((item, index) =>
          compare(items[index], item, open(schema.items), `${path}.${index}`),
        );
    } else if (!isSame(sent, had)) {
      differences.push(
        `${path} was ${stringifyJson(had).slice(0, 50)}, and ${sent === undefined ? 'nothing' : stringifyJson(sent).slice(0, 50)} was sent`,
      );
    }
  }

  const schema =
    bodyInput === undefined ? block.schema : open(block.schema.properties?.[bodyInput]);
  if (bodyInput === undefined || !filled.has(bodyInput))
    compare(body, recordIn(loaded, schema), schema, '');
  if (differences.length > 0) throw new Error(`${differences.slice(0, 3).join('; ')}.`);
}

/** A record is sent back as one of its own values where the API takes only its key. */
function isSame(sent: unknown, had: unknown): boolean {
  const text = (value: unknown): string => stringifyJson(value).replace(/^"|"$/g, '');
  if (sent === undefined) return isRecord(had) && Object.keys(had).length === 0;
  if (typeof sent === 'string' && sent === stringifyJson(had)) return true;
  return [had, ...(isRecord(had) ? Object.values(had) : [])].some(
    (one) => text(one) === text(sent),
  );
}

/** Of an answer and the objects just inside it, the one with most of a form's fields. */
function recordIn(answer: unknown, { properties = {} }: Schema): unknown {
  const score = (one: unknown): number =>
    isRecord(one)
      ? Object.keys(properties).filter((name) => valueNamed(one, name) !== undefined).length
      : 0;
  const inside = Object.values(isRecord(answer) ? answer : {});
  return [answer, ...inside].reduce((best, one) => (score(one) > score(best) ? one : best));
}

async function bodyOf({ body, headers }: Recorded, operation: Operation): Promise<unknown> {
  if (operation.body === 'json') return body.size === 0 ? undefined : parseJson(await body.text());
  const form = await new Response(body, { headers }).formData();
  return Object.fromEntries(
    [...form.keys()].map((name) => [
      name,
      form.getAll(name).length > 1 ? form.getAll(name) : form.get(name),
    ]),
  );
}
