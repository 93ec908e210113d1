import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { evaluateAll } from '../../contract/expression/evaluate.ts';
import type { CustomBlock } from '../../contract/page/block.ts';
import { ActionBar } from '../action/ActionBar.tsx';
import { useScope } from '../page/ScopeContext.tsx';
import { useRuntime } from '../runtime/Runtime.ts';
import { RecordCard } from './RecordCard.tsx';

/** A block that the application registered, on a card with its title and buttons. */
export function CustomView({ block }: { block: CustomBlock }): ReactNode {
  return (
    <RecordCard block={block}>
      <Registered block={block} />
      <ActionBar actions={block.actions} />
    </RecordCard>
  );
}

function Registered({ block }: { block: CustomBlock }): ReactNode {
  const { t } = useTranslation();
  const { blocks = {} } = useRuntime().registry;
  const scope = useScope();
  const { name, settings = {} } = block;
  const View = Object.hasOwn(blocks, name) ? blocks[name] : undefined;
  if (!View) throw new Error(t('display.unregistered', { name }));
  return (
    <View data={scope.data} values={evaluateAll(block.with, scope, name)} settings={settings} />
  );
}
