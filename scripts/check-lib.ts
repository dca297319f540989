// Fails unless lib/ is exactly what the source builds, and small enough. An install from a git URL runs it as committed.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { gzipSync } from 'node:zlib'
import { build } from './build.ts'
import { ROOT } from './paths.ts'
import { makeTempDir } from './sandbox/temp-dir.ts'

/** DSH loads every plugin's bundle before its first paint, so ours has a budget. */
const MAX_CLIENT_GZIPPED_BYTES = 60_000

function contentsByName(dir: string): Map<string, string> {
  const entries = existsSync(dir) ? readdirSync(dir, { recursive: true, withFileTypes: true }) : []
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name))
  return new Map(paths.map((path) => [relative(dir, path), readFileSync(path, 'utf8')]))
}

const freshDir = makeTempDir('lib')
await build(freshDir)
const fresh = contentsByName(freshDir)
const present = contentsByName(join(ROOT, 'lib'))

const stale = [...new Set([...fresh.keys(), ...present.keys()])].filter((name) => fresh.get(name) !== present.get(name))
if (stale.length > 0) {
  console.error(`lib/ is not current (${stale.join(', ')}). Run \`npm run build\` and commit the result.`)
  process.exitCode = 1
}

const clientBytes = gzipSync(fresh.get('client.js') ?? '').length
console.log(`lib/client.js is ${clientBytes} bytes gzipped; the limit is ${MAX_CLIENT_GZIPPED_BYTES}.`)
if (clientBytes > MAX_CLIENT_GZIPPED_BYTES) process.exitCode = 1
