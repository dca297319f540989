import { hash } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

/** One blue pixel. */
const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGPwzf4HAAK/Abf3I0ttAAAAAElFTkSuQmCC',
  'base64',
)
const DIGEST = hash('sha256', PNG)

/** How a session log refers to the image. */
export const SAMPLE_IMAGE = {
  attachmentId: `sha256:${DIGEST}`,
  mediaType: 'image/png',
  bytes: PNG.length,
  width: 1,
  height: 1,
} as const

/** Puts the image in DSH's attachment store, from which the page loads it. */
export function storeSampleImage(dshHome: string): void {
  const dir = join(dshHome, 'attachments', 'v1', 'objects', DIGEST.slice(0, 2))
  mkdirSync(dir, { recursive: true })
  writeFileSync(join(dir, DIGEST), PNG)
}
