import { join } from 'node:path'
import { ensureDsh } from './dsh.ts'
import { packPlugin } from './pack.ts'
import { run } from './run.ts'
import { makeTempDir } from './temp-dir.ts'

export const PROFILES = ['web', 'headless'] as const

/** Through this variable a parent process shares its installed profiles, so that a test run builds once. */
export const SHARED_PROFILES_VARIABLE = 'DSH_SEEK_INSTALLED_PROFILES'

let installing: Promise<string> | undefined

/** A `profiles` folder with the packed plugin installed, made once and then copied into each home. */
export async function installedProfiles(): Promise<string> {
  return process.env[SHARED_PROFILES_VARIABLE] ?? (installing ??= install())
}

async function install(): Promise<string> {
  const dsh = await ensureDsh()
  const tarball = await packPlugin()
  const home = makeTempDir('profiles')
  const env = { ...process.env, PATH: dsh.path, DSH_HOME: home, DSH_TELEMETRY_DISABLED: '1' }
  await Promise.all(
    PROFILES.map((profile) =>
      run(process.execPath, [dsh.bin, 'plugin', '--profile', profile, 'add', tarball], { cwd: home, env }),
    ),
  )
  return join(home, 'profiles')
}
