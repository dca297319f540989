/**
 * - `damaged`: the file holds something other than what was written.
 * - `newer`: a later release wrote it.
 * - `unusable`: the disk or the runtime will not have it.
 * - `interrupted`: a worker died, or someone replaced the file. Opening it again may be all that it takes.
 */
export type FaultKind = 'damaged' | 'newer' | 'unusable' | 'interrupted'

/** The index, not the request, is at fault. The message is for the user. */
export class IndexFault extends Error {
  override readonly name = 'IndexFault'
  readonly kind: FaultKind

  constructor(kind: FaultKind, message: string) {
    super(message)
    this.kind = kind
  }
}

export const SQLITE = { error: 1, busy: 5, readOnly: 8, corrupt: 11, full: 13, constraint: 19, notADatabase: 26 }

// Our statements are fixed, so a plain error means that a table is missing.
const DAMAGE_CODES = [SQLITE.error, SQLITE.corrupt, SQLITE.constraint, SQLITE.notADatabase]

/** The primary result code of an error from SQLite. */
export function sqliteCode(error: unknown): number | undefined {
  return error instanceof Error && 'errcode' in error ? Number(error.errcode) & 0xff : undefined
}

/** Gives undefined for an error that comes from neither SQLite nor the file system. */
export function asFault(error: unknown): IndexFault | undefined {
  if (error instanceof IndexFault) return error
  const code = sqliteCode(error)
  if (!(error instanceof Error) || (code === undefined && !('syscall' in error))) return undefined
  if (code !== undefined && DAMAGE_CODES.includes(code)) return damaged(error.message)
  return new IndexFault('unusable', `the index cannot be stored (${error.message})`)
}

export function damaged(detail: string): IndexFault {
  return new IndexFault('damaged', `the index was damaged (${detail})`)
}
