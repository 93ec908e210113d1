import { useDeferredValue, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { Markdown } from '../../display/Markdown.tsx';
import { Button } from '../../ui/Button.tsx';
import { controlProps } from '../controlProps.ts';
import { onLeave } from '../onLeave.ts';
import { settingOf } from '../settingOf.ts';
import { useDraft } from '../useDraft.ts';
import { usePlaceholder } from '../usePlaceholder.ts';
import type { WidgetProps } from '../WidgetProps.ts';
import { applyMark, type Mark } from './applyMark.ts';
import './editor.css';

const TOOLS: { label: string; mark: Mark }[] = [
  { label: 'widgets.markdown.heading', mark: { line: '## ' } },
  { label: 'widgets.markdown.bold', mark: { before: '**', after: '**' } },
  { label: 'widgets.markdown.list', mark: { line: '- ' } },
  { label: 'widgets.markdown.link', mark: { before: '[', after: '](https://)' } },
];

/** Markdown's source, with a preview below it that follows as she types. */
export function MarkdownWidget(props: WidgetProps): ReactNode {
  const { field, disabled } = props;
  const { t } = useTranslation();
  const { input, type } = useDraft(props);
  const area = useRef<HTMLTextAreaElement>(null);
  const [hasPreview, setPreview] = useState(settingOf(field, 'preview', 'boolean') ?? false);
  const source = useDeferredValue(input.value);

  function apply(mark: Mark): void {
    const control = area.current;
    if (!control) return;
    const { value: text, selectionStart: start, selectionEnd: end } = control;
    const next = applyMark({ text, start, end }, mark);
    flushSync(() => type(next.text));
    control.focus();
    control.setSelectionRange(next.start, next.end);
  }

  return (
    <div className="rt-editor" onBlur={onLeave(props.onBlur)}>
      <div className="rt-editor-bar">
        <div>
          {TOOLS.map(({ label, mark }) => (
            <Button
              key={label}
              inline
              look="quiet"
              label={t(label)}
              disabled={disabled}
              onClick={() => apply(mark)}
            />
          ))}
        </div>
        <Button
          inline
          label={t('widgets.markdown.preview')}
          aria-pressed={hasPreview}
          onClick={() => setPreview(!hasPreview)}
        />
      </div>
      <textarea
        ref={area}
        className="rt-input"
        rows={settingOf(field, 'rows', 'number') ?? 6}
        placeholder={usePlaceholder(field)}
        {...controlProps({ ...props, onBlur: undefined })}
        {...input}
      />
      {hasPreview && (
        <div className="rt-editor-preview" role="group" aria-label={t('widgets.markdown.preview')}>
          {source.trim() === '' ? t('widgets.markdown.empty') : <Markdown source={source} />}
        </div>
      )}
    </div>
  );
}
