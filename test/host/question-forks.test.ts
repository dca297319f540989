import { describe, expect, it } from 'vitest'
import { chat, daysAgo, questionRig, resumed } from '../support/question-rig.ts'

const DECIDED = ['Which database for osprey?', 'We decided to use Postgres for the osprey database.']
const QUESTION = 'what did we decide about the osprey database?'
const parent = chat('parent', 9, DECIDED, { title: 'Osprey database' })
const fork = (id, own, { copied = DECIDED, ...more } = {}) =>
  chat(id, 3, [...copied, ...own], {
    kind: 'fork',
    parentId: 'parent',
    inheritedBefore: copied.length,
    title: 'Osprey database (1)',
    ...more,
  })

describe('the title that a fork has from its parent', () => {
  it('does not put its decision first', async () => {
    const fonts = fork('fonts', ['Different topic: what font?', 'We decided to use Inter.'])
    const { places, text } = await questionRig([parent, fonts]).ask(QUESTION)
    expect(places).toEqual(['parent', 'fonts'])
    expect(text).not.toContain('later decision')
  })

  it('still finds it where it carries on the work', async () => {
    const shipped = fork('shipped', ['Add a VAT column', 'Added.', 'Ship it', 'It is in production now.'])
    expect((await questionRig([parent, shipped]).ask('osprey status')).places).toContain('shipped')
  })

  it('makes no later decision of one on something else', async () => {
    const logo = fork('logo', ['Different topic: the osprey logo?', 'We decided on a blue osprey logo.'])
    const { value, text } = await questionRig([parent, logo]).ask(QUESTION)
    expect(value.results[0].evidence.session.id).toBe('parent')
    expect(text).not.toContain('later decision')
  })

  it('is unlike one that the person gave it', async () => {
    const named = fork('named', ['Go on', 'We decided on MySQL.'], { title: 'Osprey database, second go' })
    expect((await questionRig([parent, named]).ask(QUESTION)).text).toContain('is a later decision')
  })
})

it('finds a reversal in the fork of a fork', async () => {
  const inner = fork('inner', ['No, use MySQL instead', 'Switched to MySQL.'], { parentId: 'middle' })
  const { text, lines } = await questionRig([parent, fork('middle', []), inner]).ask(QUESTION)
  expect(lines.find((line) => line.includes('Switched to MySQL'))).toMatch(/^\d\. inner .* · a fork/)
  expect(text).toContain('is a later decision')
})

it('reads a fork beside newer forks of another', async () => {
  const switched = fork('switched', ['No, use MySQL instead', 'Switched to MySQL.'], { title: '' })
  const inner = [1, 2, 3].map((at) => fork(`inner${at}`, [], { parentId: 'idle', title: '', updatedAt: daysAgo(1) }))
  const { text } = await questionRig([parent, switched, fork('idle', [], { title: '' }), ...inner]).ask(QUESTION)
  expect(text).toContain('Switched to MySQL')
})

it('takes "this session" in a fork to include what it copied', async () => {
  const asking = fork('caller', ['what did we do in this session?'])
  const { places, lines } = await questionRig([parent, asking]).ask('what did we do in this session?', {}, { turn: 2 })
  expect(places[0]).toBe('caller')
  expect(lines[1]).toContain('Postgres')
})

it("puts a to-do that a fork finished before its parent's call", async () => {
  const copied = ['Plan it', ['tool-call', 'todo_write\ncontent: Deploy the bison worker\nstatus: pending'], 'Planned.']
  const finished = fork('finished', ['Go on', 'Done.'], { copied, tasks: [['Deploy the bison worker', 'completed']] })
  const sessions = [chat('parent', 9, copied), { ...finished, tasks: [{ ...finished.tasks[0], turn: 2, seq: 4 }] }]
  const { value } = await questionRig(sessions).ask('did we deploy the bison worker?')
  expect(value.results[0].evidence).toMatchObject({ kind: 'task', task: { state: 'completed' } })
})

it('finds by its date what only a later fork still has', async () => {
  const details = { kind: 'fork', parentId: 'gone', inheritedBefore: 2, createdAt: daysAgo(2) }
  const orphan = resumed(chat('orphan', 30, ['The puffin cache broke', 'Fixed.', 'Go on', 'Done.'], details), 2, 2)
  const { places, value } = await questionRig([orphan]).ask('puffin cache before:2026-12-01')
  expect([places, value.relaxed]).toEqual([['orphan'], []])
})
