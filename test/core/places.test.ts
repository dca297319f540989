import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { findTerm } from '../../src/core/questions/reading/needles.ts'
import { placesIn, placesInEach } from '../../src/core/questions/reading/places.ts'
import { fold } from '../../src/core/text/fold.ts'
import { isSpacedLetter, splitsLetters } from '../../src/core/text/words.ts'

const queryFor = (...texts) => ({ terms: texts.map((text) => ({ text, needles: [{ text }] })) })

describe('the places of terms', () => {
  it('are in each text what a search of that text alone gives', () => {
    const textOf = (maxLength) => fc.string({ unit: fc.constantFrom(...'aAb \n锁🚀'), maxLength })
    const needle = fc.record({ text: textOf(3).map((text) => fold(text)), edge: fc.constantFrom(undefined, 'both') })
    const term = fc.record({ text: fc.constant('word'), needles: fc.array(needle, { maxLength: 2 }) })
    const property = fc.property(fc.array(term, { maxLength: 3 }), fc.array(textOf(8)), (terms, texts) => {
      const places = placesInEach(
        { terms },
        texts.map((text) => ({ text })),
      )
      expect(places.map((own) => terms.map((_, at) => own[at] ?? []))).toEqual(
        texts.map((text) => terms.map((one) => findTerm(fold(text), one))),
      )
    })
    return fc.assert(property, { seed: 1, numRuns: 500 })
  })

  it('of one question are not taken for those of the next', () => {
    const paragraph = { text: 'Redis cache' }
    expect(placesIn(queryFor('redis'), paragraph)).toEqual([[{ start: 0, end: 5 }]])
    expect(placesIn(queryFor('cache'), paragraph)).toEqual([[{ start: 6, end: 11 }]])
  })
})

it('tells ASCII letters and digits apart from the rest as the Unicode properties do', () => {
  const characters = Array.from({ length: 0x100 }, (_, unit) => String.fromCharCode(unit))
  const letters = characters.filter(isSpacedLetter)
  expect(characters.filter((character) => splitsLetters(`a${character}`, 1))).toEqual(letters)
  expect(characters.filter((character) => splitsLetters(`${character}a`, 1))).toEqual(letters)
  expect([splitsLetters('a', 0), splitsLetters('a', 1)]).toEqual([false, false])
})
