import { ExpressionError } from '../expression/ExpressionError.ts';
import { Fraction } from '../Fraction.ts';
import { isAbsent, isEmpty, isList, isRecord, readOwn, type Path } from '../json.ts';
import { propertyOf, type Schema } from '../schema.ts';
import { checkRule } from './checkRule.ts';
import { pathKey, type Visible } from './dropHidden.ts';
import { evaluateAt } from './evaluateAt.ts';
import { keywordIssue, type Issue } from './Issue.ts';
import { schemaFor, type Subject } from './Subject.ts';

/**
 * Checks what ajv cannot: `x-rules`, `x-required`, a required field that can be hidden, and
 * `multipleOf` in exact decimals. `isMalformed` says that ajv has already refused the input.
 */
export function ruleIssues(subject: Subject, visible: Visible, isMalformed: boolean): Issue[] {
  const issues: Issue[] = [];
  let broken: ExpressionError | undefined;
  const shared = { ...subject.scope, form: visible.value };

  function attempt(check: () => Issue | false | undefined): void {
    try {
      const issue = check();
      if (issue) issues.push(issue);
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      broken ??= error;
    }
  }

  function visit(declared: Schema, path: Path, value: unknown, parent: unknown): void {
    if (isAbsent(value)) return;
    const schema = schemaFor(subject, declared, path, value);
    const { items, multipleOf } = schema;

    if (items && isList(value)) {
      value.forEach((item, index) => visit(items, [...path, index], item, parent));
    }
    if (isRecord(value)) visitProperties(schema, path, value);
    if (multipleOf !== undefined && typeof value === 'number' && !divides(multipleOf, value)) {
      issues.push(keywordIssue(path, schema, 'multipleOf', { limit: multipleOf }));
    }
    for (const rule of schema['x-rules'] ?? []) {
      attempt(() => checkRule(rule, path, { ...shared, parent, value }));
    }
  }

  function visitProperties(schema: Schema, path: Path, parent: Record<string, unknown>): void {
    for (const [name, property] of Object.entries(schema.properties ?? {})) {
      const at = [...path, name];
      if (property.readOnly || (visible.hidden.size > 0 && visible.hidden.has(pathKey(at))))
        continue;

      const value = readOwn(parent, name);
      const isMissing = (): boolean =>
        (value === undefined && schema.required?.includes(name)) ||
        (isEmpty(value) &&
          Boolean(evaluateAt(at, 'x-required', property['x-required'], { ...shared, parent })));
      attempt(() => isMissing() && keywordIssue(at, property, 'required'));
      visit(property, at, value, parent);
    }

    const { additionalProperties: others } = schema;
    if (typeof others !== 'object' || schema.patternProperties) return;
    for (const [name, value] of Object.entries(parent)) {
      if (!propertyOf(schema, name)) visit(others, [...path, name], value, parent);
    }
  }

  visit(subject.schema, [], visible.value, undefined);
  // An expression may trip over a value that is refused in any case. The person should hear of that.
  if (broken && !isMalformed && issues.length === 0) throw broken;
  return issues;
}

function divides(step: number, value: number): boolean {
  return Number.isFinite(value) && Fraction.of(value).over(Fraction.of(step)).isWhole;
}
