// npm run eval -- [--data=FOLDER] [--days-later=N] [--embeddings=URL --model=NAME [--key-env=NAME]]: ranking quality.
// With --speed=SESSIONS: time beside ripgrep.
import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { ROOT } from '../../scripts/paths.ts'
import { DAY } from '../../src/core/query/calendar.ts'
import { placeOf } from '../../src/core/questions/evidence.ts'
import { DEFAULT_SETTINGS, type Settings } from '../../src/core/settings.ts'
import { markdownTable } from '../support/report.ts'
import { createBm25 } from './bm25.ts'
import { CONFIRMING_SET } from './coding/confirming/questions.ts'
import { DEVICES_SET } from './coding/devices/questions.ts'
import { SHOP_SET } from './coding/shop/questions.ts'
import { readDataSet, type Group } from './group.ts'
import { evaluatePlans } from './plans.ts'
import { evaluateRevisions } from './revisions/run.ts'
import { openShipped } from './shipped.ts'
import { measureSpeed } from './speed.ts'

const DATA_SETS = { LoCoMo: 'locomo-dev.json', LifeBench: 'lifebench-zh-dev.json', RealMem: 'realmem-dev.json' }
/** The tool's default limit. The baseline is cut at the same rank. */
const DEPTH = 10
const HOUR = DAY / 24

/** The rank of the first right result, from 1; 0 when there is none. */
interface Outcome {
  readonly category: string
  readonly type: string
  readonly shipped: number
  readonly baseline: number
}

interface Conditions {
  readonly daysLater: number
  readonly settings: Settings
}

async function evaluate(group: Group, { daysLater, settings }: Conditions): Promise<Outcome[]> {
  const last = Math.max(...group.sessions.map(({ at }) => at))
  const shipped = await openShipped(group, last, settings)
  const baseline = createBm25(group)
  const outcomes: Outcome[] = []
  try {
    for (const question of group.questions) {
      const { value } = await shipped.ask(question, last + HOUR + daysLater * DAY)
      const rankIn = (places: readonly string[]): number =>
        places.slice(0, DEPTH).findIndex((place) => question.gold.includes(place)) + 1
      outcomes.push({
        category: question.category,
        type: value.type,
        shipped: rankIn(value.results.map(({ evidence }) => placeOf(evidence))),
        baseline: rankIn(baseline(question)),
      })
    }
  } finally {
    await shipped.close()
  }
  return outcomes
}

function row(name: string, outcomes: readonly Outcome[]): string[] {
  const measures = [
    (rank: number) => Number(rank === 1),
    (rank: number) => Number(rank >= 1 && rank <= 5),
    (rank: number) => rank && 1 / rank,
  ]
  const means = (['shipped', 'baseline'] as const).flatMap((way) =>
    measures.map((measure) => outcomes.reduce((sum, outcome) => sum + measure(outcome[way]), 0) / outcomes.length),
  )
  return [name, String(outcomes.length), ...means.map((mean) => mean.toFixed(3))]
}

function print(title: string, rows: readonly string[][]): void {
  const head = [title, 'Questions', 'hit@1', 'hit@5', 'MRR', 'BM25 hit@1', 'BM25 hit@5', 'BM25 MRR']
  console.log(`${markdownTable(head, rows)}\n`)
}

async function evaluatePublicSets(folder: string, conditions: Conditions): Promise<void> {
  const rows: string[][] = []
  for (const [name, file] of Object.entries(DATA_SETS)) {
    const path = join(folder, file)
    if (!existsSync(path)) {
      console.error(
        `${name} was not run: ${path} does not exist. Name its folder with --data; docs/quality.md gives its source.`,
      )
      process.exitCode = 1
      continue
    }
    const groups: Outcome[][] = []
    for (const group of readDataSet(path)) groups.push(await evaluate(group, conditions))
    rows.push(
      row(`${name}, tuning groups`, groups.filter((_, at) => at % 2 === 0).flat()),
      row(`${name}, confirming groups`, groups.filter((_, at) => at % 2 === 1).flat()),
      row(`${name}, all`, groups.flat()),
    )
  }
  if (rows.length > 0) print('Public sets', rows)
}

async function evaluateCodingSets(settings: Settings): Promise<void> {
  const conditions = { daysLater: 0, settings }
  const confirming = await evaluate(CONFIRMING_SET, conditions)
  const sets = {
    'Confirming set, all': confirming,
    'Tuning set: devices': await evaluate(DEVICES_SET, conditions),
    'Tuning set: shop': await evaluate(SHOP_SET, conditions),
  }
  const byCategory = Map.groupBy(confirming, ({ category }) => category)
  print('Coding sets (model-labelled)', [
    ...Array.from(byCategory, ([category, some]) => row(`Confirming set, ${category}`, some)),
    ...Object.entries(sets).map(([name, outcomes]) => row(name, outcomes)),
  ])
  for (const [name, outcomes] of Object.entries(sets)) {
    const asLabelled = outcomes.filter(({ category, type }) => category === type)
    console.log(`${name}: ${asLabelled.length} of ${outcomes.length} are classified as labelled.`)
  }
}

const { values } = parseArgs({
  options: {
    data: { type: 'string', default: join(ROOT, '..', 'shared', 'data') },
    'days-later': { type: 'string', default: '0' },
    embeddings: { type: 'string', default: '' },
    model: { type: 'string', default: '' },
    'key-env': { type: 'string', default: '' },
    speed: { type: 'string' },
  },
})

function count(option: string, text: string): number {
  if (/^\d+$/.test(text)) return Number(text)
  console.error(`--${option} takes a whole number, not "${text}".`)
  process.exit(2)
}

if (values.speed === undefined) {
  const embeddings = { url: values.embeddings, model: values.model, apiKeyEnv: values['key-env'] }
  const settings = { ...DEFAULT_SETTINGS, embeddings }
  const daysLater = count('days-later', values['days-later'])
  await evaluatePublicSets(resolve(process.env.INIT_CWD ?? '.', values.data), { daysLater, settings })
  await evaluateCodingSets(settings)
  await evaluateRevisions()
  evaluatePlans()
} else {
  await measureSpeed(count('speed', values.speed))
}
