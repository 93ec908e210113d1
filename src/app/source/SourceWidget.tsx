import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { evaluateAll } from '../../contract/expression/evaluate.ts';
import { isList, readOwn } from '../../contract/json.ts';
import { useScope } from '../../renderer/page/ScopeContext.tsx';
import { Button } from '../../renderer/ui/Button.tsx';
import { Notice } from '../../renderer/ui/Notice.tsx';
import type { WidgetProps } from '../../renderer/widgets/WidgetProps.ts';
import type { Problem } from './createEditor.ts';
import './source.css';
import { suggestAt, type Vocabulary } from './suggestAt.ts';
import { useEditor } from './useEditor.ts';

interface Values {
  /** Null while they are not known. */
  problems?: Problem[] | null;
  vocabulary?: Vocabulary | null;
  /** The page's own texts, each with its `key`. */
  texts?: unknown;
}

const NONE: Problem[] = [];

/** Edits a page's source, with completion and with the problems that its field hands it. */
export function SourceWidget(props: WidgetProps): ReactNode {
  const { t } = useTranslation();
  const holder = useRef<HTMLDivElement>(null);
  const { problems, vocabulary, texts }: Values = evaluateAll(props.field.values, useScope());
  const ownTexts = (isList(texts) ? texts : [])
    .map((text) => readOwn(text, 'key'))
    .filter((key) => typeof key === 'string');
  const goToLine = useEditor(holder, props, problems ?? NONE, (place) =>
    vocabulary ? suggestAt(place, vocabulary, ownTexts) : [],
  );

  return (
    <div className="rt-page-source">
      <div ref={holder} />
      {problems && (
        <Notice tone={problems.length > 0 ? 'warning' : 'success'}>
          {problems.length === 0 && t('studio.passes')}
          {problems.map(({ line, message }, index) => (
            <p key={index} className="rt-page-problem">
              {line > 0 && (
                <Button
                  label={t('studio.line', { line })}
                  look="link"
                  inline
                  onClick={() => goToLine(line)}
                />
              )}{' '}
              <span lang="en">{message}</span>
            </p>
          ))}
        </Notice>
      )}
    </div>
  );
}
