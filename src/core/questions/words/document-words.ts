// "Document" asks for one of the workspace's files, unless documents are what the software handles.

const HANDLED = String.raw`\b(?:(?:upload|delet|pars|chunk|index|embed|insert|ingest)(?:e|ed|ing)?(?: an?| the)?|mongo(?:db)?|firestore) |(?:上传|删除|解析|导入|切分)[了的]?`
const HANDLING = String.raw`\.\w| (?:upload|deletion|pars(?:er|ing)|chunk|ids?\b|store\b|viewer|size|schema)|上传|删除|解析|切分|分块|片段|预览`
const NOUN = String.raw`(?:\bdocuments?\b|文档)`

/** In "who deleted the document about leave?" it is still one to read. */
const AS_SUBJECT = new RegExp(`(?<=${HANDLED})${NOUN}(?! (?:about|on|for) )|${NOUN}(?=${HANDLING})`, 'gi')

/** Those words of a question, folded. */
export function handledDocuments(question: string): string[] {
  return question.match(AS_SUBJECT)?.map((noun) => noun.toLowerCase()) ?? []
}

export function withoutHandledDocuments(question: string): string {
  return question.replace(AS_SUBJECT, 'it')
}
