import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { evaluate } from '../../contract/expression/evaluate.ts';
import { isEmpty } from '../../contract/json.ts';
import type { Expression } from '../../contract/page/basics.ts';
import type { DiagramBlock } from '../../contract/page/diagram.ts';
import { plainText } from '../display/writeValue.ts';
import { useNavigation } from '../page/Navigation.ts';
import { useScope } from '../page/ScopeContext.tsx';
import { Button } from '../ui/Button.tsx';
import { Card } from '../ui/Card.tsx';
import { ErrorState } from '../ui/ErrorState.tsx';
import { LoadingState } from '../ui/LoadingState.tsx';
import { useIsPhone } from '../ui/useIsPhone.ts';
import './diagram.css';
import { Drawing } from './Drawing.tsx';
import { NodeSearchBox } from './NodeSearchBox.tsx';
import { FIRST } from './useBranches.ts';
import { useRowsQuery } from './useRowsQuery.ts';

/** The diagram block. The key of its top node is kept in the URL, under the block's ID. */
export function DiagramView({ block }: { block: DiagramBlock }): ReactNode {
  const { t } = useTranslation();
  const scope = useScope();
  const isPhone = useIsPhone();
  const { query, updateQuery } = useNavigation();
  const topKey = query.get(block.id) || undefined;
  const input =
    topKey === undefined ? {} : { [block.input]: block.isNumbered ? Number(topKey) : topKey };
  const queryOf = useRowsQuery(block.call);
  const read = useQuery(queryOf(input, { ...FIRST, pageSize: block.pageSize }));
  const { data: first, error } = read;

  function keyOf(expression: Expression | undefined, row: unknown): string | undefined {
    const key = expression && evaluate(expression, { ...scope, row }, block.id);
    return isEmpty(key) ? undefined : plainText(key);
  }
  const startAt = (key: string | undefined): void => updateQuery({ [block.id]: key });
  const above =
    first && keyOf(block.above, evaluate(block.node, { ...scope, data: first.data }, 'node'));

  function content(): ReactNode {
    if (first) return <Drawing key={topKey} block={block} first={first} />;
    if (!error || read.isFetching) return <LoadingState />;
    return <ErrorState error={error} retry={() => void read.refetch()} />;
  }

  // `aria-disabled` keeps the focus on a button whose last use has just made it useless.
  return (
    <Card title={block.title} className="rt-diagram">
      <div className="rt-diagram-tools">
        {block.search && (
          <NodeSearchBox search={block.search} onChoose={(row) => startAt(keyOf(block.key, row))} />
        )}
        {block.above !== undefined && (
          <Button
            icon="arrow-up"
            label={t('diagram.up')}
            iconOnly={isPhone}
            aria-disabled={above === undefined}
            onClick={() => above !== undefined && startAt(above)}
          />
        )}
        <Button
          icon="home"
          label={t(block.home)}
          iconOnly={isPhone}
          aria-disabled={topKey === undefined}
          onClick={() => startAt(undefined)}
        />
      </div>
      <div className="rt-diagram-stage">{content()}</div>
    </Card>
  );
}
