import type { ErrorObject } from 'ajv';
import { ExpressionError } from '../expression/ExpressionError.ts';
import { dropHidden, pathKey, type Visible } from './dropHidden.ts';
import type { Issue } from './Issue.ts';
import { ruleIssues } from './ruleIssues.ts';
import { schemaIssues } from './schemaIssues.ts';
import type { Subject } from './Subject.ts';

/** A compiled ajv validator: made at start on the server, and precompiled for the browser. */
export interface Validator {
  (value: unknown): boolean;
  errors?: ErrorObject[] | null;
}

export interface Verdict extends Visible {
  /** At most one for each field. The input is acceptable when there are none. */
  issues: Issue[];
}

/** Judges an input. A form and the server both call this, so they cannot disagree. */
export function checkInput(subject: Subject, validate: Validator, input: unknown): Verdict {
  const visible = dropHiddenUnlessMalformed(subject, validate, input);
  const errors = validate(visible.value) ? [] : (validate.errors ?? []);
  const issues = [
    ...schemaIssues(subject, visible.value, errors),
    ...ruleIssues(subject, visible, errors.length > 0),
  ];
  return { ...visible, issues: firstOfEachField(issues) };
}

/** A condition may trip over a value of the wrong type. The person should hear about the value. */
function dropHiddenUnlessMalformed(subject: Subject, validate: Validator, input: unknown): Visible {
  try {
    return dropHidden(subject, input);
  } catch (error) {
    if (!(error instanceof ExpressionError) || validate(input)) throw error;
    return { value: input, hidden: new Set() };
  }
}

function firstOfEachField(issues: Issue[]): Issue[] {
  const seen = new Set<string>();
  return issues.filter(({ path }) => {
    const key = pathKey(path);
    return !seen.has(key) && seen.add(key);
  });
}
