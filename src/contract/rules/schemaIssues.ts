import type { ErrorObject } from 'ajv';
import { isEmpty, isList, readOwn, readPath, type Path } from '../json.ts';
import { propertyOf } from '../schema.ts';
import { keywordIssue, type Issue } from './Issue.ts';
import { branchAt, schemaAt, schemaFor, type Subject } from './Subject.ts';

const LIMITS = new Set([
  ...['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum'],
  ...['minLength', 'maxLength', 'minItems', 'maxItems', 'minProperties', 'maxProperties'],
]);
const NAMED_FORMATS = new Set(['amount', 'date', 'date-time', 'time', 'email', 'uri', 'color']);

/** Turns ajv's errors into issues, leaving out those of `oneOf` branches that were not meant. */
export function schemaIssues(subject: Subject, input: unknown, errors: ErrorObject[]): Issue[] {
  return errors
    .filter((error) => error.keyword === 'anyOf')
    .reduce((kept, choice) => keepMeantBranch(subject, input, kept, choice), errors)
    .filter((error) => error.keyword !== 'if')
    .map((error) => toIssue(subject, input, error));
}

function keepMeantBranch(
  subject: Subject,
  input: unknown,
  errors: ErrorObject[],
  choice: ErrorObject,
): ErrorObject[] {
  const path = pathOf(input, choice.instancePath);
  const branches = schemaAt(subject, input, path)?.oneOf;
  if (!branches) return errors;

  const meant = branchAt(subject, branches, path, readPath(input, path));
  const isUnder = (error: ErrorObject, schemaPath: string): boolean =>
    error.schemaPath.startsWith(schemaPath) &&
    `${error.instancePath}/`.startsWith(`${choice.instancePath}/`);
  const isMeant = (error: ErrorObject): boolean => isUnder(error, `${choice.schemaPath}/${meant}/`);

  return errors.filter((error) =>
    error === choice
      ? !errors.some(isMeant)
      : isMeant(error) || !isUnder(error, `${choice.schemaPath}/`),
  );
}

function toIssue(subject: Subject, input: unknown, error: ErrorObject): Issue {
  const { keyword } = error;
  const parameter = (name: string): string => String(readOwn(error.params, name));
  const path = pathOf(input, error.instancePath);

  if (keyword === 'required' || keyword === 'dependentRequired') {
    const missing = [...path, parameter('missingProperty')];
    return keywordIssue(missing, schemaAt(subject, input, missing), 'required');
  }
  if (keyword === 'additionalProperties') {
    return keywordIssue([...path, parameter('additionalProperty')], undefined, 'unknownField');
  }

  const schema = schemaAt(subject, input, path);
  // "At least 1 character" is a poor way to say that a field was left blank.
  if (isBlank(readPath(input, path), keyword) && isNeeded(subject, input, path)) {
    return keywordIssue(path, schema, 'required');
  }
  if (LIMITS.has(keyword)) {
    return keywordIssue(path, schema, keyword, { limit: readOwn(error.params, 'limit') });
  }
  return keywordIssue(path, schema, keyword, {}, standardMessage(keyword, parameter));
}

function isBlank(value: unknown, keyword: string): boolean {
  return isEmpty(value) && !isList(value) && (keyword !== 'type' || value === null);
}

/** An optional field that came blank is wrong as it came, but nobody has to fill it in. */
function isNeeded(subject: Subject, input: unknown, path: Path): boolean {
  const [name, above] = [path.at(-1), path.slice(0, -1)];
  if (typeof name !== 'string') return name !== undefined;
  const declared = schemaAt(subject, input, above) ?? {};
  const holder = schemaFor(subject, declared, above, readPath(input, above));
  const property = propertyOf(holder, name);
  return !property || 'x-required' in property || Boolean(holder.required?.includes(name));
}

function standardMessage(keyword: string, parameter: (name: string) => string): string {
  if (keyword === 'type') return `validation.type.${parameter('type').split(',')[0] ?? ''}`;
  if (keyword === 'format' && NAMED_FORMATS.has(parameter('format'))) {
    return `validation.format.${parameter('format')}`;
  }
  if (keyword === 'enum' || keyword === 'const') return 'validation.enum';
  return keyword === 'uniqueItems' ? 'validation.uniqueItems' : 'validation.pattern';
}

/** Reads a JSON pointer, with list positions as numbers. */
function pathOf(input: unknown, pointer: string): Path {
  const path: (string | number)[] = [];
  for (const token of pointer.split('/').slice(1)) {
    const name = token.replaceAll('~1', '/').replaceAll('~0', '~');
    path.push(isList(readPath(input, path)) ? Number(name) : name);
  }
  return path;
}
