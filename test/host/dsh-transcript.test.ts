import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { DEFAULT_SETTINGS } from '../../src/core/settings.ts'
import { transcriptOf } from '../../src/host/dsh/events/transcript.ts'

type Row = [type: string, data: unknown, surfaceOp?: unknown]

function read(...rows: Row[]) {
  const events = rows.map(([type, data, surfaceOp], seq) => ({ type, seq, time: 100 + seq, data, surfaceOp }))
  return transcriptOf({ header: { id: 'one', version: 0, createdAt: 100 }, events }, DEFAULT_SETTINGS.toolNames)
}

const text = (value: string) => [{ type: 'text', text: value }]
const user = (value: string): Row => ['user/message', { source: { kind: 'user' }, content: text(value) }]
const result = (toolCallId: string, value: string, isError = false) => ({
  message: { content: [{ type: 'tool-result', toolCallId, isError, content: text(value) }] },
})
const texts = async (...rows: Row[]) => (await read(...rows)).fragments.map(({ text }) => text)
const tasks = async (...rows: Row[]) =>
  (await read(...rows)).tasks.map(({ kind, text, state, seq }) => `${kind} ${text}: ${state} at ${seq}`)

describe('fragments', () => {
  it('keep a result whole when DSH later prunes it', async () => {
    const pruned: Row = ['tool/result', result('a', 'long…'), { op: 'replace', start: 0, end: 0 }]
    expect(await texts(['tool/result', result('a', 'long output')], pruned)).toEqual(['long output'])
  })

  it('join a command and its outcome, in the place of the command', async () => {
    const { fragments } = await read(
      ['command/run', { commandId: 'a', name: 'goal', args: ' ship it' }],
      ['command/run', { commandId: 'b', name: 'seek' }],
      ['command/done', { commandId: 'a', text: 'Goal set.' }],
    )
    expect(fragments).toEqual([
      { source: 'system', turn: 0, seq: 0, time: 100, text: '/goal ship it\nGoal set.' },
      { source: 'system', turn: 0, seq: 1, time: 101, text: '/seek', own: true },
    ])
  })

  it('hold the error that ended a turn, but not one that may quote a key', async () => {
    const failed = (code: string): Row => [
      'turn/end',
      { reason: { kind: 'error', error: { code, message: 'sk-1 no' } } },
    ]
    expect(await texts(failed('QUOTA'), failed('AUTH'))).toEqual(['sk-1 no', 'API key is invalid'])
  })

  it('leave out the error of a retried turn, which has no row in format 0', async () => {
    const failed: Row = ['turn/end', { reason: { kind: 'error', error: { message: 'timed out' } } }]
    const rows: Row[] = [['turn/start', { turn: 1 }], ['llm/retry', {}], failed, ['turn/start', { turn: 2 }], failed]
    expect((await read(...rows)).fragments).toMatchObject([{ turn: 2, text: 'timed out' }])
  })

  it('know our call by the mark on its result, under a name that is no longer set', async () => {
    const { fragments } = await read(
      ['tool/call', { callId: 'a', name: 'former_name', arguments: '{}' }],
      ['tool/result', { ...result('a', 'found'), meta: { plugin: 'dsh-seek' } }],
    )
    expect(fragments.map(({ own }) => own)).toEqual([true, true])
  })

  it('show which turns only searched history', async () => {
    const call = (name: string): Row => ['tool/call', { callId: name, name, arguments: '{}' }]
    const turn = (number: number): Row => ['turn/start', { turn: number }]
    const { info } = await read(
      turn(1),
      call('search_history'),
      turn(2),
      call('find_sessions'),
      call('bash'),
      turn(3),
      user('hi'),
    )
    expect(info.recallTurns).toEqual([1])
  })

  it('are read from the flat events of the earliest logs', async () => {
    const rows: Row[] = [
      ['steering/message', { turn: 1, source: { kind: 'user' }, content: text('wait') }],
      ['assistant/message', { content: text('fine'), provenance: {} }],
      ['tool/result', { callId: 'a', content: text('done'), isError: false }],
    ]
    expect(await texts(...rows)).toEqual(['wait', 'fine', 'done'])
  })

  it('survive any data in any event', async () => {
    const types =
      'user/message assistant/message tool/call tool/result tool/code-dispatch command/run command/done compaction/summary turn/start turn/end todo/write goal/change session/title new/kind'
    const keys = 'message content source todos goal cleared reason arguments summary meta name turn title'
    const data = fc.oneof(fc.jsonValue(), fc.dictionary(fc.constantFrom(...keys.split(' ')), fc.jsonValue()))
    const rows = fc.array(fc.tuple(fc.constantFrom(...types.split(' ')), data))
    const property = fc.asyncProperty(rows, async (odd) => {
      expect((await texts(...odd, user('still here'))).at(-1)).toBe('still here')
    })
    await fc.assert(property, { seed: 1, numRuns: 300 })
  })
})

describe('a session', () => {
  it('has its latest title, and was last active at its last message', async () => {
    const { info } = await read(['session/title', { title: 'Old' }], user('hi'), ['session/title', { title: 'New' }])
    expect(info).toMatchObject({ title: 'New', updatedAt: 101, cwd: '' })
  })
})

describe('tasks', () => {
  const todos = (statuses: Record<string, string>): Row => [
    'todo/write',
    { todos: Object.entries(statuses).map(([content, status]) => ({ content, status })) },
  ]
  const goal = (id: string, phase: string): Row => ['goal/change', { goal: { id, objective: id, phase } }]
  const clear = (id: string): Row => ['goal/change', { operation: 'clear', cleared: { id } }]
  const plan = (callId: string): Row => [
    'tool/call',
    { callId, name: 'exit_plan_mode', arguments: JSON.stringify({ plan: callId }) },
  ]

  it('follow each to-do to the write that last changed it', async () => {
    const first = todos({ read: 'completed', fix: 'pending', tidy: 'pending', test: 'pending' })
    expect(await tasks(first, todos({ fix: 'in_progress', test: 'pending' }))).toEqual([
      'todo read: completed at 0',
      'todo fix: in-progress at 1',
      'todo tidy: dropped at 1',
      'todo test: pending at 0',
    ])
  })

  it('drop a goal that is cleared, unless it was reached', async () => {
    const rows = [
      goal('a', 'active'),
      goal('a', 'complete'),
      clear('a'),
      goal('b', 'active'),
      clear('b'),
      goal('c', 'paused'),
    ]
    expect(await tasks(...rows)).toEqual(['goal a: completed at 1', 'goal b: dropped at 4', 'goal c: pending at 5'])
  })

  it('follow a plan through its review to the last of its to-dos', async () => {
    const rows: Row[] = [
      plan('a'),
      ['tool/result', result('a', 'no', true)],
      plan('b'),
      ['tool/result', result('b', 'yes')],
    ]
    expect(await tasks(...rows, plan('c'))).toEqual([
      'plan a: dropped at 1',
      'plan b: in-progress at 3',
      'plan c: pending at 4',
    ])
    expect(await tasks(...rows, todos({ build: 'completed' }))).toContain('plan b: completed at 4')
  })
})
