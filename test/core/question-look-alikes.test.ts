// Words that look like a keyword: its forms, other words with its stem, and what it may be a slip for.
import { expect, it } from 'vitest'
import { countTerms } from '../../src/core/questions/reading/needles.ts'
import { slipsFor } from '../../src/core/questions/words/slips.ts'
import { planOf } from '../support/question-rig.ts'

it.each([
  ['conversation', 'conversations', 'conversion'],
  ['containers', 'container', 'contains'],
  ['responsive', 'responsiveness', 'response'],
  ['responses', 'response', 'responsible'],
  ['integer', 'integers', 'integration'],
  ['console', 'consoles', 'consolidate'],
  ['identity', 'identities', 'identical'],
  ['internal', 'internally', 'internet'],
  ['experiment', 'experiments', 'experience'],
  ['severity', 'severities', 'several'],
])('%s finds %s, and not %s', (keyword, form, other) => {
  const { query } = planOf(keyword)
  expect([form, other].map((text) => countTerms(query, text)[0])).toEqual([1, 0])
})

it.each([
  ['radis', 'redis', true],
  ['redus', 'redis', true],
  ['nginz', 'nginx', true],
  ['kafca', 'kafka', true],
  ['dokcer', 'docker', true],
  ['postgrex', 'postgres', true],
  ['wiped', 'piped', false],
  ['fired', 'fixed', false],
  ['admit', 'admin', false],
])('tells whether %s may be a slip for %s', (typed, meant, isSlip) =>
  expect(slipsFor(typed).includes(meant)).toBe(isSlip),
)
