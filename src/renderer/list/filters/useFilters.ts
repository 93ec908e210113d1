import type { Issue } from '../../../contract/rules/Issue.ts';
import type { Schema } from '../../../contract/schema.ts';
import { stringifyJson } from '../../../contract/wire/losslessJson.ts';
import { useScope } from '../../page/ScopeContext.tsx';
import type { ListControl } from '../state/useListState.ts';
import {
  valueOf,
  withoutEmpty,
  withValue,
  type Filter,
  type FilterValues,
} from './filterValues.ts';
import { judgeFilters, type FilterVerdict } from './judgeFilters.ts';
import { useFilterDraft, type FilterDraft } from './useFilterDraft.ts';

/** A choice in one of these is whole at once. Any other widget may be half typed. */
const CHOSEN = [
  'select',
  'multiSelect',
  'search',
  'cascade',
  'radio',
  'chips',
  'checkbox',
  'switch',
];

export interface Filters extends Pick<FilterDraft, 'setComposing' | 'flush'> {
  schema: Schema;
  /** The filters that the rows are asked with. */
  applied: FilterVerdict;
  /** The filters as the controls show them, which may be ahead of `applied`. */
  entered: FilterVerdict;
  issues: Issue[];
  /** No rows can be asked for until she mends a filter. */
  isAtFault: boolean;
  /** How many filters are no longer as they started. */
  changedCount: number;
  valueOf: (filter: Filter) => unknown;
  change: (filter: Filter, value: unknown) => void;
  reset: () => void;
}

export function useFilters(schema: Schema, { state, start, dispatch }: ListControl): Filters {
  const scope = useScope();
  const judge = (values: FilterValues): FilterVerdict => judgeFilters(schema, values, scope);
  const draft = useFilterDraft(
    state.filters,
    (values) => values === start.filters || judge(values).issues.length === 0,
    (filters) => dispatch({ type: 'filters', filters }),
  );
  const applied = judge(state.filters);
  const entered = judge(draft.values);
  const pending = draft.refused ? judge(draft.refused).issues : [];
  const issues = pending.length > 0 ? pending : applied.issues;
  const filled = withoutEmpty(draft.values);
  const isChanged = (filter: Filter): boolean =>
    stringifyJson(valueOf(filter, filled)) !== stringifyJson(valueOf(filter, start.filters));

  return {
    schema,
    applied,
    entered,
    issues,
    isAtFault: issues.length > 0,
    changedCount: entered.shown.filter(isChanged).length,
    valueOf: (filter) =>
      valueOf(filter, filter.field.computed === undefined ? draft.values : entered.form),
    change: (filter, value) =>
      draft.edit(
        withValue(filter, draft.values, value),
        CHOSEN.includes(filter.field.widget) ? 'now' : 'afterPause',
      ),
    reset: () => draft.edit(start.filters, 'now'),
    setComposing: draft.setComposing,
    flush: draft.flush,
  };
}
