import { chromium, type Browser } from 'playwright-core';
import { findChromium } from './findChromium.ts';

/** A headless Chromium that talks to nobody but the servers that it is sent to. */
export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });
}
