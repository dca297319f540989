// Usage: npm test -- [--dsh-version VERSION] [vitest arguments]
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { ROOT } from './paths.ts'

const VITEST = join(ROOT, 'node_modules', 'vitest', 'vitest.mjs')

const args = process.argv.slice(2)
const { tokens } = parseArgs({ args, options: { 'dsh-version': { type: 'string' } }, strict: false, tokens: true })
for (const token of tokens.toReversed()) {
  if (token.kind !== 'option' || token.name !== 'dsh-version') continue
  if (!token.value) throw new Error('--dsh-version needs a version.')
  process.env.DSH_VERSION = token.value
  args.splice(token.index, token.inlineValue ? 1 : 2)
}

process.exitCode = spawnSync(process.execPath, [VITEST, 'run', ...args], { stdio: 'inherit' }).status ?? 1
