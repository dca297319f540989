import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { makeTempDir } from '../../scripts/sandbox/temp-dir.ts'

const NAME = 'dsh-rival-find'

/** It claims Ctrl+F once `rival.claim()` is called, and so listens later than dsh-seek does. */
const CLIENT = `window.__ModuleLoader__.load({
  id: '${NAME}',
  factory: () => ({
    inject: ['loader'],
    apply(ctx) {
      window.rival = {
        opened: 0,
        claim: () =>
          window.addEventListener('keydown', (event) => {
            if (event.key !== 'f' || !(event.ctrlKey || event.metaKey) || event.defaultPrevented) return
            event.preventDefault()
            window.rival.opened++
          }),
        unload: (name) => [...ctx.loader.entries()].find((entry) => entry.options.name === name).fiber.dispose(),
      }
    },
  }),
})`

/** The folder of a small plugin that wants Ctrl+F too, and through which a test can unload a plugin from the page. */
export async function writeRivalFindPlugin(): Promise<string> {
  const dir = makeTempDir('rival')
  const manifest = {
    name: NAME,
    version: '0.0.0',
    type: 'module',
    exports: { '.': './index.js', './client': './client.js', './package.json': './package.json' },
    dsh: { bundle: { patch: './cordis.patch.yml' }, client: { platform: 'web', inject: [] } },
  }
  await Promise.all([
    writeFile(join(dir, 'package.json'), JSON.stringify(manifest)),
    writeFile(join(dir, 'cordis.patch.yml'), JSON.stringify([{ insert: [{ id: NAME, name: NAME }] }])),
    writeFile(join(dir, 'index.js'), 'export function apply() {}'),
    writeFile(join(dir, 'client.js'), CLIENT),
  ])
  return dir
}
