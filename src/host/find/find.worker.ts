import { parentPort } from 'node:worker_threads'
import { createScanThread, type ScanRequest } from '../../core/find/scan-thread.ts'

const scan = createScanThread()
parentPort?.on('message', (request: ScanRequest) => parentPort?.postMessage(scan(request)))
