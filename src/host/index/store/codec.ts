// Values to bytes and back. Everything stored has a checksum, so damage is noticed and never becomes a wrong answer.
import { constants, crc32, zstdCompressSync, zstdDecompressSync } from 'node:zlib'
import { damaged } from '../fault.ts'
import type { SegmentHead } from '../segment/layout.ts'

const USUAL_RATIO = 6
const COMPRESSION = { [constants.ZSTD_c_checksumFlag]: 1, [constants.ZSTD_c_compressionLevel]: 6 }

/** Told the size, zstd sets up tables that fit it, which for a small value is most of the work. */
function compress(data: Uint8Array): Uint8Array {
  return zstdCompressSync(data, { params: COMPRESSION, pledgedSrcSize: data.length })
}

/** Output that fits in one chunk is not copied together afterwards. */
function decompress(data: Uint8Array): Buffer {
  try {
    return zstdDecompressSync(data, { chunkSize: Math.max(constants.Z_MIN_CHUNK, USUAL_RATIO * data.length) })
  } catch {
    throw damaged('a compressed value does not decode')
  }
}

export function encodeJson(value: unknown): Uint8Array {
  return compress(Buffer.from(JSON.stringify(value)))
}

export function decodeJson<Value>(data: Uint8Array): Value {
  const json = decompress(data).toString()
  try {
    return JSON.parse(json) as Value
  } catch {
    throw damaged('a compressed value is cut short')
  }
}

export function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength)
}

export function checksumOf(data: string | Uint8Array): number {
  return crc32(data)
}

export function verified<Data extends string | Uint8Array>(data: Data, checksum: number): Data {
  if (data === null || checksumOf(data) !== checksum) throw damaged('a checksum does not match')
  return data
}

/** The columns of a segment's head, in stored order. Each follows its size in bytes, as 32 bits. */
const HEAD_COLUMNS = {
  partIds: Float64Array,
  partSessions: Int32Array,
  partEntries: Int32Array,
  kinds: Uint8Array,
  seqs: Float64Array,
  times: Float64Array,
  lengths: Int32Array,
  spaces: Int32Array,
  terms: Uint8Array,
  counts: Int32Array,
  letters: Int32Array,
} satisfies { [Name in keyof SegmentHead]: new (buffer: ArrayBuffer) => SegmentHead[Name] }

export function encodeHead(head: SegmentHead): Uint8Array {
  const columns = Object.keys(HEAD_COLUMNS).map((name) => head[name as keyof SegmentHead])
  const sized = columns.flatMap((column) => [Uint32Array.of(column.byteLength), column])
  return compress(Buffer.concat(sized.map(bytesOf)))
}

export function decodeHead(data: Uint8Array): SegmentHead {
  const bytes = decompress(data)
  let end = 0
  const columns = Object.entries(HEAD_COLUMNS).map(([name, Column]) => {
    const start = end + Uint32Array.BYTES_PER_ELEMENT
    end = start > bytes.length ? Infinity : start + bytes.readUInt32LE(end)
    if (end > bytes.length) throw damaged('a compressed value is cut short')
    return [name, new Column(new Uint8Array(bytes.subarray(start, end)).buffer)]
  })
  return Object.fromEntries(columns) as SegmentHead
}
