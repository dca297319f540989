// The index in a real DSH, beside ripgrep, MiniSearch and DSH's own search. docs/performance.md has the method.
// Options: --sizes=1000,10000  --skip=minisearch,dsh  --chart=assets/index-speed.svg
import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { figure } from '../support/report.ts'
import { SCOPES } from './cases.ts'
import { drawChart } from './chart.ts'
import { measure, type Measurement } from './measure.ts'
import { ripgrepVersion } from './ripgrep.ts'
import { queryTable, targetTable } from './tables.ts'

/** Memory is reported for the largest size, once V8 has had time to give back what it no longer needs. */
const IDLE_MS = { largest: 30_000, others: 5_000 }

const options = { sizes: { type: 'string' }, skip: { type: 'string' }, chart: { type: 'string' } } as const
// Options of the other benchmarks arrive here too.
const { sizes = '1000,10000', skip = '', chart } = parseArgs({ options, strict: false }).values
const counts = String(sizes).split(',').map(Number)
if (!counts.every((count) => Number.isInteger(count) && count > 0)) {
  throw new Error(`--sizes takes numbers of sessions, as in --sizes=1000,10000, and not ${sizes}.`)
}

const ripgrep = ripgrepVersion()
const measurements: Measurement[] = []
for (const sessions of counts.sort((a, b) => a - b)) {
  const measurement = await measure(
    sessions,
    String(skip).split(','),
    sessions === counts.at(-1) ? IDLE_MS.largest : IDLE_MS.others,
  )
  measurements.push(measurement)
  console.log(`### ${figure(sessions)} sessions\n`)
  for (const scope of SCOPES) console.log(`${queryTable(measurement, scope)}\n`)
  console.log(
    `- ${ripgrep}\n- MiniSearch, ${measurement.miniSearch.note}\n- DSH's search: ${measurement.builtIn.note}\n`,
  )
}

const [smallest, largest] = [measurements[0], measurements.at(-1)]
if (smallest && largest) {
  console.log(`### Targets\n\n${targetTable(smallest, largest)}`)
  if (typeof chart === 'string') writeFileSync(chart, drawChart(largest))
}
