// Usage: node scripts/bootstrap.mjs SCRIPT [ARGUMENTS]
// Runs a script on a Node that can run TypeScript and DSH, with the dependencies installed.
// It is plain JavaScript without dependencies because it is the first thing that a fresh clone runs, on Node 20.
import { spawn, spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { constants } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const ROOT = fileURLToPath(new URL('..', import.meta.url))
const NODE_DIR = join(ROOT, '.dev', 'node')
const MINIMUM_NODE = '24.9.0'
const ON_WINDOWS = process.platform === 'win32'
/** Under `npm pack --dry-run`, an install would otherwise inherit that flag and install nothing. */
const NPM_FLAGS = ['--no-dry-run', '--no-audit', '--no-fund']

/**
 * Runs a set-up command. Its output goes to stderr, so that stdout belongs to the script.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {boolean} whether it succeeded
 */
function succeeds(command, args, options) {
  return spawnSync(command, args, { cwd: ROOT, stdio: ['ignore', 2, 2], shell: ON_WINDOWS, ...options }).status === 0
}

/**
 * @param {string} version such as `v24.9.0`
 * @returns {boolean}
 */
function isNewEnough(version) {
  return version.trim().slice(1).localeCompare(MINIMUM_NODE, 'en', { numeric: true }) >= 0
}

/** @returns {string | undefined} the Node that an earlier run installed */
function privateNode() {
  const executable = ON_WINDOWS ? 'node.exe' : 'node'
  return ['conda/bin', 'conda', 'node_modules/node/bin']
    .map((folder) => join(NODE_DIR, folder, executable))
    .find((path) => isNewEnough(spawnSync(path, ['--version'], { encoding: 'utf8' }).stdout ?? ''))
}

/** @returns {string} the path of the Node that it installed */
function installNode() {
  console.error(`Node ${process.versions.node} is too old for DSH. Installing Node 24 in .dev/node …`)
  rmSync(NODE_DIR, { recursive: true, force: true })
  mkdirSync(NODE_DIR, { recursive: true })
  writeFileSync(join(NODE_DIR, 'package.json'), '{ "private": true }\n')

  const conda = ['create', '--yes', '--quiet', '--prefix', './conda', '--override-channels', '-c', 'conda-forge']
  if (!succeeds('micromamba', [...conda, 'nodejs=24'], { cwd: NODE_DIR })) {
    succeeds('npm', ['install', '--prefix', '.', ...NPM_FLAGS, 'node@24'], { cwd: NODE_DIR })
  }
  return privateNode() ?? fail(`Could not install Node 24. Install Node ${MINIMUM_NODE} or later, and run this again.`)
}

/**
 * @param {string} path of a lockfile
 * @returns {Record<string, { version?: string, optional?: boolean }>} its packages, by folder
 */
function lockedPackages(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {}
}

/** @returns {boolean} whether npm's record of node_modules agrees with the lockfile */
function dependenciesAreCurrent() {
  const installed = lockedPackages(join(ROOT, 'node_modules', '.package-lock.json'))
  return Object.entries(lockedPackages(join(ROOT, 'package-lock.json'))).every(
    ([folder, { version, optional }]) => folder === '' || optional || installed[folder]?.version === version,
  )
}

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message)
  process.exit(1)
}

const node = isNewEnough(process.version) ? process.execPath : (privateNode() ?? installNode())
process.env.PATH = `${dirname(node)}${delimiter}${process.env.PATH}`

if (!dependenciesAreCurrent()) {
  console.error('Installing dependencies …')
  // `npm ci` starts by deleting node_modules, which would break a test run or a demo that is using it.
  const install = existsSync(join(ROOT, 'node_modules')) ? ['install', '--no-save'] : ['ci']
  if (!succeeds('npm', [...install, '--include=dev', ...NPM_FLAGS])) fail('Could not install the dependencies.')
}

const script = spawn(node, process.argv.slice(2), { stdio: 'inherit' })
for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']))
  process.on(signal, () => script.kill(signal))
script.on('exit', (code, signal) => process.exit(signal ? 128 + constants.signals[signal] : code))
