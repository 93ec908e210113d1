import { closeDueDays } from '../close/closeDueDays.ts';
import { closeNextDay } from '../close/closeNextDay.ts';
import type { Story } from './Demo.ts';
import { FOUNDED_DAYS_AGO } from './peopleStory.ts';

/** Every finished day is closed on the next. Teams are indexed once, after the last. */
export const closeStory: Story = (demo) => {
  for (let daysAgo = FOUNDED_DAYS_AGO - 1; daysAgo > 0; daysAgo -= 1) {
    demo.at(daysAgo, ({ call }) => closeNextDay(call));
  }
  demo.at(0, ({ call }) => closeDueDays(call));
};
