// From offsets in a fragment to ranges in the page, without running the query again.
import { firstWhereOrLast } from '../../core/bisect.ts'
import type { Fragment } from '../../core/fragment.ts'
import type { TextRange } from '../../core/text/range.ts'
import { align, isSpace, NOWHERE, type Places } from './align.ts'
import type { Zone } from './markup.ts'
import type { Steps } from './slices.ts'

export interface Locator {
  /** Undefined for text that is not drawn. */
  rangeOf(hit: TextRange): Range | undefined
  /** A quick test that makes no range: the page must keep every range up to date until it is collected. */
  mayDraw(hit: TextRange): boolean
  /** The offset in the fragment at which a range of the page begins, if it draws any of the fragment. */
  startOf(range: Range): number | undefined
}

interface Drawn {
  readonly text: string
  /** Text nodes and formulas, with the offset in `text` at which each begins. */
  readonly pieces: readonly { readonly node: Node; readonly start: number }[]
  readonly links: readonly HTMLAnchorElement[]
}

const NODES_PER_STEP = 256

function* readZone({ roots, skips }: Zone): Steps<Drawn> {
  const drawn = { text: '', pieces: [] as Drawn['pieces'][number][], links: [] as HTMLAnchorElement[] }
  const add = (node: Node | null, text: string | null | undefined): void => {
    if (!node || !text) return
    drawn.pieces.push({ node, start: drawn.text.length })
    drawn.text += text
  }
  const pending: Node[] = roots.toReversed()
  for (let node = pending.pop(), visited = 1; node; node = pending.pop(), visited++) {
    if (visited % NODES_PER_STEP === 0) yield
    if (node instanceof Text) add(node, node.data)
    if (!(node instanceof Element) || skips(node)) continue
    if (node instanceof HTMLAnchorElement) drawn.links.push(node)
    // A formula stands for its TeX source as a whole.
    if (node.matches('.katex')) add(node.querySelector('.katex-html'), node.querySelector('annotation')?.textContent)
    else for (let child = node.lastChild; child; child = child.previousSibling) pending.push(child)
  }
  return drawn
}

/** The piece that holds the character at `offset`, and the boundary before or after that character. */
function boundary({ pieces }: Drawn, offset: number, side: 0 | 1): [Node, number] | undefined {
  const piece = pieces[firstWhereOrLast(pieces.length, (index) => (pieces[index + 1]?.start ?? Infinity) > offset)]
  if (!piece) return undefined
  const { node, start } = piece
  // DSH may have shortened the node since it was read.
  return [node, node instanceof Text ? Math.min(offset - start + side, node.length) : side * node.childNodes.length]
}

/** Where a hit lies in the drawn text, if most of it was placed there. */
function drawnSpan(source: string, hit: TextRange, places: Places, drawn: string): TextRange | undefined {
  const text = source.slice(hit.start, hit.end)
  let first = NOWHERE
  let last = NOWHERE
  let unplaced = 0
  let shift: number | undefined
  for (let at = hit.start; at < hit.end; at++) {
    const place = places[at] ?? NOWHERE
    if (place === NOWHERE) {
      if (!isSpace(source.charCodeAt(at))) unplaced++
      continue
    }
    // The alignment may have paired a letter at the hit's edge with a neighbour's; the whole text settles it.
    if (place - at !== shift) {
      shift = place - at
      const start = hit.start + shift
      if (start >= 0 && drawn.startsWith(text, start)) return { start, end: start + text.length }
    }
    if (first === NOWHERE) first = place
    last = place
  }
  const isMostlyThere = first !== NOWHERE && unplaced * 8 <= text.length && last - first < text.length * 2 + 8
  return isMostlyThere ? { start: first, end: last + 1 } : undefined
}

function spanRange(drawn: Drawn, span: TextRange | undefined): Range | undefined {
  const start = span && boundary(drawn, span.start, 0)
  const end = span && boundary(drawn, span.end - 1, 1)
  if (!start || !end) return undefined
  const range = document.createRange()
  range.setStart(...start)
  range.setEnd(...end)
  return range
}

function decodeUrl(url: string): string {
  try {
    return decodeURI(url)
  } catch {
    return url
  }
}

/** The link whose target holds the hit. Links to one target are told apart by their order. */
function linkRange({ text, linksAt }: Fragment, hit: TextRange, links: Drawn['links']): Range | undefined {
  const lineEnd = text.indexOf('\n', hit.start + 1)
  const targets = text.slice(linksAt, lineEnd < 0 ? undefined : lineEnd).split('\n')
  const target = targets.pop() ?? ''
  const link = links
    .filter((each) => each.textContent !== target && decodeUrl(each.getAttribute('href') ?? '') === decodeUrl(target))
    .at(targets.filter((each) => each === target).length)
  if (!link) return undefined
  const range = document.createRange()
  range.selectNodeContents(link)
  return range
}

/** Reads the zones as they are now. A hit is looked for in each in turn, so a preview never doubles one. */
export function* readLocator(fragment: Fragment, zones: readonly Zone[]): Steps<Locator> {
  const { text, linksAt = Infinity } = fragment
  const visible = text.slice(0, linksAt)
  const taken = new Uint8Array(visible.length)
  const aligned: { drawn: Drawn; places: Places }[] = []
  for (const zone of zones) {
    const drawn = yield* readZone(zone)
    if (drawn.text !== '') aligned.push({ drawn, places: yield* align(visible, drawn.text, taken) })
  }
  return {
    rangeOf(hit) {
      for (const { drawn, places } of aligned) {
        const range =
          hit.start >= linksAt
            ? linkRange(fragment, hit, drawn.links)
            : spanRange(drawn, drawnSpan(visible, hit, places, drawn.text))
        if (range) return range
      }
      return undefined
    },
    mayDraw: ({ start, end }) => aligned.some(({ places }) => places[start] !== NOWHERE || places[end - 1] !== NOWHERE),
    startOf(range) {
      for (const { drawn, places } of aligned) {
        const piece = drawn.pieces.find(({ node }) => range.intersectsNode(node))
        if (!piece) continue
        const from = piece.start + (piece.node === range.startContainer ? range.startOffset : 0)
        const start = places.findIndex((place) => place >= from)
        if (start >= 0) return start
      }
      return undefined
    },
  }
}
