import type { Call } from '../../../src/contract/page/basics.ts';
import {
  CONTAINERS,
  WIDGETS,
  type Field,
  type RemoteCheck,
} from '../../../src/contract/page/field.ts';
import type { Schema } from '../../../src/contract/schema.ts';
import type { CheckSource, FieldSource } from '../../language/field.ts';
import { checkWidgetSettings } from '../checkSettings.ts';
import { chooseFormat } from '../chooseFormat.ts';
import { compileActions } from '../compileActions.ts';
import { compileCall } from '../compileCall.ts';
import { compileNames } from '../compileGuard.ts';
import { compileKey, textOf } from '../compileText.ts';
import type { Cursor } from '../Cursor.ts';
import { compileBindings, expressionsOf, shapeOf } from '../expression/compileExpression.ts';
import { itemOf, propertiesOf } from '../shapes.ts';
import { chooseWidget, misfitOf } from './chooseWidget.ts';
import { compileOptions } from './compileOptions.ts';

/** How one value is asked for, apart from its label and any fields inside it. */
export function compileControl(
  cursor: Cursor,
  name: string,
  schema: Schema,
  source: FieldSource,
): Field {
  const { placeholder, autocomplete, span, parts, settings, check } = source;
  const shown =
    source.computed === undefined || schema.type
      ? schema
      : shapeOf(cursor.at('computed'), source.computed);
  const field: Omit<Field, 'widget'> = {
    ...{ autocomplete, span, parts, settings },
    ...expressionsOf(cursor, source, 'initial', 'from', 'computed', 'disabled'),
    values: source.values && compileBindings(cursor.at('values'), source.values),
    help: textOf(cursor, source, 'help'),
    placeholder: placeholder && compileKey(cursor.at('placeholder'), placeholder),
    options: compileOptions(cursor, shown, source),
    check: check && compileCheck(cursor.at('check').reading({ value: schema }), check),
    actions: source.actions && compileActions(cursor.at('actions'), source.actions),
  };

  const widget = source.widget ?? chooseWidget(schema, field);
  field.call = compileOwnCall(cursor, widget, schema, source);
  if (widget === 'display') field.format = source.format ?? chooseFormat(shown, name);
  if (source.widget !== undefined) {
    const known = [...WIDGETS, ...CONTAINERS, ...(cursor.project.settings.widgets ?? [])];
    compileNames(cursor.at('widget'), 'widget', widget, known);
    const misfit = misfitOf(widget, schema, field);
    if (misfit !== undefined) cursor.at('widget').report(`The widget "${widget}" ${misfit}.`);
  }
  checkWidgetSettings(cursor, { ...field, widget });
  return { ...field, widget };
}

function compileCheck(cursor: Cursor, source: CheckSource): RemoteCheck {
  const { call, answer } = compileCall(cursor, source, { isLoad: true });
  const answered = cursor.reading({ result: answer });
  const fields = [...propertiesOf(cursor.shapes.form ?? {}).keys()];
  for (const name of Object.keys(source.fill ?? {})) {
    compileNames(cursor.at('fill', name), 'field', name, fields);
  }
  return {
    call,
    ...expressionsOf(answered, source, 'valid'),
    message: textOf(answered, source, 'message'),
    note: textOf(answered, source, 'note'),
    fill: source.fill && compileBindings(answered.at('fill'), source.fill),
  };
}

/** The call that a widget makes itself: sending a code, or an upload. */
function compileOwnCall(
  cursor: Cursor,
  widget: string,
  schema: Schema,
  source: FieldSource,
): Call | undefined {
  const isSentAsItIs = (schema.type === 'array' ? itemOf(schema) : schema).format === 'binary';
  const uploads = (widget === 'image' || widget === 'file') && !isSentAsItIs;
  const call = source.call ?? (uploads ? cursor.compilation.profile.uploads?.[widget] : undefined);

  if (call !== undefined) return compileCall(cursor.at('call'), call, { supplied: ['file'] }).call;
  if (uploads) cursor.report(`An upload needs a "call", or "uploads.${widget}" in the profile.`);
  return undefined;
}
