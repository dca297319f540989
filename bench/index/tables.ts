import { RARE_WORD } from '../support/corpus.ts'
import { figure, markdownTable, median, percentile } from '../support/report.ts'
import { SCOPES, type Case, type Outcomes, type Scope } from './cases.ts'
import type { Measurement } from './measure.ts'

export const SCOPE_NAMES: Readonly<Record<Scope, string>> = { prose: 'prose', all: 'all sources' }

type Row = readonly [what: string, target: string, measured: string, verdict: string]

const megabytes = (bytes: number): string => `${figure(bytes / 1e6)} MB`
const seconds = (ms: number): string => `${figure(ms / 1000)} s`
const verdict = (isMet: boolean): string => (isMet ? 'met' : '**missed**')

export function casesIn({ material }: Measurement, scope: Scope): Case[] {
  return material.cases.filter((one) => one.scope === scope)
}

/** The engines that were run on a scope. */
export function enginesIn(measurement: Measurement, scope: Scope): [name: string, Outcomes][] {
  const { seek, ripgrep, miniSearch, builtIn } = measurement
  const engines: [string, Outcomes][] = [
    ['dsh-seek', seek.outcomes],
    ['ripgrep, one file', ripgrep.file],
    ['ripgrep, a file per session', ripgrep.folder],
    ['MiniSearch', miniSearch.outcomes],
    ["DSH's search", builtIn.outcomes],
  ]
  return engines.filter(([, outcomes]) => casesIn(measurement, scope).some((one) => outcomes.has(one)))
}

export function timesOf(outcomes: Outcomes, cases: readonly Case[]): number[] {
  return cases.flatMap((one) => outcomes.get(one)?.ms ?? [])
}

export function queryTable(measurement: Measurement, scope: Scope): string {
  const engines = enginesIn(measurement, scope)
  const cases = casesIn(measurement, scope)
  const cell = (outcomes: Outcomes, one: Case): string => {
    const { ms, missed = 0 } = outcomes.get(one) ?? {}
    return (ms === undefined ? 'over the cap' : figure(ms)) + (missed > 0 ? ` (misses ${figure(missed)})` : '')
  }
  return markdownTable(
    [
      `Query of ${SCOPE_NAMES[scope]}, ${megabytes(measurement.material.text[scope].bytes)}`,
      'Sessions',
      ...engines.map(([name]) => `${name}, ms`),
    ],
    [
      ...cases.map((one) => [
        `${one.kind}: \`${one.typed}\``,
        one.truth.size,
        ...engines.map(([, outcomes]) => cell(outcomes, one)),
      ]),
      ['Median', '', ...engines.map(([, outcomes]) => median(timesOf(outcomes, cases)))],
    ],
  )
}

function queryRows(measurement: Measurement, scope: Scope): Row[] {
  const { seek, ripgrep } = measurement
  const cases = casesIn(measurement, scope)
  const own = timesOf(seek.outcomes, cases)
  const [inFile, inFolder] = [timesOf(ripgrep.file, cases), timesOf(ripgrep.folder, cases)]
  const [lead, leadOverFolder] = [median(inFile) / median(own), median(inFolder) / median(own)]
  const slowest = own.indexOf(Math.max(...own))
  const rival = Math.min(inFile[slowest] ?? NaN, inFolder[slowest] ?? NaN)
  return [
    [
      `Median query, ${SCOPE_NAMES[scope]}`,
      '20× faster than ripgrep',
      `${figure(median(own))} ms: ${figure(lead)}× on one file, ${figure(leadOverFolder)}× on a file per session`,
      verdict(Math.min(lead, leadOverFolder) >= 20),
    ],
    [
      `Slowest query, ${SCOPE_NAMES[scope]}`,
      'faster than ripgrep',
      `${figure(Math.max(...own))} ms against ${figure(rival)} ms`,
      verdict(Math.max(...own) < rival),
    ],
  ]
}

function builtInRows(measurement: Measurement): Row[] {
  const cases = casesIn(measurement, 'all')
  const [own, theirs] = [measurement.seek, measurement.builtIn].map(({ outcomes }) => median(timesOf(outcomes, cases)))
  if (own === undefined || !theirs) return []
  const measured = `${figure(own)} ms against ${figure(theirs)} ms`
  return [['Median query, all sources', "ahead of DSH's search", measured, verdict(own < theirs)]]
}

/** Time may grow by a fifth more than the history and still count as linear, and may double and count as flat. */
function growthRows(small: Measurement, large: Measurement): Row[] {
  const rareWordMs = (measurement: Measurement): number => {
    const rare = casesIn(measurement, 'prose').filter(({ typed }) => typed === RARE_WORD)
    return median(timesOf(measurement.seek.outcomes, rare))
  }
  const span = `from ${figure(small.sessions)} to ${figure(large.sessions)} sessions`
  const [buildGrowth, rareGrowth] = [large.seek.buildMs / small.seek.buildMs, rareWordMs(large) / rareWordMs(small)]
  return [
    [
      `Build time ${span}`,
      'linear',
      `${seconds(small.seek.buildMs)} to ${seconds(large.seek.buildMs)}: ${figure(buildGrowth)}×`,
      verdict(buildGrowth <= (1.2 * large.sessions) / small.sessions),
    ],
    [
      `Rare word ${span}`,
      'nearly flat (under 2×)',
      `${figure(rareWordMs(small))} to ${figure(rareWordMs(large))} ms: ${figure(rareGrowth)}×`,
      verdict(rareGrowth < 2),
    ],
  ]
}

export function targetTable(smallest: Measurement, largest: Measurement): string {
  const { seek, baseline, material, ripgrep } = largest
  const memoryRow = (when: string, bytes: number, limit: number): Row => {
    const added = bytes - baseline.idleBytes
    return [`Added memory, ${when}`, `under ${megabytes(limit)}`, megabytes(added), verdict(added < limit)]
  }
  const whileBuilding = seek.msWhileBuilding
  return markdownTable(
    [`At ${figure(largest.sessions)} sessions`, 'Target', 'Measured', ''],
    [
      ...SCOPES.flatMap((scope) => queryRows(largest, scope)),
      ...builtInRows(largest),
      [
        'A `search_history` question',
        'faster than one ripgrep scan',
        `${figure(seek.questionMs)} ms against ${figure(ripgrep.questionMs.all)} ms (prose alone: ${figure(ripgrep.questionMs.prose)} ms)`,
        verdict(seek.questionMs < ripgrep.questionMs.all),
      ],
      [
        'First build',
        'at most twice the time of reading the logs through DSH',
        `${seconds(seek.buildMs)} against ${seconds(baseline.readMs)}: ${figure(seek.buildMs / baseline.readMs)}×`,
        verdict(seek.buildMs <= 2 * baseline.readMs),
      ],
      [
        'Index on disk',
        'no larger than its text',
        `${megabytes(seek.indexBytes)} for ${megabytes(material.text.all.bytes)}`,
        verdict(seek.indexBytes <= material.text.all.bytes),
      ],
      memoryRow('peak while building', seek.memory.building, 400e6),
      memoryRow('idle after the build', seek.memory.afterBuild, 150e6),
      memoryRow('idle after a restart and all queries', seek.memory.afterRestart, 150e6),
      [
        "DSH's event loop during the build",
        'p99 delay under 50 ms',
        `${figure(seek.loopDelay.p99)} ms (longest ${figure(seek.loopDelay.max)} ms)`,
        verdict(seek.loopDelay.p99 < 50),
      ],
      ...(smallest === largest ? [] : growthRows(smallest, largest)),
      [
        'A search from the panel during the build, over HTTP',
        '',
        `median ${figure(median(whileBuilding))} ms, p95 ${figure(percentile(whileBuilding, 0.95))} ms`,
        '',
      ],
      ['First answer after a restart, with the listing of the logs', '', seconds(seek.firstAnswerMs), ''],
    ],
  )
}
