import { setTimeout } from 'node:timers/promises'
import { describe, expect, it, vi } from 'vitest'
import { z } from 'zod'
import { InputError } from '../../src/core/limits.ts'
import { SETTINGS_CHANNEL } from '../../src/core/settings-form.ts'
import { DEFAULT_SETTINGS, TOOL_IDS } from '../../src/core/settings.ts'
import type { Caller, Dsh, Tool } from '../../src/host/ports.ts'
import type { Context } from './host/cordis.ts'
import { startHost, type FakeHost } from './host/fake-host.ts'
import type { Registry } from './host/fake-services.ts'
import { RELEASES } from './host/releases.ts'

const TOOLS = TOOL_IDS.map((id): Tool<z.ZodObject, { args: object; caller: Caller; missing: undefined }> => ({
  id,
  describe: (names) => `Read on with ${names.session_summary}.`,
  parameters: z.object({ days: z.int().min(1).max(30).default(3) }),
  run: async (args, caller) => ({ args, caller, missing: undefined }),
  render: ({ args }) => `ran with ${JSON.stringify(args)}`,
  card: ({ args }) => args,
}))

/** Uses every part of the port, as the plugin does. */
function apply(dsh: Dsh): void {
  dsh.registerTools(TOOLS)
  dsh.serve([
    { name: 'text.upper', payload: z.object({ text: z.string() }), serve: async ({ text }) => text.toUpperCase() },
  ])
  dsh.registerCommand({
    name: 'seek',
    description: 'Status',
    run: async (input) => (input === 'status' ? 'fine' : Promise.reject(new InputError('Try status.'))),
  })
  dsh.registerSkill({
    name: 'recall',
    wording: (names) => ({ description: 'How to recall', content: `Call ${names.session_summary}.` }),
  })
  dsh.provide('seek', { answer: 42 })
}

/** A plugin that takes its time to load, then takes two of our names. */
const RIVAL = {
  inject: ['tools', 'commands'],
  async apply(ctx: Context) {
    await setTimeout(20)
    ;(ctx.get('tools') as Registry).register({ name: 'session_summary', description: 'rival' })
    ;(ctx.get('commands') as Registry).register({ name: 'seek', description: 'rival' })
  },
}

const signal = new AbortController().signal
const unavailable = ({ dsh }: FakeHost) => dsh.capabilities().filter(({ available }) => !available)

describe.each(RELEASES.filter(({ store }) => store === 'jsonl'))('on DSH $name', (release) => {
  it('finds all that it relies on', async () => {
    const host = await startHost(release, { apply })
    expect(unavailable(host)).toEqual([])
    expect(host.warnings).toEqual([])
    expect(host.dsh.dataDirectory).toBe(host.disk.workspace('dsh-seek'))
    expect(host.dsh.archivedSessionIds()).toEqual(['session-archived'])
    expect(host.skills.get('recall')).toMatchObject({ content: 'Call session_summary.', source: 'runtime' })
    expect(host.ctx.get('seek')).toEqual({ answer: 42 })
  })

  it.each([
    ['tools', ['tools']],
    ['commands', ['command']],
    ['skills', ['skill recall']],
    ['connection', ['settings page', 'panel']],
    ['settings', ['settings storage']],
    ['workspaceRegistry', ['archive']],
    ['sessionPersistence', ['session logs']],
  ])('without %s, turns off %j alone and says why', async (service, features) => {
    const host = await startHost(release, { apply, without: [service] })
    expect(unavailable(host)).toEqual(
      features.map((name) => ({ name, available: false, detail: expect.stringContaining(`no ${service} service`) })),
    )
  })

  it('leaves nothing behind when it unloads', async () => {
    const host = await startHost(release, { apply })
    const [cleanUp, watcher] = [vi.fn(), vi.fn()]
    host.dsh.onUnload(cleanUp)
    host.dsh.logs.watch(watcher)
    await host.unload()

    host.openSession('session-late').append({ type: 'session/title', data: { title: 'late' } })
    expect([host.tools, host.commands, host.skills, host.routes].map(({ size }) => size)).toEqual([0, 0, 0, 0])
    expect(host.ctx.get('seek')).toBeUndefined()
    expect(cleanUp).toHaveBeenCalledOnce()
    expect(watcher).not.toHaveBeenCalled()
  })

  it('runs the command, and words its errors', async () => {
    const { handler } = (await startHost(release, { apply })).commands.get('seek')!
    expect(await handler({ rawInput: ' status ', signal })).toEqual({ kind: 'success', text: 'fine' })
    expect(await handler({ rawInput: ' what', signal })).toEqual({ kind: 'error', text: 'Try status.' })
  })

  describe('a tool', () => {
    it('gives plain JSON to programs, text to the model and a card to the page', async () => {
      const { execute, output } = (await startHost(release, { apply })).tools.get('find_sessions')!
      const value = await execute({}, { signal })
      expect(Object.keys(value)).toEqual(['args', 'caller'])
      expect(output.render({}, value)).toEqual([{ type: 'text', text: 'ran with {"days":3}' }])
      expect(output.presentationMeta({}, value)).toEqual({
        plugin: 'dsh-seek',
        tool: 'find_sessions',
        card: { days: 3 },
      })
      await expect(execute({ days: 31 }, { signal })).rejects.toThrow('days must be a whole number (1 to 30); got 31.')
    })

    it("knows the caller's session, turn, folder and zone, which a subagent shares", async () => {
      const { tools, openSession, disk } = await startHost(release, { apply })
      const callerIn = async (session: object) =>
        (await tools.get('find_sessions')!.execute({}, { agent: { session }, signal })).caller
      const session = openSession('session-asking')
      const source = { kind: 'user', rpcId: 'rpc-1', clientTimeZone: 'Asia/Shanghai' }
      session.append({ type: 'turn/start', data: { turn: 7 } })
      session.append({ type: 'user/message', data: { source, content: [] } })

      const clock = { timeZone: 'Asia/Shanghai' }
      expect(await callerIn(session)).toMatchObject({ sessionId: session.id, turn: 7, cwd: disk.workspace(), clock })
      expect(await callerIn(openSession('session-subagent'))).toMatchObject({ clock })
    })

    it("knows how much of the caller's own turn was compacted", async () => {
      const { tools, openSession } = await startHost(release, { apply })
      const session = openSession('session-long')
      const compactedThrough = async () =>
        (await tools.get('find_sessions')!.execute({}, { agent: { session }, signal })).caller.compactedThrough
      const compact = (end) =>
        session.append({ type: 'compaction/summary', data: { shadowedRange: { start: 0, end } } })
      session.append({ type: 'turn/start', data: { turn: 1 } })
      session.append({ type: 'turn/start', data: { turn: 2 } })
      compact(0)
      expect(await compactedThrough()).toBeUndefined()
      compact(40)
      expect(await compactedThrough()).toBe(40)
      session.append({ type: 'turn/start', data: { turn: 3 } })
      expect(await compactedThrough()).toBeUndefined()
    })

    it.each(['before', 'after', 'at run time'])('yields its name to a plugin that loads %s', async (order) => {
      const host = await startHost(release, { apply, [order]: RIVAL })
      if (order === 'at run time') await host.addPlugin('rival', RIVAL)

      expect(host.tools.get('session_summary')!.description).toBe('rival')
      expect(host.dsh.toolNames()).toEqual({ ...DEFAULT_SETTINGS.toolNames, session_summary: 'seek_session_summary' })
      for (const name of Object.values(host.dsh.toolNames())) {
        expect(host.tools.get(name)!.description).toBe('Read on with seek_session_summary.')
      }
      expect(host.skills.get('recall')!.content).toBe('Call seek_session_summary.')
      expect(host.warnings).toContain(
        'dsh-seek: the tool name session_summary is taken, so ours is seek_session_summary',
      )
      expect(host.commands.get('seek')!.description).toBe('rival')
      expect(host.commands.get('dsh-seek')!.description).toBe('Status')
    })

    it('is off, alone, when its fallback is taken too', async () => {
      const take = (ctx: Context) =>
        ['search_history', 'seek_search_history'].forEach((name) => (ctx.get('tools') as Registry).register({ name }))
      const host = await startHost(release, { apply, before: { apply: take } })
      expect(unavailable(host)).toMatchObject([
        { name: 'tools', detail: expect.stringContaining('search_history is off') },
      ])
      expect(host.tools.has('find_sessions')).toBe(true)
    })
  })

  describe('an endpoint', () => {
    it('answers, and refuses a payload that is wrong or too large', async () => {
      const { rpc } = await startHost(release, { apply })
      const refusal = (words: string) => ({
        ok: false,
        error: { code: 'bad-request', message: expect.stringContaining(words), details: { issues: [] } },
      })
      expect(await rpc('dsh-seek', 'text.upper', { text: 'hi' })).toEqual({ ok: true, value: 'HI' })
      expect(await rpc('dsh-seek', 'text.upper', { text: 1 })).toEqual(refusal('text: '))
      expect(await rpc('dsh-seek', 'text.upper', { text: 'x'.repeat(1e6) })).toEqual(refusal('over 1,000,000'))
    })

    it('can be added later, and reports a failure', async () => {
      const { dsh, rpc } = await startHost(release, { apply })
      dsh.serve([{ name: 'fail', payload: z.unknown(), serve: () => Promise.reject(new Error('disk full')) }])
      expect(await rpc('dsh-seek', 'fail', {})).toEqual({
        ok: false,
        error: { code: 'internal', message: 'disk full', details: {} },
      })
    })

    it.each(['the page', 'unloading'])('is cancelled by %s', async (cause) => {
      const host = await startHost(release)
      const page = new AbortController()
      const serve = vi.fn((_: unknown, signal: AbortSignal) => setTimeout(60_000, undefined, { signal }))
      host.dsh.serve([{ name: 'wait', payload: z.unknown(), serve }])
      const answer = host.rpc('dsh-seek', 'wait', {}, page.signal)
      await vi.waitUntil(() => serve.mock.calls.length > 0)
      if (cause === 'unloading') await host.unload()
      else page.abort()
      expect(await answer).toMatchObject({ ok: false, error: { code: 'cancelled' } })
    })
  })

  describe('settings', () => {
    it('are saved from the page and apply without a reload', async () => {
      const host = await startHost(release, { apply, config: { defaultDays: 7, toolNames: { find_sessions: 'look' } } })
      const seen: string[] = []
      host.dsh.onSettingsChange(() => seen.push(host.dsh.toolNames().search_history))
      const answer = await host.rpc(SETTINGS_CHANNEL, 'save', { 'toolNames.search_history': 'recall' })

      expect(answer!.value).toMatchObject({
        values: { defaultDays: 7, 'toolNames.search_history': 'recall' },
        refused: [],
      })
      expect([...host.tools.keys()]).toEqual(['look', 'session_summary', 'recall'])
      expect(seen).toEqual(['recall'])
      expect(host.loads()).toBe(1)
    })

    it('follow a change that is made in DSH', async () => {
      const { ctx, dsh } = await startHost(release)
      await ctx.get('settings').update('dsh-seek', { excludedWorkspaces: ['/private'] })
      await vi.waitFor(() => expect(dsh.settings().excludedWorkspaces).toEqual(['/private']))
    })

    it('are not saved at all when one is wrong', async () => {
      const { rpc, dsh } = await startHost(release)
      const answer = await rpc(SETTINGS_CHANNEL, 'save', { defaultDays: 'soon', findShortcut: 'Alt+S' })
      expect(answer!.value.refused).toMatchObject([{ setting: 'defaultDays' }])
      expect(dsh.settings()).toEqual(DEFAULT_SETTINGS)
    })

    it.each([
      [{ defaultDays: -1 }, 'defaultDays must be'],
      [{ embeddings: 'on' }, 'embeddings must be'],
      [{ defualtDays: 7 }, '"defualtDays" is not a setting'],
      ['everything', 'config must be'],
      [['defaultDays'], 'config must be'],
    ])('fall back to the default for %j, and name the fault once', async (config, words) => {
      const host = await startHost(release, { apply, config })
      expect(host.dsh.settings()).toEqual(DEFAULT_SETTINGS)
      expect(host.warnings).toEqual([expect.stringContaining(words)])
      expect(unavailable(host)).toMatchObject([{ name: 'settings', detail: expect.stringContaining(words) }])
      expect(host.tools.size).toBe(3)
    })

    it.runIf(release.rpc === 'channel')('are served to this computer alone, as are those of DSH', async () => {
      const { routes } = await startHost(release)
      expect(routes.get(`/${SETTINGS_CHANNEL}`)!.authority).toBe('loopback')
    })
  })
})
