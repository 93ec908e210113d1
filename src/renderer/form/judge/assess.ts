import type { Scope } from '../../../contract/expression/evaluate.ts';
import { ExpressionError } from '../../../contract/expression/ExpressionError.ts';
import { isRecord } from '../../../contract/json.ts';
import type { Call } from '../../../contract/page/basics.ts';
import { checkInput, type Validator } from '../../../contract/rules/checkInput.ts';
import { checkRule } from '../../../contract/rules/checkRule.ts';
import { pathKey } from '../../../contract/rules/dropHidden.ts';
import type { Issue } from '../../../contract/rules/Issue.ts';
import type { Subject } from '../../../contract/rules/Subject.ts';
import type { Input } from '../../data/encodeInput.ts';
import { isReversed } from '../../widgets/date/isReversed.ts';
import { InvalidValue } from '../../widgets/InvalidValue.ts';
import type { Draft } from '../draft/Draft.ts';
import { placesOf, type Places } from '../draft/placesOf.ts';
import { withoutBigints } from '../draft/withoutBigints.ts';
import { findField } from './findField.ts';
import { omitFields } from './omitFields.ts';
import { settle, type Settled } from './settle.ts';
import type { Rules } from './splitRules.ts';

/** What a draft is judged by. */
export interface Standard extends Rules {
  validate: Validator;
  call: Call | undefined;
  /** The page's scope, with `terms` and `data`. */
  scope: Scope;
}

export interface Assessment extends Settled {
  places: Places;
  subject: Subject;
  /** What would be sent. It is worked out on request, as a keystroke has no use for it. */
  payload: () => Input;
  /** By the ID of the field that each stands beside. */
  issues: ReadonlyMap<string, Issue>;
  /** Issues with no field to stand beside. */
  unplaced: Issue[];
  /** The preconditions that fail. */
  obstacles: Issue[];
}

/** Works out everything that follows from a draft, and judges it as the server would. */
export function assess(draft: Draft, standard: Standard): Assessment {
  const { schema, scope, call, preconditions } = standard;
  const places = placesOf(draft);
  const settled = settle(draft, places, scope, call);
  const subject = { schema, scope, chosenBranch: branchesOf(places) };
  const blank = { ...settled, places, subject, issues: new Map(), unplaced: [], obstacles: [] };

  try {
    const verdict = checkInput(subject, lenient(subject, standard.validate), settled.input);
    const obstacles = preconditions.flatMap((rule) => checkRule(rule, [], scope) ?? []);
    const payload = (): Input => {
      const sent = omitFields(
        subject,
        verdict.value,
        (one) => one.readOnly || one['x-field']?.local,
      );
      return isRecord(sent) ? sent : {};
    };
    return { ...blank, ...placeIssues(places, settled, verdict.issues), obstacles, payload };
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    const payload = (): never => {
      throw error;
    };
    return { ...blank, payload, fault: settled.fault ?? error };
  }
}

function branchesOf(places: Places): Subject['chosenBranch'] {
  const chosen = new Map<string, number | undefined>();
  for (const { node, path } of places) {
    if (node.kind === 'choice') chosen.set(pathKey(path), node.branch);
  }
  return (path) => chosen.get(pathKey(path));
}

/** Expressions may read what is read-only and what is very large. The validator sees neither. */
function lenient(subject: Subject, validate: Validator): Validator {
  const check: Validator = (value) => {
    const isValid = validate(withoutBigints(omitFields(subject, value, (one) => one.readOnly)));
    check.errors = validate.errors;
    return isValid;
  };
  return check;
}

function placeIssues(
  places: Places,
  { hidden }: Settled,
  found: Issue[],
): Pick<Assessment, 'issues' | 'unplaced'> {
  const issues = new Map<string, Issue>();
  const unplaced: Issue[] = [];
  for (const { node, path } of places) {
    if (node.kind === 'leaf' && node.value instanceof InvalidValue && !hidden.has(node.id)) {
      issues.set(node.id, { path, message: node.value.message, values: {} });
    }
  }
  for (const issue of found) {
    const id = findField(places[0], issue.path)?.node.id;
    if (id === undefined || hidden.has(id)) unplaced.push(issue);
    else if (!issues.has(id)) issues.set(id, issue);
  }
  for (const { node, path } of places) {
    const isRange = node.kind === 'leaf' && node.field.widget === 'dateRange';
    if (isRange && isReversed(node.value) && !hidden.has(node.id) && !issues.has(node.id)) {
      issues.set(node.id, { path, message: 'widgets.date.reversed', values: {} });
    }
  }
  return { issues, unplaced };
}
