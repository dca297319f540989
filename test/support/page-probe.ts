// A plugin made of the two adapters alone, through which a test drives the page's port in a real DSH.
import { build, type BuildOptions } from 'esbuild'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Page as BrowserPage } from 'playwright-core'
import manifest from '../../package.json' with { type: 'json' }
import { ROOT } from '../../scripts/paths.ts'
import { makeTempDir } from '../../scripts/sandbox/temp-dir.ts'
import type { Page } from '../../src/client/ports.ts'
import type { Fragment } from '../../src/core/fragment.ts'
import type { TextRange } from '../../src/core/text/range.ts'

declare global {
  /** In the browser, once the probe has loaded. */
  const probe: {
    readonly page: Page
    /** Every occurrence of `word`, as the port takes hits. */
    rangesOf(word: string, fragment: Fragment): TextRange[]
    archive(sessionId: string): Promise<void>
  }
}

const HOST = `
  import { z } from 'zod'
  import { connectDsh } from './src/host/dsh/connect.ts'
  export function apply(ctx) {
    const dsh = connectDsh(ctx, {})
    dsh.serve([{ name: 'fragments', payload: z.string(), serve: async (id) => (await dsh.logs.read(id)).fragments }])
  }`

const CLIENT = `
  import { connectPage } from './src/client/dsh/connect.ts'
  export { inject } from './src/client/dsh/connect.ts'
  export function apply(ctx) {
    const rangesOf = (word, { text }) => {
      const ranges = []
      for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length)) {
        ranges.push({ start: at, end: at + word.length })
      }
      return ranges
    }
    window.probe = { page: connectPage(ctx), rangesOf, archive: (id) => ctx.get('workspaces').archiveSession(id) }
  }`

function bundle(contents: string, options: BuildOptions): Promise<unknown> {
  return build({ stdin: { contents, resolveDir: ROOT }, bundle: true, logLevel: 'warning', ...options })
}

/** The folder of the probe's package. It takes dsh-seek's name, so use it with `installed: false`. */
export async function buildProbe(): Promise<string> {
  const dir = makeTempDir('probe')
  const { name, type, exports, dsh } = manifest
  await Promise.all([
    writeFile(join(dir, 'package.json'), JSON.stringify({ name, version: '0.0.0', type, exports, dsh })),
    writeFile(join(dir, 'cordis.patch.yml'), JSON.stringify([{ insert: [{ id: name, name }] }])),
    bundle(HOST, { outfile: join(dir, 'lib/index.js'), platform: 'node', format: 'esm', external: ['@deepseek-ai/*'] }),
    bundle(CLIENT, {
      outfile: join(dir, 'lib/client.js'),
      format: 'cjs',
      jsx: 'automatic',
      external: ['react', 'react/*'],
      loader: { '.css': 'text' },
      banner: { js: `window.__ModuleLoader__.load({ id: '${name}', factory(require) { const module = {};` },
      footer: { js: 'return module.exports } })' },
    }),
  ])
  return dir
}

export interface Sighting {
  readonly text: string
  /** The drawn text that follows the highlight, which tells one occurrence from another. */
  readonly followedBy: string
  /** Nothing covers or clips its middle. */
  readonly onScreen: boolean
}

/** What a person sees of the active highlight. */
export function activeHighlight(page: BrowserPage): Promise<Sighting | undefined> {
  return page.evaluate(() => {
    const [range] = [...(CSS.highlights.get('dsh-seek-active') ?? [])] as Range[]
    const start = range?.startContainer
    const holder = start instanceof Element ? start : start?.parentElement
    const row = holder?.closest('[data-chat-flow-key]')
    if (!range || !holder || !row) return undefined
    const walker = document.createTreeWalker(row, NodeFilter.SHOW_TEXT)
    walker.currentNode = range.endContainer
    const after = range.endContainer.nodeValue?.slice(range.endOffset) || walker.nextNode()?.nodeValue || ''
    const [box] = range.getClientRects()
    const top = box && document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2)
    return { text: range.toString(), followedBy: after.slice(0, 24), onScreen: !!top && holder.contains(top) }
  })
}

/** The text of every highlighted range. */
export function highlightedTexts(page: BrowserPage): Promise<string[]> {
  return page.evaluate(() => [...(CSS.highlights.get('dsh-seek') ?? [])].map(String))
}
