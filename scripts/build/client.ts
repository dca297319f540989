import { minify } from '@swc/core'
import { build, type BuildOptions, type Plugin } from 'esbuild'
import { globSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { join, relative, resolve, sep } from 'node:path'
import manifest from '../../package.json' with { type: 'json' }
import { ROOT } from '../paths.ts'

export const WORKER_SOURCE_SUFFIX = '?source'

const SUPPLIED_BY_DSH = [
  'react',
  'react-dom',
  '@deepseek-ai/cordis',
  '@deepseek-ai/dsh-client-ui-slots',
  '@deepseek-ai/dsh-client-ui-primitives',
]

/**
 * Modules are bundled in the order of their first import, and gzip only sees 32 KB back. So alike ones are imported
 * together: the worker with the page's copy of the matcher, then the strings, and then the rest before the components.
 */
const ALIKE = ['src/client/find/threads.ts', 'src/client/**/*strings.ts', 'src/client/**/*.ts']

/** Naming the exports spares the bundle esbuild's helpers, which would copy them as getters. */
function entry(): string {
  const paths = ALIKE.flatMap((pattern) =>
    globSync(pattern, { cwd: ROOT, exclude: ['**/*.worker.ts', '**/*.d.ts'] })
      .map((path) => path.replaceAll(sep, '/'))
      .sort(),
  )
  return `${paths.map((path) => `import './${path}'`).join('\n')}
import { apply, inject } from './client.ts'
module.exports = Object.defineProperty({ apply, inject }, '__esModule', { value: true })`
}

async function bundleToText(options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    platform: 'browser',
    target: 'es2023',
    charset: 'utf8',
    logLevel: 'warning',
    ...options,
    write: false,
  })
  return outputFiles.map((file) => file.text.trim()).join('\n')
}

/** The self-contained script of a Web Worker. */
export function bundleWebWorker(path: string): Promise<string> {
  return bundleToText({ entryPoints: [path], format: 'iife' })
}

/** DSH serves one file for a plugin, so style sheets and workers travel inside it as strings. */
const textImports: Plugin = {
  name: 'text-imports',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await bundleToText({ entryPoints: [path] }),
      loader: 'text',
    }))
    bundler.onResolve({ filter: /\.worker\.ts\?source$/ }, ({ path, resolveDir }) => ({
      path: relative(ROOT, resolve(resolveDir, path.slice(0, -WORKER_SOURCE_SUFFIX.length))),
      namespace: 'worker-source',
    }))
    // As the text of a function, the worker is minified along with the page's copy of the same code, and so alike.
    bundler.onLoad({ filter: /./, namespace: 'worker-source' }, async ({ path }) => ({
      contents: `export default '(' + function () { ${await bundleWebWorker(join(ROOT, path))} } + ')()'`,
    }))
  },
}

const REACT = join(import.meta.dirname, 'react.ts')

/** Left alone, every module would require React for itself and call each hook through that object. */
const oneReactImport: Plugin = {
  name: 'one-react-import',
  setup(bundler) {
    bundler.onResolve({ filter: /^react$/ }, ({ importer }) => (importer === REACT ? undefined : { path: REACT }))
  },
}

/** Writes `client.js` in the form that DSH's module loader takes. */
export async function buildClient(outDir: string): Promise<void> {
  const commonJs = await bundleToText({
    stdin: { contents: entry(), resolveDir: ROOT },
    format: 'cjs',
    tsconfigRaw: { compilerOptions: { jsx: 'react', jsxFactory: 'jsxElement', jsxFragmentFactory: 'jsxFragment' } },
    inject: [REACT],
    external: SUPPLIED_BY_DSH,
    plugins: [textImports, oneReactImport],
  })
  const factory = `require=>{const module={exports:{}};\n${commonJs}\nreturn module.exports}`
  const script = `window.__ModuleLoader__.load({id:${JSON.stringify(manifest.name)},factory:${factory}})`

  // A second minifier takes about 5% more off the gzipped size.
  const { code } = await minify(script, { compress: { passes: 3 }, mangle: true, ecma: 2022 })

  await mkdir(outDir, { recursive: true })
  await writeFile(join(outDir, 'client.js'), `${code}\n`)
}
