import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { makeTempDir, removeTempDir } from '../../scripts/sandbox/temp-dir.ts'
import { sharedHome, startModel, startWeb } from '../support/e2e.ts'
import { callWeb } from '../support/web-api.ts'

const folder = makeTempDir('stalling')
const [plugin, asked] = [join(folder, 'stalling.mjs'), join(folder, 'asked')]
writeFileSync(
  plugin,
  `import { writeFileSync } from 'node:fs'
  const search = () => new Promise(() => writeFileSync(${JSON.stringify(asked)}, ''))
  export const inject = ['dshSeek']
  export const apply = (ctx) => void ctx.effect(() => ctx.dshSeek.registerSource({ name: 'wiki', search }))`,
)
afterAll(() => removeTempDir(folder))
const home = await sharedHome({ sessions: [], plugins: [plugin] })

test('the model is told in words that a search was cancelled', async () => {
  const call = { name: 'search_history', args: { question: 'lynx' } }
  const model = await startModel(({ prompt }) => (prompt === 'Look' ? { toolCalls: [call] } : { text: 'Done.' }))
  onTestFinished(() => model.stop())
  const web = await startWeb(home, { model })
  onTestFinished(() => web.stop())
  const { sessionId } = await callWeb(web, 'api/session.create', { cwd: home.workspace() })
  const send = (text) =>
    callWeb(web, 'api/session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text }] })

  await send('Look')
  await expect.poll(() => existsSync(asked)).toBe(true)
  await callWeb(web, 'api/session.cancel', { sessionId })
  await send('Go on')
  const toolResults = () => model.requests.flatMap(({ messages }) => messages.filter(({ role }) => role === 'tool'))
  await expect.poll(() => toolResults()[0]?.content).toBe('Error: The call was cancelled.')
})
