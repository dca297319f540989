import { workerData } from 'node:worker_threads'
import type { IndexFile } from './files.ts'
import { Database } from './store/database.ts'
import type { SessionUpdate } from './store/records.ts'
import { IndexWriter } from './store/writer.ts'
import { reportFailure, serve } from './thread.ts'

let opening: Promise<IndexWriter> | undefined

function writer(): Promise<IndexWriter> {
  return (opening ??= Database.prepare(workerData as IndexFile).then(
    (database) => new IndexWriter(database, reportFailure),
  ))
}

const api = {
  prepare: async (): Promise<void> => void (await writer()),
  apply: async (updates: readonly SessionUpdate[]): Promise<void> => (await writer()).apply(updates),
  erase: async (): Promise<void> => (await writer()).erase(),
  settle: async (): Promise<void> => (await writer()).settle(),
}

export type WriterApi = typeof api

serve(api)
