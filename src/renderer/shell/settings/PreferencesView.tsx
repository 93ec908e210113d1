import { use, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PreferencesBlock } from '../../../contract/page/block.ts';
import { useRuntime } from '../../runtime/Runtime.ts';
import { Button } from '../../ui/Button.tsx';
import { Card } from '../../ui/Card.tsx';
import { ShellContext } from '../Shell.ts';
import { clearCache } from './clearCache.ts';
import { Preferences } from './Preferences.tsx';

/** The shell's settings as a block. A page inside another application has none to offer. */
export function PreferencesView({ block }: { block: PreferencesBlock }): ReactNode {
  const { t } = useTranslation();
  const runtime = useRuntime();
  if (!use(ShellContext)) return null;
  return (
    <Card title={block.title}>
      <div className="rt-stack">
        <Preferences />
        <Button
          icon="eraser"
          label={t('shell.clearCache')}
          onClick={() => void clearCache(runtime)}
        />
      </div>
    </Card>
  );
}
