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

  it('name the files that a result has attached', async () => {
    const content = [...text('Saved'), { type: 'file', attachment: { name: 'report.pdf' } }]
    expect(await texts(['tool/result', { message: { content } }])).toEqual(['Saved\nreport.pdf'])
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
      turn(4),
      ['tool/call', { callId: 'load', name: 'skill', arguments: '{"name":"search-connectors"}' }],
      call('session_summary'),
    )
    expect(info.recallTurns).toEqual([1, 4])
  })

  describe('of a turn that searched history and called another tool', () => {
    const READ = ['read', { file_path: 'docs/adr/0003.md' }]
    const DECIDED = 'What did we decide about the queue?'
    async function onlyRetells(request, ...others) {
      const calls = [['search_history', {}], ...others].map(([name, args]): Row => [
        'tool/call',
        { callId: name, name, arguments: JSON.stringify(args) },
      ])
      return (await read(['turn/start', { turn: 1 }], user(request), ...calls)).info.recallTurns !== undefined
    }

    it.each([
      [DECIDED, READ],
      [DECIDED, ['slack_search', { query: 'queue' }]],
      ['When did we drop Node 18?', ['bash', { command: 'git log --oneline -- package.json', description: 'Look' }]],
      [`${DECIDED} Also check that it is in the docs.`, READ],
      ['限流之前定的多少？看下文档写了没', READ],
      ['Remind me why we chose Postgres', READ],
      ['队列是怎么决定的？', READ],
      ['上周 Redis 超时怎么修的', ['grep', { pattern: 'pool' }]],
    ])('show it to retell if it only looks things up for: %s', async (request, call) => {
      expect(await onlyRetells(request, call)).toBe(true)
    })

    it.each([
      ['Why did the build fail?', READ],
      ['登录是怎么实现的？', READ],
      ['Why did we get 502 errors this morning?', READ],
      [DECIDED, ['subagent', { prompt: 'Apply it' }]],
      [DECIDED, ['mcp__tracker__create_issue', { title: 'Queue' }]],
      ['昨天的构建为什么失败了', READ],
      [DECIDED, ['write', { file_path: 'docs/queue.md', content: 'SQS' }]],
      ['How did we fix the flaky test?', ['bash', { command: 'npm test' }]],
      [DECIDED, ['bash', { command: 'git log -1 && git push' }]],
      [DECIDED, ['bash', { command: 'git log -1\ngit push' }]],
    ])('show it to be work for: %s %j', async (request, call) => {
      expect(await onlyRetells(request, READ, call)).toBe(false)
    })
  })

  it.each([
    ['Shorter', 'Deployed v0.9.0 to production.', [], [1, 2]],
    ['No, to staging', 'We deployed v0.9.0 to staging.', [], [1]],
    ['Again', 'Deployed v0.9.0 to production.', ['bash'], [1]],
    ['How should we roll back?', 'Keep the last image, and point production at it.', [], [1]],
  ])('show whether the turn after a search says the same again: %s', async (request, reply, tools, expected) => {
    const calls = (names) => names.map((name): Row => ['tool/call', { callId: name, name, arguments: '{}' }])
    const says = (words): Row => ['assistant/message', { message: { content: text(words) } }]
    const { info } = await read(
      ['turn/start', { turn: 1 }],
      ...calls(['search_history']),
      says('Last week we deployed v0.9.0 to production.'),
      ['turn/start', { turn: 2 }],
      user(request),
      ...calls(tools),
      says(reply),
    )
    expect(info.recallTurns).toEqual(expected)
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

  it('was last active at a later tool call, but not at its result', async () => {
    const call: Row = ['tool/call', { callId: 'a', name: 'bash', arguments: '{"command":"ls"}' }]
    expect((await read(user('hi'), call, ['tool/result', result('a', 'interrupted')])).info.updatedAt).toBe(101)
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

  const turn = (number: number): Row => ['turn/start', { turn: number }]
  const reviewed = (callId: string, plan: string, outcome = 'Plan approved'): Row[] => [
    ['tool/call', { callId, name: 'exit_plan_mode', arguments: JSON.stringify({ plan }) }],
    ['tool/result', result(callId, outcome)],
  ]
  const plansIn = async (...rows: Row[]) => (await read(...rows)).tasks.filter(({ kind }) => kind === 'plan')
  const planStates = async (...rows: Row[]) => (await plansIn(...rows)).map(({ state }) => state)
  const approved = reviewed('a', '# Okta SSO')
  const begun = todos({ saml: 'in_progress', groups: 'pending' })
  const done = todos({ saml: 'completed', groups: 'completed' })

  it.each<[string, Row[]]>([
    ['are finished in a later turn', [...approved, begun, turn(2), user('go on'), done]],
    ['were listed before it and taken up after', [begun, ...approved, begun, done]],
    [
      'are begun later, in its words',
      [
        ...approved,
        turn(2),
        todos({ 'Set up Okta SSO': 'pending' }),
        turn(3),
        todos({ 'Set up Okta SSO': 'completed' }),
      ],
    ],
    [
      'are done but for one that is skipped',
      [...approved, todos({ saml: 'pending', groups: 'pending', scim: 'pending' }), turn(2), done],
    ],
    ['are reworded in its turn', [...approved, begun, todos({ 'saml and groups': 'completed' })]],
    ['are resumed after other work', [...approved, begun, turn(2), todos({ typo: 'completed' }), turn(3), done]],
  ])('complete a plan whose to-dos %s', async (_, rows) => expect(await planStates(...rows)).toEqual(['completed']))

  it.each<[string, Row[]]>([
    ['of a later turn', [...approved, turn(2), todos({ typo: 'completed' })]],
    ['that the person asked for in between', [...approved, user('Hold off'), todos({ typo: 'completed' })]],
    ['that replace its own', [...approved, begun, turn(2), todos({ typo: 'completed' })]],
    [
      'that replace its own near their end',
      [
        ...approved,
        todos({ saml: 'completed', groups: 'completed', scim: 'pending' }),
        turn(2),
        todos({ typo: 'completed' }),
      ],
    ],
    ['that leave out one of its own', [...approved, begun, turn(2), todos({ saml: 'completed' })]],
    ['of the planning', [todos({ explore: 'in_progress' }), ...approved, todos({ explore: 'completed' })]],
    [
      'while one that was added is open',
      [...approved, begun, turn(2), todos({ saml: 'completed', groups: 'completed', docs: 'pending' })],
    ],
  ])('complete no plan by to-dos %s', async (_, rows) => expect(await planStates(...rows)).toEqual(['in-progress']))

  it.each([
    ['# Referrals\nPay each friend 10 euros', '# Referrals\nPay each friend 20 percent', 'dropped'],
    ['# Summary\nSplit the orders module', '# Summary\nAdd gift cards', 'in-progress'],
    ['# 重构方案\n拆分订单模块', '# 重构计划\n拆分支付模块', 'in-progress'],
    ['# Plan: Referrals', '# Referrals (revised)', 'dropped'],
    ['# 推荐计划', '# 推荐计划（修订版）', 'dropped'],
    ['# Referrals', '# Gift cards', 'in-progress'],
    ['# Implementation plan\nReferrals', '# Implementation plan\nGift cards', 'in-progress'],
  ])('leave the plan %j, once %j is approved, %s', async (first, second, state) =>
    expect(await plansIn(...reviewed('a', first), ...reviewed('b', second))).toMatchObject([
      { state, seq: 1 },
      { state: 'in-progress', seq: 3 },
    ]),
  )

  it('take a dismissed review for no approval, though its call succeeds', async () => {
    const dismissed = reviewed('b', '# Okta SSO', 'The user dismissed the plan review.')
    expect(await planStates(...approved, ...dismissed)).toEqual(['in-progress', 'dropped'])
  })

  it.each(['tool/code-dispatch', 'tool/ptc-dispatch'])('include the plans that a program puts, by %s', async (type) => {
    const nested = (subCallId: string, isError: boolean): Row => [
      type,
      { subCallId, name: 'exit_plan_mode', arguments: { plan: subCallId }, isError, content: text('Reviewed') },
    ]
    expect(await tasks(nested('a', true), nested('b', false))).toEqual([
      'plan a: dropped at 0',
      'plan b: in-progress at 1',
    ])
  })
})
