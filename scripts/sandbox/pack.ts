import { existsSync } from 'node:fs'
import { cp, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import manifest from '../../package.json' with { type: 'json' }
import { build } from '../build.ts'
import { ROOT } from '../paths.ts'
import { run } from './run.ts'
import { makeTempDir } from './temp-dir.ts'

/** Builds the work tree and packs it in a private folder, leaving `lib/` alone. Returns the tarball's path. */
export async function packPlugin(): Promise<string> {
  const dir = makeTempDir('pack')
  await build(join(dir, 'lib'), { declarations: false })
  for (const name of [...manifest.files, 'LICENSE']) {
    if (name !== 'lib' && existsSync(join(ROOT, name))) await cp(join(ROOT, name), join(dir, name), { recursive: true })
  }
  await writeFile(join(dir, 'package.json'), JSON.stringify(manifest, null, 2))
  await run('npm', ['pack', '--ignore-scripts'], { cwd: dir })
  return join(dir, `${manifest.name}-${manifest.version}.tgz`)
}
