import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import type { SessionInfo, Task } from '../../src/core/history/session.ts'
import { columnsOf } from '../../src/core/questions/scope/session-columns.ts'
import { taskListsOf } from '../../src/core/questions/tasks/task-lists.ts'
import { Catalog, catalogOf, noteReplacement } from '../../src/core/topics/catalog.ts'
import { transcript } from '../support/transcripts.ts'

const IDS = ['a', 'b', 'c', 'd']
const SECRET = `ghp_${'aB3'.repeat(12)}`

const session = fc
  .record({
    id: fc.constantFrom(...IDS),
    title: fc.constantFrom('', 'Ibis', `Ibis ${SECRET}`),
    kind: fc.constantFrom<SessionInfo['kind']>('fork', 'subagent'),
    parentId: fc.constantFrom(undefined, 'a', 'b', 'gone'),
    daysAgo: fc.nat(3),
    messageCount: fc.nat(1),
    proseLength: fc.nat(3),
  })
  .map(({ id, parentId, ...info }) => transcript(id, ['hello'], { ...info, ...(parentId && { parentId }) }).info)

function contentsOf(catalog: Catalog) {
  return {
    found: IDS.map((id) => catalog.find(id)),
    parentRows: catalog.parentRows,
    columns: columnsOf(catalog),
    titled: (['agent', 'person'] as const).map((audience) => catalog.titles(audience).holding(['ibis'])),
  }
}

describe('the catalog of sessions', () => {
  it('is the same whether or not it follows an earlier one', () => {
    const property = fc.property(fc.array(fc.tuple(session, fc.nat(9)), { minLength: 30 }), (changes) => {
      const stored = new Map<string, SessionInfo>()
      let earlier: SessionInfo[] = []
      for (const [info, chance] of changes) {
        if (chance === 0) stored.delete(info.id)
        else stored.set(info.id, info)
        const sessions = [...stored.values()]
        noteReplacement(earlier, sessions)
        earlier = sessions
        expect(contentsOf(catalogOf(sessions))).toEqual(contentsOf(new Catalog(sessions)))
      }
    })
    return fc.assert(property, { seed: 1, numRuns: 40 })
  })

  it('follows a session that changes in nothing but its kind, its folder, or its dates and length', () => {
    const [parent, child] = [transcript('a', ['hello']).info, transcript('b', [], { kind: 'fork', parentId: 'a' }).info]
    for (const change of [
      { kind: 'subagent' },
      { cwd: '/blog' },
      { updatedAt: 1, proseLength: 9, messageCount: 1 },
    ] as const) {
      const earlier = new Catalog([parent, child])
      const before = structuredClone(contentsOf(earlier))
      const sessions = [parent, { ...child, ...change }]
      expect(contentsOf(new Catalog(sessions, earlier))).toEqual(contentsOf(new Catalog(sessions)))
      expect(contentsOf(earlier)).toEqual(before)
    }
  })

  it('takes nothing from a list that it did not replace, which is then free to go', () => {
    const { info } = transcript('a', ['hello'], { title: 'Ibis' })
    expect(catalogOf([info]).titles('person')).not.toBe(catalogOf([info]).titles('person'))
  })

  it('gives two sessions one family row just when they are of one family', () => {
    const property = fc.property(fc.uniqueArray(session, { selector: ({ id }) => id }), (sessions) => {
      const { families } = columnsOf(catalogOf(sessions))
      const topOf = ({ id, kind, parentId = id }) => {
        const parent = sessions.find((other) => other.id === parentId)
        return kind !== 'subagent' || parentId === id ? id : parent ? topOf(parent) : parentId
      }
      const isLoop = sessions.filter(({ id, parentId }) => ['ab', 'ba'].includes(id + parentId)).length === 2
      fc.pre(!isLoop)
      const names = sessions.map(topOf)
      expect([...families].map((row) => families.indexOf(row))).toEqual(names.map((name) => names.indexOf(name)))
    })
    return fc.assert(property, { seed: 1, numRuns: 300 })
  })
})

describe('a prepared list of tasks', () => {
  const tasks: Task[] = [{ kind: 'todo', text: `Rotate ${SECRET}`, state: 'pending', turn: 1, seq: 0, time: 0 }]

  it('has a text for each audience', () => {
    const task = taskListsOf([{ session: transcript('s', []).info, tasks }])[0]?.recorded[0]
    expect(task?.shownTo('agent')).toMatchObject({ text: 'Rotate [redacted]', folded: 'rotate [redacted]' })
    expect(task?.shownTo('person').text).toBe(`Rotate ${SECRET}`)
  })

  it('follows a new title of its session', () => {
    const titled = (title: string) =>
      taskListsOf([{ session: transcript('s', [], { title }).info, tasks }])[0]?.title.folded
    expect([titled('Old'), titled('New')]).toEqual(['old', 'new'])
  })
})
