// A DSH of any release: the real Cordis and its loader, with fakes for DSH's own services.
import { onTestFinished, vi } from 'vitest'
import type { RawEvent, SessionEvent } from '../../../scripts/sandbox/session-events.ts'
import { Config, connectDsh, inject, type HostContext } from '../../../src/host/dsh/connect.ts'
import type { Dsh } from '../../../src/host/ports.ts'
import { Context, Loader } from './cordis.ts'
import { Connection, documentSettings, Registry, volatileSettings, type Definition } from './fake-services.ts'
import { Disk, fakePersistence } from './fake-storage.ts'
import { inFormat, type Release } from './releases.ts'

export interface HostOptions {
  readonly disk?: Disk
  readonly config?: unknown
  /** Services that this DSH lacks. */
  readonly without?: readonly string[]
  /** What the plugin does as it loads. */
  readonly apply?: (dsh: Dsh) => void
  /** Other plugins of the profile, in rows before and after ours. */
  readonly before?: object
  readonly after?: object
}

export interface LiveSession {
  readonly id: string
  append(event: RawEvent): void
  close(): void
}

export interface FakeHost {
  readonly ctx: Context
  readonly dsh: Dsh
  readonly disk: Disk
  readonly tools: Map<string, Definition>
  readonly commands: Map<string, Definition>
  readonly skills: Map<string, Definition>
  readonly routes: Map<string, Definition>
  readonly openHandles: ReadonlySet<object>
  readonly warnings: readonly string[]
  /** How often the plugin was loaded. */
  loads(): number
  rpc(channel: string, endpoint: string, payload: unknown, signal?: AbortSignal): Promise<Definition | undefined>
  openSession(id: string): LiveSession
  addPlugin(name: string, plugin: object): Promise<void>
  unload(): Promise<void>
}

/** core/session/src/index.ts at 0.1.0-rc.8 and 0.2.x. Nothing is stored until it is flushed. */
function fakeSessions(ctx: Context, disk: Disk, { format, liveEvents }: Release): FakeHost['openSession'] {
  const sessions = new Map<string, Definition>()
  const emit = ctx.emit as (name: string, ...args: unknown[]) => void
  ctx.provide('sessions', {
    get: (id: string) => sessions.get(id),
    list: () => [...sessions.values()],
    flush: async ({ id, header, unflushed }: Definition) => disk.logs.set(id, { header, events: unflushed, path: '' }),
  })
  return (id) => {
    const unflushed: SessionEvent[] = []
    const events = (): SessionEvent[] => unflushed.map((event) => inFormat(format, event))
    const session = { id, unflushed, header: { id, version: format, createdAt: Date.now(), cwd: disk.workspace() } }
    if (liveEvents === 'events') Object.defineProperty(session, 'events', { get: events })
    if (liveEvents === 'snapshotEvents') Object.assign(session, { snapshotEvents: events })
    sessions.set(id, session)
    return Object.assign(session, {
      append(event: RawEvent) {
        unflushed.push({ ...event, seq: unflushed.length, time: Date.now() })
        emit('session/event', session, events().at(-1))
      },
      close() {
        sessions.delete(id)
        emit('session/disposed', session)
      },
    })
  }
}

export async function startHost(release: Release, options: HostOptions = {}): Promise<FakeHost> {
  const { disk = new Disk(), without = [] } = options
  const warnings: string[] = []
  const warn = vi.spyOn(console, 'warn').mockImplementation((line: string) => void warnings.push(line))
  const ctx = new Context()
  onTestFinished(async () => {
    await ctx.fiber.dispose()
    warn.mockRestore()
  })
  await ctx.plugin(Loader)

  // A service that this DSH lacks is made in a context of its own, where the plugin cannot see it.
  const home = (service: string): Context => (without.includes(service) ? new Context() : ctx)
  const openHandles = new Set<object>()
  const [tools, commands, skills] = ['tools', 'commands', 'skills'].map((name) => new Registry(home(name), name))
  const connection = new Connection(home('connection'), release.rpc)
  const services = {
    dshHomePath: () => disk.dir,
    sessionPersistence: fakePersistence(disk, release, openHandles),
    settings: release.settings === 'document' ? documentSettings(disk) : volatileSettings(ctx),
    workspaceRegistry: { archivedSessionIds: ['session-archived'] },
  }
  for (const [name, service] of Object.entries(services)) home(name).provide(name, service)
  const openSession = fakeSessions(ctx, disk, release)

  const loaded: Dsh[] = []
  const plugin = {
    Config,
    inject,
    apply(scope: HostContext, config: unknown) {
      loaded.push(connectDsh(scope, config))
      options.apply?.(loaded.at(-1)!)
    },
  }
  const load = async (id: string, module: object | undefined, config?: unknown): Promise<void> => {
    ctx.loader.builtins[id] = module
    if (module) await ctx.loader.create({ id, name: `cordis:${id}`, config } as never)
  }
  const settle = async (): Promise<void> => {
    await ctx.loader.await()
    await new Promise(setImmediate)
  }
  await Promise.all([
    load('before', options.before),
    load('dsh-seek', plugin, options.config),
    load('after', options.after),
  ])
  await settle()

  return {
    ctx,
    dsh: loaded[0]!,
    disk,
    tools: tools!.entries,
    commands: commands!.entries,
    skills: skills!.entries,
    routes: connection.routes,
    openHandles,
    warnings,
    loads: () => loaded.length,
    rpc: (channel, endpoint, payload, signal = new AbortController().signal) =>
      connection.call(channel, endpoint, payload, signal),
    openSession,
    addPlugin: (name, module) => load(name, module).then(settle),
    unload: async () => {
      await ctx.loader.remove('dsh-seek')
      await settle()
    },
  }
}
