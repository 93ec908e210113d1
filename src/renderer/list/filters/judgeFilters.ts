import { evaluate, type Scope } from '../../../contract/expression/evaluate.ts';
import { isRecord, readOwn } from '../../../contract/json.ts';
import { dropHidden, pathKey } from '../../../contract/rules/dropHidden.ts';
import type { Issue } from '../../../contract/rules/Issue.ts';
import { ruleIssues } from '../../../contract/rules/ruleIssues.ts';
import type { Schema } from '../../../contract/schema.ts';
import type { Input } from '../../data/encodeInput.ts';
import { isReversed } from '../../widgets/date/isReversed.ts';
import { filtersOf, valueOf, withoutEmpty, withValue } from './filterValues.ts';
import type { Filter, FilterValues } from './filterValues.ts';
import { valueIssue } from './valueIssue.ts';

export interface FilterVerdict {
  /** What expressions read: every value that is not hidden. */
  form: FilterValues;
  /** What the operation gets. */
  input: Input;
  /** The filters that have a control on screen. */
  shown: Filter[];
  /** Nothing is sent unless there are none. */
  issues: Issue[];
}

/** Works out what a set of filter values means, by the same rules as a form. */
export function judgeFilters(schema: Schema, entered: FilterValues, scope: Scope): FilterVerdict {
  const filters = filtersOf(schema);
  const filled = withoutEmpty(entered);
  const malformed = filters.flatMap(
    ({ name, schema: own }) => valueIssue(own, readOwn(filled, name), [name]) ?? [],
  );
  // Conditions read a malformed value as empty, rather than trip over it.
  const sound = Object.entries(filled).filter(([name]) => !malformed.some(isAt(name)));
  const subject = { schema, scope };
  const visible = dropHidden(subject, complete(filters, Object.fromEntries(sound), scope));

  const hidden = new Set(visible.hidden);
  for (const { name, field } of filters) {
    if (hidden.has(pathKey([name]))) field.parts?.forEach((part) => hidden.add(pathKey([part])));
  }
  const present = filters.filter(({ name }) => !hidden.has(pathKey([name])));
  const values = isRecord(visible.value) ? visible.value : {};
  const pick = (some: Filter[]): FilterValues =>
    withoutEmpty(Object.fromEntries(some.map(({ name }) => [name, readOwn(values, name)])));

  const form = pick(present);
  const wrong = malformed.filter(({ path }) => !hidden.has(pathKey(path)));
  const broken = [...wrong, ...ruleIssues(subject, { value: form, hidden }, wrong.length > 0)];
  const reversed = present
    .filter(({ name, field }) => field.widget === 'dateRange' && isReversed(readOwn(form, name)))
    .map(({ name }): Issue => ({ path: [name], message: 'widgets.date.reversed', values: {} }));
  return {
    form,
    input: pick(present.filter(({ field }) => !field.local && !field.parts)),
    shown: present.filter(({ field }) => field.widget !== 'hidden'),
    issues: broken.length > 0 ? broken : reversed,
  };
}

const isAt = (name: string) => (issue: Issue) => issue.path[0] === name;

/** Adds the values that are worked out: computed ones, and those made of parts. */
function complete(filters: Filter[], values: FilterValues, scope: Scope): FilterValues {
  const whole = filters.reduce((form, filter) => {
    const { name, field } = filter;
    const known =
      field.computed === undefined
        ? form
        : withValue(filter, form, evaluate(field.computed, { ...scope, form }, name));
    return { ...known, [name]: valueOf(filter, known) };
  }, values);
  return withoutEmpty(whole);
}
