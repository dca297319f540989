import { writeFile } from 'node:fs/promises'
import { delimiter, dirname, join, resolve } from 'node:path'
import { installOnce } from './install-once.ts'
import { run } from './run.ts'

const DEFAULT_DSH_VERSION = '0.1.0-rc.8'

/** This release accepts later versions of Cordis but boots only with those that it was released with. */
const OVERRIDES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  '0.1.0-rc.8': {
    '@deepseek-ai/cordis': '4.0.1',
    '@deepseek-ai/cordis-plugin-group': '1.0.1',
    '@deepseek-ai/cordis-plugin-hmr': '1.0.16',
    '@deepseek-ai/cordis-plugin-include': '1.0.6',
    '@deepseek-ai/cordis-plugin-loader': '1.0.2',
    '@deepseek-ai/cordis-plugin-timer': '1.1.3',
    '@deepseek-ai/cosmokit': '1.8.2',
    '@deepseek-ai/schemastery': '3.18.1',
  },
}

export interface Dsh {
  /** The entry script, to run with Node. */
  readonly bin: string
  /** A PATH on which DSH finds this Node and pnpm. */
  readonly path: string
}

/** The DSH that `DSH_BIN` names, or else the release `DSH_VERSION`, installed on first use. */
export async function ensureDsh(): Promise<Dsh> {
  const pnpmDir = await installOnce('pnpm', installPnpm)
  const path = [dirname(process.execPath), join(pnpmDir, 'node_modules', '.bin'), process.env.PATH].join(delimiter)
  if (process.env.DSH_BIN) return { bin: resolve(process.env.DSH_BIN), path }

  const version = process.env.DSH_VERSION || DEFAULT_DSH_VERSION
  if (!/^\w[\w.+-]*$/.test(version)) {
    throw new Error(`"${version}" is not a DSH version. Give an exact one, such as ${DEFAULT_DSH_VERSION}.`)
  }
  const dshDir = await installOnce(`dsh-${version}`, (dir) => installDsh(dir, version, pnpmDir))
  return { bin: join(dshDir, 'node_modules', '@deepseek-ai', 'dsh', 'lib', 'bin.js'), path }
}

async function installPnpm(dir: string): Promise<void> {
  await writeFile(join(dir, 'package.json'), JSON.stringify({ private: true, dependencies: { pnpm: '11' } }))
  await run('npm', ['install', '--prefix', '.', '--no-audit', '--no-fund'], { cwd: dir })
}

/** With pnpm, because npm does not finish resolving the peers of DSH's several hundred packages. */
async function installDsh(dir: string, version: string, pnpmDir: string): Promise<void> {
  const manifest = { private: true, dependencies: { '@deepseek-ai/dsh': version } }
  const workspace = { strictDepBuilds: false, overrides: OVERRIDES[version] }
  await writeFile(join(dir, 'package.json'), JSON.stringify(manifest))
  await writeFile(join(dir, 'pnpm-workspace.yaml'), JSON.stringify(workspace))
  const pnpm = join(pnpmDir, 'node_modules', 'pnpm', 'bin', 'pnpm.mjs')
  await run(process.execPath, [pnpm, 'install'], { cwd: dir, timeoutMs: 900_000 })
}
