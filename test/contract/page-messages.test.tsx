// @vitest-environment happy-dom
// The messages that only newer releases have. The page must give the fragments that the host gives.
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { connectPage, type ClientContext } from '../../src/client/dsh/connect.ts'
import type { Conversation } from '../../src/client/ports.ts'
import { DEFAULT_SETTINGS } from '../../src/core/settings.ts'
import { transcriptOf } from '../../src/host/dsh/events/transcript.ts'
import { FakePage } from '../support/fake-page/index.tsx'
import { node } from '../support/fake-page/nodes.ts'
import { RELEASES } from '../support/fake-page/releases.ts'

const SEQ = 40
const text = (value: string) => ({ type: 'text', text: value })
const FILE = { type: 'file', attachment: { name: 'budget.xlsx' } }
const answers = [{ id: 'q1', selected: ['zebra'] }]
const LATE_ANSWER = text(JSON.stringify({ questions: [{ id: 'q1', options: [{ label: 'okapi' }] }], answers }))

let dsh: FakePage
let conversation: Conversation

beforeEach(() => {
  vi.stubGlobal('Highlight', class extends Set {})
  vi.stubGlobal('CSS', { highlights: new Map() })
  dsh = new FakePage(RELEASES.at(-1)!)
  conversation = connectPage(dsh.ctx as unknown as ClientContext).conversation.get() as Conversation
})

afterEach(() => {
  dsh.close()
  vi.unstubAllGlobals()
})

/** Logs a message, and gives it a node of each kind. A plugin's node holds only what it draws. */
function send(kinds: string[], producer: string, content: object[], type = 'user/message') {
  const message = { id: 'message-1', source: { kind: producer }, content }
  const event = { type, seq: SEQ, time: SEQ * 1000, data: type === 'user/message' ? message : { message } }
  dsh.sessions.main.events.push(event)
  for (const kind of kinds) {
    const isOwn = ['user', 'context', 'turn-trigger'].includes(kind)
    dsh.sessions.main.put(node(kind, message.id, 4, SEQ, isOwn ? { ...event, ...message } : { answers }))
  }
  return event
}

const loaded = () => conversation.history.get().fragments.filter(({ seq }) => seq === SEQ)

test.each<[string, Parameters<typeof send>, source: string, text: string]>([
  ['an attached file', [['user'], 'user', [FILE, text('Sum it')]], 'user', 'budget.xlsx\nSum it'],
  ['a late answer', [['question-reply'], 'user-question-reply', [LATE_ANSWER]], 'user', JSON.stringify({ answers })],
  ["a plugin's own row", [['advice'], 'advisor', [text('Stop')]], 'system', 'Stop'],
  ['a message with two nodes', [['context', 'advice'], 'advisor', [text('Stop')]], 'system', 'Stop'],
  ['the same in the other order', [['advice', 'context'], 'advisor', [text('Stop')]], 'system', 'Stop'],
  ["a developer's message", [['context'], 'tools', [text('New tool')], 'developer/message'], 'system', 'New tool'],
])('%s is one fragment, the same on both sides', async (_, message, source, words) => {
  const events = [{ type: 'turn/start', seq: SEQ - 1, time: 0, data: { turn: 4 } }, send(...message)]
  const log = { header: { id: 'main', version: 4, createdAt: 0 }, events }
  expect(loaded()).toMatchObject([{ source, text: words }])
  expect(loaded()).toEqual((await transcriptOf(log, DEFAULT_SETTINGS.toolNames)).fragments)
})

test('an answer in time adds nothing to the result of its call', () => {
  const before = conversation.history.get().fragments
  dsh.sessions.main.put(node('question-reply', 'call-1', 3, 25, { answers }))
  expect(conversation.history.get().fragments).toEqual(before)
})

test.each<Parameters<typeof send>>([
  [['turn-trigger'], 'schedule', [text('Feed the zebra')]],
  [['question-reply'], 'user-question-reply', [LATE_ANSWER]],
])('a jump shows the hit in a row of kind %s', async (...message) => {
  send(...message)
  const [fragment] = loaded()
  const start = fragment!.text.indexOf('zebra')
  const hit = { fragment: fragment!, range: { start, end: start + 'zebra'.length } }
  expect(await conversation.reveal(hit, { signal: new AbortController().signal })).toBe('shown')
})
