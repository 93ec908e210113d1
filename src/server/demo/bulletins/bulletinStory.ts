import { storeFile } from '../../files/storeFile.ts';
import { DAY, later } from '../../time/Clock.ts';
import { TOUR_ACCOUNTS } from '../cast/founders.ts';
import type { Scene, Story } from '../Demo.ts';
import { inFour } from '../shop/goods.ts';
import { demoBulletins, type DemoBulletin } from './bulletins.ts';
import { drawPoster, POSTER_SIZE } from './drawPoster.ts';

/** Staff write to the members now and then. The tour's members last caught up a month ago. */
export const bulletinStory: Story = (demo) => {
  for (const bulletin of demoBulletins) {
    demo.at(bulletin.daysAgo, 10, (scene) => write(scene, bulletin));
  }
  for (const account of TOUR_ACCOUNTS) {
    demo.at(30, 21, ({ invoke }) => invoke(account, 'markBulletinsRead', {}));
  }
};

async function write({ call, idOf, invoke }: Scene, bulletin: DemoBulletin): Promise<void> {
  const { kind, isPinned, bodies } = bulletin;
  const titles = inFour(bulletin.title);
  const { default: sharp } = await import('sharp');
  const bytes = await sharp(Buffer.from(drawPoster(bulletin.poster)))
    .removeAlpha()
    .webp({ effort: 0, quality: 88 })
    .toBuffer();
  const { url } = await storeFile(
    call,
    { ownerId: await idOf('admin'), folder: 'bulletins', name: titles.en },
    { bytes, mediaType: 'image/webp', extensions: ['webp'], ...POSTER_SIZE },
  );

  const inDays = (days?: number): string | undefined =>
    days === undefined ? undefined : later(call.now, days * DAY).toISOString();
  const saved = await invoke('admin', 'saveBulletin', {
    ...{ kind, isPinned, pictures: [url] },
    texts: {
      en: { title: titles.en, body: bodies[0] },
      'zh-cn': { title: titles['zh-cn'], body: bodies[1] },
      'zh-tw': { title: titles['zh-tw'], body: bodies[2] },
      ja: { title: titles.ja, body: bodies[3] },
    },
    startsAt: inDays(bulletin.startsIn),
    endsAt: inDays(bulletin.endsIn),
  });
  if (!bulletin.isDraft) await invoke('admin', 'publishBulletin', saved);
}
