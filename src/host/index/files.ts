import { chmodSync, existsSync, mkdirSync, rmSync, statfsSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

/** One particular file. Another host, or the user, may put a different one at its path. */
export interface IndexFile {
  readonly path: string
  readonly inode: bigint | undefined
}

export function indexPath(dataDirectory: string): string {
  return join(dataDirectory, 'index.sqlite')
}

/** The database last, so that a new one never meets the log of the old. */
function filesOf(path: string): string[] {
  return [`${path}-wal`, `${path}-shm`, `${path}-journal`, path]
}

function inodeOf(path: string): bigint | undefined {
  return statSync(path, { bigint: true, throwIfNoEntry: false })?.ino
}

/** Makes sure that the file exists and is private. SQLite gives the files beside it the same mode. */
export function claimFile(path: string): IndexFile {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  if ((statSync(dirname(path)).mode & 0o077) !== 0) chmodSync(dirname(path), 0o700)
  // Closing any descriptor of a database drops this process's locks on it, so an existing one is never opened here.
  if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: 0o600 })
  return { path, inode: inodeOf(path) }
}

export function isInPlace({ path, inode }: IndexFile): boolean {
  return inodeOf(path) === inode
}

/** Leaves alone a file that has already been replaced. */
export function removeFile(file: IndexFile): void {
  if (isInPlace(file)) for (const path of filesOf(file.path)) rmSync(path, { force: true })
}

/** Infinite where the file system does not say. */
export function freeBytes({ path }: IndexFile): number {
  const { blocks, bavail, bsize } = statfsSync(dirname(path))
  return blocks > 0 ? bavail * bsize : Infinity
}

export function bytesOnDisk(path: string): number {
  return filesOf(path).reduce((sum, file) => sum + (existsSync(file) ? statSync(file).size : 0), 0)
}
