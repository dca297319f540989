import { build } from 'esbuild'
import { globSync } from 'node:fs'
import { basename } from 'node:path'
import { ROOT } from '../paths.ts'

/** Bundles the host entry and each worker thread side by side, where `workerUrl` looks for them. */
export async function buildHost(outDir: string): Promise<void> {
  const entries = ['index.ts', ...globSync('src/host/**/*.worker.ts', { cwd: ROOT }).sort()]
  await build({
    absWorkingDir: ROOT,
    entryPoints: entries.map((path) => ({ in: path, out: basename(path, '.ts') })),
    outdir: outDir,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node22',
    charset: 'utf8',
    logLevel: 'warning',
  })
}
