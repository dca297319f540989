import { hash } from 'node:crypto'
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** A digest of each log in a home, by path. */
export function logDigests(home: string): Record<string, string> {
  const paths = globSync('sessions/*/*/*', { cwd: home })
  return Object.fromEntries(paths.map((path) => [path, hash('sha256', readFileSync(join(home, path)))]))
}
