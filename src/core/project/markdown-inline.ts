/** Link targets met so far, and the labels that the document defines. */
export interface Links {
  readonly targets: string[]
  readonly labels: ReadonlySet<string>
}

/** A run of `*`, `_` or `~` that may open emphasis. It stays in the text unless a later run closes it. */
interface Opener {
  readonly piece: number
  readonly size: number
  readonly canClose: boolean
}

const MARK = new RegExp(
  [
    // Mathematics stays as it was written.
    /\$(?![\s$])[^$`\n]{1,300}(?<!\s)\$(?![\w{(])|\\\([^`\n]{1,300}?\\\)/,
    /\\(?:[!-/:-@[-`{-~]|(?=\n))/,
    /`+|\*+|_+|~+|!?\[|\]/,
    /<[a-z][\w+.-]{1,31}[:@][^\s<>]{1,2000}>/,
    /\bhttps?:\/\/[\w./:%#?&=+@~-]*[a-z\d/]/,
    /&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z]{2,8});/,
  ]
    .map((part) => part.source)
    .join('|'),
  'gi',
)
const TARGET = /\(\s*(?:<([^<>\n]*)>|((?:[^\s()]|\([^\s()]*\)){0,4000}))(?:\s+(?:"[^"]{0,500}"|'[^']{0,500}'))?\s*\)/y
const REFERENCE = /\[([^[\]]{0,200})\]/y
const PUNCTUATION = /[\p{P}\p{S}]/u
const CJK = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}]/u
/** Bounds the search for a partner, so that text full of stray marks stays linear. */
const OPENERS_TRIED = 64

// prettier-ignore
const ENTITIES = new Map(Object.entries({
  amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: '\u00A0', copy: '©', reg: '®', times: '×', middot: '·',
  hellip: '…', ndash: '–', mdash: '—', larr: '←', rarr: '→', le: '≤', ge: '≥', ne: '≠', deg: '°', emsp: '\u2003',
}))

function decodeEntity(entity: string): string {
  const name = entity.slice(1, -1)
  if (!name.startsWith('#')) return ENTITIES.get(name) ?? entity
  const code = Number(`0${name.slice(1)}`)
  return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : '\uFFFD'
}

/** CommonMark's flanking rules, and DSH's addition that bold may close between punctuation and Chinese. */
function flanking(run: string, before: string, after: string): { canOpen: boolean; canClose: boolean } {
  const leans = (inner: string, outer: string): boolean =>
    /\S/.test(inner) && (!PUNCTUATION.test(inner) || !/\S/.test(outer) || PUNCTUATION.test(outer))
  const left = leans(after, before)
  const right = leans(before, after)
  if (run.startsWith('_')) {
    return {
      canOpen: left && (!right || PUNCTUATION.test(before)),
      canClose: right && (!left || PUNCTUATION.test(after)),
    }
  }
  if (run.startsWith('~~~')) return { canOpen: false, canClose: false }
  return { canOpen: left, canClose: right || (run.startsWith('**') && PUNCTUATION.test(before) && CJK.test(after)) }
}

/** Reads one paragraph, heading or table cell from left to right, collecting the pieces that stay visible. */
class InlineReader {
  private readonly pieces: string[] = []
  private readonly brackets: { piece: number; labelStart: number; openers: number }[] = []
  private readonly unclosedCode = new Set<string>()
  private readonly openers: Opener[] = []
  private readonly source: string
  private readonly links: Links
  private at = 0

  constructor(source: string, links: Links) {
    this.source = source
    this.links = links
  }

  read(): string {
    for (let mark = this.match(MARK); mark; mark = this.match(MARK)) {
      this.pieces.push(this.source.slice(this.at, mark.index))
      this.at = mark.index + mark[0].length
      this.take(mark[0])
    }
    return this.pieces.join('') + this.source.slice(this.at)
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at
    return pattern.exec(this.source)
  }

  private take(mark: string): void {
    const first = mark.charAt(0)
    if (first === '`') this.code(mark)
    else if ('*_~'.includes(first)) this.emphasis(mark)
    else if ('!['.includes(first)) {
      this.brackets.push({ piece: this.pieces.push(mark) - 1, labelStart: this.at, openers: this.openers.length })
    } else if (first === ']') this.closeBracket()
    else if (first === '\\' && mark.length <= 2) this.pieces.push(mark.slice(1))
    else if (first === '<') this.pieces.push(mark.slice(1, -1))
    else this.pieces.push(first === '&' ? decodeEntity(mark) : mark)
  }

  private code(ticks: string): void {
    const runs = /`+/g
    let close = this.unclosedCode.has(ticks) ? null : this.match(runs)
    while (close && close[0] !== ticks) close = runs.exec(this.source)
    if (!close) {
      this.unclosedCode.add(ticks)
      this.pieces.push(ticks)
      return
    }
    const code = this.source.slice(this.at, close.index)
    const padded = /^\s/.test(code) && /\s/.test(code.slice(-1)) && code.trim() !== ''
    this.pieces.push(padded ? code.slice(1, -1) : code)
    this.at = close.index + ticks.length
  }

  private emphasis(run: string): void {
    const before = this.source.charAt(this.at - run.length - 1)
    const { canOpen, canClose } = flanking(run, before, this.source.charAt(this.at))
    const floor = Math.max(0, this.openers.length - OPENERS_TRIED)
    let left = run
    for (let index = this.openers.length - 1; canClose && left !== '' && index >= floor; index--) {
      const opener = this.openers[index]
      const open = opener && this.pieces[opener.piece]
      if (!open?.startsWith(run.charAt(0)) || !opener || !pairs(opener, run, canOpen)) continue
      const used = Math.min(open.length, left.length)
      this.pieces[opener.piece] = open.slice(used)
      left = left.slice(used)
      this.openers.length = used < open.length ? index + 1 : index
    }
    const piece = this.pieces.push(left) - 1
    if (canOpen && left !== '') this.openers.push({ piece, size: run.length, canClose })
  }

  private closeBracket(): void {
    const bracket = this.brackets.pop()
    if (!bracket || !this.takeTarget(bracket.labelStart)) {
      this.pieces.push(']')
      return
    }
    this.pieces[bracket.piece] = ''
    this.openers.length = Math.min(this.openers.length, bracket.openers)
  }

  private takeTarget(labelStart: number): boolean {
    const inline = this.match(TARGET)
    if (inline) {
      const target = inline[1] ?? inline[2] ?? ''
      // A link that shows its own target has it in the text already.
      if (target !== this.source.slice(labelStart, this.at - 1)) this.links.targets.push(target)
      this.at += inline[0].length
      return true
    }
    if (this.links.labels.size === 0) return false
    const reference = this.match(REFERENCE)
    const label =
      reference && reference[0] !== '[]' ? reference[0].slice(1, -1) : this.source.slice(labelStart, this.at - 1)
    if (!this.links.labels.has(label.toLowerCase())) return false
    this.at += reference?.[0].length ?? 0
    return true
  }
}

/** Tildes pair by equal length; the rest by CommonMark's rule of three, which keeps `*a**b*` apart. */
function pairs(opener: Opener, run: string, runCanOpen: boolean): boolean {
  if (run.startsWith('~')) return opener.size === run.length
  return !((opener.canClose || runCanOpen) && run.length % 3 !== 0 && (opener.size + run.length) % 3 === 0)
}

/** The visible text of inline Markdown. The targets of its links are added to `links`. */
export function inlineText(source: string, links: Links): string {
  return new InlineReader(source, links).read()
}
