// Reads a JSONL session log from disk. DSH's own reader says nothing of a cut log, gives up on all of a log for one
// bad frame or unknown event, and holds the event loop for half a second at a time.
import { open, readFile, stat } from 'node:fs/promises'
import { setTimeout } from 'node:timers/promises'
import { isSliceOver, nextSlice } from '../../pace.ts'
import { isEvent, type SessionEvent, type SessionHeader, type SessionLog } from '../events/event.ts'
import { fieldsOf } from '../values.ts'
import { decodeFrame, framesOf, type Frame } from './frames.ts'

const CUT = 'the log is cut short, and its end is lost'
const RUINED = 'part of the log is damaged, and was skipped'
const NO_HEADER = 'the header of the log is damaged'

const NEWLINE = 0x0a
const HEADER_BYTES = 16 * 1024
/** A write in progress looks like a cut. It is one only once the file has been still for this long. */
const SETTLE_MS = 1_000
const POLL_MS = 25
/** Most of a format 0 log is the stream of each reply, which the reply's own event repeats. */
const STREAM_ROW = /^\{"type":"(?:assistant\/chunk|(?:text|reasoning|tool-call)-chunks)"/
const STREAM_ROW_PREFIX_BYTES = 32

function isCompressed(path: string): boolean {
  return path.endsWith('.zstd')
}

function batchesOf(path: string, file: Buffer): Iterable<Frame> {
  if (isCompressed(path)) return framesOf(file)
  return [{ bytes: file, state: file.at(-1) === NEWLINE ? 'whole' : 'cut' }]
}

async function textOf(path: string, batch: Frame): Promise<Buffer | undefined> {
  return isCompressed(path) ? decodeFrame(batch) : batch.bytes
}

function* linesOf(text: Buffer): Generator<Buffer, void> {
  for (let start = 0, end; start < text.length; start = end + 1) {
    end = text.indexOf(NEWLINE, start)
    if (end === -1) end = text.length
    if (end > start) yield text.subarray(start, end)
  }
}

function parseLine(line: Buffer): unknown {
  try {
    return JSON.parse(line.toString())
  } catch {
    return undefined
  }
}

function isHeader(value: unknown): value is SessionHeader {
  const { type, id, createdAt, cwd = '' } = fieldsOf(value)
  return type === 'session' && typeof id === 'string' && Number.isFinite(createdAt) && typeof cwd === 'string'
}

async function headerOf(path: string, file: Buffer): Promise<SessionHeader | undefined> {
  const [batch] = batchesOf(path, file)
  const text = batch && (await textOf(path, batch))
  const [line] = text ? linesOf(text) : []
  const header = line && parseLine(line)
  return isHeader(header) ? header : undefined
}

/** Reads only the start of the file. Undefined when it holds no header. */
export async function readHeader(path: string): Promise<SessionHeader | undefined> {
  const file = await open(path, 'r')
  try {
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(HEADER_BYTES), 0, HEADER_BYTES, 0)
    return await headerOf(path, buffer.subarray(0, bytesRead))
  } finally {
    await file.close()
  }
}

/** All that can be read of a log. Rejects without a header: the workspace is then unknown, and may be excluded. */
export async function readLogFile(path: string, signal?: AbortSignal): Promise<SessionLog> {
  const file = await readFile(path, { signal })
  const header = await headerOf(path, file)
  if (!header) throw new Error(NO_HEADER)

  const events: SessionEvent[] = []
  let isRuined = false
  let isCut = false
  for (const batch of batchesOf(path, file)) {
    const text = await textOf(path, batch)
    let isSound = text !== undefined && batch.state === 'whole'
    for (const line of text ? linesOf(text) : []) {
      while (isSliceOver()) await nextSlice(signal)
      if (STREAM_ROW.test(line.toString('latin1', 0, STREAM_ROW_PREFIX_BYTES))) continue
      const row = parseLine(line)
      // A fragment is named by its seq, so one that does not advance cannot be told from an earlier one.
      if (isEvent(row) && row.seq > (events.at(-1)?.seq ?? -1)) events.push(row)
      else isSound &&= isHeader(row)
    }
    if (batch.state === 'cut') isCut = true
    else if (!isSound) isRuined = true
  }

  if (isRuined) return { header, events, damage: RUINED }
  return { header, events, damage: isCut ? await cutUnlessGrowing(path, file.length, signal) : undefined }
}

/** For a log that DSH reads for us: it drops a cut end without a word. */
export async function damageAtEnd(path: string, signal?: AbortSignal): Promise<string | undefined> {
  const file = await readFile(path, { signal })
  const isCut = [...batchesOf(path, file)].at(-1)?.state === 'cut'
  return isCut ? cutUnlessGrowing(path, file.length, signal) : undefined
}

/** A log that grows gets a new revision, and so is read again. */
async function cutUnlessGrowing(path: string, sizeRead: number, signal?: AbortSignal): Promise<string | undefined> {
  const deadline = Date.now() + SETTLE_MS
  for (;;) {
    const { size, mtimeMs } = await stat(path)
    if (size !== sizeRead) return undefined
    if (Date.now() >= Math.min(mtimeMs + SETTLE_MS, deadline)) return CUT
    await setTimeout(POLL_MS, undefined, { signal })
  }
}
