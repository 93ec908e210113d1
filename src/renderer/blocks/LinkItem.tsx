import type { ReactNode } from 'react';
import { evaluate } from '../../contract/expression/evaluate.ts';
import { isEmpty } from '../../contract/json.ts';
import type { Link } from '../../contract/page/block.ts';
import { DisplayValue } from '../display/DisplayValue.tsx';
import { Opener } from '../display/Opener.tsx';
import { useLocale } from '../display/useLocale.ts';
import { plainText, writeValue } from '../display/writeValue.ts';
import { useScope } from '../page/ScopeContext.tsx';
import { useIsShown } from '../page/useIsShown.ts';
import { useText } from '../text/useText.ts';
import { Icon } from '../ui/Icon.tsx';

export function LinkItem({ link }: { link: Link }): ReactNode {
  const say = useText();
  const scope = useScope();
  const locale = useLocale();
  const isShown = useIsShown();
  const read = (key: 'value' | 'count' | 'tone'): unknown =>
    evaluate(link[key] ?? 'null', scope, key);
  const notes = link.notes.filter(
    (note) => isShown(note) && !isEmpty(evaluate(note.value, scope, note.name)),
  );

  return (
    <li data-tone={plainText(read('tone')) || undefined}>
      <Opener steps={link.open}>
        {link.icon !== undefined && <Icon name={link.icon} />}
        <span className="rt-links-words">
          {link.text ? say(link.text) : plainText(read('value'))}
          {notes.length > 0 && (
            <small>
              {notes.map((note) => (
                <DisplayValue key={note.name} display={note} />
              ))}
            </small>
          )}
        </span>
        {link.count !== undefined && (
          <span className="rt-links-count">
            {writeValue(read('count'), { format: 'number' }, locale)}
          </span>
        )}
      </Opener>
    </li>
  );
}
