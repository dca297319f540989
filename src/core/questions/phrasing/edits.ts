// The ways to ask when or how a file was changed.

export const LAST_TIME = '(?:上一?|最[后近]一)次'
/** Without "when", the subject is as often a column or a framework: `users.email`, `Next.js`. */
const SURE_FILE = String.raw`(?:the )?(?!(?:node|next|nuxt|nest|vue|react)\.js)[\w./-]{1,200}\.(?:[cm]?[jt]sx?|py|go|rs|rb|java|kt|swift|php|c(?:pp|s)?|h|sh|sql|vue|s?css|html|json|ya?ml|toml|xml|conf|md)`
const ENDS_IN_FILE = String.raw`${SURE_FILE}\s*(?:[?？]|$)`
const FILE = String.raw`(?:the )?[\w./-]{1,200}\.[a-z]\w{0,7}(?=\s*(?:[?？]|$)| last| ?是)`
const EDIT = '(?:edit|change|modify|touch)'
const EDITED = '(?:edited|changed|modified|touched)'

/** A pattern's source, for the verb of "when did we last edit vercel.json?" and its like, which no call has. */
export const ASKS_FOR_EDIT = [
  String.raw`(?<=\bwhen did (?:we|i|you) last )${EDIT}(?= ${FILE})`,
  String.raw`(?<=^\s*(?:when |how )?(?:did|have) (?:we|i|you) (?:ever )?)(?:${EDIT}|${EDITED})(?= ${ENDS_IN_FILE})`,
  String.raw`(?<=\bwhen was ${FILE} last )${EDITED}\b`,
  String.raw`(?<=\bwhat (?:did|have) (?:we|i|you) )(?:${EDIT}|${EDITED})(?= in ${ENDS_IN_FILE})`,
  // With no one who did it, only a path tells a file from a product such as `llama.cpp`.
  String.raw`(?<=\bwhat (?:was |has )?)${EDITED}(?= in (?=[\w.-]*/)${ENDS_IN_FILE})`,
  String.raw`(?<=\bwhat )(?:changes|edits)(?= (?:(?:did|have) (?:we|i|you)|were) ma[kd]e (?:to|in) ${ENDS_IN_FILE})`,
  String.raw`\b(?:which|what) (?:session|conversation|chat)s? ${EDITED}(?= ${ENDS_IN_FILE})`,
  String.raw`(?<=^\s*${SURE_FILE} ?[里中]?都?)(?:修?改[了过]些?(?:什么|啥|哪些)|做[了过](?:哪些|什么)(?:修改|改动))(?=[?？]?$)`,
  String.raw`(?<=哪[个些次](?:会话|对话)里?)修?改[了过](?= ?${ENDS_IN_FILE})`,
  `(?<=${LAST_TIME})(?:修?改|改动|编辑)(?= ?${FILE})`,
].join('|')
