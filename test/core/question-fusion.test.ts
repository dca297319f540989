import { expect, it } from 'vitest'
import { rank } from '../../src/core/questions/answer/rank.ts'
import { createScorer } from '../../src/core/questions/relevance.ts'
import { planOf } from '../support/question-rig.ts'

const { query } = planOf('why is the billing exporter sluggish?')
const scorer = createScorer(query, {
  searched: 100,
  holding: query.terms.map(() => 5),
  repeats: query.terms.map(() => 0),
})

function candidate(key, words, strength, similarity) {
  const counts = query.terms.map(({ text }) => Number(words.includes(text)))
  const strengths = counts.map((count) => count * strength)
  return { key, evidence: {}, standing: 'chat', settled: 1, counts, together: counts, strengths, similarity }
}

const winnerOf = (...candidates) => rank(query, scorer, candidates)[0].key
const ALL = ['billing', 'exporter', 'sluggish']

it('lets meaning break a near tie between full matches', () => {
  expect(winnerOf(candidate('worded', ALL, 0.6), candidate('meant', ALL, 0.55, 0.8))).toBe('meant')
})

it('keeps a clearly better full match ahead of the closest in meaning', () => {
  expect(winnerOf(candidate('worded', ALL, 0.6), candidate('meant', ALL, 0.42, 0.8))).toBe('worded')
})

it('gives meaning more say when no result holds the keywords', () => {
  expect(winnerOf(candidate('worded', ['billing'], 0.6), candidate('meant', ['exporter'], 0.42, 0.8))).toBe('meant')
})
