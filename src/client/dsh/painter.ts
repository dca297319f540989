import { firstWhereOrLast } from '../../core/bisect.ts'
import type { TextRange } from '../../core/text/range.ts'
import type { Highlights } from '../ports.ts'
import type { Entry } from './fragments.ts'
import type { Locator } from './locate.ts'
import { draws, nodeKeyOf, ROW, rowIndexAt, SCROLLER } from './markup.ts'
import { runInSlices, shared, type Steps } from './slices.ts'
import type { ChatView } from './view.ts'

const ALL = 'dsh-seek'
const ACTIVE = 'dsh-seek-active'

/**
 * The browser goes over every highlighted range whenever the page changes, in one task that we cannot slice.
 * Beyond these numbers only the hits nearest the view are painted, and scrolling paints the next.
 */
const MAX_RANGES = 3000
const MAX_RANGES_PER_FRAGMENT = 1000
/** The painted part of a fragment moves by this many hits, so that most scrolling changes no highlight. */
const STRIDE = 200
const HITS_PER_STEP = 100

interface Painted {
  readonly hits: readonly TextRange[]
  readonly locator: Locator
  /** The hits that are drawn, and the first of them that is painted. */
  readonly drawn: readonly TextRange[]
  readonly first: number
  readonly ranges: readonly Range[]
}

export function canPaint(): boolean {
  return typeof Highlight === 'function'
}

/** Indexes below `count`, from `start` outward. */
function* outward(start: number, count: number): Generator<number> {
  for (let distance = 0; distance < count; distance++) {
    if (start + distance < count) yield start + distance
    if (start - distance > 0) yield start - distance - 1
  }
}

function holdsRows(node: Node): boolean {
  return node instanceof Element && (node.matches(ROW) || node.querySelector(ROW) !== null)
}

function isSameHits(a: readonly TextRange[], b: readonly TextRange[]): boolean {
  return (
    a === b || (a.length === b.length && a.every(({ start, end }, at) => start === b[at]?.start && end === b[at].end))
  )
}

function isSameRange(a: AbstractRange | undefined, b: AbstractRange | undefined): boolean {
  return (['startContainer', 'startOffset', 'endContainer', 'endOffset'] as const).every((key) => a?.[key] === b?.[key])
}

function* drawnHits(hits: readonly TextRange[], locator: Locator): Steps<readonly TextRange[]> {
  if (hits.length <= MAX_RANGES_PER_FRAGMENT) return hits
  const drawn: TextRange[] = []
  for (const [count, hit] of hits.entries()) {
    if (locator.mayDraw(hit)) drawn.push(hit)
    if (count % HITS_PER_STEP === 0) yield
  }
  return drawn
}

/** Of too many hits in one row, we paint those around the part of the row that is nearest to `y`. */
function firstToPaint(hits: readonly TextRange[], locator: Locator, row: Element, y: number): number {
  const spare = hits.length - MAX_RANGES_PER_FRAGMENT
  if (spare <= 0) return 0
  const { top, bottom } = row.getBoundingClientRect()
  const level = Math.min(Math.max(y, top), bottom)
  const stride = firstWhereOrLast(Math.ceil(spare / STRIDE) + 1, (index) => {
    const middle = hits[index * STRIDE + MAX_RANGES_PER_FRAGMENT / 2]
    return ((middle && locator.rangeOf(middle))?.getBoundingClientRect().bottom ?? level) >= level
  })
  return Math.min(stride * STRIDE, spare)
}

/** Owns both highlights from its making to its disposal, and derives them again whenever the chat changes. */
export class Painter {
  readonly #view: ChatView
  readonly #onError: (error: unknown) => void
  readonly #all = new Highlight()
  readonly #active = new Highlight()
  readonly #painted = new Map<Entry, Painted>()
  /** A row's locators last until the row changes. */
  readonly #locators = new WeakMap<Element, WeakMap<Entry, () => Steps<Locator>>>()
  readonly #observer = new MutationObserver((records) => this.#onMutations(records))
  #highlights: Highlights | undefined
  #pass: AbortController | undefined
  #frame: number | undefined
  #isOutdated = false
  #isPartial = false

  constructor(view: ChatView, onError: (error: unknown) => void) {
    this.#view = view
    this.#onError = onError
    this.#active.priority = 1
    CSS.highlights.set(ALL, this.#all).set(ACTIVE, this.#active)
    // The scroller itself comes and goes with the session and the view.
    this.#observer.observe(document.body, { childList: true, characterData: true, subtree: true })
    document.addEventListener('scroll', this.#onScroll, { capture: true, passive: true })
  }

  show(highlights: Highlights): void {
    this.#highlights = highlights
    this.#onMutations(this.#observer.takeRecords())
    void this.#repaint()
  }

  dispose(): void {
    this.#pass?.abort()
    cancelAnimationFrame(this.#frame ?? 0)
    this.#observer.disconnect()
    document.removeEventListener('scroll', this.#onScroll, { capture: true })
    if (CSS.highlights.get(ALL) !== this.#all) return
    CSS.highlights.delete(ALL)
    CSS.highlights.delete(ACTIVE)
  }

  readonly #onScroll = ({ target }: Event): void => {
    if (this.#isPartial && target instanceof Element && target.closest(SCROLLER)) this.#schedule()
  }

  #onMutations(records: readonly MutationRecord[]): void {
    for (const { target, addedNodes, removedNodes } of records) {
      const row = (target instanceof Element ? target : target.parentElement)?.closest(ROW)
      if (row) this.#locators.delete(row)
      if (row || [...addedNodes, ...removedNodes].some(holdsRows)) this.#schedule()
    }
  }

  /** A pass that is under way finishes first, or a streaming reply would keep far rows from ever being painted. */
  #schedule(): void {
    this.#isOutdated = true
    if (!this.#pass) this.#frame ??= requestAnimationFrame(() => void this.#repaint())
  }

  async #repaint(): Promise<void> {
    this.#pass?.abort()
    cancelAnimationFrame(this.#frame ?? 0)
    this.#frame = undefined
    this.#isOutdated = false
    const pass = (this.#pass = new AbortController())
    try {
      if (this.#highlights) await runInSlices(this.#paintAll(this.#highlights), pass.signal)
    } catch (error) {
      if (!pass.signal.aborted) this.#onError(error)
    }
    if (pass.signal.aborted) return
    this.#pass = undefined
    if (this.#isOutdated) this.#schedule()
  }

  *#paintAll({ hitsIn, active }: Highlights): Steps {
    const { loaded } = this.#view
    loaded.get()
    const rows = this.#view.rows()
    const activeEntry = active && loaded.find(active.fragment)
    const activeRow = activeEntry && rows.find((row) => draws(row, activeEntry))
    const range = activeRow && (yield* this.#locatorOf(activeRow, activeEntry)).rangeOf(active.range)
    const [before] = this.#active
    if (!isSameRange(before, range)) {
      this.#active.clear()
      if (range) this.#active.add(range)
    }

    const port = this.#view.scroller()?.getBoundingClientRect()
    const middle = port ? port.top + port.height / 2 : 0
    const stale = new Set(this.#painted.keys())
    let room = MAX_RANGES
    let isPartial = false
    for (const index of outward(rowIndexAt(rows, middle), rows.length)) {
      const row = rows[index]
      if (!row) continue
      for (const entry of loaded.entriesIn(nodeKeyOf(row))) {
        const hits = draws(row, entry) ? hitsIn(entry.fragment) : []
        if (hits.length === 0) continue
        stale.delete(entry)
        room -= yield* this.#paintEntry(row, entry, hits, middle)
        isPartial ||= hits.length > MAX_RANGES_PER_FRAGMENT || room <= 0
        this.#isPartial ||= isPartial
      }
      if (room <= 0) break
      yield
    }
    this.#isPartial = isPartial
    for (const entry of stale) this.#erase(entry)
  }

  /** Answers with the number of ranges that the entry now has. */
  *#paintEntry(row: HTMLElement, entry: Entry, hits: readonly TextRange[], middle: number): Steps<number> {
    const locator = yield* this.#locatorOf(row, entry)
    const before = this.#painted.get(entry)
    const isCurrent = before?.locator === locator && isSameHits(before.hits, hits)
    const drawn = isCurrent ? before.drawn : yield* drawnHits(hits, locator)
    const first = firstToPaint(drawn, locator, row, middle)
    if (isCurrent && before.first === first) return before.ranges.length

    const ranges: Range[] = []
    for (const [count, hit] of drawn.slice(first, first + MAX_RANGES_PER_FRAGMENT).entries()) {
      const range = locator.rangeOf(hit)
      if (range) ranges.push(range)
      if (count % HITS_PER_STEP === 0) yield
    }
    this.#erase(entry)
    this.#painted.set(entry, { hits, locator, drawn, first, ranges })
    for (const range of ranges) this.#all.add(range)
    return ranges.length
  }

  #erase(entry: Entry): void {
    for (const range of this.#painted.get(entry)?.ranges ?? []) this.#all.delete(range)
    this.#painted.delete(entry)
  }

  #locatorOf(row: HTMLElement, entry: Entry): Steps<Locator> {
    const ofRow = this.#locators.get(row) ?? new WeakMap<Entry, () => Steps<Locator>>()
    const work = ofRow.get(entry) ?? shared(this.#view.locator(row, entry))
    this.#locators.set(row, ofRow.set(entry, work))
    return work()
  }
}
