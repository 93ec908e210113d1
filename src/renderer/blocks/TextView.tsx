import type { ReactNode } from 'react';
import { evaluate } from '../../contract/expression/evaluate.ts';
import type { TextBlock } from '../../contract/page/block.ts';
import { ActionBar } from '../action/ActionBar.tsx';
import { Markdown } from '../display/Markdown.tsx';
import { plainText } from '../display/writeValue.ts';
import { Loaded } from '../page/Loaded.tsx';
import { useScope } from '../page/ScopeContext.tsx';
import { useText } from '../text/useText.ts';
import { Card } from '../ui/Card.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Notice } from '../ui/Notice.tsx';
import { BlockTitle } from './BlockTitle.tsx';
import { SourceCode } from './SourceCode.tsx';
import './text.css';

/** Words: an outcome under its icon, a notice, a card with a title, or just themselves. */
export function TextView({ block }: { block: TextBlock }): ReactNode {
  const { icon, tone, title, call, actions } = block;
  const content = (
    <div className="rt-text">
      <BlockTitle title={title} />
      <Loaded call={call} record={block.record}>
        <Words block={block} />
        <ActionBar actions={actions} />
      </Loaded>
    </div>
  );

  if (icon !== undefined) {
    return (
      <Card className="rt-outcome">
        <span className="rt-outcome-icon" data-tone={tone ?? 'success'}>
          <Icon name={icon} />
        </span>
        {content}
      </Card>
    );
  }
  if (tone) return <Notice tone={tone}>{content}</Notice>;
  return title ? <Card>{content}</Card> : content;
}

function Words({ block: { id, text, value, code, markdown } }: { block: TextBlock }): ReactNode {
  const say = useText();
  const scope = useScope();
  if (code !== undefined) return <SourceCode code={code} />;
  const words = text ? say(text) : plainText(evaluate(value ?? 'null', scope, id));
  return markdown ? <Markdown source={words} /> : <p>{words}</p>;
}
