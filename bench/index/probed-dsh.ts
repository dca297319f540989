import { join } from 'node:path'
import { startWeb, type Home, type Web } from '../../scripts/sandbox/index.ts'
import type { Probes } from './probe.ts'

export const PROBE = join(import.meta.dirname, 'probe.ts')

/** A running `dsh web` with the probe in it. */
export class ProbedDsh {
  readonly #web: Web

  private constructor(web: Web) {
    this.#web = web
  }

  /** Kills DSH when `work` ends: a busy one would not hear a polite request. */
  static async during<Result>(home: Home, work: (dsh: ProbedDsh) => Promise<Result>): Promise<Result> {
    const web = await startWeb(home, { model: undefined })
    try {
      return await work(new ProbedDsh(web))
    } finally {
      await web.stop('SIGKILL')
    }
  }

  probe<Name extends keyof Probes>(
    name: Name,
    payload?: Parameters<Probes[Name]>[0],
    signal?: AbortSignal,
  ): ReturnType<Probes[Name]> {
    return this.call('probe', name, payload, signal) as ReturnType<Probes[Name]>
  }

  async call(channel: string, method: string, payload: unknown = {}, signal?: AbortSignal): Promise<unknown> {
    const response = await fetch(new URL(`/${channel}/${method}`, this.#web.url), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ type: 'client-request', rpcId: 'bench', method, payload }),
      signal,
    })
    const text = await response.text()
    const result = response.ok && (JSON.parse(text) as { result: { ok: boolean; value: unknown } }).result
    if (!result || !result.ok) throw new Error(`${channel}/${method} failed: ${text}\n${this.#web.output()}`)
    return result.value
  }
}
