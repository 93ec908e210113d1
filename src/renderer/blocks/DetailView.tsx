import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isEmpty } from '../../contract/json.ts';
import type { DetailBlock } from '../../contract/page/block.ts';
import { ActionBar } from '../action/ActionBar.tsx';
import { DisplayList } from '../display/DisplayList.tsx';
import { useScope } from '../page/ScopeContext.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { displaysOfRecord } from './displaysOfRecord.ts';
import { RecordCard } from './RecordCard.tsx';

export function DetailView({ block }: { block: DetailBlock }): ReactNode {
  return (
    <RecordCard block={block}>
      <Values block={block} />
      <ActionBar actions={block.actions} />
    </RecordCard>
  );
}

function Values({ block }: { block: DetailBlock }): ReactNode {
  const { t } = useTranslation();
  const { data } = useScope();
  const isDescribed = block.items.length > 0;
  const items = isDescribed ? block.items : displaysOfRecord(data);
  // With no call of its own, a detail may read anything in scope, and needs no `data`.
  const lacksRecord = isEmpty(data) && (block.call !== undefined || !isDescribed);
  if (lacksRecord || items.length === 0) return <EmptyState>{t('display.noRecord')}</EmptyState>;
  return <DisplayList items={items} columns={block.columns} />;
}
