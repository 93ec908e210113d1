import { useLayoutEffect, useRef, type RefObject } from 'react';
import { useTranslation } from 'react-i18next';
import type { WidgetProps } from '../../renderer/widgets/WidgetProps.ts';
import { createEditor, type Editor, type Owner, type Problem } from './createEditor.ts';

/** Keeps an editor inside `holder` in step with a field. Gives the function that goes to a line. */
export function useEditor(
  holder: RefObject<HTMLElement | null>,
  props: WidgetProps,
  problems: Problem[],
  suggest: Owner['suggest'],
): (line: number) => void {
  const { t } = useTranslation();
  const { id, labelId, describedBy = '', disabled = false, invalid = false, value } = props;
  const text = typeof value === 'string' ? value : '';
  const owner: Owner = {
    onChange: (typed) => props.onChange(typed || undefined),
    onBlur: () => props.onBlur?.(),
    suggest,
  };
  const latest = useRef({ owner, text });
  const editor = useRef<Editor>(undefined);

  useLayoutEffect(() => {
    latest.current = { owner, text };
  });
  useLayoutEffect(() => {
    const parent = holder.current;
    if (!parent) return undefined;
    editor.current = createEditor(parent, latest.current.text, () => latest.current.owner);
    return editor.current.destroy;
  }, [holder]);
  useLayoutEffect(() => editor.current?.setText(text), [text]);
  useLayoutEffect(() => editor.current?.showProblems(problems), [problems]);
  useLayoutEffect(() => {
    const attributes = {
      ...{ id, tabindex: '0', 'aria-labelledby': labelId },
      ...{ 'aria-describedby': describedBy, 'aria-invalid': String(invalid) },
    };
    const phrases = { Completions: t('studio.completions') };
    editor.current?.configure({ attributes, isReadOnly: disabled, phrases });
  }, [id, labelId, describedBy, disabled, invalid, t]);

  return (line) => editor.current?.goToLine(line);
}
