import type { ReactNode } from 'react';
import { matchLanguage } from '../../contract/text/matchLanguage.ts';
import { Button } from '../ui/Button.tsx';
import { DeadEnd } from './pages/DeadEnd.tsx';

const ENGLISH = [
  'The application could not be loaded',
  'Check your connection.',
  'Try again',
] as const;

/** The only texts outside the locale files, as those are what failed to arrive. */
const TEXTS: Record<string, readonly [string, string, string]> = {
  en: ENGLISH,
  'zh-cn': ['应用加载失败', '请检查网络连接。', '重试'],
  'zh-tw': ['應用程式載入失敗', '請檢查網路連線。', '重試'],
  ja: ['アプリを読み込めませんでした', '接続を確認してください。', '再試行'],
};

interface Props {
  /** For a page inside another application. Without it, trying again reloads the window. */
  retry?: () => void;
}

export function StartFailed({ retry }: Props): ReactNode {
  const Frame = retry ? 'div' : 'main';
  const language = matchLanguage(navigator.language, Object.keys(TEXTS)) ?? 'en';
  const [title, reason, label] = TEXTS[language] ?? ENGLISH;
  return (
    <div className="rattan" lang={language}>
      <Frame className={retry ? 'rt-embedded' : 'rt-starting'} data-page-state="error">
        <DeadEnd icon="wifi" title={title} reason={reason} isAlert>
          <Button
            look="primary"
            icon="refresh"
            label={label}
            onClick={retry ?? (() => location.reload())}
          />
        </DeadEnd>
      </Frame>
    </div>
  );
}
