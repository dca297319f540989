// A line of PostgreSQL's password file is `host:port:database:user:password`. Nothing in it names the password, and a
// cache key or a line of grep may have five fields too.
import { isValue } from './values.ts'

const NAME = String.raw`(?!\d{1,63}:)(?:[\w.@*$\{\}-]|\\:){1,63}`
/** A quote is part of it only where more follows. */
const PASSWORD = String.raw`(?:[^\s"'\x60\u0250-\uFFFF]|["'\x60](?=[\w!#$%&*+=?@^~-])){1,500}`

/** From the colon after the host, since a search for a colon is quick. */
export const PGPASS_ENTRY = new RegExp(String.raw`:(\d{2,5}|\*):(${NAME}):${NAME}:(${PASSWORD})`, 'g')

const REACH = 300
/** The default and its neighbours, as in 5433 and 15432, and those of the usual poolers. */
const USUAL_PORT = /^(?:\d?[56]43\d|6543)$/
const HOST = /(?:^|[\s"'`=>→|\u0250-\uFFFF]|\\n)([\w.*-]{1,253})$/
const ADDRESS = /^(?:localhost|\*|[\w-]+(?:\.[\w-]+)+)$/

/** It takes a sign of a database: its port, an address with a port that is seldom a line's number, or the file's name. */
export function isPgpassEntry(secret: string, match: RegExpExecArray): boolean {
  const { input, index, 0: entry, 1: port = '', 2: database } = match
  const start = Math.max(0, index - REACH)
  const host = HOST.exec(input.slice(start, index))?.[1]
  const isServer = host !== undefined && (port === '*' || port.length >= 4) && (ADDRESS.test(host) || database === '*')
  const namesFile = /pgpass(?!word)/i.test(input.slice(start, index + entry.length + REACH))
  return isValue(secret) && (USUAL_PORT.test(port) || isServer || namesFile)
}
