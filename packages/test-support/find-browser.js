import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const { env } = process;
const onPath = (...commands) =>
  (env.PATH ?? '').split(delimiter).flatMap((folder) => commands.map((name) => join(folder, name)));
const onWindows = (...parts) =>
  [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].flatMap((folder) =>
    folder ? join(folder, ...parts) : [],
  );

const CHROMES = [
  ...onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'),
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...onWindows('Google', 'Chrome', 'Application', 'chrome.exe'),
];
const FIREFOXES = [
  ...onPath('firefox-esr', 'firefox'),
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  ...onWindows('Mozilla Firefox', 'firefox.exe'),
];

/** The path of an installed Chromium or Chrome, if there is one. */
export const findBrowser = () => (env.CHROME_PATH ? [env.CHROME_PATH] : CHROMES).find(existsSync);

/** The path of an installed Firefox, if there is one. */
export const findFirefox = () =>
  (env.FIREFOX_PATH ? [env.FIREFOX_PATH] : FIREFOXES).find(existsSync);
