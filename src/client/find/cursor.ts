import { messageOf } from '../../core/errors.ts'
import { type Found, keyOf, rangesOf } from '../../core/find/found.ts'
import type { FragmentId } from '../../core/fragment.ts'
import type { TextRange } from '../../core/text/range.ts'
import type { Conversation, Hit, TextPlace } from '../ports.ts'
import type { Store } from '../ui/store.ts'
import { keepClear } from './dodge.ts'
import type { Findings } from './search.ts'
import type { FindState } from './state.ts'

export interface Place extends TextPlace {
  /** Set when another tab leads here. */
  readonly turn?: number
}

/** What the view may do when the findings of a search arrive: stay, scroll to a loaded hit, or load history for it. */
export type Movement = 'stay' | 'scroll' | 'go'

/** The view follows typing only in its pauses. */
const TYPING_PAUSE_MS = 120

/** Owns the current hit of one conversation: which it is, its highlights, and the way to it. */
export class Cursor {
  readonly #conversation: Conversation
  readonly #state: Store<FindState>
  readonly #panel: () => HTMLElement | null
  /** Where typing searches from. Only the person moves it, so typing never walks forward. */
  #start: Place | undefined
  /** Whether the findings on screen are those of the running search, and whether its hit has been picked. */
  #phase: 'awaited' | 'partial' | 'settled' = 'settled'
  #movement: Movement = 'stay'
  #earlySteps: number[] = []
  #chosen = false
  #journey = new AbortController()
  #pause: ReturnType<typeof setTimeout> | undefined

  constructor(conversation: Conversation, state: Store<FindState>, panel: () => HTMLElement | null) {
    this.#conversation = conversation
    this.#state = state
    this.#panel = panel
  }

  /** Whether the person has asked to go to the current hit. */
  get isChosen(): boolean {
    return this.#chosen
  }

  /** Without a place, the next search starts from what is in view. */
  startFrom(place?: Place): void {
    this.#start = place
  }

  /** Makes the first hit from there the current one, now or when the findings arrive. The view stays. */
  moveTo(place: Place): void {
    const { findings } = this.#state.get()
    this.#start = place
    this.#movement = 'stay'
    if (findings && this.#phase !== 'awaited') this.#activate(this.#firstHit(findings))
  }

  /** A new search has begun. */
  expect(movement: Movement): void {
    this.cancel()
    this.#phase = 'awaited'
    this.#movement = movement
    this.#earlySteps = []
  }

  show(findings: Findings, change: Partial<FindState>): void {
    const before = this.#state.get()
    const active = this.#phase === 'settled' ? this.#sameHit(findings) : this.#firstHit(findings)
    this.#state.update({ ...change, findings, active })
    if (this.#phase === 'settled' && findings.results === before.findings?.results) return
    this.#paint()
    if (this.#phase === 'settled') return
    this.#phase = findings.complete ? 'settled' : 'partial'
    const steps = this.#earlySteps.splice(0)
    if (steps.length > 0) this.step(steps.reduce((sum, step) => sum + step))
    else if (findings.complete && this.#movement === 'go') this.choose(active)
    else if (findings.complete && this.#movement === 'scroll') this.#scrollSoon()
  }

  /** Wraps at both ends. A step whose goal depends on findings that have not arrived is kept for them. */
  step(by: number): void {
    const { findings, active } = this.#state.get()
    const count = findings?.results.count ?? 0
    if (!this.#knowsGoalOf(by)) this.#earlySteps.push(by)
    else if (count > 0) this.choose((((active + by) % count) + count) % count)
  }

  /** Until the earlier hits are in, nothing may wrap: neither the step, nor the search from its start. */
  #knowsGoalOf(step: number): boolean {
    const { findings, active } = this.#state.get()
    if (this.#phase !== 'partial' || !findings || !this.#start) return this.#phase === 'settled'
    const isListed = (hit: number): boolean => hit >= 0 && hit < findings.results.count
    return this.#earlySteps.length === 0 && isListed(active + step) && isListed(this.#hitFrom(findings, this.#start))
  }

  /** Makes a hit the current one and goes to it, loading history if need be. */
  choose(hit: number): void {
    if (!this.#activate(hit)) return
    this.#chosen = true
    void this.#reveal()
  }

  /** Goes to a row's first hit, and each further time to its next one. */
  chooseRow(row: number): void {
    const { findings, active } = this.#state.get()
    if (!findings) return
    if (findings.results.rowOf(active) !== row) this.choose(findings.results.firstHitOf(row))
    else this.choose(this.#chosen ? findings.results.nextInRow(active, 1) : active)
  }

  /** Makes a hit the current one, and goes to it only if it is loaded. */
  select(hit: number): void {
    if (this.#activate(hit)) this.#scrollSoon()
  }

  cancel(): void {
    clearTimeout(this.#pause)
    this.#journey.abort()
    this.#chosen = false
    this.#state.update({ journey: undefined })
  }

  clear(): void {
    this.expect('stay')
    this.#conversation.paint(undefined)
  }

  #activate(hit: number): boolean {
    const { findings } = this.#state.get()
    if (!findings || hit < 0) return false
    this.cancel()
    this.#earlySteps = []
    const { fragment, range } = findings.results.hit(hit)
    this.#start = { seq: fragment.seq, source: fragment.source, start: range.start }
    if (this.#phase === 'partial') this.#movement = 'stay'
    this.#state.update({ active: hit })
    this.#paint()
    return true
  }

  #firstHit(findings: Findings): number {
    const { count } = findings.results
    if (count === 0) return -1
    this.#start ??= { seq: this.#conversation.seqInView(), source: 'system', start: 0 }
    const next = this.#hitFrom(findings, this.#start)
    const { turn } = this.#start
    const isInTurn = (hit: number): boolean =>
      hit >= 0 && hit < count && findings.results.hit(hit).fragment.turn === turn
    // A task is recorded just after the call that holds its words.
    return !isInTurn(next) && isInTurn(next - 1) ? next - 1 - findings.results.hit(next - 1).index : next % count
  }

  #sameHit(findings: Findings): number {
    const { fragment, range } = this.#activeHit() ?? {}
    if (!fragment || !range) return this.#firstHit(findings)
    return Math.min(this.#hitFrom(findings, { ...fragment, start: range.start }), findings.results.count - 1)
  }

  #hitFrom({ results, loaded }: Findings, place: Place): number {
    // A reply gets another `seq` when it ends, and findings can be from before or after that.
    const seq = loaded.has(keyOf(place)) ? undefined : this.#conversation.history.get().renumbered.get(place.seq)
    return results.hitFrom({ seq: seq ?? place.seq, source: place.source }, place.start)
  }

  #activeHit(): Hit | undefined {
    const { findings, active } = this.#state.get()
    if (!findings || active < 0) return undefined
    const { fragment, range } = findings.results.hit(active)
    return { fragment: { seq: fragment.seq, source: fragment.source }, range }
  }

  #paint(): void {
    const { findings } = this.#state.get()
    if (!findings?.results.count) return this.#conversation.paint(undefined)
    this.#conversation.paint({ hitsIn: (fragment) => hitsIn(findings, fragment), active: this.#activeHit() })
  }

  #scrollSoon(): void {
    const hit = this.#activeHit()
    if (!hit || !this.#state.get().findings?.loaded.has(keyOf(hit.fragment))) return
    this.#pause = setTimeout(() => void this.#reveal(), TYPING_PAUSE_MS)
  }

  async #reveal(): Promise<void> {
    const hit = this.#activeHit()
    if (!hit) return
    const { signal } = (this.#journey = new AbortController())
    const setJourney = (journey: FindState['journey']): void => void (signal.aborted || this.#state.update({ journey }))
    const onProgress = (done: number): void => setJourney({ kind: 'loading', done })
    if (hit.fragment.seq < this.#conversation.history.get().fromSeq) onProgress(0)
    try {
      const outcome = await this.#conversation.reveal(hit, { signal, onProgress, ...keepClear(this.#panel) })
      setJourney(outcome === 'shown' ? undefined : { kind: outcome })
    } catch (error) {
      setJourney({ kind: 'failed', cause: messageOf(error) })
    }
  }
}

const RANGES = new WeakMap<Found, readonly TextRange[]>()

/** The same array for as long as a fragment's hits are the same, so that only what changed is painted again. */
function hitsIn({ loaded }: Findings, fragment: FragmentId): readonly TextRange[] {
  const found = loaded.get(keyOf(fragment))?.found
  if (!found) return []
  const ranges = RANGES.get(found) ?? rangesOf(found)
  RANGES.set(found, ranges)
  return ranges
}
