import { cp, mkdir, stat, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ensureDsh } from './dsh.ts'
import { installedProfiles, PROFILES } from './profiles.ts'
import { run, type Output, type RunOptions } from './run.ts'
import { writeSession, type SessionSpec } from './session-log.ts'
import { makeTempDir, removeTempDir } from './temp-dir.ts'

export interface HomeOptions {
  readonly sessions?: Iterable<SessionSpec>
  /** dsh-seek's `config` in the user's `cordis.patch.yml`. */
  readonly config?: Readonly<Record<string, unknown>>
  /** The contents of `settings.yaml`, by namespace. */
  readonly settings?: Readonly<Record<string, unknown>>
  /** Other plugins: a package's folder, or a single host-side module (`.ts` or `.js`). They load after dsh-seek. */
  readonly plugins?: readonly string[]
  /** Extra environment for every DSH process, such as `TZ`. */
  readonly env?: Readonly<Record<string, string>>
  /** False leaves dsh-seek out. */
  readonly installed?: boolean
}

/** A throwaway DSH home with its workspaces. */
export interface Home {
  /** `DSH_HOME`. */
  readonly dir: string
  /** DSH's entry script. */
  readonly bin: string
  readonly env: NodeJS.ProcessEnv
  /** The folder of a workspace, by name or absolute path. Sessions and commands share the same default. */
  workspace(name?: string): string
  /** Deletes the home and its workspaces. */
  remove(): void
}

const DEFAULT_WORKSPACE = 'project'

export async function createHome(options: HomeOptions = {}): Promise<Home> {
  const dsh = await ensureDsh()
  const root = makeTempDir('home')
  const dir = join(root, 'dsh')
  const home: Home = {
    dir,
    bin: dsh.bin,
    env: {
      ...process.env,
      PATH: dsh.path,
      DSH_HOME: dir,
      // Otherwise DSH reads the user's own skills from ~/.agents.
      DSH_AGENTS_HOME: join(root, 'agents'),
      DSH_TELEMETRY_DISABLED: '1',
      // Each DSH process leaves folders there.
      TMPDIR: join(root, 'tmp'),
      ...options.env,
    },
    workspace: (name = DEFAULT_WORKSPACE) => resolve(root, 'work', name),
    remove: () => removeTempDir(root),
  }
  await Promise.all([mkdir(dir), mkdir(join(root, 'tmp'))])
  await mkdir(home.workspace(), { recursive: true })

  if (options.installed ?? true) {
    await cp(await installedProfiles(), join(dir, 'profiles'), { recursive: true, verbatimSymlinks: true })
  }
  await configure(home, options)
  for (const session of options.sessions ?? []) writeSession(home, session)
  return home
}

/** Runs the `dsh` command in the default workspace. */
export function runDsh(home: Home, args: readonly string[], options: Partial<RunOptions> = {}): Promise<Output> {
  const env = { ...home.env, ...options.env }
  return run(process.execPath, [home.bin, ...args], { ...options, cwd: options.cwd ?? home.workspace(), env })
}

/** Both files are written as JSON, which is valid YAML. */
async function configure(home: Home, { config, settings, plugins = [] }: HomeOptions): Promise<void> {
  const patches: object[] = config ? [{ id: 'dsh-seek', config }] : []
  for (const [index, plugin] of plugins.map((path) => resolve(path)).entries()) {
    if ((await stat(plugin)).isDirectory()) {
      await Promise.all(
        PROFILES.map((profile) => runDsh(home, ['plugin', '--profile', profile, 'add', `file:${plugin}`])),
      )
    } else {
      patches.push({ insert: [{ id: `local-plugin-${index}`, name: pathToFileURL(plugin).href }] })
    }
  }
  if (patches.length > 0) await writeFile(join(home.dir, 'cordis.patch.yml'), JSON.stringify(patches, null, 2))
  if (settings) await writeFile(join(home.dir, 'settings.yaml'), JSON.stringify(settings, null, 2))
}
