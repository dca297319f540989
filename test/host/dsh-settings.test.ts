import { mkdirSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { makeTempDir, removeTempDir } from '../../scripts/sandbox/temp-dir.ts'
import { flattenSettings } from '../../src/core/settings-form.ts'
import { DEFAULT_SETTINGS } from '../../src/core/settings.ts'
import { checkSettings, checkValues } from '../../src/host/dsh/settings/check.ts'
import { settingsEndpoints } from '../../src/host/dsh/settings/endpoints.ts'

describe('settings', () => {
  it('have defaults that are valid, and that stand in for what is left empty', () => {
    for (const stored of [DEFAULT_SETTINGS, {}, { defaultDays: null, toolNames: null }]) {
      expect(checkSettings(stored)).toEqual({ settings: DEFAULT_SETTINGS, problems: [] })
    }
  })

  it.each([
    ['defaultDays', 0],
    ['findShortcut', ''],
    ['findShortcut', 'ctrl+shift+/'],
    ['allSessionsShortcut', 'F3'],
    ['aliases', ['k8s, kubernetes', '缓存，cache']],
    ['excludedWorkspaces', ['/srv/private', 'D:\\work']],
    ['embeddings.url', 'http://localhost:11434/v1'],
  ])('take %s: %j', (name, value) => {
    const { settings, problems } = checkValues({ [name]: value })
    expect(problems).toEqual([])
    expect(flattenSettings(settings)).toEqual({ ...flattenSettings(DEFAULT_SETTINGS), [name]: value })
  })

  it.each([
    ['defaultDays', 1.5],
    ['defaultDays', '30'],
    ['agentSearchesAllWorkspaces', 'no'],
    ['findShortcut', 'F'],
    ['findShortcut', 'Shift+F'],
    ['findShortcut', 'Hyper+F'],
    ['aliases', ['alone']],
    ['excludedWorkspaces', ['relative/path']],
    ['toolNames.find_sessions', 'two words'],
    ['toolNames.find_sessions', 'run_code'],
    ['toolNames.find_sessions', 'search_history'],
    ['embeddings.url', 'localhost:11434'],
  ])('refuse %s: %j, by name', (name, value) => {
    expect(checkValues({ [name]: value })).toEqual({
      settings: DEFAULT_SETTINGS,
      problems: [{ setting: name, message: expect.stringContaining(`${name} must be `) }],
    })
  })

  it.each([
    '/srv/*/private',
    '/srv/client-*',
    '/srv/private, /tmp/other',
    '/srv/private，~/other',
    '/a /b',
    'C:\\a;D:\\b',
  ])('report the pattern or list %j, and keep it in case it was a folder', (path) => {
    const { settings, problems } = checkValues({ excludedWorkspaces: [path] })
    expect(settings.excludedWorkspaces).toEqual([path])
    expect(problems).toEqual([{ setting: 'excludedWorkspaces', message: expect.stringContaining('must be ') }])
  })

  it.each([
    [{ defaultDays: 7 }, true],
    [{ excludedWorkspaces: ['/srv/client-*', '/srv/private'] }, true],
    [{ excludedWorkspaces: ['/srv/client-*', '/srv/other-*'] }, false],
  ])('beside a stored pattern, save %j: %s', async (changes, isSaved) => {
    const { settings, problems } = checkValues({ excludedWorkspaces: ['/srv/client-*'] })
    const saved = []
    const [, save] = settingsEndpoints({
      get: () => settings,
      problems: () => problems,
      save: (one) => saved.push(one),
    })
    const { refused } = await save.serve(changes)
    expect([saved, refused.length]).toEqual(isSaved ? [[changes], 0] : [[], 1])
  })

  it('take a folder that looks like a list, if it is there', () => {
    const root = makeTempDir('settings')
    onTestFinished(() => removeTempDir(root))
    const path = join(root, 'Clients,', 'acme')
    mkdirSync(path, { recursive: true })
    expect(checkValues({ excludedWorkspaces: [path] }).problems).toEqual([])
  })

  it('go on excluding the folders that are right, and one that is not in a list', () => {
    const excluded = (value: unknown) => checkValues({ excludedWorkspaces: value }).settings.excludedWorkspaces
    expect(excluded(['/a', 7, '~/b'])).toEqual(['/a', `${homedir()}/b`])
    expect(excluded('/a')).toEqual(['/a'])
    expect(excluded(['/a/*', '/b/**', '/Acme, Inc/c'])).toEqual(['/a/', '/b/', '/Acme, Inc/c'])
  })

  it('never leave two tools with one name', () => {
    const toolNames = { find_sessions: 'search_history', session_summary: 'same', search_history: 'same' }
    expect(new Set(Object.values(checkSettings({ toolNames }).settings.toolNames)).size).toBe(3)
  })

  it('do not repeat a key that was put in place of its variable', () => {
    const [problem] = checkValues({ 'embeddings.apiKeyEnv': 'sk-invented-123' }).problems
    expect(problem!.message).toContain('embeddings.apiKeyEnv')
    expect(problem!.message).not.toContain('invented')
  })

  it('are all in the manual', () => {
    const manual = readFileSync(new URL('../../docs/settings.md', import.meta.url), 'utf8')
    for (const name of Object.keys(flattenSettings(DEFAULT_SETTINGS))) expect(manual).toContain(`\`${name}\``)
  })
})
