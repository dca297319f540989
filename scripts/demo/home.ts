import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { createHome, type Home, type HomeOptions, type SessionSpec } from '../sandbox/index.ts'
import { CHINESE_SESSIONS } from './chinese-sessions.ts'
import { DOCUMENTS } from './documents.ts'
import { ENGLISH_SESSIONS } from './english-sessions.ts'
import { LONG_SESSION } from './long-session.ts'

const SAMPLE_SESSIONS: readonly SessionSpec[] = [...ENGLISH_SESSIONS, ...CHINESE_SESSIONS, LONG_SESSION]

/** A home with the invented past of a small bookshop's developers. */
export async function createDemoHome(options: Omit<HomeOptions, 'sessions' | 'plugins'> = {}): Promise<Home> {
  const plugins = [join(import.meta.dirname, 'sidebar-titles.ts')]
  const home = await createHome({ ...options, sessions: SAMPLE_SESSIONS, plugins })
  for (const { workspace, path, text } of DOCUMENTS) {
    const file = join(home.workspace(workspace), path)
    await mkdir(dirname(file), { recursive: true })
    await writeFile(file, text)
  }
  return home
}
