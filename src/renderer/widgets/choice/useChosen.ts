import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { evaluate } from '../../../contract/expression/evaluate.ts';
import { useScope } from '../../page/ScopeContext.tsx';
import type { WidgetProps } from '../WidgetProps.ts';
import { bareChoice, keyOf, valuesOf, type Choice } from './Choice.ts';
import type { Options } from './useOptions.ts';

/** The chosen values with their labels. One that is not among the options is still shown. */
export function useChosen({ field, value }: WidgetProps, options: Options): Choice[] {
  const { t } = useTranslation();
  const scope = useScope();
  const values = valuesOf(value);
  const source = field.options;

  // A label outlasts the search that brought it.
  const [labels, setLabels] = useState<ReadonlyMap<string, string>>(new Map());
  const found = values.map((item) => options.choices.find(({ key }) => key === keyOf(item)));
  const news = found.filter((choice) => choice !== undefined && !labels.has(choice.key));
  if (news.length > 0) {
    const learnt = new Map(labels);
    for (const choice of news) if (choice) learnt.set(choice.key, choice.label);
    setLabels(learnt);
  }

  // `current` names the value, or the list of values, that the form was loaded with.
  const [stored] = useState(() => values.map(keyOf));
  const current = source?.from === 'call' ? source.current : undefined;
  const storedLabels = valuesOf(current && evaluate(current, scope, 'options')).map(keyOf);

  return values.map((item, index) => {
    const label = labels.get(keyOf(item)) ?? storedLabels[stored.indexOf(keyOf(item))];
    return (
      found[index] ?? bareChoice(item, label ?? (options.isLoading ? t('ui.loading') : undefined))
    );
  });
}
