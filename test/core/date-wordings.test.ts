import { describe, expect, it } from 'vitest'
import type { Period } from '../../src/core/history/corpus.ts'
import { formatDay } from '../../src/core/query/calendar.ts'
import { parseDate } from '../../src/core/query/dates.ts'
import { planQuestion } from '../../src/core/questions/plan/plan.ts'
import { CLOCK, planOf } from '../support/question-rig.ts'

const day = (time?: number) => (time === undefined ? '' : formatDay(time, CLOCK.timeZone))
const days = (period?: Period) => period && `${day(period.since)}..${day(period.until && period.until - 1)}`
const lines = (text: string) => text.trim().split(/\s*\n\s*/)

describe('on Friday 25 December 2026', () => {
  it.each([
    ['What happened in the last 24 hours?', '2026-12-24..2026-12-25', ''],
    ['What went wrong in the past hour?', '2026-12-25..2026-12-25', ''],
    ['Which files changed in the last 48 hours?', '2026-12-23..2026-12-25', ''],
    ['In the last 24 hours, what did we change?', '2026-12-24..2026-12-25', ''],
    ['What happened 2 hours ago?', '2026-12-25..2026-12-25', ''],
    ['过去24小时发生了什么', '2026-12-24..2026-12-25', ''],
    ['What did we do less than a week ago?', '2026-12-18..', ''],
    ['What did we do no more than 3 days ago?', '2026-12-22..', ''],
    ['What did we change less than 2 hours ago?', '2026-12-25..', ''],
    ['不到一周前做了什么', '2026-12-18..', ''],
    ['Redis timeouts more than two weeks ago', '..2026-12-11', 'redis timeouts'],
    ['Redis timeouts over a month ago', '..2026-11-25', 'redis timeouts'],
    ['Redis timeouts at least a year ago', '..2025-12-25', 'redis timeouts'],
    ['周一以来做了什么', '2026-12-21..', ''],
    ['从周一开始做了什么', '2026-12-21..', ''],
    ['上周到现在的故障', '2026-12-14..', '故障'],
    ['一周内做了什么', '2026-12-19..2026-12-25', ''],
    ['What did we do since the start of the month?', '2026-12-01..', ''],
    ['What did we do since the beginning of the week?', '2026-12-21..', ''],
    ['What did we do since the start of the year?', '2026-01-01..', ''],
    ['What did we do since the start of last month?', '2026-11-01..', ''],
    ['11月初以来做了什么', '2026-11-01..', ''],
    ['月初以来做了什么', '2026-12-01..', ''],
    ['What did we do in 2026 Q4?', '2026-10-01..2026-12-31', ''],
    ['2025年第三季度做了什么', '2025-07-01..2025-09-30', ''],
    ['What did we do on 12/24?', '2026-12-24..2026-12-24', ''],
    ['What did we do on 24/12?', '2026-12-24..2026-12-24', ''],
    ['What did we do on 12/01?', '2026-12-01..2026-12-01', ''],
    ['What did we do on 1/12?', '2026-12-01..2026-12-01', ''],
    ['What did we do on 12-09?', '2026-12-09..2026-12-09', ''],
    ['What did we do from 12/9 to 12/14?', '2026-12-09..2026-12-14', ''],
    ['What did we do between 28/11 and 3/12?', '2026-11-28..2026-12-03', ''],
    ['What did we do from 12/28 to 1/3?', '2025-12-28..2026-01-03', ''],
    ['What did we do between the 6th and the 9th?', '2026-12-06..2026-12-09', ''],
    ['1/12 做了什么', '2026-01-12..2026-01-12', ''],
    ['12.9号做了什么', '2026-12-09..2026-12-09', ''],
    ['12.9 那天做了什么', '2026-12-09..2026-12-09', ''],
    ['12/9到12/14做了什么', '2026-12-09..2026-12-14', ''],
    ['6-9号做了什么', '2026-12-06..2026-12-09', ''],
    ['从6号到9号做了什么', '2026-12-06..2026-12-09', ''],
    ['11月6-9号做了什么', '2026-11-06..2026-11-09', ''],
    ['11月6到9日的 Redis 超时', '2026-11-06..2026-11-09', 'redis 超时'],
    ['What did we decide on 12/12?', '2026-12-12..2026-12-12', ''],
    ['Kafka prior to November', '..2026-10-31', 'kafka'],
    ['Kafka prior to Q3', '..2026-06-30', 'kafka'],
    ['Kafka in October or November', '2026-10-01..2026-11-30', 'kafka'],
    ['Kafka in September, October or November', '2026-09-01..2026-11-30', 'kafka'],
    ['Kafka in Q2 or Q3', '2026-04-01..2026-09-30', 'kafka'],
    ['What did we do last December?', '2025-12-01..2025-12-31', ''],
    ['What did we do early last December?', '2025-12-01..2025-12-10', ''],
    ['Kafka since last December', '2025-12-01..', 'kafka'],
    ['What did we do last November?', '2026-11-01..2026-11-30', ''],
    ['What did we do in December?', '2026-12-01..2026-12-31', ''],
    ['Summarize September', '2026-09-01..2026-09-30', ''],
    ['Summarize May', '2026-05-01..2026-05-31', ''],
    ["Summarize September's work", '2026-09-01..2026-09-30', ''],
    ['Recap September and October', '2026-09-01..2026-10-31', ''],
    ['Summary of last week', '2026-12-14..2026-12-20', ''],
    ['Give me a summary for September', '2026-09-01..2026-09-30', ''],
    ['I need a summary of Q3', '2026-07-01..2026-09-30', ''],
    ["Summary of yesterday's standup", '2026-12-24..2026-12-24', 'summary standup'],
    ['Give me a September summary', '2026-09-01..2026-09-30', ''],
    ['Can I get a summary of last month?', '2026-11-01..2026-11-30', ''],
    ["Summary of last week's work", '2026-12-14..2026-12-20', ''],
    ['Summary of what we did last week', '2026-12-14..2026-12-20', ''],
    ["Summary of last week's outage", '2026-12-14..2026-12-20', 'summary outage'],
    ["What was in last week's summary?", '2026-12-14..2026-12-20', 'summary'],
    ['上周工作概览', '2026-12-14..2026-12-20', ''],
    ['open tasks from February', '2026-02-01..2026-02-28', ''],
    ['the Redis timeout from October', '2026-10-01..2026-10-31', 'redis timeout'],
    ['the flaky test from Tuesday', '2026-12-22..2026-12-22', 'flaky test'],
    ['June recap', '2026-06-01..2026-06-30', ''],
    ['highlights from June', '2026-06-01..2026-06-30', ''],
    ['Q3 recap', '2026-07-01..2026-09-30', ''],
    ["Summarize Monday's work", '2026-12-21..2026-12-21', ''],
    ['8号那天做了什么', '2026-12-08..2026-12-08', ''],
    ['8号下午改了什么', '2026-12-08..2026-12-08', ''],
  ])('%j is %s', (question, span, keywords) => {
    const plan = planOf(question)
    expect([days(plan.span), plan.keywords.join(' ')]).toEqual([span, keywords])
  })

  it.each([
    ['Redis timeout in the last 24 hours', '2026-12-24..2026-12-25'],
    ['what did we say about the Redis timeout in the last 24 hours?', '2026-12-24..2026-12-25'],
    ['最近24小时的 Redis timeout', '2026-12-24..2026-12-25'],
    ['一周内的 Redis timeout', '2026-12-19..2026-12-25'],
    ['Redis timeout between Monday and Wednesday', '2026-12-21..2026-12-23'],
    ['Redis timeout between Monday and Wednesday last week', '2026-12-14..2026-12-16'],
    ['周二的 Redis timeout', '2026-12-22..2026-12-22'],
    ['Redis timeout on 12/24', '2026-12-24..2026-12-24'],
    ['Redis timeout 2026 Q1', '2026-01-01..2026-03-31'],
  ])('%j favours %s, and keeps no source to it', (question, period) => {
    const { query, keywords, span } = planOf(question)
    expect([query.namedPeriods.map(days), keywords, span]).toEqual([[period], ['redis', 'timeout'], undefined])
  })

  it.each([
    ['What did we go over a week ago?', 'a week ago'],
    ['who handed it over a week ago?', 'a week ago'],
    ['why did the database fail over 3 days ago?', '3 days ago'],
    ['which vendor went under a year ago?', 'a year ago'],
    ['why do we pay more than a year ago?', 'a year ago'],
    ['why is the bill more than a month ago?', 'a month ago'],
    ['we use 30% less than a month ago', 'a month ago'],
    ['找不到一周前的日志', '一周前'],
    ['流量超过一个月前的峰值', '一个月前'],
    ['what broke since the 3 March outage?', '3 March'],
    ['in March, April said no', 'March'],
    ['is it due in October or may we wait?', 'October'],
    ["was it in March or Jan's branch?", 'March'],
    ['in Q2 or Q3 planning', 'Q2'],
  ])('the only date in %j is %j', (question, date) => expect(planOf(question).namedDates).toEqual([date]))

  it('takes "the last December release" for the latest', () =>
    expect(days(planOf('the last December release').span)).toBe('2026-12-01..2026-12-31'))
})

it('counts a month back from the 31st to the end of a shorter one', () => {
  const clock = { ...CLOCK, now: Date.UTC(2026, 2, 31, 12) }
  expect(days(planOf('outages less than a month ago', { clock }).span)).toBe('2026-02-28..')
})

it.each(
  lines(`
    Delete tokens unused in the last 24 hours
    what did we decide about tokens unused in the last 24 hours?
    unique visitors in the last 24 hours
    why did we keep logs for the last 24 hours?
    lock the account after 5 failures in the last 15 minutes
    what happened in the last 5 minutes of the outage?
    did we change the default range to the last 24 hours?
    format a date as 5 minutes ago
    last 24 hours
    统计最近24小时的报错
    最近24小时活跃用户怎么算
    5分钟内的重复告警
    7天内退款
    一周内要上线什么
    三天内做的完吗
    发布后一周内做了什么
    30天内的订单怎么查
    一周从周一开始
    周一以后再发布
    周六之后改到哪天
    月初的对账任务
    月底的报错是什么
    timeouts at the end of the month
    月底的发布计划
    每个月底的告警
    days since the start of the month
    what do we do at the end of the month?
    did we agree to ship at the end of the month?
    the quota resets at the start of the month
    roadmap for 2026 Q4
    what is planned for 2027 Q1?
    what is in docs/2026-Q4.md?
    what did we run on 24/7?
    what did we do on 6-10?
    3.12 改了什么
    3.11到3.12改了什么
    3-5号机器改了什么
    what did we change from 1/2 to 3/4?
    what did we do on 13/13?
    what did we do on 2/30?
    errors on 1/16 of requests
    did we fix the upload stuck on 3/15?
    why did we decide on 16/9?
    jobs that run between Monday and Friday
    why did we move the deploy from Monday to Wednesday?
    did we choose between Monday and Tuesday?
    no deploys between Friday and Sunday
    versions prior to 2019
    prior to May's review
    prior to Q3 planning`),
)('finds no date in %j', (question) => expect(planOf(question).namedDates).toEqual([]))

it.each(['12/24', 'last 24 hours', '一周内'])('takes no doubtful wording as the value of a filter: %s', (value) =>
  expect(parseDate(value, CLOCK)).toBeUndefined(),
)

it.each([
  ['what did we do last Dec 21?', '2026-12-21..2026-12-21'],
  ['what did we do last Dec 25?', '2025-12-25..2025-12-25'],
  ['the API fails more than a month ago', '2026-11-01..2026-11-30'],
])('reads %s as %s', (question, period) => expect(days(planOf(question).query.namedPeriods[0])).toBe(period))

it.each([
  'We must ship prior to March',
  'We must ship before March',
  'What do we need to ship before March?',
  'The export has to ship prior to Q1',
  'what is due before March?',
  '必须在3月之前上线',
])('takes a deadline for no date of the past: %s', (question) => {
  const { namedDates, keywords } = planOf(question)
  expect(namedDates).toEqual([])
  expect(keywords).not.toContain('prior')
  expect(keywords.join(' ')).toMatch(/march|q1|3/)
})

it.each([
  'what did we ship prior to March?',
  'I need to find the outages before March',
  'We need to list what shipped before March',
  'We must fix the bugs reported before March',
  'We must fix the bugs from before March',
  'I want to understand our Kafka work before March',
  'Will you summarize the outages before March?',
  'outages due to Redis before March',
  '需要3月之前的故障记录',
  'It must have broken before March',
  'I need to fix the checkout bug we saw before March',
  'we need to migrate the notes written before March',
  'search should be restricted to sessions before March',
  '需要在3月之前的记录里找Kafka故障',
  '帮我找Kafka故障,必须3月之前',
  'we need to fix the regression introduced in the release before March',
  'We must hurry. Kafka outages before March',
])('still looks back in: %s', (question) => expect(days(planOf(question).span)).toBe('..2026-02-28'))

it.each([
  ['8号头像改了什么', '2026-12-08..2026-12-08', '头像'],
  ['28号的头像改了什么？', '2026-11-28..2026-11-28', '头像'],
  ['8号的故障', '2026-12-08..2026-12-08', '故障'],
])('favours the day before the subject of %j, and keeps no source to it', (question, period, subject) => {
  const { query, keywords, span } = planOf(question)
  expect([query.namedPeriods.map(days), keywords, span]).toEqual([[period], [subject], undefined])
})

it.each(
  lines(`
    Summarize May's work
    Summarize May and Bob's talk
    we may recap
    ray march recap
    summarize march.ts
    Where is the June recap?
    September's invoice
    Black Friday's changes
    summarize the Q3 roadmap
    8号线改了什么
    3号机器改了什么
    3号 GPU 的报错
    1号和2号改了什么
    3号的配置是什么`),
)('takes the name or number in %j for no date', (question) => expect(planOf(question).namedDates).toEqual([]))

it.each([
  ['总结一下五月的工作', "Summarize May's work", []],
  ['总结一下九月的工作', 'September: work done', []],
  ['总结一下九月的工作', "Summarize May's work", ['may']],
])('gives %j with the variant %j the keywords %j', (question, variant, expected) => {
  const { terms, wordings } = planQuestion({ question, variants: [variant], aliases: [], clock: CLOCK }).query
  expect(wordings.flatMap(({ keywords }) => keywords.map((term) => terms[term]?.text))).toEqual(expected)
})
