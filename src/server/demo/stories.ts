import type { Story } from './Demo.ts';
import { peopleStory } from './peopleStory.ts';
import { companyStory } from './companyStory.ts';
import { registrationStory } from './registrationStory.ts';
import { shopStory } from './shop/shopStory.ts';
import { orderStory } from './orderStory.ts';
import { withdrawalStory } from './withdrawalStory.ts';
import { walletStory } from './walletStory.ts';
import { closeStory } from './closeStory.ts';
import { planStory } from './planStory.ts';
import { centerStory } from './centerStory.ts';
import { upgradeStory } from './upgradeStory.ts';
import { repeatStory } from './repeatStory.ts';
import { packageRefundStory } from './packageRefundStory.ts';
import { shippingStory } from './shippingStory.ts';
import { feedbackStory } from './feedbackStory.ts';
import { bulletinStory } from './bulletins/bulletinStory.ts';
import { failedEmailStory } from './failedEmailStory.ts';

/** What happened at the demo company. The steps of all stories run together, in time order. */
export const stories: Story[] = [
  peopleStory,
  companyStory,
  registrationStory,
  shopStory,
  orderStory,
  withdrawalStory,
  walletStory,
  closeStory,
  planStory,
  centerStory,
  upgradeStory,
  repeatStory,
  packageRefundStory,
  shippingStory,
  feedbackStory,
  bulletinStory,
  failedEmailStory,
];
