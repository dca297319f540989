import { describe, expect, it } from 'vitest'
import { SegmentBuilder } from '../../src/host/index/segment/builder.ts'
import { findHits } from '../../src/host/index/segment/find.ts'
import { toPattern } from '../../src/host/index/segment/pattern.ts'
import { Segment } from '../../src/host/index/segment/segment.ts'
import { transcript } from '../support/index-samples.ts'

describe('finding hits in a segment', () => {
  // The list of `ibis` is so long that `ibises` starts a page.
  const { fragments } = transcript('s', ['ibis '.repeat(50_000), 'an ibis and two ibises', 'an egret'])
  const builder = new SegmentBuilder({ countLetters: false })
  builder.add(1, 1, { fragments, withSecrets: [] })
  const { head, pages } = builder.finish()

  function countsOf(text: string, damagedPage?: number): Record<number, number | undefined> {
    const fetchPage = (page: number) => (page === damagedPage ? undefined : pages[page]) ?? expect.fail('damaged')
    const { entries, counts } = findHits(new Segment(head, fetchPage), toPattern({ text }) ?? expect.unreachable())
    return Object.fromEntries(Array.from(entries, (entry, at) => [entry, counts[at]]))
  }

  // The worker outlives such a search if it was cancelled meanwhile, since nobody then hears of the damage.
  it.each([
    ['ibis', { 0: 50_000, 1: 2 }],
    ['an ibis', { 1: 1 }],
  ])('counts %j rightly after a search that a damaged page cut short', (text, expected) => {
    expect(() => countsOf(text, pages.length - 1)).toThrow('damaged')
    expect(countsOf('egret')).toEqual({ 2: 1 })
    expect(countsOf(text)).toEqual(expected)
  })
})
