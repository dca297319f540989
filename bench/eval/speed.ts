// The time of a whole question, from the tool's arguments to its text, beside one scan by ripgrep.
import { spawnSync } from 'node:child_process'
import { appendFileSync, mkdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import type { SessionSpec } from '../../scripts/sandbox/session-log.ts'
import { makeTempDir, removeTempDir } from '../../scripts/sandbox/temp-dir.ts'
import { benchSessions, RARE_WORD } from '../support/corpus.ts'
import { machine, markdownTable, median } from '../support/report.ts'
import { inventQuestions, LANGUAGES } from './invented-questions.ts'
import { openShipped, type Shipped } from './shipped.ts'

const HOUR = 3_600_000
const ROUNDS = 21
const FRESH_QUESTIONS = 25
/** Lets the index merge its segments, so that it does not take a core from either side. */
const SETTLING_TIME = 15_000
/** What the model takes between the person's message and its call of the tool. */
const THINKING_TIME = 1_000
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

/** Five to-dos, each made of the first words of one of the session's sentences. */
function withTodos(session: SessionSpec): SessionSpec {
  const [first, ...others] = session.turns
  const sentences = (first?.assistant ?? '').split(/[.。]/).slice(0, 5)
  const todos = sentences.map((sentence) => ({ content: sentence.trim().slice(0, 50), status: 'pending' }))
  return first
    ? { ...session, turns: [{ ...first, events: [{ type: 'todo/write', data: { todos } }] }, ...others] }
    : session
}

/** A copy of a session with to-dos, begun an hour ago. */
function openingSession({ turns, ...session }: SessionSpec, now: number): SessionSpec {
  const at = now - HOUR
  return { ...session, at, turns: turns.map((turn) => ({ ...turn, at })) }
}

/** A large process takes milliseconds to start another, which are not ripgrep's. So a small one starts and times it. */
const TIMER = `
  const { spawnSync } = require('node:child_process')
  spawnSync('rg', ['--version']) // The first start of any process is slower.
  const started = performance.now()
  const { status } = spawnSync('rg', process.argv.slice(1), { maxBuffer: Infinity })
  if (status === 0 || status === 1) console.log(String(performance.now() - started))`

function timeRipgrep(keywords: readonly string[], path: string): number {
  const args = ['--no-config', '--count-matches', '-iF', ...keywords.flatMap((keyword) => ['-e', keyword]), path]
  const { stdout } = spawnSync(process.execPath, ['-e', TIMER, '--', ...args], { encoding: 'utf8' })
  if (!stdout) throw new Error(`ripgrep failed on ${path}.`)
  return Number(stdout)
}

/** The same text twice. Targets are judged against the one file, on which ripgrep is the faster. */
interface Layouts {
  readonly file: string
  /** It has a file for each session, as DSH keeps them, though plain and not compressed. */
  readonly folder: string
}

function writeLayouts(root: string, sessions: readonly SessionSpec[]): Layouts {
  const [file, folder] = [join(root, 'sessions.txt'), join(root, 'sessions')]
  mkdirSync(folder)
  sessions.forEach((session, at) => {
    const text = `${textOf(session)}\n`
    for (const path of [file, join(folder, `${at}.txt`)]) appendFileSync(path, text)
  })
  return { file, folder }
}

interface Timing {
  readonly ours: number
  readonly ripgrep: number
  readonly keywords: readonly string[]
}

type Timer = (text: string, asking?: SessionSpec) => Promise<Timing>

/**
 * Asks once, and then has ripgrep count the keywords that the question was found to have. The asking session changes
 * just before the call, as it does when DSH records that call.
 */
async function timeBoth(
  shipped: Shipped,
  now: number,
  path: string,
  text: string,
  asking?: SessionSpec,
): Promise<Timing> {
  const started = performance.now()
  if (asking) shipped.record(asking)
  const { value } = await shipped.ask({ text }, now, asking)
  const ours = performance.now() - started
  const keywords = value.chips.flatMap((chip) => (chip.kind === 'keyword' ? [chip.text] : []))
  if (keywords.length === 0) throw new Error(`ripgrep has nothing to look for in: ${text}`)
  return { ours, ripgrep: timeRipgrep(keywords, path), keywords }
}

function medians(timings: readonly Timing[]): [ours: number, ripgrep: number] {
  return [median(timings.map(({ ours }) => ours)), median(timings.map(({ ripgrep }) => ripgrep))]
}

async function repeatedTable(time: Timer): Promise<string> {
  const rows = []
  for (const text of QUESTIONS) {
    const first = await time(text)
    const timings = []
    for (let round = 0; round < ROUNDS; round++) timings.push(await time(text))
    const [ours, ripgrep] = medians(timings)
    rows.push([text, first.ours, ours, ripgrep, ours / ripgrep])
  }
  return markdownTable(['Question', 'First, ms', 'Median, ms', 'ripgrep, ms', 'Ratio'], rows)
}

function freshRow(name: string, timings: readonly Timing[]): (string | number)[] {
  const ratios = timings.map(({ ours, ripgrep }) => ours / ripgrep)
  const slower = ratios.filter((ratio) => ratio >= 1).length
  return [name, ...medians(timings), median(ratios), Math.max(...ratios), `${slower} of ${ratios.length}`]
}

/**
 * Users seldom ask the same thing twice, and a repeated question finds its pages of the index in the cache. Each
 * language has a new session that starts as `opening` does, and gains every question as a turn.
 */
async function freshTable(time: Timer, shipped: Shipped, opening: SessionSpec, folder: string): Promise<string> {
  const rows = []
  for (const language of LANGUAGES) {
    let asking = { ...opening, label: `asking in ${language}` }
    shipped.record(asking)
    const timings = []
    const onFolder = []
    for (const text of inventQuestions(language, FRESH_QUESTIONS)) {
      const { turns } = asking
      shipped.record({ ...asking, turns: [...turns, { user: text }] })
      await setTimeout(THINKING_TIME)
      const call = { name: 'search_history', args: { question: text }, result: '' }
      asking = { ...asking, turns: [...turns, { user: text, tools: [call] }] }
      const timing = await time(text, asking)
      timings.push(timing)
      onFolder.push({ ...timing, ripgrep: timeRipgrep(timing.keywords, folder) })
    }
    rows.push(freshRow(`${language}, one file`, timings))
    rows.push(freshRow(`${language}, a file per session`, onFolder))
  }
  return markdownTable(['Asked once', 'Median, ms', 'ripgrep, ms', 'Median ratio', 'Worst ratio', 'Slower'], rows)
}

export async function measureSpeed(count: number): Promise<void> {
  if (spawnSync('rg', ['--version']).error) throw new Error('ripgrep (rg) must be installed for this comparison.')
  const now = Date.now()
  const sessions = Array.from(benchSessions(count, now), (session, at) => (at % 5 === 0 ? withTodos(session) : session))
  const [first] = sessions
  if (!first) throw new Error('There must be a session to search.')
  const folder = makeTempDir('speed')
  const layouts = writeLayouts(folder, sessions)
  const shipped = await openShipped({ sessions, documents: {} }, now)
  try {
    await setTimeout(SETTLING_TIME)
    const time: Timer = (text, asking) => timeBoth(shipped, now, layouts.file, text, asking)
    console.log(
      `${count} sessions, ${Math.round(statSync(layouts.file).size / 1e6)} MB of text for ripgrep; ${machine()}.\n`,
    )
    console.log(`${await repeatedTable(time)}\n`)
    console.log(await freshTable(time, shipped, openingSession(first, now), layouts.folder))
  } finally {
    await shipped.close()
    removeTempDir(folder)
  }
}
