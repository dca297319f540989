// Whether the agent asks the person for a password. Stored marks depend on it, so any change must raise `READING`.

/** Not as in "the password policy", "the algorithm for the password" or 密码强度. */
const PASSWORD = String.raw`(?: (?!for |of |to )[^\s.?!]+){0,5} (?:pass(?:word|phrase|code)|credentials)(?= ?(?:$|[.,:;?!(])| (?:for|of|to|so|and|or|here|please)\b)`
const CHINESE_PASSWORD = String.raw`[^。！？\n]{0,20}(?:密码|口令)(?=$|[\s\p{P}]|[吗吧才以或和])`
/** It must be put to the person, unlike "send the password to the route" and a form's own "Please enter…". */
const ASKS_FOR_PASSWORD = new RegExp(
  [
    String.raw`\bwhat(?: is|['’]s| are)${PASSWORD}[^.\n]*\?|\b(?:what|which) password (?:should|do|can) I\b`,
    String.raw`(?:(?<!["“'])\bplease|\b(?:can|could) you) (?:provide|send|give|paste|share|enter)${PASSWORD}|\bpaste${PASSWORD} here\b`,
    String.raw`\b(?:(?:send|give|tell) me|I(?: will|['’]ll)? need(?! to\b))${PASSWORD}`,
    String.raw`\bask(?:s|ing) for${PASSWORD}\W+(?:(?:can|could) you|what is it)\b`,
    `(?:(?<!["“「])(?:请|麻烦)[你您]?(?:提供|输入|[发给]一下)|[你您](?:能否?|可以)?提供|告诉我|发我|给我|我需要)(?!的)${CHINESE_PASSWORD}`,
    `(?:能否?|可以)(?:提供|[发给]一下)${CHINESE_PASSWORD}[吗么]?[?？]`,
    '(?:密码|口令)(?:是(?:什么|多少|啥)[?？]|[发给]我|告诉我)',
  ].join('|'),
  'iu',
)

/** These words end the name of a password, or say where else to enter it. */
const NAME_WORD = String.raw`(?!(?:and|then|when|if|so|to|for|of|on|in|into|at|above|below|under|with|from)\b)[\w@'’/-]+(?:\.\w+){0,4}`
const NAMED_PASSWORD = String.raw`(?:${NAME_WORD} ){0,5}(?:pass(?:word|phrase|code)|credentials)(?: (?:for|of)(?: ${NAME_WORD}){1,4})?(?: \([^()]{1,60}\))?`
const TO_GO_ON = 'to (?:continue|proceed|go on)'
/** Without "please" it is a request only if the sentence says no more, unlike "Enter the password and click Save". */
const ORDERS_PASSWORD = new RegExp(
  [
    String.raw`^(?:(?:now|just|${TO_GO_ON}),? )?(?:provide|enter|type|paste|share|send|supply) ${NAMED_PASSWORD}(?: here| below)?(?: ${TO_GO_ON}|,? (?:so(?: that)?|and) (?:I|we)\b.*)?[.:!]?$`,
    String.raw`^(?:提供|输入)[^，。]{0,20}(?:密码|口令)(?:[以后]继续|，?我.*)?[。：！]?$`,
  ].join('|'),
  'iu',
)
/** As a field is labelled: "Sudo password:". */
const LABEL = new RegExp(
  String.raw`^(?!(?:how|where|why|which|should|shall|is|do|can|(?:re)?use|keep|change|reset|rotate|generate)\b)(?:${NAMED_PASSWORD}(?: (?:on|at) \S+?)?|(?!.*(?:什么|怎么|如何|是否|哪))[^，。]{0,20}(?:密码|口令))[?:？：]?$`,
  'iu',
)
const NAMES_PASSWORD =
  /\bpass(?:word|phrase|code)\b(?! (?:polic|rule|hash|manager|field|reset))|(?:密码|口令)(?!策略|规则|强度|重置|找回)/i
const SENTENCE_END = /(?<=[.?!])\s|(?<=[。？！])|\n/

/** In characters. A reply puts its request last, and a form's question is short. */
const REACH = { reply: 240, question: 600 }

/** A question of a form. */
export interface Field {
  readonly question: string
  readonly header: string
  readonly hasOptions: boolean
}

function sentencesOf(text: string): string[] {
  return text.split(SENTENCE_END).flatMap((sentence) => sentence.trim() || [])
}

export function replyAsks(reply: string): boolean {
  const ending = reply.slice(-REACH.reply)
  return ASKS_FOR_PASSWORD.test(ending) || ORDERS_PASSWORD.test(sentencesOf(ending).at(-1) ?? '')
}

/**
 * A form is there to be filled in, so any of its sentences may ask. A header above options only names their subject,
 * and "Credentials" may head a question about a profile.
 */
export function fieldAsks({ question, header, hasOptions }: Field): boolean {
  const texts = hasOptions || !NAMES_PASSWORD.test(header) ? [question] : [question, header]
  return texts
    .flatMap((text) => sentencesOf(text.slice(0, REACH.question)))
    .some((sentence) => [ASKS_FOR_PASSWORD, ORDERS_PASSWORD, LABEL].some((pattern) => pattern.test(sentence)))
}

/** It may ask for one in words of its own. */
export function fieldMayAsk({ question, header }: Field): boolean {
  return NAMES_PASSWORD.test(`${header}\n${question}`)
}
