import { accessSync, constants, statSync } from 'node:fs';
import path from 'node:path';

const NAMES = [
  // It opens a window in a quarter of the time, since it has no toolbar to start.
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];
const ELSEWHERE = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** The browser that `CHROMIUM_PATH` names, or else the first Chromium or Chrome on this machine. */
export function findChromium({ CHROMIUM_PATH: chosen, PATH = '' } = process.env): string {
  if (chosen) {
    if (isProgram(chosen)) return chosen;
    throw new Error(`CHROMIUM_PATH is ${chosen}, which is not a program.`);
  }
  const folders = PATH.split(path.delimiter).filter(Boolean);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = [...onPath, ...ELSEWHERE].find(isProgram);
  if (found) return found;
  throw new Error(
    'The browser tests need Chromium or Chrome. Install one (Debian: `sudo apt-get install ' +
      'chromium`; macOS: `brew install --cask google-chrome`), or set CHROMIUM_PATH to its program.',
  );
}

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
