import { closeDueDays } from '../close/closeDueDays.ts';
import { closeNextDay } from '../close/closeNextDay.ts';
import { FOUNDED_DAYS_AGO, type Story } from './Demo.ts';

const JUST_AFTER_MIDNIGHT = 0.001;

/** Every finished day is closed on the next. Teams are indexed once, after the last. */
export const closeStory: Story = (demo) => {
  for (let daysAgo = FOUNDED_DAYS_AGO - 1; daysAgo > 0; daysAgo -= 1) {
    demo.at(daysAgo, JUST_AFTER_MIDNIGHT, ({ call }) => closeNextDay(call));
  }
  demo.at(0, JUST_AFTER_MIDNIGHT, ({ call }) => closeDueDays(call));
};
