import { expect, it } from 'vitest'
import { formatDay } from '../../src/core/query/calendar.ts'
import { findNamedDates, narrowestPeriods } from '../../src/core/questions/named-dates.ts'
import { CLOCK } from '../support/transcripts.ts'

it.each([
  ['国庆期间的故障是怎么回事', '2026-10-01 2026-10-07'],
  ['去年国庆的值班安排', '2025-10-01 2025-10-07'],
  ['在春节改了什么', '2026-02-16 2026-02-24'],
  ['去年中秋的发布', '2025-10-05 2025-10-08'],
  ['what shipped in Q3?', '2026-07-01 2026-09-30'],
  ['what broke over Christmas?', '2026-12-23 2026-12-27'],
  ['9月9日至12日的告警', '2026-09-09 2026-09-12'],
  ['the alerts of March 3-9', '2026-03-03 2026-03-09'],
  ['who owns the Q3 roadmap?', undefined],
  ['春节活动页怎么设计的', undefined],
])('reads the date in %j', (question, expected) => {
  const [period] = narrowestPeriods(findNamedDates(question, CLOCK))
  expect(period && [period.since, period.until - 1].map((time) => formatDay(time, CLOCK.timeZone)).join(' ')).toBe(
    expected,
  )
})
