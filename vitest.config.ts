import { defineConfig, type Plugin } from 'vitest/config'
import { bundleWebWorker, WORKER_SOURCE_SUFFIX } from './scripts/build/client.ts'

/** Gives unit tests the text imports that the build gives the client bundle. */
const textImports: Plugin = {
  name: 'text-imports',
  enforce: 'pre',
  resolveId(source, importer) {
    return source.endsWith('.css') ? this.resolve(`${source}?raw`, importer) : undefined
  },
  async load(id) {
    if (!id.endsWith(`.worker.ts${WORKER_SOURCE_SUFFIX}`)) return undefined
    return `export default ${JSON.stringify(await bundleWebWorker(id.slice(0, -WORKER_SOURCE_SUFFIX.length)))}`
  },
}

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        plugins: [textImports],
        test: {
          name: 'unit',
          include: ['test/{core,host,contract}/**/*.test.{ts,tsx}'],
          setupFiles: 'test/support/keep-wasm-code.ts',
          testTimeout: 30_000,
        },
      },
      {
        plugins: [textImports],
        test: {
          name: 'dom',
          include: ['test/client/**/*.test.{ts,tsx}'],
          environment: 'happy-dom',
          css: true,
          testTimeout: 30_000,
        },
      },
      {
        test: {
          name: 'e2e',
          include: ['test/e2e/**/*.test.ts'],
          globalSetup: 'test/support/global-setup.ts',
          // After the unit tests, which fail sooner and say more.
          sequence: { groupOrder: 1 },
          testTimeout: 180_000,
          hookTimeout: 300_000,
          expect: { poll: { timeout: 20_000 } },
        },
      },
    ],
  },
})
