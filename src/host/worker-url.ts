const RUNS_FROM_SOURCE = import.meta.url.endsWith('.ts')

/**
 * Where to start a worker thread from: `new Worker(workerUrl('scan', import.meta.url))`.
 * In the source, `<name>.worker.ts` lies beside the calling module; the build puts both bundles in one folder.
 */
export function workerUrl(name: string, callerUrl: string): URL {
  return new URL(`./${name}.worker.${RUNS_FROM_SOURCE ? 'ts' : 'js'}`, callerUrl)
}
