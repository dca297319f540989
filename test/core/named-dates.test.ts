import { expect, it } from 'vitest'
import { formatDay } from '../../src/core/query/calendar.ts'
import { findNamedDates, narrowestPeriods } from '../../src/core/questions/plan/named-dates.ts'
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
  ['the alerts from March to May', '2026-03-01 2026-05-31'],
  ['3到5月的告警', '2026-03-01 2026-05-31'],
  ['in the second week of November', '2026-11-08 2026-11-14'],
  ['11月第二周的告警', '2026-11-08 2026-11-14'],
  ['in the last week of November', '2026-11-21 2026-11-30'],
  ['4月下半月的告警', '2026-04-16 2026-04-30'],
  ['what broke the last weekend before 10 April?', '2026-04-10 2026-04-10'],
  ['what broke last summer?', '2026-06-01 2026-08-31'],
  ['what broke last winter?', '2025-12-01 2026-02-28'],
  ['去年夏天的告警', '2025-06-01 2025-08-31'],
  ['at the end of summer 2023', '2023-08-01 2023-08-31'],
  ['what shipped in Q3 2025?', '2025-07-01 2025-09-30'],
  ['how are beans wired in Spring?', undefined],
  ['what is in the spring config?', undefined],
  ['春节前端改版', undefined],
  ['who owns the Q3 2025 roadmap?', undefined],
  ['who owns the Q3 roadmap?', undefined],
  ['春节活动页怎么设计的', undefined],
])('reads the date in %j', (question, expected) => {
  const [period] = narrowestPeriods(findNamedDates(question, CLOCK))
  expect(period && [period.since, period.until - 1].map((time) => formatDay(time, CLOCK.timeZone)).join(' ')).toBe(
    expected,
  )
})
