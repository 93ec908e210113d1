import { useState, type ClipboardEvent, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isComposing } from '../../ui/isComposing.ts';
import { Chip } from '../Chip.tsx';
import { itemSchemaOf, keyOf, valuesOf } from '../choice/Choice.ts';
import { controlProps } from '../controlProps.ts';
import { onLeave } from '../onLeave.ts';
import { usePlaceholder } from '../usePlaceholder.ts';
import type { WidgetProps } from '../WidgetProps.ts';
import { readNumber } from './readNumber.ts';

/** A list of words or numbers. Text left in the input joins it too, so that it is not lost. */
export function TagsWidget(props: WidgetProps): ReactNode {
  const { id, field, schema, value, onChange, disabled } = props;
  const { t } = useTranslation();
  const [text, setText] = useState('');
  const placeholder = usePlaceholder(field) ?? t('widgets.tags.hint');
  const tags = valuesOf(value);
  const { type } = itemSchemaOf(schema);
  const change = (next: unknown[]): void => onChange(next.length > 0 ? next : undefined);

  function add(lines: string): void {
    setText('');
    const next = [...tags];
    for (const line of lines.split(/[\r\n\t]/).map((part) => part.trim())) {
      const tag = type === 'number' || type === 'integer' ? (readNumber(line) ?? line) : line;
      const isRepeat = schema.uniqueItems && next.some((other) => keyOf(other) === keyOf(tag));
      if (line !== '' && !isRepeat) next.push(tag);
    }
    if (next.length > tags.length) change(next);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event)) return;
    if (event.key === 'Enter' && text !== '') {
      event.preventDefault();
      add(text);
    } else if (event.key === 'Backspace' && text === '' && tags.length > 0 && !event.repeat) {
      change(tags.slice(0, -1));
    }
  }

  // A column from a spreadsheet is one tag for each cell.
  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData.getData('text');
    if (!/[\r\n\t]/.test(pasted)) return;
    event.preventDefault();
    add(`${text}\n${pasted}`);
  }

  return (
    <div className="rt-box" onBlur={onLeave(props.onBlur)}>
      <div className="rt-chips">
        {tags.map((tag, index) => (
          <Chip
            key={index}
            label={keyOf(tag)}
            inputId={id}
            disabled={disabled}
            onRemove={() => change(tags.toSpliced(index, 1))}
          />
        ))}
        <input
          type="text"
          autoComplete="off"
          enterKeyHint="enter"
          placeholder={tags.length > 0 ? undefined : placeholder}
          {...controlProps(props)}
          value={text}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={onKeyDown}
          onPaste={onPaste}
          onBlur={() => add(text)}
        />
      </div>
    </div>
  );
}
