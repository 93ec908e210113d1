import type { components } from '../../contract/generated/api.ts';
import type { Path } from '../../contract/json.ts';
import type { Issue } from '../../contract/rules/Issue.ts';
import { schemaAt } from '../../contract/rules/Subject.ts';
import type { Schema } from '../../contract/schema.ts';
import type { Translate } from '../text/Languages.ts';
import { signedOutCodes } from './catalogue.ts';
import type { Refusal } from './Refusal.ts';

/** A refusal's envelope, in the caller's language. */
export function describeRefusal(
  { issues, schema, data }: Refusal,
  translate: Translate,
): Omit<components['schemas']['Refusal'], 'data'> & Pick<Refusal, 'data'> {
  const say = ({ message, values }: Issue): string => translate(message, values);
  const [first] = issues;
  const fields = issues.filter(({ path }) => path.length > 0);
  // A standard message, such as "Enter a number", means little without its field's name.
  const message =
    first.message.startsWith('validation.') && first.path.length > 0
      ? translate('validation.inField', {
          field: nameOf(first.path, schema, translate),
          message: say(first),
        })
      : say(first);

  return {
    code: signedOutCodes[first.message] ?? 0,
    error: first.message,
    message,
    data,
    ...(fields.length > 0 && {
      fields: Object.fromEntries(fields.map((issue) => [issue.path.join('.'), say(issue)])),
    }),
  };
}

function nameOf(path: Path, schema: Schema | undefined, translate: Translate): string {
  const property = schema && schemaAt({ schema, scope: {} }, undefined, path);
  const key =
    property?.['x-label'] ?? `fields.${path.findLast((step) => typeof step === 'string')}`;
  const label = translate(key);
  return property && label !== key ? label : path.join('.');
}
