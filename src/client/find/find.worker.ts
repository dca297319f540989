import { createScanThread, type ScanRequest } from '../../core/find/scan-thread.ts'

const scan = createScanThread()
addEventListener('message', ({ data }: MessageEvent<ScanRequest>) => {
  const answer = scan(data)
  postMessage(answer, { transfer: [answer.hits.buffer] })
})
