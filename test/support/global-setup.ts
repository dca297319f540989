import { ensureChromium } from '../../scripts/sandbox/browser.ts'
import { ensureDsh } from '../../scripts/sandbox/dsh.ts'
import { installedProfiles, SHARED_PROFILES_VARIABLE } from '../../scripts/sandbox/profiles.ts'
import { withProgress } from '../../scripts/sandbox/progress.ts'

/** Does the slow set-up once for all end-to-end files, and outside their time limits. */
export async function setup(): Promise<void> {
  await ensureChromium()
  await ensureDsh()
  process.env[SHARED_PROFILES_VARIABLE] = await withProgress('Building and installing the plugin', installedProfiles)
}
