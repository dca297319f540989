import { spawnSync } from 'node:child_process'
import { basename } from 'node:path'
import { countMissed, medianMs, type Material, type Outcomes } from './cases.ts'

const ROUNDS = 5

function ripgrep(args: readonly string[]): { ms: number; output: string } {
  const start = performance.now()
  const { status, stdout, stderr, error } = spawnSync('rg', ['--no-config', ...args], { maxBuffer: 2 ** 30 })
  const ms = performance.now() - start
  if (error) throw new Error(`The benchmark needs ripgrep (rg) on the PATH: ${error.message}`)
  if (status !== 0 && status !== 1) throw new Error(`ripgrep failed: ${stderr}`)
  return { ms, output: stdout.toString() }
}

export function ripgrepVersion(): string {
  return ripgrep(['--version']).output.split('\n')[0] ?? ''
}

/** The time of one pass that lists every hit with its session. Ranking and snippets are not asked of it. */
export async function timeRipgrep(path: string, keywords: readonly string[]): Promise<{ ms: number; output: string }> {
  const args = ['-i', '-F', '-o', '-n', ...keywords.flatMap((keyword) => ['-e', keyword]), path]
  let output = ''
  const ms = await medianMs(ROUNDS, () => ({ output } = ripgrep(args)).ms)
  return { ms, output }
}

export async function measureRipgrep({ ids, cases, text }: Material, layout: 'file' | 'folder'): Promise<Outcomes> {
  const outcomes: Outcomes = new Map()
  for (const one of cases) {
    const { ms, output } = await timeRipgrep(text[one.scope][layout], one.keywords)
    const hits = Array.from(output.matchAll(/^(?:(.*?):)??(\d+):(.*)$/gm), ([, path, line, hit = '']) => ({
      id: path ? basename(path) : (ids[Number(line) - 1] ?? ''),
      keyword: hit.toLowerCase(),
    }))
    const found = [...Map.groupBy(hits, ({ id }) => id)]
      .filter(([, own]) => new Set(own.map(({ keyword }) => keyword)).size === one.keywords.length)
      .map(([id]) => id)
    outcomes.set(one, { ms, missed: countMissed(one, found) })
  }
  return outcomes
}
