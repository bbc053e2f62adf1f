import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const { env } = process;
const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const PLACES = [
  ...(env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => COMMANDS.map((name) => join(folder, name))),
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...[env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].flatMap((folder) =>
    folder ? join(folder, 'Google', 'Chrome', 'Application', 'chrome.exe') : [],
  ),
];

/** The path of an installed Chromium or Chrome, if there is one. */
export const findBrowser = () => (env.CHROME_PATH ? [env.CHROME_PATH] : PLACES).find(existsSync);
