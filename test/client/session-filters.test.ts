import * as fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { lifted, periodFilter, withFilter, withoutExclusions } from '../../src/client/sessions/filters.ts'
import { histogramOf } from '../../src/core/topics/histogram.ts'
import { parseTopicQuery } from '../../src/core/topics/query.ts'
import { exclusionsIn } from '../../src/host/sessions/read-query.ts'
import { CLOCK } from '../support/transcripts.ts'

test('a chip replaces the filters of its kind and leaves all else as typed', () => {
  const text = 'after:2026-01 "in:quotes"  TODO: before:2026-03 C:\\new in:shop'
  expect(withFilter(text, 'period', 'after:7d')).toBe('"in:quotes"  TODO: C:\\new in:shop after:7d ')
  expect(withFilter('in:shop', 'workspaces', '')).toBe('')
})

test('only a minus before a word excludes it', () => {
  const text = 'push --force -f -draft -"on hold" -is:archived a-b -draft'
  expect(exclusionsIn(text)).toEqual(['-draft', '-"on hold"'])
  expect(withoutExclusions(text, ['-draft'])).toBe('push --force -f -"on hold" -is:archived a-b')
  expect(lifted(text, 'without', exclusionsIn(text))).toBe('push --force -f -is:archived a-b ')
})

test('lifting the filter on sources searches all of them', () => {
  expect(lifted('heron from:me', 'sources', [])).toBe('heron from:all ')
})

test('the filter that a bar writes reads back as the very period of that bar', () => {
  const times = fc.array(fc.integer({ min: Date.UTC(2024, 0), max: Date.UTC(2026, 11) }), {
    minLength: 1,
    maxLength: 3,
  })
  onTestFinished(() => void vi.unstubAllEnvs())
  const zones = fc.constantFrom('UTC', 'Asia/Shanghai', 'America/Santiago', 'Australia/Lord_Howe')
  const property = fc.property(times, zones, (moments, timeZone) => {
    vi.stubEnv('TZ', timeZone)
    for (const bar of histogramOf([moments], timeZone).filter(({ count }) => count > 0)) {
      const { period } = parseTopicQuery(periodFilter(bar), { ...CLOCK, timeZone })
      expect(period).toEqual({ since: bar.since, until: bar.until })
    }
  })
  return fc.assert(property, { seed: 5, numRuns: 40 })
})
