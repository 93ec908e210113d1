import { register } from './acts/register.ts';
import { founders } from './cast/founders.ts';
import { inventCrowd } from './cast/inventCrowd.ts';
import { parts } from './cast/parts.ts';
import type { Scene, Story } from './Demo.ts';

/** Everybody but the first member joins. One is keyed in on the wrong side, and is moved at once. */
export const registrationStory: Story = (demo) => {
  for (const recruit of [...founders, ...inventCrowd()]) {
    demo.at(recruit.daysAgo, recruit.hour, async (scene) => {
      await register(scene, recruit);
      if (recruit.account === parts.moved.account) await move(scene);
    });
  }
};

async function move({ invoke }: Scene): Promise<void> {
  const { account, sponsor } = parts.moved;
  const place = await invoke(sponsor, 'findOuterPlace', { sponsorNo: sponsor, area: 'right' });
  await invoke('admin', 'moveMember', {
    memberNo: account,
    parentNo: place.parentNo,
    position: place.position,
    reason: 'The sponsor chose the wrong area.',
  });
}
