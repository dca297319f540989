// What kind of document a file is.
import { ANY_MONTH } from '../../query/absolute-dates.ts'
import { fold } from '../../text/fold.ts'
import type { Standing } from '../protocol.ts'
import { decisionBlocks } from './decisions.ts'
import { joinedText, type Block } from './outline.ts'
import { CHANGELOG } from './releases.ts'

/** The first rule that matches the path or the title decides. */
const STANDINGS: readonly (readonly [Standing, RegExp])[] = [
  ['decision-record', /\b(?:adrs?|decisions?|rfcs?|meetings?|minutes)\b|决策(?!树)|决议|会议(?!室)|纪要/],
  ['status-doc', /\b(?:status|roadmap|progress|todo|standups?|weekly)\b|进度(?!条)|进展|周报|路线图/],
  ['announcement', /\b(?:changelog|announce\w*|release notes|news|updates?)\b|公告|通知|更新日志/],
  ['document', /\b(?:drafts?|scratch|notes?|wip|old|archived?)\b|草稿|笔记/],
  [
    'official-doc',
    /\b(?:readme|contributing|architecture|docs?|documentation|specs?|polic(?:y|ies)|handbook|manual|guides?|reference|runbooks?)\b|文档|手册|规范|指南/,
  ],
]
export const MINUTES = /meeting|minutes|会议|纪要|[周例]会/i
/** In "meeting rooms" and "status codes" the first word only qualifies the second. In "meeting notes" it does not. */
const QUALIFIER =
  /\b(?:decision|meeting|status|progress|weekly|news|update) (?!(?:note|minute|log|record|report|update|summary|sync|meeting|status|with|on|of|for|about)s?\b)(?=[a-z]{2})/g
/** A number that ends a date, as in "2026 04 02 minutes", is no length of time. */
const DURATION = new RegExp(
  String.raw`\b(?:(?<!(?:20\d\d[ ./](?:\d\d?[ ./])?|\b${ANY_MONTH} ))[1-9]\d{0,2}|five|ten|few) minutes\b`,
  'g',
)
/** It may only list or introduce the records. In a numbered folder it is that record itself. */
const OVERVIEW = /(?:^|(?:^|\/)[^/\d]*\/)(?:readme|index)(?:\.[\w-]+)*$/i
/** Its README may show a record's form, with a status and a decision. */
const IN_COLLECTION = /(?:^|[/_-])(?:adrs?|decisions?|records|rfcs?|meetings?|minutes)\/[^/]*$|^[^/]*$/i
/** A name with a date is of an occasion, whatever else it says. */
const DATED = /\b20\d\d/

const STATUS = /^[| ]{0,3}(?:status|状态)(?:[ \t]{0,9}[:：|]|$)[\s"']{0,9}(.{0,40})/gim
/** 废弃 ADR-0001 and 被本决策取代 are said of another record. */
const REPLACED =
  /^\P{L}*(?:supersede?d|superceded|replaced|deprecated|obsolete|withdrawn)|被(?![本此] ?(?:决[策定]|方案|文档|记录|提案|ADR)).*(?:取代|替代)|(?:废弃|废止|作废|弃用)(?!了? ?ADR)/iu
/** A bare number must be padded as a file's is, unlike "by 3 later records" and "by 03/2026". */
const NAMES_SUCCESSOR = /(?:\bby |[被由] ?)\W?(?:(?<kind>adr|rfc)[ #-]{0,2}|(?=0\d\d))(?<number>\d{1,4})(?!\d)/i
const REJECTED =
  /^\P{L}*(?:rejected|declined|not (?:accepted|adopted)|[已被]{0,2}(?:拒绝|否决|驳回)|[未不](?:采纳|通过))/iu
const PROPOSED =
  /^\P{L}*(?:proposed|draft|(?:in|under) (?:review|discussion)|已?提议|草[案稿]|讨论中|待(?:评审|定|批准))/iu
/** A template lists every status, and "Proposed → Accepted" has two. */
const ACCEPTED = /(?<!not )\b(?:accepted|approved|adopted)\b|(?<![未不待])(?:接受|采纳|通过|批准)/i

const NOT_IN_FORCE = [
  ['superseded', REPLACED],
  ['rejected', REJECTED],
  ['proposed', PROPOSED],
] as const
type NotInForce = (typeof NOT_IN_FORCE)[number][0]

function statusesIn(blocks: readonly Block[]): string[] {
  return Array.from(joinedText(blocks).matchAll(STATUS), ([, status = '']) => status)
}

function readStatus(status: string): NotInForce | undefined {
  const name = NOT_IN_FORCE.find(([, pattern]) => pattern.test(status))?.[0]
  return name === 'proposed' && ACCEPTED.test(status) ? undefined : name
}

/**
 * Why a record does not hold. A log of several decisions still stands while any of them does. In the notes of a
 * meeting, "under review" is the status of some work.
 */
export function whyNotInForce(name: string, blocks: readonly Block[]): NotInForce | undefined {
  const statuses = statusesIn(blocks).map(readStatus)
  const [status] = statuses
  return statuses.every(Boolean) && (status === 'superseded' || !MINUTES.test(name)) ? status : undefined
}

/** The record that its status says has taken its place. `kind` is empty if that gives only a number. */
export function supersededBy(blocks: readonly Block[]): { kind: string; number: number } | undefined {
  const [status = ''] = statusesIn(blocks)
  const { kind = '', number } = (REPLACED.test(status) && NAMES_SUCCESSOR.exec(status)?.groups) || {}
  return number === undefined ? undefined : { kind: kind.toLowerCase(), number: Number(number) }
}

/** Whether its status says that it was adopted, though it may have been superseded since. */
export function wasAdopted(blocks: readonly Block[]): boolean {
  const [status = ''] = statusesIn(blocks)
  const flaw = readStatus(status)
  return flaw === undefined ? ACCEPTED.test(status) : flaw === 'superseded'
}

/** A list of records has many statuses or none, and may call its section "Decisions". */
function isOneRecord(blocks: readonly Block[]): boolean {
  const [status = '', ...others] = statusesIn(blocks)
  if (others.length === 0 && (ACCEPTED.test(status) || readStatus(status))) return true
  const [decision] = decisionBlocks(blocks)
  const { heading = '', parent } = decision?.section ?? {}
  return parent !== undefined && !/decisions/i.test(heading)
}

export function standingOf(path: string, title: string, blocks: readonly Block[]): Standing {
  // `history.md` is a changelog only if it lists releases.
  const kind = CHANGELOG.test(path) && blocks.some(({ section }) => section?.release) ? '/changelog' : ''
  const name = fold(`${path.replace(/\.\w+$/, '').replace(/[-_]/g, ' ')}/${title}${kind}`).replace(DURATION, '')
  const telling = DATED.test(name) ? name : name.replace(QUALIFIER, '')
  const isOverview = (): boolean => OVERVIEW.test(path) && (IN_COLLECTION.test(path) || !isOneRecord(blocks))
  const fits = ([standing, pattern]: (typeof STANDINGS)[number]): boolean =>
    pattern.test(telling) && (standing !== 'decision-record' || !isOverview())
  return STANDINGS.find(fits)?.[0] ?? 'document'
}
