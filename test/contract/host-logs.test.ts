import { readFileSync, utimesSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import type { RawEvent, Turn } from '../../scripts/sandbox/session-events.ts'
import { sessionId, type SessionSpec } from '../../scripts/sandbox/session-log.ts'
import type { Transcript } from '../../src/core/history/session.ts'
import { startHost } from './host/fake-host.ts'
import { RELEASES } from './host/releases.ts'

const AT = Date.UTC(2026, 2, 10)
const HERON: SessionSpec = { label: 'heron', at: AT, title: 'Birds', turns: [{ user: 'a heron', assistant: 'Grey.' }] }

const text = (value: string) => [{ type: 'text', text: value }]
const message = (value: string, source: object = { kind: 'user' }): RawEvent => ({
  type: 'user/message',
  data: { role: 'user', source, content: text(value) },
  surfaceOp: 'append',
})
const lines = (transcript: Transcript | undefined) =>
  transcript?.fragments.map(({ turn, source, own, text }) => `${turn} ${source}${own ? ' (own)' : ''}: ${text}`)

describe.each(RELEASES)('session logs on DSH $name', (release) => {
  async function transcriptOf(turns: Turn[], more: Partial<SessionSpec> = {}, config?: object) {
    const { dsh, disk } = await startHost(release, { config })
    return (await dsh.logs.read(disk.add({ label: 'one', at: AT, turns, ...more })))!
  }

  it('lists and reads a session, and leaves no handle open', async () => {
    const { dsh, disk, openHandles } = await startHost(release)
    const id = disk.add({ ...HERON, turns: [...HERON.turns, { at: AT + 5_000, user: 'and', assistant: '**tall**' }] })

    expect(await dsh.logs.list()).toMatchObject([{ id, cwd: disk.workspace() }])
    const { info, fragments, damage } = (await dsh.logs.read(id))!
    expect(info).toEqual({
      id,
      title: 'Birds',
      cwd: disk.workspace(),
      createdAt: AT,
      updatedAt: fragments.at(-1)!.time,
      kind: 'main',
      ...(release.format > 0 && { opening: expect.any(String) }),
      inheritedBefore: 0,
      messageCount: 4,
      proseLength: 'a heronGrey.andtall'.length,
    })
    expect(info.updatedAt).toBeGreaterThan(AT + 5_000)
    expect(damage).toBeUndefined()
    expect(openHandles.size).toBe(0)
  })

  it.each(['session-unknown', '../..', '', 'x'.repeat(400)])('has no session %j', async (id) => {
    const { dsh, disk } = await startHost(release)
    disk.add(HERON)
    expect(await dsh.logs.read(id)).toBeUndefined()
  })

  it('gives each text once, by its source, and keeps compacted turns', async () => {
    const transcript = await transcriptOf([
      {
        user: 'port is 6543',
        images: ['chart.png'],
        context: 'notes on postgres',
        tools: [{ preface: 'Looking.', name: 'read', args: { path: 'C:\\new' }, result: 'contents' }],
        reasoning: 'hmm',
        assistant: 'use *retry*',
      },
      { compaction: 'We spoke of **ports**.', user: 'go on' },
    ])
    expect(lines(transcript)).toEqual([
      '1 user: port is 6543',
      '1 system: notes on postgres',
      '1 assistant: Looking.',
      '1 tool-call: read\npath: C:\\new',
      '1 tool-result: contents',
      '1 reasoning: hmm',
      '1 assistant: use retry',
      '2 system: We spoke of ports.',
      '2 user: go on',
    ])
  })

  it('marks our calls, their results and their echoes, under any of their names', async () => {
    const call = (name: string) => ({ name, args: {}, result: 'found' })
    const reminder = (name: string) =>
      message(`again ${name}`, { kind: 'plugin', plugin: 'repeat-tool-reminder', summary: `${name} × 5` })
    const tools = ['find_sessions', 'seek_session_summary', 'recall', 'bash'].map(call)
    const transcript = await transcriptOf(
      [{ user: 'q', tools, events: [reminder('recall'), reminder('bash')] }],
      {},
      { toolNames: { search_history: 'recall' } },
    )
    expect(transcript.fragments.filter(({ own }) => !own).map(({ text }) => text)).toEqual([
      'q',
      'bash',
      'found',
      'again bash',
    ])
    expect(transcript.fragments).toHaveLength(11)
  })

  it('reads calls nested in a program, and marks a program that searched', async () => {
    const nested = (name: string): RawEvent[] => {
      const data = { rootCallId: 'program', subCallId: name, name, arguments: { q: 'kumquat' } }
      return [
        { type: 'tool/code-dispatch-start', data },
        { type: 'tool/code-dispatch', data: { ...data, content: text(`from ${name}`) } },
      ]
    }
    const program = { type: 'tool/call', data: { callId: 'program', name: 'run_code', arguments: '{}' } }
    expect(
      lines(await transcriptOf([{ user: 'q', events: [program, ...nested('grep'), ...nested('find_sessions')] }])),
    ).toEqual([
      '1 user: q',
      '1 tool-call (own): run_code',
      '1 tool-call: grep\nq: kumquat',
      '1 tool-result: from grep',
      '1 tool-call (own): find_sessions\nq: kumquat',
      '1 tool-result (own): from find_sessions',
    ])
  })

  it('tells what a fork inherited', async () => {
    const { info, fragments } = await transcriptOf([{ user: 'mine' }], { forkOf: { session: HERON }, at: AT + 9_000 })
    expect(info).toMatchObject({
      kind: 'fork',
      parentId: release.namesParent ? sessionId('heron') : expect.any(String),
    })
    expect(fragments.filter(({ seq }) => seq >= info.inheritedBefore).map(({ text }) => text)).toEqual(['mine'])
    expect(fragments).toHaveLength(3)
  })

  it("reads a subagent's task as prose, however it was sent", async () => {
    const events = [message('then deploy', { kind: 'agent-message' }), message('and report', { kind: 'coordinator' })]
    const transcript = await transcriptOf([{ user: 'check quota', events }], { subagentOf: 'heron', title: 'Quota' })
    expect(transcript.info).toMatchObject({ kind: 'subagent', parentId: sessionId('heron'), title: 'Quota' })
    expect(lines(transcript)).toEqual(['1 user: check quota', '1 user: then deploy', '1 user: and report'])
  })

  it("keeps a session's revision over a restart and others' changes, and not over its own", async () => {
    const first = await startHost(release)
    const id = first.disk.add(HERON)
    const [before] = await first.dsh.logs.list()
    await first.unload()

    const { dsh, disk } = await startHost(release, { disk: first.disk })
    const entry = async () => (await dsh.logs.list()).find((listed) => listed.id === id)!
    disk.add({ ...HERON, label: 'other' })
    expect(await entry()).toEqual(before)
    disk.add({ ...HERON, turns: [...HERON.turns, { user: 'more' }] })
    expect((await entry()).revision).not.toBe(before!.revision)
  })

  it('gives the time of the last write only where a file shows it', async () => {
    const { dsh, disk } = await startHost(release)
    utimesSync(disk.logs.get(disk.add(HERON))!.path, new Date(AT + 60_000), new Date(AT + 60_000))
    expect((await dsh.logs.list())[0]!.modifiedAt).toBe(release.store === 'jsonl' ? AT + 60_000 : undefined)
  })

  it('reports, lists and reads what is not stored yet, but no streamed chunk', async () => {
    const { dsh, openSession } = await startHost(release)
    const changed: string[] = []
    const stop = dsh.logs.watch((id) => changed.push(id))
    const session = openSession('session-live')
    session.append({ type: 'turn/start', data: { turn: 1 } })
    session.append({ type: 'step/start', data: { turn: 1, step: 1 } })
    expect(await dsh.logs.list()).toEqual([])

    session.append(message('one'))
    const [before] = await dsh.logs.list()
    session.append({ type: 'assistant/chunk', data: { chunk: { type: 'text-delta', text: 'tw' } } })
    session.append(message('two'))
    expect(changed).toEqual(['session-live', 'session-live'])
    expect((await dsh.logs.list())[0]!.revision).not.toBe(before!.revision)
    expect(lines(await dsh.logs.read('session-live'))).toEqual(['1 user: one', '1 user: two'])

    stop()
    session.append(message('three'))
    expect(changed).toHaveLength(2)
  })

  it.runIf(release.liveEvents !== 'none')('reads a session that is closed but not stored yet', async () => {
    const { dsh, openSession } = await startHost(release)
    const session = openSession('session-closing')
    session.append(message('last words'))
    session.close()
    expect(lines(await dsh.logs.read('session-closing'))).toEqual(['0 user: last words'])
  })

  it.runIf(release.store === 'jsonl')('reads all it can of damaged logs, names the rest and changes none', async () => {
    const { dsh, disk } = await startHost(release)
    const [sound, cut, holed, ruined] = ['sound', 'cut', 'holed', 'ruined'].map((label) =>
      disk.add({ ...HERON, label }),
    )
    disk.cutEnd(cut!)
    disk.ruin(holed!, 'body')
    disk.ruin(ruined!, 'header')
    const bytes = () => [...disk.logs.values()].map(({ path }) => readFileSync(path))
    const before = bytes()

    expect((await dsh.logs.list()).map(({ id }) => id).sort()).toEqual([sound, cut, holed, ruined].sort())
    const read = await Promise.all([sound, cut, holed].map((id) => dsh.logs.read(id!)))
    expect(read.map((transcript) => transcript!.fragments[0]!.text)).toEqual(['a heron', 'a heron', 'a heron'])
    expect(read.map((transcript) => transcript!.damage)).toEqual([
      undefined,
      expect.stringContaining('cut short'),
      expect.stringContaining('damaged'),
    ])
    await expect(dsh.logs.read(ruined!)).rejects.toThrow('header')
    expect(bytes()).toEqual(before)
  })

  it('stops when cancelled', async () => {
    const { dsh, disk } = await startHost(release)
    const signal = AbortSignal.abort(new Error('enough'))
    await expect(dsh.logs.list(signal)).rejects.toThrow('enough')
    await expect(dsh.logs.read(disk.add(HERON), signal)).rejects.toThrow('enough')
  })

  it('does not pass missing storage off as an empty history', async () => {
    const { dsh } = await startHost(release, { without: ['sessionPersistence'] })
    await expect(dsh.logs.list()).rejects.toThrow('storage is not available')
  })
})
