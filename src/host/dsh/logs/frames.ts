// A compressed log is a row of Zstandard frames (RFC 8878), one for each batch of lines. Node decodes one frame at a
// time and does not say whether it was whole, so the frames are told apart here.
import { promisify } from 'node:util'
import { constants, zstdDecompress, zstdDecompressSync } from 'node:zlib'

export interface Frame {
  readonly bytes: Buffer
  /** `cut`: the file ends inside it. `ruined`: these bytes are no frame. */
  readonly state: 'whole' | 'cut' | 'ruined'
}

const MAGIC = Buffer.from([0x28, 0xb5, 0x2f, 0xfd])
const BLOCK_HEADER_BYTES = 3
const CHECKSUM_BYTES = 4
const RUN_LENGTH_BLOCK = 1
/** Most frames are a few lines, and decoding one costs less than handing it to another thread. */
const LARGE_FRAME_BYTES = 64 * 1024

const decompress = promisify(zstdDecompress)

/** Where the frame at `start` ends by its own headers. That may be past the end of the file. */
function declaredEnd(file: Buffer, start: number): number {
  const descriptor = file[start + MAGIC.length] ?? 0
  const isSingleSegment = (descriptor & 0x20) !== 0
  const windowBytes = isSingleSegment ? 0 : 1
  const dictionaryBytes = (1 << (descriptor & 0x03)) >> 1
  const sizeBytes = descriptor >> 6 === 0 ? Number(isSingleSegment) : 1 << (descriptor >> 6)

  let at = start + MAGIC.length + 1 + windowBytes + dictionaryBytes + sizeBytes
  for (let isLast = false; !isLast;) {
    if (at + BLOCK_HEADER_BYTES > file.length) return Infinity
    const header = file.readUIntLE(at, BLOCK_HEADER_BYTES)
    isLast = (header & 1) === 1
    at += BLOCK_HEADER_BYTES + (((header >> 1) & 0x03) === RUN_LENGTH_BLOCK ? 1 : header >> 3)
  }
  return at + (descriptor & 0x04 ? CHECKSUM_BYTES : 0)
}

/** Also at the end of the file, and where it ends inside the magic number. */
function startsFrame(file: Buffer, at: number): boolean {
  return at <= file.length && MAGIC.every((byte, index) => (file[at + index] ?? byte) === byte)
}

/** After damage it goes on from the next magic number, so that one bad frame hides no other. */
export function* framesOf(file: Buffer): Generator<Frame, void> {
  for (let start = 0, end; start < file.length; start = end) {
    const isFrame = startsFrame(file, start)
    end = isFrame ? declaredEnd(file, start) : Infinity
    let state: Frame['state'] = 'whole'
    if (!startsFrame(file, end)) {
      const next = file.indexOf(MAGIC, start + 1)
      const limit = next === -1 ? file.length : next
      if (end > limit) state = isFrame && next === -1 ? 'cut' : 'ruined'
      end = Math.min(end, limit)
    }
    yield { bytes: file.subarray(start, end), state }
  }
}

/** Of a frame that is not whole, the blocks that are. Undefined when it does not decode or fails its checksum. */
export async function decodeFrame({ bytes, state }: Frame): Promise<Buffer | undefined> {
  const options = state === 'whole' ? {} : { finishFlush: constants.ZSTD_e_flush }
  try {
    if (bytes.length < LARGE_FRAME_BYTES) return zstdDecompressSync(bytes, options)
    return await decompress(bytes, { ...options, chunkSize: 4 * LARGE_FRAME_BYTES })
  } catch {
    return undefined
  }
}
