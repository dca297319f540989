// Texts as long as a query may be, made of what the parsers' patterns look for. Each once made them backtrack.
import { expect, it } from 'vitest'
import { LIMITS } from '../../src/core/limits.ts'
import { planQuestion } from '../../src/core/questions/plan/plan.ts'
import { isQuestion } from '../../src/core/questions/protocol.ts'
import { parseTopicQuery } from '../../src/core/topics/query.ts'
import { CLOCK } from '../support/transcripts.ts'

const filled = (start, piece, end = '') =>
  start + piece.repeat(Math.floor((LIMITS.queryLength - start.length - end.length) / piece.length)) + end

it.each([
  ['找关于缓存', '，前1个', '', ['缓存', '前1个'], { limit: 1 }],
  ['找关于缓存，', '前1个 ', '', ['缓存', '前1个'], { limit: 1 }],
  ['find sessions about redis', ', limit 5', '', ['redis', 'limit', '5'], { limit: 5 }],
  ['redis', ' last 7 days', '', ['redis', 'last', '7', 'days'], { days: 7 }],
  ['find sessions about redis', ' ', 'limit 5', ['redis'], { limit: 5 }],
  ['find sessions about redis ', '!', ' limit 5', ['redis'], { limit: 5 }],
  ['请', ' ', '找所有关于缓存的会话', ['缓存'], {}],
  ['', '「 ', 'redis', ['「', 'redis'], {}],
])('reads the request %j, then %j over and over, then %j', (start, piece, end, keywords, options) => {
  const { days, limit, ...query } = parseTopicQuery(filled(start, piece, end), CLOCK)
  expect(query.keywords).toEqual(keywords)
  expect({ days, limit }).toEqual(options)
})

it('takes every clause of a request that says each thing twice', () => {
  const clauses = ', last 7 days, limit 5, this workspace'
  expect(parseTopicQuery(`find sessions about redis${clauses}${clauses}`, CLOCK)).toMatchObject({
    keywords: ['redis'],
    days: 7,
    limit: 5,
    scope: 'workspace',
  })
})

it.each([
  ['deploys not about docker', ' ', '?', ['docker']],
  ['deploys but not docker', '!', '', ['docker']],
  ['部署 不包括', ' ', 'docker', ['docker']],
  ['部署 除了', ' ', 'docker', []],
])('plans the question %j, then %j over and over, then %j', (start, piece, end, without) => {
  const question = filled(start, piece, end)
  expect(planQuestion({ question, aliases: [], clock: CLOCK }).without).toEqual(without)
})

it.each(['春节，', '3月'])('plans a question that names %s over and over with each period once', (piece) => {
  const periodsOf = (question) => planQuestion({ question, aliases: [], clock: CLOCK }).query.namedPeriods
  const periods = periodsOf(filled('', piece))
  expect(periods[0]).toEqual(periodsOf(piece)[0])
  expect(new Set(periods.map(({ since }) => since)).size).toBe(periods.length)
})

it('tells a long question by its last mark', () =>
  expect([filled('', '缓存', '?'), filled('', '缓存')].map(isQuestion)).toEqual([true, false]))
