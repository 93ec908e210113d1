import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Text } from '../../contract/page/basics.ts';
import { isAllowed } from '../../contract/page/menu.ts';
import type { Page } from '../../contract/page/page.ts';
import { CallError } from '../data/CallError.ts';
import { OverlayHost } from '../overlay/OverlayHost.tsx';
import { useRuntime } from '../runtime/Runtime.ts';
import { useViewer } from '../session/ViewerContext.ts';
import { useText } from '../text/useText.ts';
import { ErrorState } from '../ui/ErrorState.tsx';
import { Blocks } from './Blocks.tsx';
import { Loaded } from './Loaded.tsx';
import { useNavigation } from './Navigation.ts';
import { OperationsContext } from './OperationsContext.ts';
import { PageIdContext } from './PageIdContext.ts';
import { readParams } from './readParams.ts';
import { Receipt } from './Receipt.tsx';
import { Refresher } from './Refresher.tsx';
import { ScopeContext } from './ScopeContext.tsx';

/** Draws a compiled page: its title and blocks, in the scope that its expressions read. */
export function PageBody({ page }: { page: Page }): ReactNode {
  const { t } = useTranslation();
  const { site, device } = useRuntime();
  const viewer = useViewer();
  const { params, query } = useNavigation();
  const { user } = viewer;

  const scope = useMemo(
    () => ({ user, device, params: readParams(page.params, { params, query }) }),
    [user, device, page, params, query],
  );
  const operations = useMemo(() => ({ ...site.operations, ...page.operations }), [site, page]);
  const reads = useMemo(() => Object.values(page.data).map((call) => call.operation), [page]);
  if (!isAllowed(page, viewer)) {
    return <ErrorState error={new CallError('refused', t('call.forbidden'))} />;
  }

  // Each read is inside the ones before it, so its input can use their answers.
  const content = Object.entries(page.data).reduceRight<ReactNode>(
    (inner, [name, call]) => (
      <Loaded call={call} as={name}>
        {inner}
      </Loaded>
    ),
    <>
      <Title text={page.title} />
      {page.refresh && <Refresher refresh={page.refresh} operations={reads} />}
      {page.receipt && <Receipt receipt={page.receipt} />}
      <Blocks blocks={page.body} />
    </>,
  );
  return (
    <PageIdContext value={page.id}>
      <OperationsContext value={operations}>
        <ScopeContext value={scope}>
          <OverlayHost>{content}</OverlayHost>
        </ScopeContext>
      </OperationsContext>
    </PageIdContext>
  );
}

function Title({ text }: { text: Text }): ReactNode {
  return <h1 className="rt-page-title">{useText()(text)}</h1>;
}
