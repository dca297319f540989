// A verb of one character asks about the subject and is no part of it, but would be paired with its last character.
import { isGrammar } from './chinese-segments.ts'
import { isIntentWord } from './intent.ts'

/** What may be done to any subject. */
const VERB = '[改换加删去动试测查修配设调定选写放迁挪弄搞跑卡]'
const LONE_VERB = new RegExp(`^${VERB}$`)
/** These say how it is done, as in 重跑, 回写 and 误删. */
const OPENS_VERB = /[重回预复误内自双升降软硬魔热实漏错绑]/
/** These follow a verb, as in 换成, 测过 and 卡在哪. */
const AFTER_VERB = /^(?:[了过到成好完掉哪啥]$|[在到]?哪|什么|[下回出][来去]|[好完]了)/
const VERB_AND_RESULT = new RegExp(`^(?:${VERB}[成好完到]|改过)$`)

/** Such as 改成 and 迁到, which ask for an outcome. 删掉 and 测过 name the very deed that is sought instead. */
export const isVerbWithResult = (word: string): boolean => VERB_AND_RESULT.test(word)

/** True of 换 in 供应商换成哪家了. With no subject before it, it is one itself (为什么卡了) or half of a word (魔改了). */
export function isPredicate(segments: readonly string[], at: number): boolean {
  const [earlier = '', before = '', verb = '', after = ''] = [-2, -1, 0, 1].map((step) => segments[at + step])
  if (!LONE_VERB.test(verb) || !AFTER_VERB.test(after === '在' ? after + segments[at + 2] : after)) return false
  if (before === '' || isGrammar(before) || isIntentWord(before)) return false
  if (before.length > 1) return true
  if (OPENS_VERB.test(before)) return false
  return earlier !== '' && !isGrammar(earlier) && !isIntentWord(earlier)
}
