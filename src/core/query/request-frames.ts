import { anyOf, CHINESE, compile, ENGLISH, LEAD_IN } from './request-words.ts'

/** The words around the keywords: an opening, and for some a closing that must be there too. */
export type Frame = readonly RegExp[]

const frame = (...parts: string[]): Frame => parts.map(compile)

function englishFrames(): Frame[] {
  const { verb, filler, session, sessions, about, firmlyAbout } = ENGLISH
  const find = `${LEAD_IN}${verb}`
  const label = String.raw`(?: the (?:key)?words?\b| keywords?\b)?:?`
  const atEnd = String.raw`(?=[\s,.?!]*$)`
  return [
    // find my sessions about X; find the session where we X
    frame(String.raw`${find}(?:${filler}*${sessions}|${filler}+${session})[\s,]+${about}${label}`),
    // find session about X; any sessions that mention X
    frame(String.raw`${LEAD_IN}(?:${verb})?${filler}*(?:${session}|${sessions})[\s,]+${firmlyAbout}${label}`),
    // any sessions on X
    frame(`${LEAD_IN}${filler}+${sessions} ${about}${label}`),
    // search sessions: X
    frame(String.raw`${find}${filler}*(?:sessions|conversations|chats)\b:?`),
    // search for X in my history
    frame(find, String.raw`\b(?:in|across|from) ${filler}*${sessions}${atEnd}`),
    // find X sessions
    frame(`${find}${filler}*`, String.raw`\b(?:related )?(?:sessions|conversations|chats)${atEnd}`),
    // did we talk about X
    frame(
      String.raw`${LEAD_IN}(?:when |where )?(?:did|have) (?:i|we) (?:ever )?(?:talk(?:ed)? about|discuss(?:ed)?)\b`,
    ),
    // search for X
    frame(String.raw`${LEAD_IN}(?:i['’]m |i am )?(?:search|look)(?:ing)? for\s`),
  ]
}

function chineseFrames(): Frame[] {
  const { verb, filler, sessions, about } = CHINESE
  const find = `${LEAD_IN}${verb}${filler}`
  const anyVerb = anyOf(verb, '查询?|搜')
  const atPause = String.raw`(?:有哪些)?[吗呢吧]?(?=[\s,，;；。.?？!！]|$)`
  const related = '(?:方面|关键[词字])?(?:[相有]关)?'
  const closing = String.raw`(?:${related}\s*的|[相有]关)\s*(?:所有|那[个些次段])?${sessions}${atPause}`
  const opening = `${LEAD_IN}${anyVerb}?${filler}${about}`
  return [
    // 找关于 X 的会话
    frame(opening, closing),
    // 找 X 相关的会话
    frame(find, closing),
    // 找 X 会话
    frame(find, String.raw`(?<=\S)${sessions}${atPause}`),
    // 帮我找一下 X 会话. With a bare 搜索 or 查找 before it, that may be three keywords.
    frame(`${find}(?<=(?:一下|帮我..?|^\\s*找)\\s*)`, `${sessions}${atPause}`),
    // 在历史会话中搜索 X
    frame(`${LEAD_IN}[在从]${filler}${sessions}[里中]面?${anyVerb}(?:关于)?`),
    // 哪些会话提到了 X
    frame(`${LEAD_IN}(?:${verb}|有)?哪[些个次]${sessions}[里中]?${about}?`),
    // 搜索会话：X
    frame(String.raw`${find}${sessions}(?:[:：]|(?=\s+\S))`),
    // 找关于 X 的内容
    frame(`${find}(?:关于|有关于?)`, `(?:${related}的(?:记录|内容|历史)|${sessions})${atPause}`),
    // 找关于 X
    frame(`${find}(?:关于|有关于?)`),
    // X 相关的会话
    frame(`[相有]关的${sessions}${atPause}`),
  ]
}

/** The first that fits is taken. */
export const FRAMES: readonly Frame[] = [...englishFrames(), ...chineseFrames()]
