import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { messageOf } from '../../core/errors.ts'
import { SETTINGS_CHANNEL } from '../../core/settings-form.ts'
import type { Dsh } from '../ports.ts'
import { Capabilities, warn } from './capabilities.ts'
import { registerCommand } from './command.ts'
import { PLUGIN, type HostContext } from './context.ts'
import { connectLogs } from './logs/session-logs.ts'
import { openChannel, type Channel } from './rpc.ts'
import { settingsEndpoints } from './settings/endpoints.ts'
import { connectSettings } from './settings/live-settings.ts'
import { registerSkill } from './skill.ts'
import { TOOL_SHAPES } from './tool-shapes.ts'
import { connectTools } from './tools/registry.ts'

export type { HostContext } from './context.ts'
export { Config } from './settings/schema.ts'

/** DSH refuses to boot while a plugin waits for a service, so each is taken when, and if, it comes. */
export const inject: readonly string[] = []

const PANEL: Channel = {
  name: PLUGIN,
  authority: 'trusted-host',
  feature: 'panel',
  without: 'no page can search through this process',
}
const SETTINGS_PAGE: Channel = {
  name: SETTINGS_CHANNEL,
  authority: 'loopback',
  feature: 'settings page',
  without: 'settings can be changed in files only',
}

export function connectDsh(ctx: HostContext, config: unknown): Dsh {
  const lifetime = new AbortController()
  ctx.effect(() => () => lifetime.abort(new Error(`${PLUGIN} was unloaded`)))

  const capabilities = new Capabilities()
  const shared = { capabilities, unloaded: lifetime.signal }
  const home = homeOf(ctx)
  const settings = connectSettings(ctx, config, capabilities)
  const tools = connectTools(ctx, { ...shared, settings })
  openChannel(ctx, SETTINGS_PAGE, shared)(settingsEndpoints(settings))

  return {
    dataDirectory: join(home, PLUGIN),
    logs: connectLogs(ctx, { capabilities, defaultRoot: join(home, 'sessions'), toolNames: tools.names }),
    settings: settings.get,
    onSettingsChange: settings.subscribe,
    archivedSessionIds: connectArchive(ctx, capabilities),
    toolShapes: TOOL_SHAPES,
    registerTools: tools.register,
    toolNames: tools.names,
    serve: openChannel(ctx, PANEL, shared),
    registerCommand: (command) => registerCommand(ctx, capabilities, command),
    registerSkill: (skill) => registerSkill(ctx, capabilities, tools, skill),
    provide: (name, api) => provide(ctx, capabilities, name, api),
    capabilities: () => capabilities.list(),
    warn,
    onUnload: (cleanUp) => void ctx.effect(() => cleanUp),
  }
}

function homeOf(ctx: HostContext): string {
  const homePath = ctx.get('dshHomePath') as (() => string) | undefined
  return homePath?.() ?? resolve(process.env.DSH_HOME?.trim() || join(homedir(), '.dsh'))
}

function connectArchive(ctx: HostContext, capabilities: Capabilities): () => readonly string[] {
  let registry: { readonly archivedSessionIds?: readonly string[] } | undefined
  capabilities.use<NonNullable<typeof registry>>(ctx, {
    feature: 'archive',
    service: 'workspaceRegistry',
    without: 'archived sessions are not marked',
    start(service, scope, feature) {
      if (!service.archivedSessionIds) throw new Error('workspaceRegistry has no archivedSessionIds')
      registry = service
      scope.effect(() => () => (registry = undefined))
      feature.on('archived sessions are marked')
    },
  })
  return () => registry?.archivedSessionIds ?? []
}

function provide(ctx: HostContext, capabilities: Capabilities, name: string, api: object): void {
  const feature = capabilities.feature(`service ${name}`)
  try {
    ctx.provide(name, api)
    feature.on('offered to other plugins')
  } catch (error) {
    feature.fail(`not offered to other plugins: ${messageOf(error)}`)
  }
}
