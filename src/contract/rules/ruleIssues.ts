import { holds } from '../expression/evaluate.ts';
import { ExpressionError } from '../expression/ExpressionError.ts';
import { Fraction } from '../Fraction.ts';
import { isAbsent, isEmpty, isList, isRecord, readOwn, type Path } from '../json.ts';
import type { Schema } from '../schema.ts';
import { checkRule } from './checkRule.ts';
import { pathKey, type Visible } from './dropHidden.ts';
import { keywordIssue, type Issue } from './Issue.ts';
import { placeOf, schemaFor, type Subject } from './Subject.ts';

/**
 * Checks what ajv cannot: `x-rules`, `x-required`, a required field that can be hidden, and
 * `multipleOf` in exact decimals. `isMalformed` says that ajv has already refused the input.
 */
export function ruleIssues(subject: Subject, visible: Visible, isMalformed: boolean): Issue[] {
  const issues: Issue[] = [];
  const shared = { ...subject.scope, form: visible.value };

  /** An expression may trip over a value of the wrong type, which is refused in any case. */
  function attempt(check: () => Issue | false | undefined): void {
    try {
      const issue = check();
      if (issue) issues.push(issue);
    } catch (error) {
      const isRefused = isMalformed || issues.length > 0;
      if (!(isRefused && error instanceof ExpressionError)) throw error;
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
      if (property.readOnly || visible.hidden.has(pathKey(at))) continue;

      const value = readOwn(parent, name);
      const isMissing = (): boolean =>
        (value === undefined && schema.required?.includes(name)) ||
        (isEmpty(value) &&
          holds(property['x-required'], { ...shared, parent }, placeOf(at, 'x-required')));
      attempt(() => isMissing() && keywordIssue(at, property, 'required'));
      visit(property, at, value, parent);
    }
  }

  visit(subject.schema, [], visible.value, undefined);
  return issues;
}

function divides(step: number, value: number): boolean {
  return Number.isFinite(value) && Fraction.of(value).over(Fraction.of(step)).isWhole;
}
