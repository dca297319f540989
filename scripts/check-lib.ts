// Fails unless lib/ is exactly what the source builds. An install from a git URL runs lib/ as it was committed.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { build } from './build.ts'
import { ROOT } from './paths.ts'
import { makeTempDir } from './sandbox/temp-dir.ts'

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
