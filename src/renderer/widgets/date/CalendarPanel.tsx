import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DATE_PRESETS, presetRange } from '../../../contract/text/datePresets.ts';
import { isDay, todayIn } from '../../../contract/text/dates.ts';
import { useRuntime } from '../../runtime/Runtime.ts';
import { Button } from '../../ui/Button.tsx';
import './calendar.css';
import { MonthBar } from './MonthBar.tsx';
import { MonthGrid } from './MonthGrid.tsx';

export interface CalendarProps {
  /** What the inputs hold: one day, or the two ends of a range. */
  days: string[];
  /** With no days, she has cleared it. */
  onPick: (days: string[]) => void;
}

/** A month to pick from, and shortcuts. A range is passed on once it has both ends. */
export function CalendarPanel({ days, onPick }: CalendarProps): ReactNode {
  const { t } = useTranslation();
  const today = todayIn(useRuntime().site.timeZone);
  const isRange = days.length === 2;
  const [start, setStart] = useState<string>();
  // The grid follows only its own turns, so a jump starts a new one.
  const [{ month, jumps }, setView] = useState({
    month: (days.find(isDay) ?? today).slice(0, 7),
    jumps: 0,
  });

  function pick(day: string): void {
    if (!isRange) onPick([day]);
    else if (start === undefined) setStart(day);
    else onPick([start, day].sort());
  }

  return (
    <div className="rt-calendar" data-range={isRange || undefined} ref={focusDay}>
      <div className="rt-calendar-shortcuts">
        {(isRange ? DATE_PRESETS : (['today'] as const)).map((name) => {
          const preset = presetRange(name, today).slice(0, days.length);
          return (
            <Button
              key={name}
              inline
              label={t(`widgets.preset.${name}`)}
              aria-pressed={preset.join() === days.join()}
              onClick={() => onPick(preset)}
            />
          );
        })}
        <Button inline look="quiet" label={t('widgets.clear')} onClick={() => onPick([])} />
      </div>
      <div>
        <MonthBar month={month} onChange={(to) => setView({ month: to, jumps: jumps + 1 })} />
        <MonthGrid
          key={jumps}
          month={month}
          marked={start === undefined ? days.filter(isDay) : [start]}
          today={today}
          onPick={pick}
          onTurn={(to) => setView({ month: to, jumps })}
        />
      </div>
    </div>
  );
}

/** Takes the focus from the button that opened it, unless she has moved on while it loaded. */
function focusDay(panel: HTMLDivElement): () => void {
  const frame = requestAnimationFrame(() => {
    if (document.activeElement?.getAttribute('aria-expanded') !== 'true') return;
    const day = panel.querySelector('[data-chosen]') ?? panel.querySelector('[data-today]');
    const target = day?.parentElement ?? panel.querySelector('button');
    if (!target) return;
    target.tabIndex = 0;
    target.focus();
  });
  return () => cancelAnimationFrame(frame);
}
