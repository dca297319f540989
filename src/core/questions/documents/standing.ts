// What kind of document a file is.
import { fold } from '../../text/fold.ts'
import type { Standing } from '../protocol.ts'
import type { Block } from './outline.ts'

/** The first rule that matches the path or the title decides. */
const STANDINGS: readonly (readonly [Standing, RegExp])[] = [
  [
    'decision-record',
    /\b(?:adrs?|decisions?|rfcs?|meetings?|(?<!(?:\d|five|ten|few) )minutes)\b|决策(?!树)|决议|会议(?!室)|纪要/,
  ],
  ['status-doc', /\b(?:status|roadmap|progress|todo|standups?|weekly)\b|进度(?!条)|进展|周报|路线图/],
  ['announcement', /\b(?:changelog|announce\w*|release notes|news|updates?)\b|公告|通知|更新日志/],
  ['document', /\b(?:drafts?|scratch|notes?|wip|old|archived?)\b|草稿|笔记/],
  [
    'official-doc',
    /\b(?:readme|contributing|architecture|docs?|documentation|specs?|polic(?:y|ies)|handbook|manual|guides?|reference|runbooks?)\b|文档|手册|规范|指南/,
  ],
]
/** In "meeting rooms" and "status codes" the first word only qualifies the second. In "meeting notes" it does not. */
const QUALIFIER =
  /\b(?:decision|meeting|status|progress|weekly|news|update) (?!(?:note|minute|log|record|report|update|summary|sync|meeting|status|with|on|of|for|about)s?\b)(?=[a-z]{2})/g
/** It lists or introduces the records. In a numbered folder it is that record itself. */
const OVERVIEW = /(?:^|(?:^|\/)[^/\d]*\/)(?:readme|index)(?:\.[\w-]+)*$/i
/** A name with a date is of an occasion, whatever else it says. */
const DATED = /\b20\d\d/

const STATUS = /^[| ]{0,3}(?:status|状态)(?:[ \t]{0,9}[:：|]|$)[\s"']{0,9}(.{0,40})/gim
const REPLACED =
  /^\P{L}*(?:supersede?d|superceded|replaced|deprecated|obsolete|withdrawn)|(?:被.*(?:取代|替代)|废弃|废止|作废|弃用)/iu

/** A log of several decisions still stands while any of them does. */
export function isSuperseded(blocks: readonly Block[]): boolean {
  const statuses = [
    ...blocks
      .map(({ text }) => text)
      .join('\n')
      .matchAll(STATUS),
  ]
  return statuses.length > 0 && statuses.every(([, status = '']) => REPLACED.test(status))
}

export function standingOf(path: string, title: string): Standing {
  const name = fold(`${path.replace(/\.\w+$/, '').replace(/[-_]/g, ' ')}/${title}`)
  const telling = DATED.test(name) ? name : name.replace(QUALIFIER, '')
  const possible = STANDINGS.filter(([standing]) => standing !== 'decision-record' || !OVERVIEW.test(path))
  return possible.find(([, pattern]) => pattern.test(telling))?.[0] ?? 'document'
}
