// Calls across threads: `serve` in the worker, `Thread` in DSH's own.
import { parentPort, Worker, type WorkerOptions } from 'node:worker_threads'
import { messageOf } from '../../core/errors.ts'
import { InputError } from '../../core/limits.ts'
import { asFault, IndexFault, type FaultKind } from './fault.ts'

const WORKER_OPTIONS: WorkerOptions = {
  // Node 22 would tell the user's terminal that SQLite is experimental.
  execArgv: ['--disable-warning=ExperimentalWarning'],
  // The more room V8 has, the longer it lets garbage lie: well over 100 MB in each thread.
  resourceLimits: { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 1_024 },
}

const STOP = 'stop'
/** Longer than any one step of the index takes. */
const STOP_GRACE_MS = 10_000

type Methods<Api> = { [Name in keyof Api]: (...args: never[]) => Promise<unknown> }

interface Call {
  readonly id: number
  readonly method: string
  readonly args: never[]
}

interface Failure {
  readonly kind: FaultKind | 'input' | 'other'
  readonly message: string
}

/** A failure without an id is one of work that nobody waits for. */
interface Reply {
  readonly id?: number
  readonly value?: unknown
  readonly failure?: Failure
}

function toFailure(error: unknown): Failure {
  const fault = asFault(error)
  return { kind: fault?.kind ?? (error instanceof InputError ? 'input' : 'other'), message: messageOf(fault ?? error) }
}

function toError({ kind, message }: Failure): Error {
  if (kind === 'input') return new InputError(message)
  return kind === 'other' ? new Error(message) : new IndexFault(kind, message)
}

export function serve<Api extends Methods<Api>>(api: Api): void {
  parentPort?.on('message', async (message: Call | typeof STOP) => {
    // In a worker this ends the thread alone.
    if (message === STOP) process.exit()
    const { id, method, args } = message
    try {
      parentPort?.postMessage({ id, value: await api[method as keyof Api](...args) } satisfies Reply)
    } catch (error) {
      parentPort?.postMessage({ id, failure: toFailure(error) } satisfies Reply)
    }
  })
}

export function reportFailure(error: unknown): void {
  parentPort?.postMessage({ failure: toFailure(error) } satisfies Reply)
}

/** A worker thread. It keeps the process alive only while a call is open. */
export class Thread<Api extends Methods<Api>> {
  readonly #worker: Worker
  readonly #open = new Map<number, PromiseWithResolvers<unknown>>()
  readonly #exited: Promise<unknown>
  #lastId = 0
  #ended: Error | undefined

  constructor(url: URL, workerData: unknown, onFailure: (error: Error) => void) {
    this.#worker = new Worker(url, { ...WORKER_OPTIONS, workerData })
    this.#exited = new Promise((resolve) => this.#worker.once('exit', resolve))
    const died = (cause: string): void => {
      if (!this.#ended) onFailure(this.#end(new IndexFault('interrupted', `the index's worker stopped (${cause})`)))
    }
    this.#worker.on('error', (error) => died(messageOf(error)))
    this.#worker.on('exit', (code) => died(`exit code ${code}`))
    this.#worker.on('message', ({ id, value, failure }: Reply) => {
      if (id === undefined) return failure && onFailure(toError(failure))
      const call = this.#open.get(id)
      if (this.#open.delete(id) && this.#open.size === 0) this.#worker.unref()
      if (failure) call?.reject(toError(failure))
      else call?.resolve(value)
    })
    this.#worker.unref()
  }

  async call<Name extends keyof Api & string>(
    method: Name,
    ...args: Parameters<Api[Name]>
  ): Promise<Awaited<ReturnType<Api[Name]>>> {
    if (this.#ended) throw this.#ended
    const id = ++this.#lastId
    this.#worker.postMessage({ id, method, args } satisfies Call)
    const call = Promise.withResolvers<unknown>()
    this.#open.set(id, call)
    this.#worker.ref()
    return (await call.promise) as Awaited<ReturnType<Api[Name]>>
  }

  /**
   * Open calls fail with `reason`, and SQLite rolls back whatever was under way. The thread ends itself between two
   * steps, because terminating it inside a native call can abort the whole process.
   */
  async stop(reason: Error): Promise<void> {
    this.#end(reason)
    this.#worker.ref()
    this.#worker.postMessage(STOP)
    const lastResort = setTimeout(() => void this.#worker.terminate(), STOP_GRACE_MS)
    await this.#exited
    clearTimeout(lastResort)
  }

  #end(reason: Error): Error {
    this.#ended ??= reason
    for (const call of this.#open.values()) call.reject(reason)
    this.#open.clear()
    return reason
  }
}
