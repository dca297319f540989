import { join } from 'node:path'

/** The checkout. */
export const ROOT: string = join(import.meta.dirname, '..')

/** The ignored folder that holds everything the scripts download or keep between runs. */
export const DEV_DIR: string = join(ROOT, '.dev')
