import * as fc from 'fast-check'
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { constants, zstdCompressSync } from 'node:zlib'
import { afterAll, describe, expect, it, vi } from 'vitest'
import { decodeFrame, framesOf } from '../../src/host/dsh/logs/frames.ts'
import { readLogFile } from '../../src/host/dsh/logs/log-file.ts'
import { LogFolder } from '../../src/host/dsh/logs/log-folder.ts'

// Tests may run as root, whom no permission stops.
vi.mock('node:fs/promises', async (original) => {
  const fs = await original<typeof import('node:fs/promises')>()
  const refuse = () => Promise.reject(Object.assign(new Error('permission denied'), { code: 'EACCES' }))
  return {
    ...fs,
    readdir: (path: string, options: never) => (path.includes('--locked--') ? refuse() : fs.readdir(path, options)),
  }
})

const root = mkdtempSync(join(tmpdir(), 'dsh-seek-logs-'))
afterAll(() => rmSync(root, { recursive: true }))

const HEADER = { type: 'session', version: 0, id: 'one', createdAt: 1, cwd: '/work' }
const event = (seq: number, data: unknown = {}) => ({ type: 'user/message', seq, time: seq, data })
const jsonLines = (...rows: unknown[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join('')
const compress = (text: string | Uint8Array, checksum = 1) =>
  zstdCompressSync(text, { params: { [constants.ZSTD_c_checksumFlag]: checksum } })
const frame = (...rows: unknown[]) => compress(jsonLines(...rows))
const FRAMES = [frame(HEADER), frame(event(0)), frame(event(1)), frame(event(2))]

/** A log that was last written long ago. */
function write(bytes: Buffer | string, name = 'session.jsonl.zstd'): string {
  const path = join(root, name)
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, bytes)
  utimesSync(path, 1_000, 1_000)
  return path
}

async function read(path: string) {
  const { events, damage } = await readLogFile(path)
  return { seqs: events.map(({ seq }) => seq), damage }
}

describe('frames', () => {
  it('are told apart whatever their size and content, the magic number included', async () => {
    const content = fc.oneof(
      fc.uint8Array({ maxLength: 2_000, size: 'max' }).map((bytes) => Buffer.concat([bytes, FRAMES[0]!, bytes])),
      fc.nat(400_000).map((length) => Buffer.alloc(length, 'a')),
    )
    const batches = fc.array(fc.tuple(content, fc.nat(1)), { maxLength: 5 })
    const property = fc.asyncProperty(batches, async (written) => {
      const frames = [...framesOf(Buffer.concat(written.map(([bytes, checksum]) => compress(bytes, checksum))))]
      expect(frames.map(({ state }) => state)).toEqual(written.map(() => 'whole'))
      for (const [index, [bytes]] of written.entries())
        expect(bytes.equals((await decodeFrame(frames[index]!))!)).toBe(true)
    })
    await fc.assert(property, { seed: 1, numRuns: 60 })
  })
})

describe('a log file', () => {
  const whole = Buffer.concat(FRAMES)
  const startOf = (index: number) => Buffer.concat(FRAMES.slice(0, index)).length

  it('is known to be cut at any byte of its last frame, and keeps what came before', async () => {
    for (let end = startOf(3) + 1; end < whole.length; end++) {
      const { seqs, damage } = await read(write(whole.subarray(0, end)))
      expect(seqs.slice(0, 2)).toEqual([0, 1])
      expect(damage).toContain('cut short')
    }
  })

  it('keeps the whole blocks of a frame that is cut', async () => {
    const large = frame(
      event(0),
      event(
        1,
        Array.from({ length: 60_000 }, (_, index) => index),
      ),
    )
    const path = write(Buffer.concat([FRAMES[0]!, large.subarray(0, -100)]))
    expect(await read(path)).toEqual({ seqs: [0], damage: expect.stringContaining('cut short') })
  })

  it('loses at most one frame to any spoilt byte, and never in silence', async () => {
    for (let at = startOf(2); at < startOf(3); at++) {
      const spoilt = Buffer.from(whole)
      spoilt[at]! ^= 0xff
      const { seqs, damage } = await read(write(spoilt))
      expect(seqs.filter((seq) => seq !== 1)).toEqual([0, 2])
      expect(seqs.includes(1) || damage !== undefined).toBe(true)
    }
  })

  it('is not called damaged while a frame is being written', async () => {
    const path = write(whole.subarray(0, -10))
    appendFileSync(path, whole.subarray(-10, -8))
    // With the clock held, only the rest of the frame can end the wait.
    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now())
    const reading = read(path)
    await vi.waitUntil(() => clock.mock.calls.length > 1)
    appendFileSync(path, whole.subarray(-8))
    expect((await reading.finally(() => clock.mockRestore())).damage).toBeUndefined()
  })

  it('passes over streamed chunks and events that it does not know', async () => {
    const rows = [{ type: 'text-chunks', seq0: 0, data: {} }, { ...event(5), type: 'plugin/new' }, event(6)]
    expect(await read(write(Buffer.concat([frame(HEADER), frame(...rows)])))).toEqual({
      seqs: [5, 6],
      damage: undefined,
    })
  })

  it.each([['{"type":'], ['null'], [JSON.stringify(event(0))]])('skips the line %s, and says so', async (line) => {
    const path = write(`${jsonLines(HEADER, event(0))}${line}\n${jsonLines(event(1))}`, 'session.jsonl')
    expect(await read(path)).toEqual({ seqs: [0, 1], damage: expect.stringContaining('damaged') })
  })

  it('can be uncompressed, and cut', async () => {
    const path = write(jsonLines(HEADER, event(0), event(1)).slice(0, -5), 'session.jsonl')
    expect(await read(path)).toEqual({ seqs: [0], damage: expect.stringContaining('cut short') })
  })

  it.each([
    ['empty', Buffer.alloc(0)],
    ['without a header', FRAMES[1]!],
    ['cut in its header', FRAMES[0]!.subarray(0, 20)],
  ])('is refused when %s', async (_, bytes) => {
    await expect(readLogFile(write(bytes))).rejects.toThrow('header')
  })
})

describe('the folder of logs', () => {
  it('finds the newest format that DSH reads, under an escaped id, with or without a listing', async () => {
    const folder = 'sessions/--work--/a~002F~4F1A'
    const [first, third] = ['session.jsonl.zstd', 'session.v3.jsonl.zstd', 'session.v4.jsonl.zstd.1f.tmp'].map((name) =>
      write(FRAMES[0]!, `${folder}/${name}`),
    )
    mkdirSync(join(root, 'sessions/--work--/no-log'))

    expect((await new LogFolder(join(root, 'sessions'), 0).find('a/会'))!.path).toBe(first)
    expect(await new LogFolder(join(root, 'sessions'), Infinity).list()).toMatchObject([
      { id: 'a/会', cwd: '/work', file: { path: third, modifiedAt: 1_000_000 } },
    ])
  })

  it('names a workspace that it cannot open, and still finds the others', async () => {
    for (const workspace of ['--locked--', '--open--']) write(FRAMES[0]!, `mixed/${workspace}/one/session.jsonl.zstd`)
    const folder = new LogFolder(join(root, 'mixed'), 0)

    expect(await folder.find('one')).toBeDefined()
    expect((await folder.list()).map(({ id }) => id).sort()).toEqual(['--locked--', 'one'])
    await expect(folder.find('--locked--')).rejects.toThrow('permission denied')
  })

  it('is empty before the first session', async () => {
    expect(await new LogFolder(join(root, 'missing'), 0).list()).toEqual([])
  })
})
