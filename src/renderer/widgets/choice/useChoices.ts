import { useReportState } from '../../page/PageState.ts';
import type { WidgetProps } from '../WidgetProps.ts';
import type { Choice } from './Choice.ts';
import { useAddedChoice } from './useAddedChoice.ts';
import { useChosen } from './useChosen.ts';
import { useFollowing } from './useFollowing.ts';
import { useOptions, type Options } from './useOptions.ts';

/** For a widget that shows all of its options at once: those, and the ones that are chosen. */
export function useChoices(props: WidgetProps): Options & { chosen: Choice[] } {
  const options = useOptions(props);
  useFollowing(props, options);
  useAddedChoice(props, options);
  useReportState(options.isLoading ? 'loading' : 'ready');
  return { ...options, chosen: useChosen(props, options) };
}
