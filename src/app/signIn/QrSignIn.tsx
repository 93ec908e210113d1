import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { components } from '../../contract/generated/api.ts';
import { randomKey } from '../../renderer/data/randomKey.ts';
import { QrCode } from '../../renderer/display/QrCode.tsx';
import { Button } from '../../renderer/ui/Button.tsx';
import { describeError } from '../../renderer/ui/describeError.ts';
import type { WidgetProps } from '../../renderer/widgets/WidgetProps.ts';
import './signIn.css';
import { useOwnRead } from './useOwnRead.ts';

interface Shown {
  link: string;
  status: components['schemas']['QrStatus'];
}

const ASK_EVERY = 1500;

/** Shows a QR code until a phone has answered it. Once confirmed, it sends its form with the secret. */
export function QrSignIn({
  id,
  labelId,
  describedBy,
  field,
  value,
  onChange,
}: WidgetProps): ReactNode {
  const { t } = useTranslation();
  const frame = useRef<HTMLDivElement>(null);
  const [secret, setSecret] = useState(randomKey);
  const { data, error } = useQuery({
    ...useOwnRead<Shown>(field, [secret], { secret }),
    refetchInterval: ({ state }) => state.data?.status === 'waiting' && ASK_EVERY,
    // On a phone she may be confirming it in another tab.
    refetchIntervalInBackground: true,
  });
  const status = data?.status;

  const sent = useRef<string>(undefined);
  useEffect(() => {
    if (status !== 'confirmed' || sent.current === secret) return;
    sent.current = secret;
    onChange(secret);
    frame.current?.closest('form')?.requestSubmit();
  }, [status, secret, onChange]);

  function renew(): void {
    if (value !== undefined) onChange(undefined);
    setSecret(randomKey());
  }

  const isOver = status === undefined ? error !== null : status !== 'waiting';
  return (
    <div
      ref={frame}
      id={id}
      className="qr-sign-in"
      role="group"
      tabIndex={-1}
      aria-labelledby={labelId}
      aria-describedby={describedBy}
    >
      <div className="qr-sign-in-code">
        {data && !isOver && (
          <QrCode text={data.link} label={t('qr.code')} settings={{ size: 216, padding: 12 }} />
        )}
        {isOver && <Button icon="refresh" label={t('qr.renew')} onClick={renew} />}
      </div>
      <p role="status">{error ? describeError(error, t) : t(`qr.status.${status ?? 'waiting'}`)}</p>
    </div>
  );
}
