import { join } from 'node:path'
import { withProgress } from '../../scripts/sandbox/progress.ts'
import { makeTempDir, removeTempDir } from '../../scripts/sandbox/temp-dir.ts'
import { benchHome } from '../support/home.ts'
import { extractText, type Material, type Outcomes, type Scope } from './cases.ts'
import { measureBaseline, measureBuiltIn, type Baseline } from './dsh-alone.ts'
import { measureMiniSearch } from './minisearch.ts'
import { PROBE } from './probed-dsh.ts'
import { measureRipgrep, timeRipgrep } from './ripgrep.ts'
import { measureSeek, QUESTION, type SeekFigures } from './seek.ts'

export interface Peer {
  readonly outcomes: Outcomes
  readonly note: string
}

/** Everything that is measured at one size. */
export interface Measurement {
  readonly sessions: number
  readonly material: Material
  readonly baseline: Baseline
  readonly seek: SeekFigures
  readonly ripgrep: { readonly file: Outcomes; readonly folder: Outcomes; readonly questionMs: Record<Scope, number> }
  readonly miniSearch: Peer
  readonly builtIn: Peer
}

const SKIPPED: Peer = { outcomes: new Map(), note: 'skipped' }

export async function measure(sessions: number, skipped: readonly string[], idleMs: number): Promise<Measurement> {
  const step = <Result>(label: string, work: () => Promise<Result>): Promise<Result> =>
    withProgress(`${sessions} sessions: ${label}`, work)
  const alone = await step('logs', () => benchHome(sessions, { plugins: [PROBE], installed: false }))
  const home = await benchHome(sessions, { plugins: [PROBE] })
  const extracts = makeTempDir('text')
  try {
    const material = await step('plain scan', () => extractText(join(home.dir, 'sessions'), extracts))
    const scan = async (scope: Scope): Promise<number> =>
      (await timeRipgrep(material.text[scope].file, QUESTION.keywords)).ms
    return {
      sessions,
      material,
      baseline: await step('DSH alone', () => measureBaseline(alone, idleMs)),
      seek: await step('dsh-seek', () => measureSeek(home, material, idleMs)),
      ripgrep: await step('ripgrep', async () => ({
        file: await measureRipgrep(material, 'file'),
        folder: await measureRipgrep(material, 'folder'),
        questionMs: { prose: await scan('prose'), all: await scan('all') },
      })),
      miniSearch: skipped.includes('minisearch')
        ? SKIPPED
        : await step('MiniSearch', () => measureMiniSearch(material)),
      builtIn: skipped.includes('dsh') ? SKIPPED : await step("DSH's search", () => measureBuiltIn(alone, material)),
    }
  } finally {
    alone.remove()
    home.remove()
    removeTempDir(extracts)
  }
}
