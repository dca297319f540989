import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { Ledger } from '../../src/host/index/ledger.ts'

const ENTRY = { id: 's', revision: '1', cwd: '/listed' }
const STORED = { revision: '1', folders: ['/listed', '/moved'] }

/** A ledger whose one session is stored and up to date. */
function upToDate() {
  let excluded
  const ledger = new Ledger((folders = []) => folders.includes(excluded))
  ledger.noteStored([['s', STORED]])
  ledger.noteListing([ENTRY])
  const exclude = (folder) => ((excluded = folder), ledger.reviewAll())
  return { ledger, exclude, pending: () => [...ledger.pending({}, performance.now())] }
}

describe('a removal that is under way when its reason passes', () => {
  it.each([
    ['its workspace was excluded', ({ exclude }) => exclude('/listed')],
    ['the workspace that it moved to was excluded', ({ exclude }) => exclude('/moved')],
    ['its log was not listed', ({ ledger }) => ledger.noteListing([])],
  ])('keeps the session pending until it is stored again: %s', (_, giveReason) => {
    const state = upToDate()
    const { ledger, exclude, pending } = state
    expect(pending()).toEqual([])
    giveReason(state)
    const removal = ledger.take(0)
    exclude(undefined)
    ledger.noteListing([ENTRY])
    expect(pending()).toEqual(['s'])

    // The news of an earlier write may come only now.
    ledger.noteStored([['s', STORED]])
    expect(pending()).toEqual(['s'])

    ledger.noteStored([['s']])
    ledger.finish(removal, removal.entry ? { folders: STORED.folders } : {})
    expect(pending()).toEqual(['s'])

    const restoring = ledger.take(0)
    ledger.noteStored([['s', STORED]])
    expect(pending()).toEqual([])
    ledger.finish(restoring, { folders: STORED.folders, transcript: { fragments: [] } })
    expect(pending()).toEqual([])
  })
})

describe('a log that goes while it is read', () => {
  function whileReading() {
    const ledger = new Ledger(() => false)
    ledger.noteListing([ENTRY])
    return { ledger, job: ledger.take(0) }
  }

  it('is pending until its text has been taken out again', () => {
    const { ledger, job } = whileReading()
    const pending = () => [...ledger.pending({}, performance.now())]
    ledger.noteListing([])
    expect(pending()).toEqual(['s'])
    ledger.noteStored([['s', STORED]])
    ledger.finish(job, { folders: STORED.folders, transcript: { fragments: [] } })
    ledger.noteListing([])
    const removal = ledger.take(0)
    expect(pending()).toEqual(['s'])
    ledger.noteStored([['s']])
    ledger.finish(removal, {})
    expect(pending()).toEqual([])
  })

  it('is read once it is listed again', () => {
    const { ledger, job } = whileReading()
    ledger.noteListing([])
    ledger.finish(job, {})
    expect(ledger.take(0)).toBeUndefined()
    ledger.noteListing([ENTRY])
    expect(ledger.take(0)?.id).toBe('s')
  })

  it('is tried again later if every listing has it', () => {
    vi.useFakeTimers({ toFake: ['performance'] })
    onTestFinished(() => vi.useRealTimers())
    const { ledger, job } = whileReading()
    ledger.finish(job, {})
    ledger.noteListing([ENTRY])
    expect(ledger.take(0)).toBeUndefined()
    vi.advanceTimersByTime(61_000)
    ledger.noteListing([ENTRY])
    expect(ledger.take(0)?.id).toBe('s')
  })
})
