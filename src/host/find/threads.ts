import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import type { ScanAnswer } from '../../core/find/scan-thread.ts'
import type { ScanPlatform } from '../../core/find/scanner.ts'
import { workerUrl } from '../worker-url.ts'

export const WORKER_THREADS: ScanPlatform = {
  startThread() {
    const worker = new Worker(workerUrl('find', import.meta.url))
    worker.unref()
    // An error reaches the request that was waiting, and must never reach the process.
    worker.on('error', () => undefined)
    return {
      async ask(request) {
        worker.postMessage(request)
        const [answer] = (await once(worker, 'message')) as [ScanAnswer]
        return answer
      },
      stop: () => void worker.terminate(),
    }
  },
  every(milliseconds, tick) {
    const timer = setInterval(tick, milliseconds)
    return () => clearInterval(timer)
  },
}
