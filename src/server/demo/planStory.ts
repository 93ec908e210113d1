import { addDays, dayOf } from '../time/days.ts';
import type { Story } from './Demo.ts';

/** A promotion that ran from 60 to 45 days ago, and a draft that is ready to be tried. */
export const planStory: Story = (demo) => {
  demo.at(63, 15.4, async ({ call, invoke }) => {
    const from = addDays(dayOf(call.now), 3);
    const { settings } = await invoke('admin', 'getPlanDraft', {});
    const promotions = [{ from, to: addDays(from, 15), rate: 3 }];
    const saved = await invoke('admin', 'savePlanDraft', { ...settings, promotions });
    await invoke('admin', 'publishPlanDraft', {
      revision: saved.settings.revision,
      startsOn: from,
    });
  });

  // It moves some of the weight from packages to repeat orders, so some gain and some lose.
  demo.at(1, 17.2, async ({ invoke }) => {
    const { settings } = await invoke('admin', 'getPlanDraft', {});
    await invoke('admin', 'savePlanDraft', {
      ...settings,
      levels: settings.levels.map((level) =>
        level.id === 'platinum' ? { ...level, directRate: 11 } : level,
      ),
      spotRate: 0.4,
      repeatRates: [12, 6, 3, 2, 1],
    });
  });
};
