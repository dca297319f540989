// Dates that count back from today. Weeks start on Monday. "Tonight" and "this weekend" are mostly still to come.
import {
  DEED_FOLLOWS,
  EVENT_FOLLOWS,
  OPENS_PHRASE,
  readAs,
  unitAgo,
  unitsAgo,
  type DateForm,
  type Days,
  type Parts,
  type Today,
} from './date-forms.ts'
import { COUNT, readCount, readDays, readSome, readUnit, SMALL_COUNT, SOME, UNIT } from './numbers.ts'

const AGO = String.raw`(?: ago\b| back\b|[以之]?前)`
/** "2-3", "two or three" and 两三, but not "#412 - 3" or "from 3 to 5". */
const COUNTS = String.raw`(?<![#\d.从]|from )(?!\d{3})(?<count>${SMALL_COUNT})(?:[-–~到至]| to | or |(?<=[一二两三四五六七八])(?=[二两三四五六七八九]))(?<upTo>${SMALL_COUNT})`
const FORTNIGHT: Parts = { count: '2', unit: 'weeks' }

function namedAgo({ which, unit = '' }: Parts, today: Today): Days {
  return unitAgo(readUnit(unit), unitsAgo(which), today)
}

function countedAgo({ count = '', unit = '' }: Parts, today: Today): Days {
  const whole = readUnit(unit)
  if (readCount(count) !== 0.5) return unitAgo(whole, readCount(count), today)
  if (whole === 'year') return unitAgo('month', 6, today)
  return whole === 'month' ? unitAgo('week', 2, today) : unitAgo(whole, 0, today)
}

function betweenAgo(fewest: number, most: number, unit: string, today: Today): Days {
  return [unitAgo(readUnit(unit), most, today)[0], unitAgo(readUnit(unit), fewest, today)[1]]
}

function someAgo({ count = '', unit = '' }: Parts, today: Today): Days {
  return betweenAgo(1, readSome(count), unit, today)
}

function countsAgo({ count = '', upTo = '', unit = '' }: Parts, today: Today): Days {
  const counts = [count, upTo].map(readCount)
  return betweenAgo(Math.min(...counts), Math.max(...counts), unit, today)
}

/** "A week and a half" and 一个多月 lie short of the next count. */
function overCountAgo({ count = '', unit = '' }: Parts, today: Today): Days {
  if (readCount(count) < 1) return countedAgo({ count, unit }, today)
  return betweenAgo(readCount(count), readCount(count) + 1, unit, today)
}

/** 十几天 and 20多天 lie short of the next ten. */
function overTensAgo({ count = '', unit = '' }: Parts, today: Today): Days {
  return betweenAgo(readCount(count), readCount(count) + 9, unit, today)
}

function recentSpan({ count = '1', upTo = count, unit = '' }: Parts, today: Today): Days {
  return [
    { ...today, day: today.day + 1 - readDays(upTo, unit) },
    { ...today, day: today.day + 1 },
  ]
}

function someRecent({ count = '', unit = '' }: Parts, today: Today): Days {
  return recentSpan({ count: String(readSome(count)), unit }, today)
}

function namedQuarter({ which }: Parts, { year, month }: Today): Days {
  const first = month - ((month - 1) % 3) - 3 * unitsAgo(which)
  return [
    { year, month: first, day: 1 },
    { year, month: first + 3, day: 1 },
  ]
}

export const RELATIVE_FORMS: readonly DateForm[] = [
  [String.raw`(?:\b(?:last|past) |最近|过去|近) ?${COUNTS} ?(?<unit>${UNIT})`, recentSpan],
  [String.raw`(?:\b(?:last|past) |最近|过去|近) ?(?<count>${COUNT}) ?(?<unit>${UNIT})`, recentSpan],
  [String.raw`(?:\b(?:last|past) |最近这?|过去|近)(?<count>${SOME}) ?(?<unit>${UNIT})`, someRecent],
  [`${OPENS_PHRASE}这(?<count>[两几])(?<unit>${UNIT})`, someRecent],
  [String.raw`\bpast (?<unit>${UNIT})`, recentSpan],
  [
    String.raw`(?<=\b(?:in|over|during|within|for|from) the )last (?<unit>week|month|year)\b(?! (?:of|before)\b)`,
    recentSpan,
  ],
  [String.raw`\b(?:last|past) fortnight\b`, readAs(FORTNIGHT, recentSpan)],
  [String.raw`\ba fortnight${AGO}`, readAs(FORTNIGHT, countedAgo)],
  [`${COUNTS} ?(?<unit>${UNIT})${AGO}`, countsAgo],
  [`(?<!百.?)(?<count>${SMALL_COUNT})(?<=[十0])[多几来] ?(?<unit>${UNIT})${AGO}`, overTensAgo],
  [`(?<count>${SMALL_COUNT}) ?(?<unit>${UNIT})(?: and a half|多)${AGO}`, overCountAgo],
  [`(?<count>${SMALL_COUNT})(?: and a half |个多)(?<unit>${UNIT})${AGO}`, overCountAgo],
  [`(?<count>${SOME}) ?(?<unit>${UNIT})${AGO}`, someAgo],
  [`${OPENS_PHRASE}前(?<count>[两几些])(?<unit>${UNIT})`, someAgo],
  [String.raw`\bthe other day\b`, someAgo],
  [String.raw`\b(?<count>half) a (?<unit>${UNIT})${AGO}`, countedAgo],
  [`(?<count>${COUNT})(?:个半)? ?(?<unit>${UNIT})${AGO}`, countedAgo],
  [String.raw`\b(?<count>\d{1,3})(?<unit>[dwy]) ago\b`, countedAgo],
  [String.raw`\bthe (?<unit>week|month|year) (?<which>before last)\b(?! (?:${UNIT}))`, namedAgo],
  [String.raw`\b(?<which>this|last) (?<unit>week|wk|month|year|yr)\b(?! of\b)`, namedAgo],
  [String.raw`\b(?<which>this|last) quarter\b(?! of\b)`, namedQuarter],
  [String.raw`\b(?<which>(?:day before )?yesterday|yday(?=[?.]?$))\b`, namedAgo],
  [String.raw`\b(?:(?<which>last) night|today|this (?:morning|afternoon|evening))\b`, namedAgo],
  ['(?<which>上上|[上本这])个?季度', namedQuarter],
  ['(?<which>上上|[上本这])(?<unit>个?(?:星期|礼拜|月)|周(?!期(?!间)))', namedAgo],
  [`${OPENS_PHRASE}(?<which>[上这])一(?<unit>个?(?:星期|礼拜|月)|周)(?:(?=的)|${DEED_FOLLOWS})`, namedAgo],
  ['(?<which>大前|[今昨去前])(?<unit>天|年)', namedAgo],
  ['(?<which>昨)[晚夜]|今[早晨]', namedAgo],
  [`${OPENS_PHRASE}(?<which>[今昨前])儿(?![童子])个?`, namedAgo],
  // Before a noun these name a thing, as in 今日头条 and 昨日收盘价.
  [`(?<which>[今昨])日(?:(?=的|(?:工作)?(?:回顾|[总小]结)$)|${DEED_FOLLOWS})`, namedAgo],
]

/** 一周内 is as often a term (7天内退款) or a deadline (一周内要上线). */
export const DOUBTFUL_RELATIVE_FORMS: readonly DateForm[] = [
  [
    `(?:${OPENS_PHRASE}|(?<=一下|列出))这?(?<count>${SMALL_COUNT}) ?(?<unit>${UNIT})(?<![^个]月|日)(?:[之以]?内|以?来)${EVENT_FOLLOWS}`,
    recentSpan,
  ],
]
