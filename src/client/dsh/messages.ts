import { messageOf } from '../../core/errors.ts'
import type { Language } from '../ports.ts'
import type { ClientContext } from './services.ts'

const en = {
  noStore: 'This DSH release does not expose its messages to the page, so new ones are not found as they arrive.',
  unknownNode: 'Some messages have a form that dsh-seek does not know, and were not searched:',
  noHighlights: 'This browser lacks the CSS Custom Highlight API, so hits are not marked in the conversation.',
  noRows: 'The conversation is drawn in a way that dsh-seek does not know, so hits cannot be shown in it.',
  noConnection: 'This DSH release has no connection for plugins, so only loaded messages can be searched.',
  noNavigation: 'This DSH release does not let plugins open a session.',
  noSlot: 'DSH refused a part of the search interface:',
  crashed: 'Search ran into an error:',
  retry: 'Try again',
  archived: 'This session is archived, and DSH cannot open archived sessions.',
  notOpened: 'DSH could not open this session.',
  notLoaded: 'DSH could not load the earlier messages.',
}

export type MessageId = keyof typeof en

const zh: Record<MessageId, string> = {
  noStore: '此版本的 DSH 不向页面提供消息，因此无法即时搜索新消息。',
  unknownNode: '部分消息的格式无法识别，未被搜索：',
  noHighlights: '此浏览器不支持 CSS Custom Highlight API，因此无法在对话中标出匹配项。',
  noRows: 'dsh-seek 无法识别对话的页面结构，因此无法在其中显示匹配项。',
  noConnection: '此版本的 DSH 未向插件提供连接，因此只能搜索已加载的消息。',
  noNavigation: '此版本的 DSH 不允许插件打开会话。',
  noSlot: 'DSH 拒绝加载搜索界面的一部分：',
  crashed: '搜索出错：',
  retry: '重试',
  archived: '此会话已归档，DSH 无法打开已归档的会话。',
  notOpened: 'DSH 无法打开此会话。',
  notLoaded: 'DSH 无法加载更早的消息。',
}

/** A message in the page's language, followed by its cause if one is known. */
export type Say = (id: MessageId, cause?: unknown) => string

/** Notes that a feature is off, for the panel to show. */
export type Report = (id: MessageId, cause?: unknown) => void

export function languageOf({ locale }: ClientContext): Language {
  return locale.getSnapshot().active.startsWith('zh') ? 'zh' : 'en'
}

export function speaker(ctx: ClientContext): Say {
  return (id, cause) => message(languageOf(ctx), id, cause)
}

export function message(language: Language, id: MessageId, cause?: unknown): string {
  const text = { en, zh }[language][id]
  return cause === undefined ? text : `${text} ${messageOf(cause)}`
}
