import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { buildClient } from './build/client.ts'
import { buildDeclarations } from './build/declarations.ts'
import { buildHost } from './build/host.ts'
import { ROOT } from './paths.ts'

export interface BuildOptions {
  /** Whether to emit type declarations, which take most of the time and which DSH never reads. Default true. */
  readonly declarations?: boolean
}

/** Replaces the contents of `outDir` with what the package ships as `lib/`. */
export async function build(outDir: string, { declarations = true }: BuildOptions = {}): Promise<void> {
  await rm(outDir, { recursive: true, force: true })
  await Promise.all([buildHost(outDir), buildClient(outDir)])
  if (declarations) await buildDeclarations(join(outDir, 'types'))
}

if (import.meta.main) await build(join(ROOT, 'lib'))
