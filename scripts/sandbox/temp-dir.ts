import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const live = new Set<string>()
process.on('exit', () => live.forEach(removeTempDir))

/** A private folder outside the checkout, removed when the process exits at the latest. */
export function makeTempDir(purpose: string): string {
  // DSH compares workspaces by real path, and the temp folder of macOS is behind a link.
  const dir = realpathSync(mkdtempSync(join(tmpdir(), `dsh-seek-${purpose}-`)))
  live.add(dir)
  return dir
}

export function removeTempDir(dir: string): void {
  rmSync(dir, { recursive: true, force: true, maxRetries: 5 })
  live.delete(dir)
}
