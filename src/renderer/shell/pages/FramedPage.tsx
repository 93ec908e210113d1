import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRuntime } from '../../runtime/Runtime.ts';
import { webUrl } from '../menu/visibleItems.ts';
import { DeadEnd } from './DeadEnd.tsx';

/** It cannot steer the window around it. */
const SANDBOX = 'allow-scripts allow-forms allow-popups allow-downloads';

/** An iframe item. */
export function FramedPage({ address, title }: { address: string; title: string }): ReactNode {
  const { t } = useTranslation();
  const { trustedOrigins } = useRuntime().site;
  const url = webUrl(address);
  if (!url || !trustedOrigins.includes(url.origin)) {
    const reason = t('call.untrusted', { origin: url?.origin ?? address });
    return <DeadEnd icon="ban" title={t('shell.routeError')} reason={reason} isAlert />;
  }

  // Another site keeps its own cookies and storage. A frame of this one could then reach ours.
  const sandbox = url.origin === location.origin ? SANDBOX : `${SANDBOX} allow-same-origin`;
  return (
    <>
      <h1 className="rt-unseen">{title}</h1>
      <iframe
        className="rt-framed"
        src={url.href}
        title={title}
        sandbox={sandbox}
        referrerPolicy="no-referrer"
      />
    </>
  );
}
