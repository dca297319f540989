import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { findTerm } from '../../src/core/questions/reading/needles.ts'
import { findTerms, LONG_TEXT } from '../../src/core/questions/reading/term-finder.ts'

const long = (text) => text.padEnd(LONG_TEXT, '~')

describe('findTerms, in a long text,', () => {
  it('gives the hits of terms that overlap, and no measurement for a version', () => {
    const terms = [
      { text: '缓存', needles: [{ text: '缓存' }] },
      { text: '存', needles: [{ text: '存' }] },
      { text: 'v2.4', needles: [{ text: '2.4', edge: 'both' }] },
    ]
    expect(findTerms(long('缓存 2.4 gb in 2.4'), terms)).toEqual([
      [{ start: 0, end: 2 }],
      [{ start: 1, end: 2 }],
      [{ start: 13, end: 16 }],
    ])
  })

  it('gives what a search for each term does, text after text', () => {
    const textOf = (maxLength) => fc.string({ unit: fc.constantFrom(...'aab .(锁🚀'), maxLength, size: 'max' })
    const needle = fc.record({ text: textOf(3), edge: fc.constantFrom(undefined, 'start', 'both') })
    const term = fc.record({ text: fc.constant('word'), needles: fc.array(needle, { maxLength: 3 }) })
    const property = fc.property(fc.array(term, { maxLength: 4 }), fc.array(textOf(30)), (terms, texts) => {
      for (const text of texts.map(long))
        expect(findTerms(text, terms)).toEqual(terms.map((one) => findTerm(text, one)))
    })
    return fc.assert(property, { seed: 1, numRuns: 500 })
  })
})
