import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import { isList, isRecord, readOwn, readPath } from '../../src/contract/json.ts';
import { packageRoot } from '../packageRoot.ts';
import { ProblemError, type Problem } from './Problem.ts';
import type { SourceFile } from './SourceFile.ts';
import { unknownName } from './suggest.ts';
import type { Languages } from '../language/languages.ts';

const ajv = new Ajv({
  allErrors: true,
  verbose: true,
  strict: false,
  inlineRefs: false,
  // Compiling a schema takes far longer than all its use.
  validateSchema: false,
  code: { optimize: false },
});
const validators = new Map<string, ValidateFunction>();
/** A file never changes, and each edit in the studio asks again about all the others. */
const fitting = new WeakMap<SourceFile, string>();

/** Each error is weighed against all the others, so only the first ones are. */
const MOST_ERRORS = 1000;
/** Far more than a screen has. A server compiles the studio's pages between its other calls. */
const MOST_IN_PAGE = 20_000;

const TYPE_NAMES: Record<string, string> = {
  object: 'a map of keys',
  array: 'a list',
  string: 'text',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  null: 'nothing',
};

function validatorFor(language: string): ValidateFunction {
  const known = validators.get(language);
  if (known) return known;
  const file = path.join(packageRoot, 'schemas', `${language}.schema.json`);
  const validate = ajv.compile(JSON.parse(readFileSync(file, 'utf8')) as object);
  validators.set(language, validate);
  return validate;
}

/** Gives a file's value, typed, if it fits `schemas/<language>.schema.json`. Else it throws. */
export function checkShape<Name extends keyof Languages>(
  language: Name,
  source: SourceFile,
): Languages[Name] {
  const validate = validatorFor(language);
  const isKnown = fitting.get(source) === language;
  if (!isKnown && language === 'page' && countValues(source.value) > MOST_IN_PAGE) {
    throw new ProblemError([
      source.problemAt([], `The page has more than ${MOST_IN_PAGE} values.`),
    ]);
  }
  if (isKnown || validate(source.value)) {
    fitting.set(source, language);
    return source.value as Languages[Name];
  }
  const errors = validate.errors?.slice(0, MOST_ERRORS) ?? [];
  throw new ProblemError(
    errors.filter((error) => isTelling(error, errors)).map((e) => toProblem(source, e, errors)),
  );
}

function countValues(value: unknown): number {
  const children = isRecord(value) || isList(value) ? Object.values(value) : [];
  return children.reduce<number>((count, child) => count + countValues(child), 1);
}

/** Where a value has several spellings, ajv complains of each. Only the one that was meant tells. */
function isTelling(error: ErrorObject, all: ErrorObject[]): boolean {
  if (error.keyword === 'anyOf' || isOfOtherBranch(error)) return false;
  if (error.keyword === 'const') return fitsNoBranch(error, all);
  if (error.keyword !== 'type') return true;
  const inside = all.filter(
    (other) =>
      other.keyword !== 'anyOf' && `${other.instancePath}/`.startsWith(`${error.instancePath}/`),
  );
  const isOnlyType = inside.every(
    (other) => other.keyword === 'type' && other.instancePath === error.instancePath,
  );
  return isOnlyType && inside[0] === error;
}

/** Whether it comes from a branch that the value rules out, as `by: page` rules out `by: link`. */
function isOfOtherBranch({ parentSchema, data }: ErrorObject): boolean {
  const properties = readOwn(parentSchema, 'properties');
  const required = readOwn(parentSchema, 'required');
  return (isList(required) ? required.map(String) : []).some((name) => {
    const tag = readPath(properties, [name, 'const']);
    return tag !== undefined && readOwn(data, name) !== undefined && readOwn(data, name) !== tag;
  });
}

/** The constants that a value was held against, one for each branch that it does not fit. */
function constantsAt({ instancePath }: ErrorObject, all: ErrorObject[]): string[] {
  return all
    .filter((other) => other.keyword === 'const' && other.instancePath === instancePath)
    .map((other) => String(other.schema));
}

function fitsNoBranch(error: ErrorObject, all: ErrorObject[]): boolean {
  const holder = error.instancePath.slice(0, error.instancePath.lastIndexOf('/'));
  const choice = all.find((one) => one.keyword === 'anyOf' && one.instancePath === holder);
  const isTag = typeof error.schema === 'string' && isList(choice?.schema);
  return !isTag || constantsAt(error, all).length === readOwn(choice.schema, 'length');
}

function toProblem(source: SourceFile, error: ErrorObject, all: ErrorObject[]): Problem {
  const at = error.instancePath
    .split('/')
    .slice(1)
    .map((token) => token.replaceAll('~1', '/').replaceAll('~0', '~'));
  const name = at.findLast((step) => !/^\d+$/.test(step));
  const subject = name === undefined ? 'The file' : `"${name}"`;
  const parameter = (key: string): unknown => readOwn(error.params, key);

  switch (error.keyword) {
    case 'additionalProperties': {
      const key = String(parameter('additionalProperty'));
      const known = readOwn(error.parentSchema, 'properties');
      const message = unknownName('key', key, isRecord(known) ? Object.keys(known) : []);
      return source.problemAt([...at, key], message);
    }
    case 'enum': {
      const known = isList(error.schema) ? error.schema.map(String) : [];
      const value = readPath(source.value, at);
      const word = typeof value === 'string' ? value : JSON.stringify(value);
      return source.problemAt(at, unknownName(name ?? 'value', word, known));
    }
    case 'const':
      return source.problemAt(at, `${subject} must be ${constantsAt(error, all).join(' or ')}.`);
    case 'maxProperties':
      return source.problemAt(at, 'A block has one key: its kind. Indent its options under that.');
    case 'required':
      return source.problemAt(at, `${subject} needs "${String(parameter('missingProperty'))}".`);
    case 'type': {
      const types = all
        .filter((other) => other.keyword === 'type' && other.instancePath === error.instancePath)
        .flatMap((other) => String(readOwn(other.params, 'type')).split(','));
      const names = new Set(types.map((type) => TYPE_NAMES[type] ?? type));
      return source.problemAt(at, `${subject} must be ${[...names].join(' or ')}.`);
    }
    default:
      return source.problemAt(at, `${subject} ${error.message ?? 'is not valid'}.`);
  }
}
