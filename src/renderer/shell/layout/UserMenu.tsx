import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFileSource } from '../../display/useFileSource.ts';
import { useStore } from '../../runtime/createStore.ts';
import { useRuntime } from '../../runtime/Runtime.ts';
import { signOut } from '../../session/signOut.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import type { Person } from '../access/describeUser.ts';
import { clearCache } from '../settings/clearCache.ts';
import { useShell } from '../Shell.ts';
import { Dropdown } from './Dropdown.tsx';
import { Version } from './Version.tsx';

interface Props {
  person: Person;
  onSettings: () => void;
}

export function UserMenu({ person, onSettings }: Props): ReactNode {
  const { t } = useTranslation();
  const runtime = useRuntime();
  const { router } = useShell();
  const login = runtime.site.profile.session?.login;
  const isSignedIn = useStore(runtime.session) !== null;
  const { name, detail } = person;
  const avatar = useFileSource(person.avatar).source;
  const initial = [...(name ?? '')][0] ?? <Icon name={isSignedIn ? 'user' : 'cog'} />;
  const face = (
    <>
      <span className="rt-avatar">
        {avatar === undefined ? initial : <img src={avatar} alt="" />}
      </span>
      {name !== undefined && <span className="rt-user-name">{name}</span>}
    </>
  );

  return (
    <Dropdown
      label={name === undefined ? t('shell.account') : t('shell.accountOf', { name })}
      face={face}
    >
      {name !== undefined && (
        <p className="rt-user-card">
          <strong>{name}</strong>
          {detail}
        </p>
      )}
      <Button look="quiet" icon="palette" label={t('shell.settings')} onClick={onSettings} />
      <Button
        look="quiet"
        icon="eraser"
        label={t('shell.clearCache')}
        onClick={() => void clearCache(runtime)}
      />
      {login !== undefined && !isSignedIn && (
        <Button
          look="quiet"
          icon="sign-in"
          label={t('shell.signIn')}
          onClick={() => router.replace(login)}
        />
      )}
      {isSignedIn && (
        <Button
          look="quiet"
          icon="sign-out"
          label={t('shell.signOut')}
          onClick={() => void signOut(runtime)}
        />
      )}
      <Version />
    </Dropdown>
  );
}
