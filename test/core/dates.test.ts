import { describe, expect, it } from 'vitest'
import { formatDay, formatTimestamp, startOfDay } from '../../src/core/query/calendar.ts'
import { findDates, parseDate } from '../../src/core/query/dates.ts'
import { CLOCK } from '../support/transcripts.ts'

const days = (period) =>
  period && `${formatDay(period.since, CLOCK.timeZone)} ${formatDay(period.until - 1, CLOCK.timeZone)}`

describe('the calendar', () => {
  it.each([
    ['Asia/Kathmandu', 3, 10, '2026-03-10T00:00:00+05:45'],
    ['America/New_York', 3, 9, '2026-03-09T00:00:00-04:00'],
    ['America/Havana', 3, 8, '2026-03-08T01:00:00-04:00'],
    ['America/Havana', 11, 1, '2026-11-01T00:00:00-04:00'],
    ['America/Santiago', 4, 5, '2026-04-05T00:00:00-04:00'],
    ['UTC', 1, 0, '2025-12-31T00:00:00+00:00'],
  ])('starts a day in %s, month %i', (zone, month, day, start) =>
    expect(formatTimestamp(startOfDay({ year: 2026, month, day }, zone), zone)).toBe(start),
  )
})

describe('dates in words, on Friday 25 December 2026', () => {
  it.each([
    ['what broke last week?', '2026-12-14 2026-12-20'],
    ['上周 Redis 超时怎么修的', '2026-12-14 2026-12-20'],
    ['上个月的发布', '2026-11-01 2026-11-30'],
    ['the outage in March', '2026-03-01 2026-03-31'],
    ['on 28 December', '2025-12-28 2025-12-28'],
    ['on May 3rd, 2024', '2024-05-03 2024-05-03'],
    ['去年三月十五号', '2025-03-15 2025-03-15'],
    ['2025年的计划', '2025-01-01 2025-12-31'],
    ['the past 3 days', '2026-12-23 2026-12-25'],
    ['two months ago', '2026-10-01 2026-10-31'],
    ['last Tuesday', '2026-12-22 2026-12-22'],
    ['last Friday', '2026-12-18 2026-12-18'],
    ['on Sunday', '2026-12-20 2026-12-20'],
    ['上周三的发布', '2026-12-16 2026-12-16'],
    ['这周一', '2026-12-21 2026-12-21'],
    ['上周日志为什么丢了', '2026-12-14 2026-12-20'],
    ['上周一直超时', '2026-12-14 2026-12-20'],
    ['前天', '2026-12-23 2026-12-23'],
    ['大前天', '2026-12-22 2026-12-22'],
    ['the day before yesterday', '2026-12-23 2026-12-23'],
    ['last night', '2026-12-24 2026-12-24'],
    ['昨晚的告警', '2026-12-24 2026-12-24'],
    ['this morning', '2026-12-25 2026-12-25'],
    ['last weekend', '2026-12-19 2026-12-20'],
    ['the week before last', '2026-12-07 2026-12-13'],
    ['on Tuesday last week', '2026-12-15 2026-12-15'],
    ['last week on Tuesday', '2026-12-15 2026-12-15'],
    ['last quarter', '2026-07-01 2026-09-30'],
    ['本季度', '2026-10-01 2026-12-31'],
    ['a few days ago', '2026-12-19 2026-12-24'],
    ['the other day', '2026-12-19 2026-12-24'],
    ['前几天的告警', '2026-12-19 2026-12-24'],
    ['a couple of weeks back', '2026-11-30 2026-12-20'],
    ['这两天', '2026-12-23 2026-12-25'],
    ['the past few days', '2026-12-20 2026-12-25'],
    ['半年前', '2026-06-01 2026-06-30'],
    ['半个月前', '2026-12-07 2026-12-13'],
    ['一个半月前', '2026-11-01 2026-11-30'],
    ['in March of last year', '2025-03-01 2025-03-31'],
    ['上个月15号', '2026-11-15 2026-11-15'],
    ['what broke on the 28th?', '2026-11-28 2026-11-28'],
    ['比上个月慢', '2026-11-01 2026-11-30'],
    ['我们上周改的', '2026-12-14 2026-12-20'],
    ['it fails on the 2nd retry', undefined],
    ['the message from May to Bob', undefined],
    ['发布前两天', undefined],
    ['目前天气服务挂了', undefined],
    ['脚本周期任务', undefined],
    ['线上月活', undefined],
    ['we may need port 2024', undefined],
  ])('reads %j', (text, expected) => expect(days(findDates(text, CLOCK)[0])).toBe(expected))

  it.each([
    ['2026-3-9', '2026-03-09 2026-03-09'],
    ['２０２６－０２', '2026-02-01 2026-02-28'],
    ['2025', '2025-01-01 2025-12-31'],
    ['march', '2026-03-01 2026-03-31'],
    ['3月10日', '2026-03-10 2026-03-10'],
    ['today', '2026-12-25 2026-12-25'],
    ['2w', '2026-12-12 2026-12-25'],
    ['2026-13-01', undefined],
    ['2026-03-10x', undefined],
  ])('reads the filter value %j', (text, expected) => expect(days(parseDate(text, CLOCK))).toBe(expected))
})
