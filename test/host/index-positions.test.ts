import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Cursor, END, listBits, writeList } from '../../src/host/index/segment/positions.ts'

const list = fc.constantFrom(40, 1_000, 5_000_000).chain((universe) =>
  fc.record({
    universe: fc.constant(universe),
    positions: fc.uniqueArray(fc.nat(universe - 1), { minLength: 1, maxLength: 300, size: 'max' }),
    start: fc.nat(70),
    steps: fc.array(fc.oneof(fc.record({ read: fc.nat(50) }), fc.record({ seek: fc.nat(universe + 5) }))),
  }),
)

describe('a list of positions', () => {
  it('is read in batches and sought in, in any mixture, between other lists', () => {
    const property = fc.property(list, ({ universe, positions, start, steps }) => {
      const left = positions.toSorted((a, b) => a - b)
      const end = start + listBits(left.length, universe)
      const words = new Int32Array(((end + listBits(1, 1)) >>> 5) + 2)
      writeList(words, start, Int32Array.from(left), universe)
      writeList(words, end, Int32Array.of(0), 1)
      const cursor = new Cursor(words, start, left.length, universe)
      for (const step of [...steps, { read: left.length }]) {
        if ('read' in step) {
          const batch = new Int32Array(step.read)
          expect([...batch.subarray(0, cursor.read(batch))]).toEqual(left.splice(0, step.read))
        } else {
          while ((left[0] ?? END) < step.seek) left.shift()
          expect(cursor.seek(step.seek)).toBe(left.shift() ?? END)
        }
      }
    })
    return fc.assert(property, { seed: 1, numRuns: 500 })
  })
})
