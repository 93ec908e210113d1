import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRuntime } from '../../runtime/Runtime.ts';
import { Button } from '../../ui/Button.tsx';
import { useIsPhone } from '../../ui/useIsPhone.ts';
import { Bell } from '../badges/Bell.tsx';
import { useTitleOf } from '../menu/useTitleOf.ts';
import { LanguageSwitch } from '../settings/LanguageSwitch.tsx';
import { NightSwitch } from '../settings/NightSwitch.tsx';
import { useShell } from '../Shell.ts';
import { useDesk } from '../tabs/Desk.ts';
import './bars.css';
import { barItems } from './BottomBar.tsx';
import { Breadcrumbs } from './Breadcrumbs.tsx';

interface Props {
  isMenuShown: boolean;
  onMenu: () => void;
  onSearch: () => void;
  /** The user's menu. */
  children: ReactNode;
}

export function TopBar({ isMenuShown, onMenu, onSearch, children }: Props): ReactNode {
  const { t } = useTranslation();
  const isPhone = useIsPhone();
  return (
    <div className="rt-top-bar">
      {isPhone ? (
        <PhoneTitle />
      ) : (
        <>
          <Button
            look="quiet"
            icon="bars"
            label={t('shell.menu')}
            iconOnly
            aria-expanded={isMenuShown}
            onClick={onMenu}
          />
          <Breadcrumbs />
        </>
      )}
      <Button
        look="quiet"
        icon="search"
        label={t('shell.search')}
        iconOnly
        title={t('shell.searchKeys')}
        aria-keyshortcuts="Control+K Meta+K"
        onClick={onSearch}
      />
      <Bell />
      {!isPhone && <LanguageSwitch />}
      {!isPhone && <NightSwitch />}
      {children}
    </div>
  );
}

function PhoneTitle(): ReactNode {
  const { t } = useTranslation();
  const { home } = useRuntime().site;
  const { router } = useShell();
  const { route, menu } = useDesk();
  const title = useTitleOf()(route?.item);
  const isRoot = route?.path === home || barItems(menu).some(({ path }) => path === route?.path);
  return (
    <>
      {!isRoot && (
        <Button
          look="quiet"
          icon="arrow-left"
          label={t('ui.back')}
          iconOnly
          onClick={() => router.back(home)}
        />
      )}
      <strong className="rt-top-title">{title}</strong>
    </>
  );
}
