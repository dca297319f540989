// Usage: npm test -- [--dsh-version VERSION] [vitest arguments]
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { ROOT } from './paths.ts'

const vitest = join(ROOT, 'node_modules', 'vitest', 'vitest.mjs')
process.exitCode =
  spawnSync(process.execPath, [vitest, 'run', ...process.argv.slice(2)], { stdio: 'inherit' }).status ?? 1
