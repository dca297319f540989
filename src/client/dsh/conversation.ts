import type { FragmentId } from '../../core/fragment.ts'
import type { Conversation, Dispose, Highlights, Hit, RevealOptions, SelectedPlace } from '../ports.ts'
import type { SessionFacts } from './fragments.ts'
import { LoadedFragments } from './loaded.ts'
import { boxOf, draws, nodeKeyOf, ROW, rowIndexAt } from './markup.ts'
import type { Report, Say } from './messages.ts'
import { canPaint, Painter } from './painter.ts'
import { drawnRow, loadThrough, openGroups, unfold } from './reveal.ts'
import { bringIntoView, holdPosition } from './scroll.ts'
import type { Chat, ClientContext, SessionBinding, Store } from './services.ts'
import { nextFrame, runInSlices } from './slices.ts'
import { ChatView } from './view.ts'

/** The chat's nodes are in the session's state in 0.1.0, and have a service of their own later. */
function chatStore(ctx: ClientContext, binding: SessionBinding, report: Report): Store<Chat | undefined> {
  const { session } = binding
  if (!session.getSnapshot().chat) {
    try {
      const store = ctx.get('uiConversation')?.binding(binding).target('chat')
      if (store) return store
      report('noStore')
    } catch (error) {
      report('noStore', error)
    }
  }
  return { getSnapshot: () => session.getSnapshot().chat, subscribe: () => () => undefined }
}

function contentsOf(element: Element): Range {
  const range = document.createRange()
  range.selectNodeContents(element)
  return range
}

export class OpenConversation implements Conversation {
  readonly sessionId: string
  readonly binding: SessionBinding
  readonly history: LoadedFragments
  readonly #view: ChatView
  readonly #say: Say
  readonly #report: Report
  readonly #open = new AbortController()
  #painter: Painter | undefined
  #release: Dispose | undefined

  constructor(ctx: ClientContext, sessionId: string, binding: SessionBinding, say: Say, report: Report) {
    this.sessionId = sessionId
    this.binding = binding
    this.#say = say
    this.#report = report
    const facts: SessionFacts = {
      isSubagent: ctx.sessions.list.getSnapshot().byId[sessionId]?.origin === 'subagent',
      findEvent: (test) => binding.eventSource?.getSnapshot().entries.findLast(({ event }) => test(event))?.event,
    }
    this.history = new LoadedFragments(binding.session, chatStore(ctx, binding, report), facts, report)
    this.#view = new ChatView(sessionId, this.history)
  }

  paint(highlights: Highlights | undefined): void {
    if (!highlights) {
      this.#release?.()
      this.#painter?.dispose()
      this.#painter = undefined
    } else if (canPaint() && !this.#open.signal.aborted) {
      this.#painter ??= new Painter(this.#view, (error) => this.#report('crashed', error))
      this.#painter.show(highlights)
    }
  }

  async load(seq: number, options: RevealOptions): Promise<void> {
    if (!(await loadThrough(seq, this.binding.session, this.history, options))) throw new Error(this.#say('notLoaded'))
  }

  async reveal(hit: Hit, options: RevealOptions): Promise<'shown' | 'not-drawn'> {
    const signal = AbortSignal.any([options.signal, this.#open.signal])
    this.#release?.()
    await this.load(hit.fragment.seq, { ...options, signal })
    const entry = this.history.nearestDrawn(hit.fragment)
    const isOwnRow = entry === this.history.find(hit.fragment)
    const row = entry && (await drawnRow(this.#view, entry, signal))
    const scroller = this.#view.scroller()
    if (!row || !scroller) {
      if (entry && this.#view.rows().length === 0) this.#report('noRows')
      return 'not-drawn'
    }

    await openGroups(row, entry, signal)
    if (isOwnRow) await unfold(row, entry, signal)
    let range: Range | undefined
    let isShown = false
    // The second round corrects for what the first set off: DSH following the end, or code being coloured.
    for (let round = 0; round < 2; round++) {
      if (round > 0) await nextFrame()
      // A streaming reply has a new entry after every wait.
      this.history.get()
      const current = isOwnRow && this.history.find(hit.fragment)
      if (current && (!range || range.collapsed)) {
        range = (await runInSlices(this.#view.locator(row, current), signal)).rangeOf(hit.range)
      }
      signal.throwIfAborted()
      this.#release?.()
      isShown = bringIntoView(range ?? contentsOf(row), scroller, options.avoid)
      this.#release = holdPosition(scroller)
      if (range) options.onShown?.(range.getBoundingClientRect())
    }
    return range && isShown ? 'shown' : 'not-drawn'
  }

  seqInView(): number {
    const { fragments } = this.history.get()
    const rows = this.#view.rows()
    const first = rowIndexAt(rows, this.#view.scroller()?.getBoundingClientRect().top ?? 0)
    for (const row of rows.slice(first)) {
      const [entry] = this.history.entriesIn(nodeKeyOf(row))
      if (entry) return entry.fragment.seq
    }
    return fragments.at(-1)?.seq ?? 0
  }

  async placeOfSelection(): Promise<SelectedPlace | undefined> {
    const selection = getSelection()
    const range = selection?.rangeCount ? selection.getRangeAt(0).cloneRange() : undefined
    const row = range && this.#view.rows().findLast((each) => each.contains(range.startContainer))
    if (!row) return undefined
    this.history.get()
    for (const entry of this.history.entriesIn(nodeKeyOf(row)).filter((each) => draws(row, each))) {
      const start = (await runInSlices(this.#view.locator(row, entry), this.#open.signal)).startOf(range)
      if (start !== undefined)
        return { seq: entry.fragment.seq, source: entry.fragment.source, start, box: range.getBoundingClientRect() }
    }
    return undefined
  }

  positionsOf(fragments: readonly FragmentId[]): (number | undefined)[] {
    const scroller = this.#view.scroller()
    const origin = scroller ? scroller.getBoundingClientRect().top - scroller.scrollTop : 0
    const rows = new Map(this.#view.rows().map((row) => [nodeKeyOf(row), row]))
    this.history.get()
    return fragments.map((id) => {
      const row = rows.get(this.history.find(id)?.nodeKey ?? '')
      if (!row || !scroller) return undefined
      const { top, height } = boxOf(row)
      return (top + height / 2 - origin) / scroller.scrollHeight
    })
  }

  viewport(): HTMLElement | null {
    const scroller = this.#view.scroller()
    return scroller?.querySelector(ROW) ? scroller : null
  }

  /** Ends the highlights and any jump under way, for good. */
  close(): void {
    this.#open.abort()
    this.paint(undefined)
  }
}
