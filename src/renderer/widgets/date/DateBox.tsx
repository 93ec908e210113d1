import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Boundary } from '../../page/Boundary.tsx';
import { onDemand } from '../../page/onDemand.ts';
import { Button } from '../../ui/Button.tsx';
import { Popup } from '../popup/Popup.tsx';
import { usePopup } from '../popup/usePopup.ts';
import { usePrefetch } from '../popup/usePrefetch.ts';
import type { WidgetProps } from '../WidgetProps.ts';
import type { CalendarProps } from './CalendarPanel.tsx';
import './date.css';

const CalendarPanel = onDemand(async () => (await import('./CalendarPanel.tsx')).CalendarPanel);

interface Props extends CalendarProps {
  widget: WidgetProps;
  /** The inputs. */
  children: ReactNode;
}

/** Inputs for typing dates, and a button for the calendar. Only the calendar is fetched later. */
export function DateBox({ widget, children, days, onPick }: Props): ReactNode {
  const { t } = useTranslation();
  const button = useRef<HTMLButtonElement>(null);
  const refocus = (): void => button.current?.focus();
  const { isOpen, open, close, holder } = usePopup({ onLeave: widget.onBlur, onEscape: refocus });
  usePrefetch(CalendarPanel);

  return (
    <div className="rt-box rt-date" {...holder}>
      {children}
      <Button
        ref={button}
        iconOnly
        look="quiet"
        icon="calendar"
        label={t('widgets.date.open')}
        aria-describedby={widget.labelId}
        aria-haspopup="dialog"
        aria-expanded={isOpen}
        disabled={widget.disabled}
        onClick={() => {
          // Safari does not focus a button that is clicked.
          refocus();
          (isOpen ? close : open)();
        }}
      />
      {isOpen && (
        <Popup className="rt-date-popup" role="dialog" aria-label={t('widgets.date.calendar')}>
          <Boundary>
            <CalendarPanel
              days={days}
              onPick={(picked) => {
                onPick(picked);
                refocus();
                close();
              }}
            />
          </Boundary>
        </Popup>
      )}
    </div>
  );
}
