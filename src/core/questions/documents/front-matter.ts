// The YAML or TOML fields at the top of a Markdown file.
const MARK = /^(?:---|\+\+\+)\s*$/
const FIELD = /^[\p{L}\w-]+ ?[:=]/u
const TITLE = /^title ?[:=]/i
const QUOTED = /^"((?:\\.|[^"\\])*)"|^'((?:''|[^'])*)'/

export interface FrontMatter {
  /** The index of the line that closes it. */
  readonly end: number
  readonly title: string
  /** The index of the title's line. */
  readonly titleAt: number
}

/** A long value goes on in the indented lines below. */
function titleIn([first = '', ...rest]: readonly string[]): string {
  const end = rest.findIndex((line) => !/^\s/.test(line))
  const lines = [first.replace(TITLE, '').replace(/^\s*[>|][+-]?\s*$/, ''), ...rest.slice(0, end)]
  const value = lines
    .map((line) => line.trim())
    .join(' ')
    .trim()
  const [, double, single] = QUOTED.exec(value) ?? []
  return double?.replace(/\\(["\\])/g, '$1') ?? single?.replaceAll("''", "'") ?? value.replace(/ #.*/, '')
}

export function frontMatterOf(raws: readonly string[]): FrontMatter | undefined {
  if (!MARK.test(raws[0] ?? '')) return undefined
  const end = raws.findIndex((raw, at) => at > 0 && MARK.test(raw))
  const fields = raws.slice(0, end + 1)
  // A page may also open with a rule.
  if (!FIELD.test(fields.slice(1).find((raw) => /^[^#\s]/.test(raw)) ?? '')) return undefined
  const titleAt = fields.findIndex((raw) => TITLE.test(raw))
  return { end, title: titleAt < 0 ? '' : titleIn(fields.slice(titleAt)), titleAt }
}
