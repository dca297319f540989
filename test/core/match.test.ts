import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { byteLength } from '../../src/core/text/bytes.ts'
import { fold } from '../../src/core/text/fold.ts'
import { countNeedle, keywordMatcher, needleMatcher, patternMatcher } from '../../src/core/text/match.ts'
import { clip, makeSnippet } from '../../src/core/text/snippet.ts'

const bracketed = (text, ranges) =>
  ranges.reduceRight(
    (sofar, { start, end }) => `${sofar.slice(0, start)}⟦${sofar.slice(start, end)}⟧${sofar.slice(end)}`,
    text,
  )

function expectHits(matcher, expected) {
  const text = expected.replace(/[⟦⟧]/g, '')
  expect(bracketed(text, matcher(text))).toBe(expected)
}

describe('keywords', () => {
  it.each([
    ['缓存', '先清⟦缓存⟧，再加锁 🚀'],
    ['锁', '先清缓存，再加⟦锁⟧ 🚀'],
    ['🚀', '先清缓存，再加锁 ⟦🚀⟧'],
    ['vite', '升级⟦vite⟧后构建失败'],
    ['a.b', 'axb ⟦a.b⟧'],
    ['C++', 'in C, in ⟦c++⟧'],
    ["don't", "⟦Don’t⟧ and ⟦don't⟧"],
    ['ＲＥＤＩＳ', '⟦Redis⟧ ⟦ｒｅｄｉｓ⟧'],
    ['café', '⟦cafe\u0301⟧ ⟦CAFÉ⟧ cafe'],
    ['cafe\u0301', '⟦café⟧'],
    ['signing key', 'the  ⟦signing\n   key⟧, ⟦signing\u3000key⟧'],
    ['file', 'İ ﬂ ⟦ﬁle⟧ ⟦FILE⟧'],
    ['οδος', '⟦ΟΔΟΣ⟧ ⟦οδοσ⟧'],
    ['ガ', '⟦ｶﾞ⟧ カ'],
    ['.', 'wait… ⟦.⟧'],
    ['哈哈', '⟦哈哈⟧哈'],
    ['Redis缓存', '用 ⟦Redis 缓存⟧，⟦redis缓存⟧，不用 Redis，缓存'],
    ['端口是 6379', '⟦端口是6379⟧ ⟦端口是  6379⟧'],
    ['用Redis做90%的', '⟦用 Redis做 90% 的⟧'],
    ['用a和b和c吧', '⟦用 a 和 b 和 c 吧⟧ ⟦用a和b和c吧⟧'],
    ['用C#读取.env', '⟦用 C# 读取 .env⟧'],
    ['缓存失效', '缓存 失效'],
    ['signkey', 'sign key'],
    ['', 'nothing'],
  ])('finds %s', (keyword, expected) => expectHits(keywordMatcher([keyword]), expected))

  it('joins the overlapping hits of two keywords', () =>
    expectHits(keywordMatcher(['cach', 'ache', 'x']), '⟦cache⟧⟦x⟧'))

  it('keeps case but still folds width', () =>
    expectHits(keywordMatcher(['Go'], { matchCase: true }), 'go ⟦Go⟧ ⟦Ｇｏ⟧'))

  it.each([
    ['回滚', '用git⟦回滚⟧版本, see github'],
    ['git', '用⟦git⟧回滚版本, see github git_dir'],
    ['国', '中国人'],
    ['caf', 'café ⟦caf⟧'],
    ['C++', '⟦C++⟧17 abC++'],
    ['a a', 'ba ⟦a a⟧'],
  ])('finds %s as a whole word', (keyword, expected) =>
    expectHits(keywordMatcher([keyword], { wholeWord: true }), expected),
  )

  it('holds a stem to the start of a word', () =>
    expectHits(needleMatcher([{ text: 'go', edge: 'start' }]), 'ago ⟦go⟧ing 用⟦go⟧'))
})

describe('patterns', () => {
  it('skips empty hits', () => expectHits(patternMatcher('x*'), 'a⟦xX⟧🚀'))
  it('takes escapes that Unicode mode refuses', () => expectHits(patternMatcher('a\\-b'), '⟦a-b⟧'))
  it('combines with case and whole word', () =>
    expectHits(patternMatcher('A\\d', { matchCase: true, wholeWord: true }), '⟦A1⟧ a2 A34'))
  it('refuses an invalid one', () => expect(() => patternMatcher('(')).toThrow(SyntaxError))
})

describe('over mixed text', () => {
  it('places a hit after any one UTF-16 unit, whether or not folding changes its length', () => {
    const matcher = keywordMatcher(['锁'])
    const texts = Array.from({ length: 0x10000 }, (_, unit) => `缓，${String.fromCharCode(unit)}。锁`)
    expect(texts.filter((text) => matcher(text).at(-1)?.start !== text.length - 1)).toEqual([])
  })

  const unit = fc.constantFrom(...'aAeB1 \n\u3000\u00A0缓存，Ｒé\u0301İΣςﬁ🚀𠀀’…¨ｶﾞ\u1100\u1161\uFE0F')
  const text = fc.string({ unit, maxLength: 30 })
  const keyword = fc.string({ unit, minLength: 1, maxLength: 3 })

  it('gives as many ranges as it counts, each holding the keyword', () => {
    const property = fc.property(text, keyword, (text, keyword) => {
      const needle = { text: fold(keyword) }
      const ranges = needleMatcher([needle])(text)
      expect(ranges).toHaveLength(countNeedle(fold(text), needle))
      for (const { start, end } of ranges) expect(fold(text.slice(start, end))).toContain(needle.text)
    })
    return fc.assert(property, { seed: 1, numRuns: 3000 })
  })

  it('cuts snippets between characters and counts bytes as UTF-8', () => {
    const property = fc.property(text, fc.nat(30), fc.integer({ min: 2, max: 12 }), (text, focus, length) => {
      expect(makeSnippet(text, focus, [], { before: 3, length }).text.isWellFormed()).toBe(true)
      expect(clip(text, length).isWellFormed()).toBe(true)
      expect(byteLength(text)).toBe(Buffer.byteLength(text))
    })
    return fc.assert(property, { seed: 2, numRuns: 1000 })
  })
})

describe('snippets', () => {
  const snippetOf = (text, shape) => {
    const hits = keywordMatcher(['key'])(text)
    const snippet = makeSnippet(text, hits[0].start, hits, shape)
    return bracketed(snippet.text, snippet.marks)
  }

  it('marks every hit in view, on one line', () =>
    expect(snippetOf('far away a\n\nkey, key and key', { before: 3, length: 13 })).toBe('…a ⟦key⟧, ⟦key⟧…'))
  it('cuts between words, unless that would cost a hit', () => {
    expect(snippetOf('extraordinary old key is extraordinary', { before: 8, length: 18 })).toBe('…old ⟦key⟧ is…')
    expect(snippetOf('theskeletonkeyring of it', { before: 4, length: 9 })).toBe('…eton⟦key⟧ri…')
  })
  it('leaves a short text whole', () =>
    expect(snippetOf('long lead\nkey', { before: 2, length: 40, keepLines: true })).toBe('long lead\n⟦key⟧'))
})
