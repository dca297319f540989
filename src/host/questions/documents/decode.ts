const SAMPLE_BYTES = 4_096
/** Text may have this share of stray zero bytes, as some exports leave. */
const STRAY_SHARE = 0.04
/** A common character or sign of GBK outweighs this many rare ones, of which traditional Chinese has plenty. */
const COMMON_CHARACTER = 2
/** The share of a Big5 text's characters that are, at the least, among its signs and its 5,401 common ones. */
const COMMON_IN_BIG5 = 0.9

function decodeAs(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes)
  } catch {
    return undefined
  }
}

/** By its byte order mark, or by the zero byte that UTF-16 gives every space, digit and line break. */
function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'
  const zeros = [0, 1].map(
    (side) => bytes.subarray(0, SAMPLE_BYTES).filter((byte, at) => byte === 0 && at % 2 === side).length,
  )
  const [even = 0, odd = 0] = zeros
  if (Math.abs(odd - even) <= STRAY_SHARE * Math.min(bytes.length, SAMPLE_BYTES)) return undefined
  return odd > even ? 'utf-16le' : 'utf-16be'
}

interface DoubleByte {
  readonly lead: number
  readonly trail: number
  readonly followsAnother: boolean
}

/** The characters outside ASCII, if the encoding gives each of them two bytes. */
function* doubleBytesOf(bytes: Uint8Array): Generator<DoubleByte> {
  for (let at = 0, end = -1; at < bytes.length; at++) {
    const lead = bytes[at] ?? 0
    if (lead < 0x80) continue
    yield { lead, trail: bytes[at + 1] ?? 0, followsAnother: at === end }
    end = ++at + 1
  }
}

/** Two accented letters side by side, as in "Größe", are valid GBK too, but nearly always a rare character. */
function looksLikeGbk(bytes: Uint8Array): boolean {
  let balance = 0
  for (const { lead, trail } of doubleBytesOf(bytes)) {
    const isCommon = trail >= 0xa1 && ((lead >= 0xa1 && lead <= 0xa9) || (lead >= 0xb0 && lead <= 0xd7))
    balance += isCommon ? COMMON_CHARACTER : -1
  }
  return balance >= 0
}

/** Unlike GBK's, its common characters often end in an ASCII byte. So do "°C" and "¿Q", but those stand alone. */
function looksLikeBig5(bytes: Uint8Array): boolean {
  let [all, common, endsInAscii] = [0, 0, false]
  for (const { lead, trail, followsAnother } of doubleBytesOf(bytes)) {
    // Lines of a box, which were added to Big5 among its rare characters.
    if (lead === 0xf9 && trail >= 0xdd) continue
    all++
    if (lead < 0xa1 || lead > 0xc6 || trail < 0x40 || (trail >= 0x7f && trail < 0xa1)) continue
    common++
    endsInAscii ||= followsAnother && trail < 0x7f
  }
  return endsInAscii && common >= COMMON_IN_BIG5 * all
}

/** Allows a few bad bytes, as a file that was cut short has. */
function decodeMostly(encoding: string, bytes: Uint8Array): string | undefined {
  const text = new TextDecoder(encoding).decode(bytes)
  const damaged = text.match(/\uFFFD/g)?.length ?? 0
  return damaged * 10 <= (text.match(/[^\0-\x7F]/g)?.length ?? 0) ? text : undefined
}

function decodeBytes(bytes: Uint8Array): string {
  return (
    decodeMostly('utf-8', bytes) ??
    (looksLikeBig5(bytes) ? decodeMostly('big5', bytes) : undefined) ??
    (looksLikeGbk(bytes) ? decodeMostly('gb18030', bytes) : undefined) ??
    // Except as a stream, some versions of Node read this as Latin-1, which has no euro sign or curly quotes.
    new TextDecoder('windows-1252').decode(bytes, { stream: true })
  )
}

/** Reads UTF-8, UTF-16, GBK, Big5 or Windows-1252, with or without a byte order mark. Undefined for any other data. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const order = utf16Order(bytes)
  const text = order ? decodeAs(order, bytes) : decodeBytes(bytes)
  // eslint-disable-next-line no-control-regex -- these characters are what tells binary data from text
  const strays = text?.match(/[\0-\x06]/g)?.length ?? 0
  return strays > STRAY_SHARE * (text?.length ?? 0) ? undefined : text
}
