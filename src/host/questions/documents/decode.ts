const SAMPLE_BYTES = 4_096
/** Text may have this share of stray zero bytes, as some exports leave. */
const STRAY_SHARE = 0.04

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

/** Common Chinese characters have two high bytes in GBK, while an accented letter of Western text stands alone. */
function looksLikeGbk(bytes: Uint8Array): boolean {
  const isHigh = (at: number): boolean => (bytes[at] ?? 0) >= 0x80
  let balance = 0
  for (let at = 0; at < bytes.length; at++) if (isHigh(at)) balance += isHigh(at - 1) || isHigh(at + 1) ? 1 : -1
  return balance > 0
}

function decodeBytes(bytes: Uint8Array): string | undefined {
  const lenient = new TextDecoder().decode(bytes)
  const damaged = lenient.match(/\uFFFD/g)?.length ?? 0
  // UTF-8 with a few bad bytes, as a file that was cut short has, is still UTF-8.
  if (damaged * 10 <= (lenient.match(/[^\0-\x7F]/g)?.length ?? 0)) return lenient
  return decodeAs(looksLikeGbk(bytes) ? 'gb18030' : 'windows-1252', bytes)
}

/** Reads UTF-8, UTF-16, GBK or Windows-1252, with or without a byte order mark. Undefined for what is none of them. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const order = utf16Order(bytes)
  const text = order ? decodeAs(order, bytes) : decodeBytes(bytes)
  // eslint-disable-next-line no-control-regex -- these characters are what tells binary data from text
  const strays = text?.match(/[\0-\x06]/g)?.length ?? 0
  return strays > STRAY_SHARE * (text?.length ?? 0) ? undefined : text
}
