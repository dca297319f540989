// "Document" asks for one of the workspace's files, unless documents are what the software handles.

const VERB = String.raw`\b(?:upload|delet|pars|chunk|index|embed|insert|ingest)(?:e|ed|ing)?`
const CHINESE_VERB = '上传|删除|解析|导入|切分'

const AS_SUBJECT = new RegExp(
  [
    // In "who deleted the document about leave?" it is still one to read.
    String.raw`(?:(?<=${VERB} (?:an?|the) |\bmongo(?:db)? )documents?|(?<=${VERB} )documents)\b(?! (?:about|on|for) )`,
    String.raw`(?<!\b(?:we|i|you|to) )\bdocuments?(?=\.\w| (?:upload|deletion|pars(?:er|ing)|chunk|ids?\b|store\b|viewer))`,
    String.raw`(?<=\b(?:custom(?: gpt)?|system) )instructions\b`,
    `(?<=(?:${CHINESE_VERB})了?)文档|文档(?=${CHINESE_VERB}|分块|片段|预览|列表|大小|数量|类型|状态|(?:处理|管理)(?!的?(?:规范|指南|手册|说明)))`,
    '(?<=几[段页]|类型的)(?:文档|资料)',
    // A fault that was mended is one of the software.
    String.raw`(?:文档|资料)(?![里中上]|[有写说提记])(?=[^。？?]{0,40}(?:怎么(?:修|解决)的|(?:解决|修好|修复)了[吗没]))`,
  ].join('|'),
  'gi',
)

/** Those words of a question, folded. */
export function handledDocuments(question: string): string[] {
  return question.match(AS_SUBJECT)?.map((noun) => noun.toLowerCase()) ?? []
}

export function withoutHandledDocuments(question: string): string {
  return question.replace(AS_SUBJECT, 'it')
}

const ASKS_FOR_TALK =
  /^(?!.*\b(?:which|where)\b).*\bhow (?:did (?:we|i|you) (?:fix|solve)|was (?:that|this|it) (?:fixed|solved))\b|^what did (?:i|you) say\b(?!.*\bin (?:the|our|my)\b)/

/** Whether a folded question asks what was said or done, though it may mention a document. */
export function asksForTalk(folded: string): boolean {
  return ASKS_FOR_TALK.test(folded)
}
