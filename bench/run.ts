// npm run bench -- [index] [panel] [sessions] [--option=value ...]
// Each benchmark runs in a process of its own and is given the options.
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { machine } from './support/report.ts'

const BENCHMARKS = ['index', 'panel', 'sessions']

const args = process.argv.slice(2)
const firstOption = args.findIndex((arg) => arg.startsWith('-'))
const names = firstOption < 0 ? args : args.slice(0, firstOption)
const options = args.slice(names.length)

const unknown = names.filter((name) => !BENCHMARKS.includes(name))
if (unknown.length > 0) {
  console.error(`There is no benchmark named ${unknown.join(' or ')}. Choose from ${BENCHMARKS.join(', ')}.`)
  process.exit(2)
}

console.log(`Measured on ${machine()}.`)
for (const name of names.length > 0 ? names : BENCHMARKS) {
  console.log(`\n## ${name}\n`)
  const { status } = spawnSync(process.execPath, [join(import.meta.dirname, name, 'run.ts'), ...options], {
    stdio: 'inherit',
  })
  if (status !== 0) process.exitCode = 1
}
