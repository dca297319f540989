import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { quickFold } from '../../src/core/history/quick-fold.ts'
import { fold } from '../../src/core/text/fold.ts'

describe('quickFold gives what fold does', () => {
  it('for every UTF-16 unit, beside letters that it could compose with and beside white space', () => {
    const texts = Array.from({ length: 0x10000 }, (_, unit) => String.fromCharCode(unit)).map((character) =>
      ['缓', 'E', 'ｶ', 'ᄒ', 'Σ', '\n', '', ' '].join(character),
    )
    expect(texts.filter((text) => quickFold(text) !== fold(text))).toEqual([])
  })

  it('for a text that is full of marks', () => {
    const text = 'नमस्ते Vie\u0323\u0302t '.repeat(100)
    expect(quickFold(text)).toBe(fold(text))
  })

  it('for mixed texts, with white space across the ends of chunks', () => {
    const bit = fc.constantFrom(...'缓存，。“”ＡaAÉΣςß…İﬁ🚀𝐀⚠\uFE0F\u200D\uD83D \u0301\u3000\uFEFF\n\t\0   ')
    const property = fc.property(fc.array(bit), fc.constantFrom(0, 4_090, 4_095, 4_096, 8_190), (bits, before) => {
      const text = '锁'.repeat(before) + bits.join('')
      expect(quickFold(text)).toBe(fold(text))
    })
    return fc.assert(property, { seed: 1, numRuns: 1_000 })
  })
})
