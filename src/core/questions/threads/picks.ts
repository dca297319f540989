// "Cursor it is" and 用游标吧 decide as surely as "we decided" does, but only where they answer a choice.
import { overlap, vocabularyOf, type Overlap } from './shared-words.ts'
import { changesSubject, LAST_SENTENCE, OPENING, openingOf, ordersWork, recommends } from './turn-taking.ts'

const FILLERS = String.raw`(?:(?:ok|okay|yes|yeah|fine|alright|then|so|just|please)\W+)*`
const CHINESE_FILLERS = '(?:(?:好的?|行|嗯|那|就|还是)[，,。]?)*'
/** Each captures what is picked. */
const PICKS = [
  `^${FILLERS}(?:go (?:with|for)|(?:switch|stick) to|stick with|use|keep|pick|take) (.{1,40}?)(?:,? (?:then|please))?[.!]?$`,
  `^${FILLERS}(.{1,40}) it is(?:,? then)?[.!]?$`,
  `^${CHINESE_FILLERS}[用选] ?(.{1,20}?) ?(?:吧|好了)?[。！]?$`,
].map((source) => new RegExp(source, 'i'))
/** "How do I debug it?" asks for help, and to take that decides nothing. */
const PUTS_CHOICE = /\b(?:or|vs|versus|which|should)\b.*\?|还是|哪[个种]|要不要|[用选]什么/i
/** "Use Drizzle, it is lighter" still only answers. */
const MOST_FRESH_WORDS = 2

const beside = (text: string, request: string, reply: string): Overlap =>
  overlap(text, vocabularyOf([request, reply, reply.slice(-OPENING)]))

const offersChoice = (request: string, reply: string): boolean =>
  recommends(reply) || PUTS_CHOICE.test(openingOf(request))

/** Whether the person's `next` words take one of the things that the exchange before them named, and say no more. */
export function picks(request: string, reply: string, next: string): boolean {
  const picked = PICKS.map((wording) => wording.exec(openingOf(next))?.[1]).find(Boolean)
  if (!picked || !offersChoice(request, reply)) return false
  const { shared, fresh } = beside(picked, request, reply)
  return shared > 0 && fresh === 0
}

/** Whether they answer a choice in its own words. That may take an option or turn it down, and is the last word. */
export function answersChoice(request: string, reply: string, next: string): boolean {
  if (next.length > LAST_SENTENCE || !offersChoice(request, reply) || ordersWork(next) || changesSubject(next))
    return false
  const { shared, fresh } = beside(next, recommends(reply) ? '' : request, reply)
  return shared > 0 && fresh <= MOST_FRESH_WORDS
}
