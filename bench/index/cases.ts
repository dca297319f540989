// The corpus as plain text, and what a plain scan of it finds: the truth that every engine is held to.
import { globSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PROSE, SOURCES, type Source } from '../../src/core/fragment.ts'
import { countInText } from '../../src/core/history/scan.ts'
import { DEFAULT_SETTINGS } from '../../src/core/settings.ts'
import { fold } from '../../src/core/text/fold.ts'
import type { Needle } from '../../src/core/text/match.ts'
import { transcriptOf } from '../../src/host/dsh/events/transcript.ts'
import { readLogFile } from '../../src/host/dsh/logs/log-file.ts'
import { QUERIES } from '../support/corpus.ts'
import { median } from '../support/report.ts'

export const SCOPES = ['prose', 'all'] as const
export type Scope = (typeof SCOPES)[number]
export const SOURCES_OF: Readonly<Record<Scope, readonly Source[]>> = { prose: PROSE, all: SOURCES }

export interface Case {
  readonly kind: string
  readonly typed: string
  readonly keywords: readonly string[]
  readonly needles: readonly Needle[]
  readonly scope: Scope
  /** The hits of each keyword, in the sessions that have all of them. */
  readonly truth: Map<string, number[]>
}

/** How one engine did in one case. */
export interface Outcome {
  /** Missing when the engine ran out of its time. */
  readonly ms?: number | undefined
  readonly missed: number
}

export type Outcomes = Map<Case, Outcome>

export interface Extract {
  /** A line for each session, in the order of `ids`. */
  readonly file: string
  /** A file for each session, named by its id. */
  readonly folder: string
  readonly bytes: number
}

export interface Material {
  readonly ids: readonly string[]
  readonly cases: readonly Case[]
  readonly text: Readonly<Record<Scope, Extract>>
}

export async function extractText(logs: string, outDir: string): Promise<Material> {
  const cases = SCOPES.flatMap((scope) =>
    QUERIES.map(({ kind, typed }): Case => {
      const keywords = typed.startsWith('"') ? [typed.slice(1, -1)] : typed.split(' ')
      return { kind, typed, keywords, needles: keywords.map((word) => ({ text: fold(word) })), scope, truth: new Map() }
    }),
  )
  const extractOf = (scope: Scope) => ({ file: join(outDir, `${scope}.txt`), folder: join(outDir, scope), bytes: 0 })
  const text = { prose: extractOf('prose'), all: extractOf('all') }
  const ids = []
  for (const scope of SCOPES) mkdirSync(text[scope].folder)

  for (const path of globSync('*/*/session.jsonl.zstd', { cwd: logs })) {
    const { info, fragments } = await transcriptOf(await readLogFile(join(logs, path)), DEFAULT_SETTINGS.toolNames)
    ids.push(info.id)
    for (const scope of SCOPES) {
      const texts = fragments.filter(({ source }) => SOURCES_OF[scope].includes(source)).map(({ text }) => text)
      // A record separator keeps phrases from running over from one fragment into the next.
      const line = `${texts.join('\x1E').replaceAll('\n', ' ')}\n`
      writeFileSync(text[scope].file, line, { flag: 'a' })
      writeFileSync(join(text[scope].folder, info.id), line)
      text[scope].bytes += Buffer.byteLength(line)

      const inScope = cases.filter((one) => one.scope === scope)
      const counts = countInText(
        { text: line },
        inScope.flatMap(({ needles }) => needles),
        'person',
      )
      for (const { needles, truth } of inScope) {
        const own = counts.splice(0, needles.length)
        if (own.every(Boolean)) truth.set(info.id, own)
      }
    }
  }
  return { ids, cases, text }
}

export function countMissed({ truth }: Case, found: Iterable<string>): number {
  return truth.size - [...new Set(found)].filter((id) => truth.has(id)).length
}

/** The median of `rounds` timings, after one that warms the caches. */
export async function medianMs(rounds: number, timeOnce: () => number | Promise<number>): Promise<number> {
  const samples = []
  for (let round = 0; round <= rounds; round++) samples.push(await timeOnce())
  return median(samples.slice(1))
}
