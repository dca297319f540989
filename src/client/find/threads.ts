import { createScanThread, type ScanAnswer, type ScanRequest } from '../../core/find/scan-thread.ts'
import type { ScanPlatform, ScanThread } from '../../core/find/scanner.ts'
import { pause } from '../ui/signals.ts'
import source from './find.worker.ts?source'

function startWorker(): ScanThread {
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }))
  const worker = new Worker(url)
  URL.revokeObjectURL(url)
  return {
    ask: (request) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }: MessageEvent<ScanAnswer>) => resolve(data)
        worker.onerror = (event) => {
          event.preventDefault()
          reject(event.message ? new Error(event.message) : new WorkerRefused())
        }
        worker.postMessage(request)
      }),
    stop: () => worker.terminate(),
  }
}

export class WorkerRefused extends Error {
  override readonly name = 'WorkerRefused'
}

/** Where the page's policy forbids workers, text is searched in slices on this thread. A pattern never is. */
function startWorkerOrStandIn(): ScanThread {
  let worker: ScanThread | undefined
  let scanHere: ((request: ScanRequest) => ScanAnswer) | undefined
  return {
    async ask(request) {
      if (!scanHere) {
        try {
          return await (worker ??= startWorker()).ask(request)
        } catch (error) {
          if (worker && !(error instanceof WorkerRefused)) throw error
          scanHere = createScanThread()
        }
      }
      if (request.query.regex) throw new WorkerRefused()
      await pause()
      return scanHere(request)
    },
    stop: () => worker?.stop(),
  }
}

export const WEB_WORKERS: ScanPlatform = {
  startThread: startWorkerOrStandIn,
  every(milliseconds, tick) {
    const timer = setInterval(tick, milliseconds)
    return () => clearInterval(timer)
  },
}
