export interface SecretRule {
  /** The secret is the last group that took part, or the whole match when there is none. It ends where the match does. */
  readonly pattern: RegExp
  /** Tells a value from code or prose that only stands where one could. */
  readonly accepts?: (secret: string, match: RegExpExecArray) => boolean
}

// Minimum lengths are well below the real ones, since titles and clipped output cut tokens short.
const PREFIXED_TOKENS = [
  /sk-[\w-]{12,}/, // DeepSeek, OpenAI, Anthropic, Moonshot, DashScope
  /[sr]k_(?:live|test)_\w{10,}|whsec_\w{16,}/, // Stripe
  /gh[pousr]_\w{12,}|github_pat_\w{12,}|glpat-[\w-]{12,}/,
  /xox[a-z]-[\w-]{10,}|xapp-\d-[\w-]{10,}/, // Slack
  /(?:AKIA|ASIA|AKID|AKLT|LTAI)[A-Za-z\d]{12,}/, // AWS, Tencent, Volcengine and Alibaba clouds
  /AIza[\w-]{20,}|ya29\.[\w-]{20,}|GOCSPX-[\w-]{16,}/, // Google
  /(?:npm|hf|gsk|lin_api|shp(?:at|ca|pa|ss)|do[por]_v1|dckr_pat|glsa|sbp|ntn)_[A-Za-z\d]{20}[\w-]*/,
  /(?:pypi|xai|pplx|tvly)-[A-Za-z\d]{20}[\w-]*|hv[sb]\.[\w-]{20,}|SG\.[\w-]{16,}\.[\w-]{16,}/,
  /eyJ[\w-]{8,}\.[\w-]{8,}(?:\.[\w-]*)?/, // JSON Web Token
  /AGE-SECRET-KEY-1[A-Z\d]{20,}/,
]

const SECRET_NAME = String.raw`(?:pass(?:word|wd|phrase)|[_.-]pass|pwd|secret|token|credentials?|_auth|(?:api|access|account|app|auth|encryption|license|master|private|secret|signing)[ _.-]?key(?:[_-]?base)?|密码|口令|密钥|秘钥|令牌)`
const ASSIGN = String.raw`\\?["'\]]{0,2}[ \t]{0,8}(?::=|=>|[:=：])[ \t]{0,8}`
const SAID = String.raw`(?: is |[ ]?[是为][ ]?)`
/** Printable ASCII up to a quote, a bracket or a separator. */
const BARE_VALUE = String.raw`([^\s"'\x60,;<>(){}[\]\\\u0080-\uFFFF]{3,})`
const QUOTED_VALUE = String.raw`\\?(?:"([^"\n]{3,2000}?)(?=\\?")|'([^'\n]{3,2000})(?=')|[\x60“「]([^\x60”」\n]{3,2000})(?=[\x60”」]))`

const PLACEHOLDER =
  /^(?:\$[{(]|\$[A-Z_]+$|<.*>$|\{\{|%\w+%$|\[redacted\]|[*x.…]+$|(?:true|false|null|none|undefined|string)$)/i
/** `config.apiKey`, `userToken`, `API_KEY`: code that names a value without giving it. */
const IDENTIFIER = /^[A-Za-z_$]+(?:[.?!-]+[A-Za-z_$]+)*[.!?:]*$/

const isValue = (secret: string): boolean => !PLACEHOLDER.test(secret)
const looksRandom = (secret: string): boolean => secret.length >= 6 && isValue(secret) && !IDENTIFIER.test(secret)

function isBareValue(secret: string, { 0: assignment, input, index }: RegExpExecArray): boolean {
  const isCall = /[([]/.test(input.charAt(index + assignment.length))
  if (isCall || !isValue(secret) || /^[=>]|^[/~][\w./-]*$/.test(secret)) return false
  if (looksRandom(secret)) return true
  if (secret.includes('.')) return false
  // A plain word counts after a password's name, or as `NAME=word` in an environment or a URL.
  return secret.length >= 20 || /^(?:[_.-]?pass|密码|口令|[^\s:=]+=\S)/i.test(assignment)
}

export const SECRET_RULES: readonly SecretRule[] = [
  {
    pattern: new RegExp(`(?<![A-Za-z\\d])(?:${PREFIXED_TOKENS.map(({ source }) => source).join('|')})`, 'g'),
    // Lower-case words joined by hyphens are a name, such as the class `sk-fading-circle`.
    accepts: (secret) => !/^[a-z]{1,12}(?:-[a-z]{1,12})+$/.test(secret),
  },
  // A key whose end was cut off is masked as far as it looks like one.
  {
    pattern:
      /-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:[^]{0,20000}?-----END [A-Z ]{0,40}-----|(?:(?:\s|\\n|\d+[:\t→|]){0,20}[A-Za-z\d+/=]{16,})*)/g,
  },
  { pattern: /:\/\/[^\s:/@]{0,200}:([^\s/]{1,500})(?=@[\w[])/g, accepts: isValue },
  { pattern: /:\/\/([\w-]{20,500})(?=@\w)/g },
  { pattern: /hooks\.slack\.com\/services\/([\w/]{20,})|\/(?:api\/webhooks\/\d+|bot\/v2\/hook)\/([\w-]{20,})/g },
  {
    pattern: /(?:Bearer|Authorization["']?: ?["']?(?:Basic|Token)) ([\w.~+/=-]{8,})/gi,
    accepts: (secret) => looksRandom(secret) || secret.length >= 16,
  },
  {
    pattern:
      /(?:--password |--token |--api-key |curl [^\n]{0,200}?(?:-u|--user) ["']?[^\s:]{1,100}:|mysql [^\n]{0,200}?-p)["']?([^\s"'-][^\s"']{2,})/g,
    accepts: isValue,
  },
  { pattern: new RegExp(`${SECRET_NAME}(?:${ASSIGN}|${SAID})${QUOTED_VALUE}`, 'gi'), accepts: isValue },
  { pattern: new RegExp(`${SECRET_NAME}${ASSIGN}["']?${BARE_VALUE}`, 'gi'), accepts: isBareValue },
  { pattern: new RegExp(`${SECRET_NAME}${SAID}${BARE_VALUE}`, 'gi'), accepts: looksRandom },
]
