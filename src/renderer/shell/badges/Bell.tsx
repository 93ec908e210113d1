import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { MenuItem } from '../../../contract/page/menu.ts';
import { READS } from '../../data/readQuery.ts';
import { useRuntime } from '../../runtime/Runtime.ts';
import { Dropdown } from '../layout/Dropdown.tsx';
import { ItemLink } from '../menu/ItemLink.tsx';
import { choicesOf } from '../menu/visibleItems.ts';
import { useDesk } from '../tabs/Desk.ts';
import { useBadge } from './useBadge.tsx';

/** The items of her menu that the profile gathers under the bell. */
export function useBellItems(): MenuItem[] {
  const paths = useRuntime().site.profile.session?.badges?.bell ?? [];
  const offered = choicesOf(useDesk().menu).map(({ item }) => item);
  return paths.flatMap((path) => offered.find((item) => item.path === path) ?? []);
}

/** Always in the top bar, so it also has all badges counted again when she moves to another page. */
export function Bell(): ReactNode {
  const { t } = useTranslation();
  const items = useBellItems();
  const { mark, description } = useBadge(items);
  const { site, queries } = useRuntime();
  const operation = site.operations[site.profile.session?.badges?.call ?? '']?.id;
  const path = useDesk().route?.path;
  useEffect(() => {
    if (operation === undefined) return;
    const filters = { queryKey: [READS, operation], stale: true, fetchStatus: 'idle' } as const;
    void queries.refetchQueries(filters);
  }, [queries, operation, path]);

  if (items.length === 0) return null;
  return (
    <Dropdown label={t('shell.bell')} icon="bell" description={description} mark={mark}>
      {items.map((item) => (
        <ItemLink key={item.path} item={item} />
      ))}
    </Dropdown>
  );
}
