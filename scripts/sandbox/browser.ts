import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium, type Browser } from 'playwright-core'
import { withProgress } from './progress.ts'
import { run } from './run.ts'

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']

const USUAL_PLACES = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
]

/** Keep the browser from calling out by itself. */
const QUIET_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
]

export async function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath: await ensureChromium(), args: QUIET_FLAGS })
}

/** The browser that `CHROMIUM` names, or an installed one. As root on Debian, it installs one if need be. */
export async function ensureChromium(): Promise<string> {
  const chosen = process.env.CHROMIUM
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM names ${chosen}, which does not exist.`)
  if (chosen) return chosen

  if (!findChromium() && process.getuid?.() === 0 && onPath('apt-get')) {
    await withProgress('Installing Chromium with apt-get', installDebianChromium)
  }
  const found = findChromium()
  if (!found) throw new Error('No browser found. Install Chromium or Chrome, or set CHROMIUM to the path of one.')
  return found
}

function findChromium(): string | undefined {
  return COMMANDS.map(onPath).find(Boolean) ?? [...USUAL_PLACES, chromium.executablePath()].find(existsSync)
}

function onPath(command: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((dir) => join(dir, command))
    .find(existsSync)
}

async function installDebianChromium(): Promise<void> {
  const options = { cwd: '/', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }, timeoutMs: 900_000 }
  await run('apt-get', ['update'], options)
  await run('apt-get', ['install', '--yes', '--no-install-recommends', 'chromium', 'fonts-noto-cjk'], options)
}
