export interface SecretRule {
  /** The secret is the last group that took part, or the whole match when there is none. It ends where the match does. */
  readonly pattern: RegExp
  /** Tells a value from code or prose that only stands where one could. */
  readonly accepts?: (secret: string, match: RegExpExecArray) => boolean
}

// Every counted repeat has an upper bound, or megabytes without a space would overflow the regex engine's stack.
// Minimum lengths are well below the real ones, since titles and clipped output cut tokens short.
const PREFIXED_TOKENS = [
  /sk-[\w-]{12,500}/, // DeepSeek, OpenAI, Anthropic, Moonshot, DashScope
  /[sr]k_(?:live|test)_\w{10,500}|whsec_\w{16,500}/, // Stripe
  /gh[pousr]_\w{12,500}|github_pat_\w{12,500}|glpat-[\w-]{12,500}/,
  /xox[a-z]-[\w-]{10,500}|xapp-\d-[\w-]{10,500}/, // Slack
  /(?:AKIA|ASIA|AKID|AKLT|LTAI)[A-Za-z\d]{12,500}/, // AWS, Tencent, Volcengine and Alibaba clouds
  /AIza[\w-]{20,500}|ya29\.[\w-]{20,4000}|GOCSPX-[\w-]{16,500}/, // Google
  /(?:npm|hf|gsk|lin_api|shp(?:at|ca|pa|ss)|do[por]_v1|dckr_pat|glsa|sbp|ntn)_[A-Za-z\d]{20}[\w-]*/,
  /(?:pypi|xai|pplx|tvly)-[A-Za-z\d]{20}[\w-]*|hv[sb]\.[\w-]{20,500}|SG\.[\w-]{16,500}\.[\w-]{16,500}/,
  /(?<![\w-])eyJ[\w-]{8,8000}\.[\w-]{8,16000}(?:\.[\w-]*)?/, // JSON Web Token
  /AGE-SECRET-KEY-1[A-Z\d]{20,500}/,
]

const SECRET_NAME = String.raw`(?:pass(?:word|wd|phrase)|[_.-]pass|pwd|secret|token|credentials?|_auth|(?:api|access|account|app|auth|encryption|license|master|private|secret|signing)[ _.-]?key(?:[_-]?base)?|密码|口令|密钥|秘钥|令牌)`
const ASSIGN = String.raw`\\?["'\]]{0,2}[ \t]{0,8}(?::=|=>|[:=：])[ \t]{0,8}`
const SAID = String.raw`(?: is |[ ]?[是为][ ]?)`
/** Printable ASCII up to a space or a quote, less the punctuation of the code or sentence around it. */
const BARE_VALUE = String.raw`([^\s"'\x60\u0080-\uFFFF]{2,1000}[^\s"'\x60\u0080-\uFFFF,;\\}\]>])`
const QUOTED_VALUE = String.raw`\\?(?:"([^"\n]{3,2000}?)(?=\\?")|'([^'\n]{3,2000})(?=')|[\x60“「]([^\x60”」\n]{3,2000})(?=[\x60”」]))`

const PLACEHOLDER =
  /^(?:\$[{(]|[{([<](?:[A-Za-z_ .{}-]*[})\]>]*$)|\$[A-Z_]+$|%\w+%$|[*x.…]+$|(?:true|false|null|none|undefined|string)\b)/i
/** `config.apiKey`, `API_KEY`, `getToken(user)`: code that names a value without giving it. */
const CODE = /^[A-Za-z_$]+(?:[.?!-]+[A-Za-z_$]+)*(?:[.!?:)]*$|[([<](?:$|[A-Za-z_$)]))/

const isValue = (secret: string): boolean => !PLACEHOLDER.test(secret)
const looksRandom = (secret: string): boolean => secret.length >= 6 && isValue(secret) && !CODE.test(secret)

function isBareValue(secret: string, [assignment]: RegExpExecArray): boolean {
  if (!isValue(secret) || /^[=>]|^[/~][\w./-]*$/.test(secret)) return false
  if (looksRandom(secret)) return true
  if (/[.([<]/.test(secret)) return false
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
      /-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:(?:(?!-----)[^]){0,20000}-----END [A-Z ]{0,40}-----|(?:(?:\s|\\n|\d+[:\t→|]){0,20}[A-Za-z\d+/=]{16,8000}){0,300})/g,
  },
  { pattern: /:\/\/[^\s:/@]{0,200}:([^\s/]{1,500})(?=@[\w[])/g, accepts: isValue },
  { pattern: /:\/\/([\w-]{20,500})(?=@\w)/g },
  { pattern: /hooks\.slack\.com\/services\/([\w/]{20,500})|\/(?:api\/webhooks\/\d+|bot\/v2\/hook)\/([\w-]{20,500})/g },
  {
    pattern: /(?:Bearer|Authorization["']?: ?["']?(?:Basic|Token)) ([\w.~+/=-]{8,16000})/gi,
    accepts: (secret) => looksRandom(secret) || secret.length >= 16,
  },
  {
    pattern:
      /(?:--password |--token |--api-key |curl [^\n]{0,200}?(?:-u|--user) ["']?[^\s:]{1,100}:|mysql [^\n]{0,200}?-p)["']?([^\s"'-][^\s"']{2,500})/g,
    accepts: isValue,
  },
  {
    pattern: /(?:Cookie: ([^\s=]{1,100}=[^\n"']{8,8000})|(?:password|secret|token|apikey)>([^<\n]{3,500})(?=<\/))/gi,
    accepts: isValue,
  },
  { pattern: new RegExp(`${SECRET_NAME}(?:${ASSIGN}|${SAID})${QUOTED_VALUE}`, 'gi'), accepts: isValue },
  { pattern: new RegExp(`${SECRET_NAME}${ASSIGN}["']?${BARE_VALUE}`, 'gi'), accepts: isBareValue },
  { pattern: new RegExp(`${SECRET_NAME}${SAID}${BARE_VALUE}`, 'gi'), accepts: looksRandom },
]
