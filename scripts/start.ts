// Usage: npm start -- [--dsh-version VERSION] [--port N]
import { parseArgs } from 'node:util'
import { createDemoHome } from './demo/home.ts'
import { demoScript } from './demo/script.ts'
import { ensureDsh } from './sandbox/dsh.ts'
import { startModel, startWeb } from './sandbox/index.ts'
import { installedProfiles } from './sandbox/profiles.ts'
import { withProgress } from './sandbox/progress.ts'

const THINGS_TO_TRY = `Things to try:
  Open a session, press Ctrl+F (Cmd+F on macOS) and type "cache" or "缓存".
  In the panel, switch to "All sessions" and type "webhook".
  In a new session, ask:
    find sessions about cache invalidation
    找关于缓存 失效 的会话，最近 45 天
    Why did we stop using Redis for the job queue?
    summarize the last 7 days`

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: { 'dsh-version': { type: 'string' }, port: { type: 'string', default: '0' } },
  })
  if (values['dsh-version']) process.env.DSH_VERSION = values['dsh-version']
  if (!/^\d+$/.test(values.port)) throw new Error(`--port takes a number, not "${values.port}".`)

  // An exit, unlike death by signal, runs the handlers that end DSH and delete the demo's home.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit())

  await ensureDsh()
  await withProgress('Building and installing the plugin', installedProfiles)
  const home = await withProgress('Writing the sample sessions', createDemoHome)
  const model = process.env.DEEPSEEK_API_KEY ? undefined : await startModel(demoScript)
  const web = await withProgress('Starting DSH', () => startWeb(home, { model, port: Number(values.port) }))

  const modelNote = model
    ? 'The model is scripted; the tools that it calls are real. Set DEEPSEEK_API_KEY for the real model.'
    : 'DEEPSEEK_API_KEY is set, so the chat uses the real model.'
  console.log(`
dsh-seek is running at ${web.url}

${THINGS_TO_TRY}

${modelNote}
Ctrl+C stops DSH and deletes its temporary home, ${home.dir}.`)

  await web.exited
  throw new Error(`DSH has stopped.\n${web.output()}`)
}

main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error)
  process.exit(1)
})
