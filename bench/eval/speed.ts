// The time of a whole question, from the tool's arguments to its text, beside one scan by ripgrep.
import { spawnSync } from 'node:child_process'
import { appendFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { SessionSpec } from '../../scripts/sandbox/session-log.ts'
import { makeTempDir, removeTempDir } from '../../scripts/sandbox/temp-dir.ts'
import { benchSessions, RARE_WORD } from '../support/corpus.ts'
import { machine, markdownTable, median } from '../support/report.ts'
import { openShipped } from './shipped.ts'

const ROUNDS = 9
const QUESTIONS = [
  `Why is the ${RARE_WORD} job slow?`,
  'What did we decide about the schema migration?',
  'How did we fix the redis connection timeout last month?',
  'Which webhook payload broke the signing pipeline on the replica shard?',
  '上周 Redis 超时怎么修的',
  '缓存失效策略是怎么决定的？',
]

function textOf({ turns }: SessionSpec): string {
  return turns
    .flatMap(({ user, assistant = '', tools = [] }) => [
      user,
      ...tools.flatMap(({ args, result }) => [JSON.stringify(args), result]),
      assistant,
    ])
    .join('\n')
}

async function milliseconds(work: () => unknown): Promise<number> {
  const started = performance.now()
  await work()
  return performance.now() - started
}

function ripgrep(keywords: readonly string[], path: string): void {
  const { error, status } = spawnSync('rg', [
    '--count-matches',
    '-iF',
    ...keywords.flatMap((keyword) => ['-e', keyword]),
    path,
  ])
  if (error || status === 2) throw new Error('ripgrep (rg) must be installed for this comparison.', { cause: error })
}

export async function measureSpeed(count: number): Promise<void> {
  const now = Date.now()
  const sessions = [...benchSessions(count, now)]
  const folder = makeTempDir('speed')
  const path = join(folder, 'sessions.txt')
  for (const session of sessions) appendFileSync(path, `${textOf(session)}\n`)
  const shipped = await openShipped({ sessions, documents: {} }, now)
  try {
    const rows = []
    for (const text of QUESTIONS) {
      const ask = () => shipped.ask({ text }, now)
      const first = await milliseconds(ask)
      const keywords = (await ask()).value.chips.flatMap((chip) => (chip.kind === 'keyword' ? [chip.text] : []))
      const ours: number[] = []
      const theirs: number[] = []
      for (let round = 0; round < ROUNDS; round++) {
        ours.push(await milliseconds(ask))
        theirs.push(await milliseconds(() => ripgrep(keywords, path)))
      }
      rows.push([text, first, median(ours), median(theirs), median(ours) / median(theirs)])
    }
    console.log(
      `${count} sessions, ${Math.round(statSync(path).size / 1e6)} MB of text in one file for ripgrep; ${machine()}.\n`,
    )
    console.log(markdownTable(['Question', 'First, ms', 'Median, ms', 'ripgrep, ms', 'Ratio'], rows))
  } finally {
    await shipped.close()
    removeTempDir(folder)
  }
}
