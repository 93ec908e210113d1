// Serves a copy of the demo, and writes the README's pictures to docs/screenshots.
import { mkdir, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Browser, Page } from 'playwright-core';
import sharp from 'sharp';
import { packageRoot } from '../generators/packageRoot.ts';
import { DEMO_PASSWORD } from '../src/server/demo/people.ts';
import { launchBrowser } from '../tests/support/browser/launchBrowser.ts';
import { startCli } from '../tests/support/server/startCli.ts';

const FOLDER = path.join(packageRoot, 'docs/screenshots');
const MOST_BYTES = 500_000;
const DEVICES = {
  pc: { viewport: { width: 1440, height: 900 } },
  tallPc: { viewport: { width: 1440, height: 1144 } },
  phone: {
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 1.5,
    isMobile: true,
    hasTouch: true,
  },
};

interface Shot {
  name: string;
  account: string;
  route: string;
  device: keyof typeof DEVICES;
  theme: 'light' | 'dark';
  language: string;
}

const member = { account: 'M100002', device: 'phone' } as const;
const staff = { account: 'admin', device: 'pc' } as const;
const english = { theme: 'light', language: 'en' } as const;
const chinese = { theme: 'dark', language: 'zh-cn' } as const;
const SHOTS: Shot[] = [
  { name: 'administrator', route: '/dashboard', ...staff, ...english, device: 'tallPc' },
  { name: 'studio', route: '/studio/pages/feedback%2Ffeedback', ...staff, ...english },
  { name: 'home', route: '/dashboard', ...member, ...english },
  { name: 'shop', route: '/shopping', ...member, ...english },
  { name: 'team', route: '/recommendedby', ...member, ...chinese },
  { name: 'income', route: '/dailyRevenue', ...member, ...chinese },
];

async function open(page: Page, route: string): Promise<void> {
  await page.goto(route, { waitUntil: 'networkidle' });
  const settled = page.locator('[data-page-state]:not([data-page-state=loading])');
  if ((await settled.getAttribute('data-page-state')) === 'ready') return;
  throw new Error(`${route} did not open: ${await settled.innerText()}`);
}

async function take(browser: Browser, baseURL: string, shot: Shot): Promise<Buffer> {
  const page = await browser.newPage({
    ...DEVICES[shot.device],
    ...{ baseURL, colorScheme: shot.theme, reducedMotion: 'reduce' },
  });
  page.setDefaultTimeout(60_000);
  await open(page, `/login?lang=${shot.language}`);
  await page.locator('[autocomplete=username]').fill(shot.account);
  await page.locator('[autocomplete=current-password]').fill(DEMO_PASSWORD);
  await page.keyboard.press('Enter');
  await page.locator('.rt-shell').waitFor();
  await open(page, shot.route);
  // The studio's preview is a page of its own, and loads after the one around it.
  await page.locator('.rt-loading:visible').first().waitFor({ state: 'detached' });
  const picture = await page.screenshot({ animations: 'disabled' });
  await page.close();
  return picture;
}

const pictures = new Map<string, Buffer>();
console.error('Starting the demo…');
const server = await startCli();
try {
  const browser = await launchBrowser();
  try {
    for (const shot of SHOTS) {
      const picture = sharp(await take(browser, server.url, shot));
      pictures.set(`${shot.name}.webp`, await picture.webp({ quality: 88 }).toBuffer());
    }
  } finally {
    await browser.close();
  }
} finally {
  await server.close();
}

// The old pictures stay until all the new ones are at hand.
const total = [...pictures.values()].reduce((sum, { length }) => sum + length, 0);
if (total > MOST_BYTES) throw new Error(`The pictures take ${total} bytes, above ${MOST_BYTES}.`);
await rm(FOLDER, { recursive: true, force: true });
await mkdir(FOLDER, { recursive: true });
for (const [name, picture] of pictures) {
  await writeFile(path.join(FOLDER, name), picture);
  console.log(`docs/screenshots/${name}: ${Math.ceil(picture.length / 1000)} kB`);
}
