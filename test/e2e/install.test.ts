// Each way of installing that the README shows, with the plain `dsh plugin` command, from outside the checkout.
import { existsSync } from 'node:fs'
import { cp, symlink } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { request } from 'playwright-core'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { build } from '../../scripts/build.ts'
import { ROOT } from '../../scripts/paths.ts'
import { run } from '../../scripts/sandbox/run.ts'
import { makeTempDir, removeTempDir } from '../../scripts/sandbox/temp-dir.ts'
import {
  callTool,
  daysAgo,
  offeredTools,
  runDsh,
  sessionId,
  startModel,
  startWeb,
  testHome,
  type Home,
} from '../support/e2e.ts'

const scratch = makeTempDir('install')
const clone = join(scratch, 'dsh-seek')
let tarball: string

beforeAll(async () => {
  await copyWorkTree(clone)
  await build(join(clone, 'lib'))
  await commitEverything(clone)
  // A linked checkout resolves its imports in its own node_modules, as after `npm install`.
  await symlink(join(ROOT, 'node_modules'), join(clone, 'node_modules'), 'junction')
  const { stdout } = await run('npm', ['pack', '--ignore-scripts', '--silent'], { cwd: clone })
  tarball = join(clone, stdout.trim())
})
afterAll(() => removeTempDir(scratch))

test.for([
  { way: 'a tarball', spec: () => tarball },
  { way: 'a git URL', spec: () => `git+${pathToFileURL(clone).href}` },
  { way: 'a link', spec: () => `link:${clone}` },
])('installed from $way, the plugin works in the headless and web profiles', async ({ spec }) => {
  const turns = [{ user: 'Count the puffins.', assistant: 'There are 824.' }]
  const home = await testHome({ installed: false, sessions: [{ label: 'census', at: daysAgo(1), turns }] })

  await runDsh(home, ['plugin', '--profile', 'headless', 'add', spec()])
  expect(await toolNames(home)).toContain('find_sessions')
  expect(await callTool(home, 'find_sessions', { query: 'puffin' })).toContain(sessionId('census'))

  await runDsh(home, ['plugin', '--profile', 'web', 'add', spec()])
  expect(await frontPage(home)).toContain('dsh-seek/client.js')
})

test('after the plugin is removed, DSH works without it', async () => {
  const home = await testHome()
  expect(await toolNames(home)).toContain('find_sessions')

  for (const profile of ['headless', 'web']) await runDsh(home, ['plugin', '--profile', profile, 'remove', 'dsh-seek'])

  const remaining = await toolNames(home)
  expect(remaining).toContain('read')
  expect(remaining).not.toContain('find_sessions')
  const html = await frontPage(home)
  expect(html).toContain('client.js')
  expect(html).not.toContain('dsh-seek')
})

async function toolNames(home: Home): Promise<string[]> {
  return (await offeredTools(home)).map(({ name }) => name)
}

/** The HTML that `dsh web` serves, which lists the client bundle of every plugin. */
async function frontPage(home: Home): Promise<string> {
  const model = await startModel()
  onTestFinished(model.stop)
  const web = await startWeb(home, { model })
  const client = await request.newContext()
  try {
    return await (await client.get(web.url)).text()
  } finally {
    await Promise.all([client.dispose(), web.stop()])
  }
}

/** Everything that git does not ignore, committed or not. */
async function copyWorkTree(target: string): Promise<void> {
  const { stdout } = await run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], { cwd: ROOT })
  const paths = stdout.split('\0').filter((path) => path !== '' && existsSync(join(ROOT, path)))
  for (const path of paths) await cp(join(ROOT, path), join(target, path))
}

async function commitEverything(cwd: string): Promise<void> {
  const settings = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false']
  await run('git', ['init'], { cwd })
  await run('git', ['add', '.'], { cwd })
  await run('git', [...settings, 'commit', '--no-verify', '--message', 'Snapshot'], { cwd })
}
