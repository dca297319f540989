import { hash } from 'node:crypto'
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../../scripts/paths.ts'
import { createHome, DAY, writeSession, type Home, type HomeOptions } from '../../scripts/sandbox/index.ts'
import { benchSessions } from './corpus.ts'

const CACHE = join(ROOT, '.dev', 'bench')
const GENERATOR = ['random.ts', 'vocabulary.ts', 'author.ts', 'corpus.ts']

/** The corpus ends at the last midnight in UTC. */
export const BENCH_NOW = Math.floor(Date.now() / DAY) * DAY

/** The folder of one of the corpus's workspaces. */
function benchWorkspace(name = 'shop'): string {
  return join(CACHE, 'work', name)
}

/** A throwaway home that holds the corpus and no index yet. The logs are generated once a day and then copied. */
export async function benchHome(sessions: number, options?: HomeOptions): Promise<Home> {
  const home = await createHome(options)
  cpSync(cachedLogs(sessions), join(home.dir, 'sessions'), { recursive: true })
  return home
}

function cachedLogs(sessions: number): string {
  const dir = join(CACHE, `corpus-${sessions}`)
  const stamp = join(dir, 'generated-from')
  const sources = GENERATOR.map((name) => readFileSync(join(import.meta.dirname, name), 'utf8'))
  const recipe = hash('sha256', [BENCH_NOW, ROOT, ...sources].join())
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== recipe) {
    rmSync(dir, { recursive: true, force: true })
    mkdirSync(dir, { recursive: true })
    for (const session of benchSessions(sessions, BENCH_NOW)) writeSession({ dir, workspace: benchWorkspace }, session)
    writeFileSync(stamp, recipe)
  }
  return join(dir, 'sessions')
}
