import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { DEV_DIR } from '../paths.ts'
import { withProgress } from './progress.ts'

/**
 * Returns `.dev/<name>`, after `install` has filled it once.
 * A second process waits for the first, and an install that was interrupted starts again.
 */
export async function installOnce(name: string, install: (dir: string) => Promise<unknown>): Promise<string> {
  const dir = join(DEV_DIR, name)
  const marker = join(dir, '.installed')
  const lock = `${dir}.lock`
  mkdirSync(DEV_DIR, { recursive: true })

  while (!existsSync(marker)) {
    if (!tryLock(lock)) {
      await sleep(250)
      continue
    }
    try {
      if (existsSync(marker)) break
      rmSync(dir, { recursive: true, force: true })
      mkdirSync(dir)
      await withProgress(`Installing ${name} in .dev`, () => install(dir))
      writeFileSync(marker, '')
    } finally {
      rmSync(lock, { force: true })
    }
  }
  return dir
}

function tryLock(path: string): boolean {
  try {
    writeFileSync(path, String(process.pid), { flag: 'wx' })
    return true
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error
    if (holderHasDied(path)) rmSync(path, { force: true })
    return false
  }
}

function holderHasDied(lock: string): boolean {
  try {
    const pid = Number(readFileSync(lock, 'utf8'))
    // Signal 0 only asks whether the process exists.
    if (pid > 0) process.kill(pid, 0)
    return false
  } catch (error) {
    return codeOf(error) === 'ESRCH'
  }
}

function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code
}
