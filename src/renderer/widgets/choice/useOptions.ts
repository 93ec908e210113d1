import { useTranslation } from 'react-i18next';
import { evaluate, type Scope } from '../../../contract/expression/evaluate.ts';
import { readsFrom } from '../../../contract/expression/pathsOf.ts';
import { isList } from '../../../contract/json.ts';
import type { Call } from '../../../contract/page/basics.ts';
import { translateOptions } from '../../../contract/page/translateOptions.ts';
import { stringifyJson } from '../../../contract/wire/losslessJson.ts';
import type { Input } from '../../data/encodeInput.ts';
import { inputOf } from '../../data/inputOf.ts';
import { useDictionary } from '../../data/useDictionary.ts';
import { useScope } from '../../page/ScopeContext.tsx';
import type { WidgetProps } from '../WidgetProps.ts';
import { bareChoice, itemSchemaOf, keyOf, type Choice } from './Choice.ts';
import { fitValue, fromItems, fromOptions } from './toChoices.ts';
import { useOptionRows, type OptionRows } from './useOptionRows.ts';

/** The names under which a field finds its fellows. */
const FIELDS = ['form', 'parent', 'filters'];

export interface Options extends Omit<OptionRows, 'rows'> {
  choices: Choice[];
  /** Changes when the options become other options, as when a field that they follow changes. */
  basis: string | undefined;
}

/** Loads a call a page at a time, and only while `isWanted`. */
export interface Search {
  term: string;
  isWanted: boolean;
}

/** A field's options, from whichever source, with values of the schema's type. */
export function useOptions({ field, schema }: WidgetProps, search?: Search): Options {
  const { t } = useTranslation();
  const scope = useScope();
  const source = field.options;
  const item = itemSchemaOf(schema);
  const dictionary = useDictionary(source?.from === 'dictionary' ? source.dictionary : undefined);

  const remote = source?.from === 'call' ? source : undefined;
  const input = remote && followingInput(remote.call, scope);
  const term = remote?.search !== undefined && search?.term ? { [remote.search]: search.term } : {};
  const { rows, ...state } = useOptionRows(
    remote && input && search?.isWanted !== false
      ? { operation: remote.call.operation, input: { ...input, ...term } }
      : undefined,
    search ? 'paged' : 'whole',
  );

  function read(): Pick<Options, 'choices'> & Partial<Options> {
    switch (source?.from) {
      case 'fixed':
        return { choices: fromOptions(translateOptions(source.options, t)) };
      case 'dictionary':
        return { choices: fromOptions(dictionary ?? []), isLoading: dictionary === undefined };
      case 'call':
        return { choices: fromItems(rows, source, scope), basis: stringifyJson(input) };
      case 'expression': {
        const items = evaluate(source.items, scope, 'options');
        const choices = fromItems(items, source, scope);
        // Data that has not come yet says nothing about the value. An emptied field does.
        const isKnown = isList(items) || (readsFrom(source.items, FIELDS) && !isWaiting());
        return {
          choices,
          basis: isKnown ? stringifyJson(choices.map(({ key }) => key)) : undefined,
        };
      }
      case undefined:
        if (item.type === 'boolean') {
          return { choices: [bareChoice(true, t('ui.yes')), bareChoice(false, t('ui.no'))] };
        }
        return { choices: (item.enum ?? []).filter(keyOf).map((value) => bareChoice(value)) };
    }
  }

  function isWaiting(): boolean {
    return source?.from === 'expression' && readsFrom(source.items, ['terms']) && !scope.terms;
  }

  const fit = (choices: Choice[]): Choice[] =>
    choices.map(({ value, children, ...choice }) => ({
      ...choice,
      value: fitValue(value, item),
      children: children && fit(children),
    }));
  const found = read();
  return { ...state, basis: undefined, ...found, choices: fit(found.choices) };
}

/** A call's input, or undefined while a field that it follows is empty. */
function followingInput(call: Call, scope: Scope): Input | undefined {
  const input = inputOf(call, scope);
  const isComplete = Object.entries(call.with ?? {}).every(
    ([name, expression]) => Object.hasOwn(input, name) || !readsFrom(expression, FIELDS),
  );
  return isComplete ? input : undefined;
}
