import { mapValues } from '../../../src/contract/json.ts';
import type { FormBlock } from '../../../src/contract/page/block.ts';
import type { Schema } from '../../../src/contract/schema.ts';
import type { ContractOperation } from '../../contract/Contract.ts';
import { mergeSchemas } from '../../contract/mergeSchemas.ts';
import type { FormSource } from '../../language/block.ts';
import { precompileValidator } from '../../validators/precompileValidator.ts';
import type { Body } from '../blocks/Body.ts';
import { compileBlocks } from '../blocks/compileBlocks.ts';
import { compileActions } from '../compileActions.ts';
import { checkWith, compileCall } from '../compileCall.ts';
import { compileDisplays } from '../compileDisplay.ts';
import { withRules } from '../compileRules.ts';
import { compileSteps, withOutcome } from '../compileSteps.ts';
import { compileKey } from '../compileText.ts';
import type { Cursor } from '../Cursor.ts';
import { shapeOf } from '../expression/compileExpression.ts';
import { termsShapes } from '../operations.ts';
import { recordOf, stepInto } from '../shapes.ts';
import { compileField } from './compileField.ts';
import { compileFields } from './compileFields.ts';
import { compileLayout } from './compileLayout.ts';
import { readFormSchema } from './readFormSchema.ts';
import { withDefinitions } from './withDefinitions.ts';
import { withAllLocals, withLocalsInside } from './withLocals.ts';

const REFUSAL = recordOf({ error: { type: 'string' }, data: {}, count: { type: 'integer' } });

export function compileForm(outer: Cursor, source: FormSource): Body<FormBlock> {
  const load =
    source.load === undefined
      ? undefined
      : compileCall(outer.at('load'), source.load, { isLoad: true });
  if (load && source.values !== undefined) {
    outer.at('values').report('Give either "load" or "values", not both.');
  }
  const record =
    source.values === undefined ? load?.answer : shapeOf(outer.at('values'), source.values);
  const loaded = outer.reading({ refusal: REFUSAL, ...(record && { data: record }) });

  // `with` may read the form, whose shape is not known until its call has been found.
  const opensBody = source.schema !== undefined;
  const submit =
    source.call === undefined
      ? undefined
      : compileCall(
          loaded.reading({ form: {}, terms: {} }),
          { ...source, call: source.call },
          { supplied: 'all', opensBody },
        );
  checkWith(outer, source);
  // With an unknown call, every field and every term would be reported as unknown too.
  const isCheckable = !submit || submit.operation !== undefined;
  const cursor = loaded.reading(
    isCheckable ? termsShapes(outer.compilation, submit?.operation) : { terms: {} },
  );

  const withoutCall = isCheckable ? recordOf({}) : {};
  const declared = submit?.operation ? inputFor(submit.operation, source) : withoutCall;
  const input = opensBody
    ? joinSchemas(declared, readFormSchema(cursor.at('schema'), source.schema ?? ''))
    : declared;
  const { schema, steps, inside } = compileInput(cursor, isCheckable ? source : {}, input, record);

  const { assets, draft } = outer.compilation;
  const after = inside.reading({ result: submit?.answer ?? {} });
  const then = compileSteps(after.at('then'), source.then ?? [], { title: 'ui.done' }).steps;
  return {
    type: 'form',
    needs: submit?.needs,
    call: submit?.call,
    load: load?.call,
    values: source.values === undefined ? undefined : String(source.values),
    schema,
    validator: draft ? '' : assets.add('js', precompileValidator(schema)),
    steps,
    submit: compileKey(outer.at('submit'), source.submit ?? (record ? 'ui.save' : 'ui.submit')),
    actions: compileActions(inside.at('actions'), source.actions),
    then: submit?.operation?.effect === 'write' ? withOutcome(then) : then,
    aside: source.aside && compileBlocks(inside.at('aside'), source.aside),
    bar: source.bar && {
      figures: compileDisplays(inside.at('bar', 'figures'), 'form', source.bar.figures),
    },
    guard: source.guard ?? true,
    reset: source.reset,
  };
}

/** A path is text, so a path parameter that `with` gives may come as a number or as text alike. */
function inputFor({ input, parameters }: ContractOperation, source: FormSource): Schema {
  const given = parameters
    .filter((parameter) => parameter.in === 'path')
    .map((parameter) => parameter.input ?? parameter.name)
    .filter((name) => Object.hasOwn(source.with ?? {}, name));
  const loosen = (one: Schema): Schema => ({
    ...one,
    properties: mapValues(one.properties ?? {}, (property, name) =>
      given.includes(name) ? {} : property,
    ),
  });
  return input.oneOf ? { ...input, oneOf: input.oneOf.map(loosen) } : loosen(input);
}

/** The page's own schema for a body, with the parameters that the contract gives. */
function joinSchemas(declared: Schema, own: Schema): Schema {
  const parameters = { ...declared, additionalProperties: undefined };
  if (!own.oneOf) return mergeSchemas(parameters, own);
  return { ...own, oneOf: own.oneOf.map((branch) => mergeSchemas(parameters, branch)) };
}

function compileInput(
  cursor: Cursor,
  source: FormSource,
  input: Schema,
  record: Schema | undefined,
): Pick<FormBlock, 'schema' | 'steps'> & { inside: Cursor } {
  const given = Object.keys(source.with ?? {});
  const layout = compileLayout(cursor.reading({ form: {} }), source, input, given);
  const form = input.oneOf
    ? withLocalsInside(input, { branches: source.branches })
    : withAllLocals(input, layout.listed);
  const inside = cursor.reading({ form });
  for (const [name, value] of Object.entries(source.with ?? {}))
    shapeOf(inside.at('with', name), value);

  const listed = layout.listed.map((field) => ({
    ...field,
    cursor: field.cursor.reading({ form }),
  }));
  const isSupplied = (name: string): boolean =>
    given.includes(name) || (record !== undefined && stepInto(record, name) !== undefined);
  const drawn = input.oneOf
    ? compileField(
        inside,
        { name: 'form', holder: input, schema: input, isNameless: true, given },
        { branches: source.branches },
      )
    : {
        ...compileFields(input, listed, { cursor: cursor.at('fields'), isSupplied }),
        'x-field': { widget: 'group' },
      };
  if (input.oneOf && listed.length > 0) {
    cursor.report('This input is a oneOf, so its fields belong under "branches".');
  }

  const schema = withDefinitions(inside, withRules(inside, drawn, source.rules), input);
  return { schema, steps: layout.steps, inside };
}
