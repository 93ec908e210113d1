import { drawReceipt } from './acts/drawReceipt.ts';
import type { Story } from './Demo.ts';

const letters = [
  {
    daysAgo: 26,
    account: 'M100002',
    type: 'delivery',
    suggestion: 'My parcel came a day late, and one corner of the box was wet. The goods are fine.',
    reply:
      'We are sorry about that. We have told the courier, and now wrap every box in the rainy season.',
  },
  {
    daysAgo: 12,
    account: 'M100001',
    type: 'suggestion',
    suggestion: 'Could the herbal tea come in a smaller pack? New members like to try it first.',
    reply: 'Thank you. We have asked the supplier, and will announce it in the news.',
  },
  {
    daysAgo: 4,
    account: 'M100005',
    type: 'product',
    suggestion: '请问产品有没有清真认证？我的团队里有几位顾客在问。',
  },
  {
    daysAgo: 1,
    account: 'M100002',
    type: 'awards',
    suggestion: 'My new recruit paid last week. When does her package count for my pairing award?',
  },
];

/** Feedback that support has answered, and some that waits. */
export const feedbackStory: Story = (demo) => {
  for (const { daysAgo, account, reply, ...form } of letters) {
    let id = 0;
    demo.at(daysAgo, 12.4 + (daysAgo % 7), async ({ invoke }) => {
      ({ id } = await invoke(account, 'sendFeedback', form));
    });
    if (reply === undefined) continue;
    demo.at(daysAgo - 1, 9.7, ({ invoke }) =>
      invoke('support', 'replyToFeedback', { id, text: reply }),
    );
  }

  demo.at(1, 9.1, async (scene) =>
    scene.invoke('M100033', 'sendFeedback', {
      type: 'points',
      suggestion:
        'I paid RM 500 yesterday, but my order points have not come. Here is the receipt.',
      picture: await drawReceipt(scene, 'M100033', 'RM 500.00', 'RH-1902-3348'),
    }),
  );
};
