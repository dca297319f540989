// A line of PostgreSQL's password file is `host:port:database:user:password`. Nothing in it names the password, and a
// cache key or a line of grep may have five fields too.
import { isValue, looksLikePassword } from './values.ts'

const NAME = String.raw`(?!\d{1,63}:)(?:[\w.@*$\{\}-]|\\:){1,63}`
/** A quote is part of it only where more follows. */
const PASSWORD = String.raw`(?:[^\s"'\x60\u0250-\uFFFF]|["'\x60](?=[\w!#$%&*+=?@^~-])){1,500}`

/** From the colon after the host, since a search for a colon is quick. */
export const PGPASS_ENTRY = new RegExp(String.raw`:(\d{2,5}|\*):(${NAME}):${NAME}:(${PASSWORD})`, 'g')

const REACH = 300
/** The default and its neighbours, as in 5433 and 15432, and those of the usual poolers. */
const USUAL_PORT = /^(?:\d?[56]43\d|6543)$/
/** A group of an IPv6 address is none. */
const HOST = /(?:^|[\s"'`=>→|+#(\u0250-\uFFFF]|\\n|:\d{1,6}:)([\w.*/${}()-]{1,253})$/
const ADDRESS = /^(?:localhost|\*|.+\..+)$/
const LOG_FILE = /\.(?:log|txt|out)$/
/** In a line of a log, the last field opens a sentence. */
const SENTENCE = /^[A-Z][a-z]{1,30} [a-z]{2}/

/** It takes a sign of a database: the file's name, a host with a usual port, or an address with any port and database. */
export function isPgpassEntry(secret: string, match: RegExpExecArray): boolean {
  const { input, index, 0: entry, 1: port = '', 2: database } = match
  const [start, end] = [Math.max(0, index - REACH), index + entry.length]
  if (/pgpass(?!word)/i.test(input.slice(start, end + REACH))) return isValue(secret)
  const hasUsualPort = USUAL_PORT.test(port)
  const host = (hasUsualPort || (port === '*' && database === '*')) && HOST.exec(input.slice(start, index))?.[1]
  if (!host || LOG_FILE.test(host) || SENTENCE.test(secret + input.slice(end, end + 3))) return false
  return (hasUsualPort || ADDRESS.test(host) || looksLikePassword(secret)) && isValue(secret)
}
