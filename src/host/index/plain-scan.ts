import { setImmediate } from 'node:timers/promises'
import type { Corpus } from '../../core/history/corpus.ts'
import type { Gaps } from '../../core/history/coverage.ts'
import { scanCorpus } from '../../core/history/scan.ts'
import type { SessionInfo, Transcript } from '../../core/history/session.ts'
import type { LogEntry } from '../ports.ts'
import { flawGaps, mayMatter } from './flaw-list.ts'
import { linkForks } from './fork-links.ts'
import type { Needs } from './ledger.ts'
import {
  charactersIn,
  isExcludedBy,
  listedFolders,
  readSession,
  type HistoryHost,
  type Reading,
} from './read-session.ts'

/** Text kept between searches. Logs beyond it are read again for each. */
const KEPT_CHARACTERS = 32_000_000

/** It has its transcript only if there was room to keep it. */
interface Known extends Reading {
  readonly revision: string
  readonly info: SessionInfo | undefined
  readonly keptCharacters: number
}

export interface Scan {
  readonly corpus: Corpus
  /** Ask after the search: a log can turn unreadable during it. */
  gaps(needs?: Needs): Gaps
}

/** Searches without the index. It is complete, and on a large history slow. */
export class PlainScan {
  readonly #host: HistoryHost
  readonly #known = new Map<string, Known>()
  #keptCharacters = 0

  constructor(host: HistoryHost) {
    this.#host = host
  }

  async start(signal: AbortSignal): Promise<Scan> {
    const entries = await this.#host.logs.list(signal)
    const ids = new Set(entries.map(({ id }) => id))
    for (const id of this.#known.keys()) if (!ids.has(id)) this.#forget(id)

    const included = new Map<string, Known>()
    for (const entry of entries) {
      const known = isExcludedBy(this.#host, listedFolders(entry)) ? undefined : await this.#learn(entry, signal)
      if (known && !isExcludedBy(this.#host, known.folders)) included.set(entry.id, known)
      else this.#forget(entry.id)
    }

    const flaws = new Map<string, Reading>(included)
    const read = async (id: string): Promise<Transcript | undefined> => {
      // The scan runs on DSH's thread, which gets a turn between any two sessions.
      await setImmediate()
      signal.throwIfAborted()
      const known = included.get(id)
      if (!known?.info || known.transcript) return known?.transcript
      const { transcript, ...rest } = await readSession(this.#host, id, signal)
      flaws.set(id, rest)
      return transcript
    }
    const sessions = linkForks([...included.values()].flatMap(({ info }) => info ?? []))
    const folders = new Map(entries.map(({ id, cwd }) => [id, cwd]))
    const excluded = entries.length - included.size
    return {
      corpus: scanCorpus(sessions, read),
      gaps: (needs = {}) => ({
        pending: 0,
        excluded,
        ...flawGaps(flaws, (id) => mayMatter(needs, id, folders.get(id))),
      }),
    }
  }

  async #learn({ id, revision }: LogEntry, signal: AbortSignal): Promise<Known> {
    const earlier = this.#known.get(id)
    if (earlier?.revision === revision && earlier.info) return earlier
    const { transcript, ...rest } = await readSession(this.#host, id, signal)
    this.#forget(id)
    const characters = charactersIn(transcript)
    const kept = transcript && this.#keptCharacters + characters <= KEPT_CHARACTERS ? { transcript } : undefined
    const known = { ...rest, ...kept, revision, info: transcript?.info, keptCharacters: kept ? characters : 0 }
    this.#known.set(id, known)
    this.#keptCharacters += known.keptCharacters
    return known
  }

  #forget(id: string): void {
    this.#keptCharacters -= this.#known.get(id)?.keptCharacters ?? 0
    this.#known.delete(id)
  }
}
