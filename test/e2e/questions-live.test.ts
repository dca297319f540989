import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { daysAgo, inOrder, runHeadless, sessionId, sharedHome, startModel, startWeb } from '../support/e2e.ts'
import type { Reply, ToolCall, Web } from '../support/e2e.ts'
import { callWeb, isServing, patchProfiles } from '../support/web-api.ts'

const todos = [{ content: 'Backfill the puffin index', status: 'in_progress' }]
const home = await sharedHome({
  sessions: [
    {
      label: 'puffin',
      at: daysAgo(3),
      turns: [{ user: 'the puffin index is slow', assistant: 'ok', events: [{ type: 'todo/write', data: { todos } }] }],
    },
    {
      label: 'ibis',
      at: daysAgo(9),
      turns: [{ user: 'Think again', assistant: 'We decided on MySQL for the ibis database.' }],
    },
    {
      label: 'resumed',
      title: 'Setup',
      at: daysAgo(2),
      turns: [{ user: 'the egret port is 6543', assistant: 'noted' }],
    },
  ],
})

/** What the model does about each message, by its text. */
const scripts = new Map<string, (toolResults: readonly string[]) => Reply | Promise<Reply>>()
let otherwise: Reply = { text: 'Done.' }
const model = await startModel(({ prompt, toolResults }) => scripts.get(prompt)?.(toolResults) ?? otherwise)
afterAll(() => model.stop())

const asking = (question: string): ToolCall => ({ name: 'search_history', args: { question } })

function expectPuffin(answer = ''): void {
  expect(answer).toContain('todo, in-progress: “Backfill the puffin index”')
  expect(answer).toContain('user: “the puffin index is slow”')
  expectNoGap(answer)
}

function expectNoGap(answer: string): void {
  expect(answer).toMatch(/question; \d+ sessions? searched, \d+ tasks?, 0 documents\)/)
  expect(answer).not.toMatch(/partial|not searched|logs were scanned/i)
}

describe('in a running DSH', () => {
  let web: Web
  beforeAll(async () => {
    web = await startWeb(home, { model })
  })
  afterAll(() => web?.stop())

  const newSession = async () =>
    (await callWeb<{ sessionId: string }>(web, 'api/session.create', { cwd: home.workspace() })).sessionId

  const send = (session: string, text: string, mode = 'queue') =>
    callWeb(web, 'api/session.prompt', { sessionId: session, mode, content: [{ type: 'text', text }] })

  /** Has the model meet the message with one call, and gives that call's result. */
  function onMessage(text: string, call: ToolCall, before?: () => Promise<unknown>, reply = 'Done.'): Promise<string> {
    const result = Promise.withResolvers<string>()
    scripts.set(text, async ([answer]) => {
      if (answer === undefined) return Promise.resolve(before?.()).then(() => ({ toolCalls: [call] }))
      result.resolve(answer)
      return { text: reply }
    })
    return result.promise
  }

  async function ask(session: string, question: string, before?: () => Promise<unknown>): Promise<string> {
    const text = `Look it up (${scripts.size})`
    const answer = onMessage(text, asking(question), before)
    await send(session, text)
    return answer
  }

  /** The panel sees a turn as soon as it is stored. */
  const untilStored = (word: string) => () =>
    expect
      .poll(() =>
        callWeb(web, 'dsh-seek/sessions.search', {
          text: word,
          timeZone: 'UTC',
          sort: 'relevance',
          offset: 0,
          limit: 1,
        }),
      )
      .toMatchObject({ page: { total: 1, gaps: { pending: 0 } } })

  test.each([
    { when: 'once it is stored itself', subject: 'lemur', before: untilStored('kumquat') },
    // Second, because the start of the index's threads would leave time to store the turn before.
    { when: 'at once', subject: 'wombat', before: undefined },
  ])('a queued turn that asks $when finds the turn before, and its to-do', async ({ subject, before }) => {
    const session = await newSession()
    const [first, second] = [`Build the ${subject} cage`, `How is the ${subject}${before ? ' kumquat' : ''}?`]
    const write = { name: 'todo_write', args: { todos: [{ content: `Oil the ${subject} latch`, status: 'pending' }] } }
    void onMessage(first, write, () => send(session, second))
    const answered = onMessage(second, asking(`What is the status of the ${subject}?`), before)
    await send(session, first)

    const answer = await answered
    expect(answer).toContain(`turn 1 user: “${first}” · turn 1 assistant: “Done.”`)
    expect(answer).toContain(`turn 1 todo, pending: “Oil the ${subject} latch”`)
    expect(answer).not.toContain(second)
    expectNoGap(answer)
  })

  test('what the agent retells after loading the skill and looking at the files is no later decision', async () => {
    const question = 'What did we first decide about the ibis database?'
    const look = { name: 'bash', args: { command: 'ls', description: 'Look for a record' } }
    const calls = [{ name: 'skill', args: { name: 'search-connectors' } }, asking(question), look]
    scripts.set(question, ({ length }) =>
      calls[length]
        ? { toolCalls: [calls[length]] }
        : { text: 'We decided on Postgres for the ibis database, long ago.' },
    )
    await send(await newSession(), question)
    await untilStored('"long ago"')()
    const answer = await ask(await newSession(), 'Which ibis database do we use now?')
    expect(answer.split('\n')[1]).toContain('MySQL')
    expect(answer).not.toContain('later decision')
  })

  test('the report of a job in the background is shown with its request', async () => {
    const request = 'Run the gannet load test'
    const job = { name: 'bash', args: { command: 'sleep 1', description: 'Run it', run_in_background: true } }
    void onMessage(request, job, undefined, 'It is running.')
    otherwise = { text: 'It finished in 840 ms.' }
    onTestFinished(() => void (otherwise = { text: 'Done.' }))
    await send(await newSession(), request)
    await untilStored('"840 ms"')()
    expect(await ask(await newSession(), 'What did the gannet load test show?')).toContain('840 ms')
  })

  test('the output that an answer quotes can be read in full', async () => {
    const request = 'Check the shearwater ledger'
    const command = 'echo shearwater mismatch; seq 300; echo $((6 * 7)) rows differ'
    void onMessage(request, { name: 'bash', args: { command, description: 'Check it' } }, undefined, 'Skua, checked.')
    const session = await newSession()
    await send(session, request)
    await untilStored('"Skua, checked"')()
    const args = { sessionId: session, turn: 1, includeToolText: true }
    const read = onMessage('Read that output', { name: 'session_summary', args })
    await send(await newSession(), 'Read that output')
    expect(await read).toMatch(/tool-result: shearwater mismatch¶1¶2¶.*¶42 rows differ/)
  })

  test('a steering message is part of the asking turn, and the next turn finds it', async () => {
    const session = await newSession()
    const steering = 'Use the otter branch'
    const steered = onMessage(steering, asking('otter'))
    void onMessage('Start', asking('anything'), () => send(session, steering, 'steer'))
    await send(session, 'Start')
    expect(await steered).toMatch(/^No results/)
    expect(await ask(session, 'otter')).toContain(`turn 1 user: “${steering}”`)
  })

  test.each([
    { name: 'subagent', background: false, subject: 'tapir' },
    { name: 'subagent', background: true, subject: 'okapi' },
    { name: 'subagent_fork', background: false, subject: 'gecko' },
  ])(
    'a $name (background: $background) finds the turns before the one that sent it, and its finding is found',
    async ({ name, background, subject }) => {
      const parent = await newSession()
      const earlier = `The ${subject} feed has 500 rows`
      const order = `Have someone see why the ${subject} feed stalls`
      const prompt = `Find out why the ${subject} feed stalls`
      const finding = `The ${subject} feed stalls because its table lacks an index.`
      const summary = `The ${subject} feed stalls for a known reason.`
      const question = `Why does the ${subject} feed stall?`
      const delegate = { name, args: { description: 'Look into it', prompt, run_in_background: background } }
      const answered = onMessage(prompt, asking(question), undefined, finding)
      void onMessage(order, delegate, undefined, summary)
      await send(parent, earlier)
      await send(parent, order)

      const answer = await answered
      expect(answer).toContain(`turn 1 user: “${earlier}”`)
      expect(answer).not.toContain(order)
      expect(answer).not.toContain(prompt)

      await untilStored(`"${finding}"`)()
      await untilStored(`"${summary}"`)()
      const best = (await ask(await newSession(), question)).split('\n').slice(1, 3).join()
      expect(best).toContain(`assistant: “${summary}”`)
      expect(best).toContain(`assistant: “${finding}”`)
    },
  )

  test('a to-do that the asking turn completed is shown as that, and one that notes the request is not', async () => {
    const session = await newSession()
    const write = (todos: Record<string, string>): ToolCall => ({
      name: 'todo_write',
      args: { todos: Object.entries(todos).map(([content, status]) => ({ content, status })) },
    })
    void onMessage('Plan it', write({ 'Write the heron script': 'in_progress' }))
    const calls = [
      write({ 'Write the heron script': 'completed', 'Look up the walrus': 'in_progress' }),
      asking('Is the heron script done?'),
      asking('What is the status of the walrus?'),
    ]
    const answers = Promise.withResolvers<readonly string[]>()
    scripts.set('Go on', (results) => {
      const call = calls[results.length]
      if (!call) answers.resolve(results)
      return call ? { toolCalls: [call] } : { text: 'Done.' }
    })
    await send(session, 'Plan it')
    await send(session, 'Go on')

    const [, heron, walrus] = await answers.promise
    expect(heron).toMatch(/\n1\. .*turn 2 todo, completed: “Write the heron script”/)
    expect(walrus).toMatch(/^No results/)
  })

  test('a typo gets a hint', async () => {
    expect(await ask(await newSession(), 'what about the pufin?')).toContain('If it is a typo for "puffin"')
  })

  test('a fork and a resumed session find their past, once', async () => {
    const parent = sessionId('resumed')
    const fork = await callWeb<{ sessionId: string }>(web, 'api/session.fork', { sessionId: parent })
    for (const session of [fork.sessionId, parent]) {
      const answer = await ask(session, 'egret')
      expect(answer).toMatch(new RegExp(`^1 result .*\\n1\\. ${parent} .*the egret port is 6543`))
      expectNoGap(answer)
    }
  })

  test('tasks and conversations are still found after the index is deleted', async () => {
    const session = await newSession()
    expectPuffin(await ask(session, 'status of the puffin index'))
    rmSync(join(home.dir, 'dsh-seek', 'index.sqlite'))
    expectPuffin(await ask(session, 'status of the puffin index'))
  })

  test('tasks and conversations are still found after a reload with another setting', async () => {
    const session = await newSession()
    expect(await ask(session, 'status of the auk')).toMatch(/^No results/)
    patchProfiles(home, { id: 'dsh-seek', disabled: true })
    await expect.poll(() => isServing(web)).toBe(false)
    patchProfiles(home, { id: 'dsh-seek', config: { aliases: ['auk, puffin'] } })
    await expect.poll(() => isServing(web)).toBe(true)
    expectPuffin(await ask(session, 'status of the auk'))
  })
})

test('a one-shot run that asked a question ends by itself, without a word of its own', async () => {
  const script = inOrder({ toolCalls: [asking('status of the puffin index')] })
  const { requests, stdout, stderr } = await runHeadless(home, script)
  expectPuffin(requests[1]?.toolResults[0])
  expect({ stdout: stdout.trim(), stderr }).toEqual({ stdout: 'Done.', stderr: '' })
})
