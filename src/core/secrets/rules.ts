import { isPgpassEntry, PGPASS_ENTRY } from './pgpass.ts'
import {
  hasBothCases,
  isAssignedValue,
  isValue,
  looksGenerated,
  looksLikePassword,
  looksRandom,
  looksSaid,
} from './values.ts'

/** Raise it with any change to what counts as a secret. Stored text that may hold one is then indexed again. */
export const SECRET_RULES_VERSION = 6

export interface SecretRule {
  /** The secret is the last group that took part, or the whole match when there is none. It ends where the match does. */
  readonly pattern: RegExp
  /** Tells a value from code or prose that only stands where one could. */
  readonly accepts?: (secret: string, match: RegExpExecArray) => boolean
  /** Another match may start in this many of a match's last characters, as in `password: ${DB_PASSWORD:-…}`. */
  readonly overlap?: number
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
  /(?:bot)?\d{8,10}:AA[\w-]{20,100}/, // Telegram
  /AGE-SECRET-KEY-1[A-Z\d]{20,500}/,
]

/** In escaped text a token follows `\n` or `%20`, which end in a letter or a digit. */
const TOKEN_START = String.raw`(?<![A-Za-z\d](?<!\\[nrt]|%[\dA-F]{2}))`

const PEM_BEGIN = /-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----/
const PEM_TO_END = /(?:(?!-----)[^]){0,20000}-----END [A-Z ]{0,40}-----/
/** Lines of base64, perhaps escaped or numbered: a key whose end was cut off is masked as far as it looks like one. */
const PEM_LINES = /(?:(?:\s|\\n|\d+[:\t→|]){0,20}[A-Za-z\d+/=]{16,8000}){0,300}/

/** A backslash carries a command on to the next line. */
const IN_COMMAND = String.raw`(?:[^\n]|(?<=\\\r?)\n){0,200}?`
/** What comes right before a password on a command line. */
const PASSWORD_OPTIONS = [
  String.raw`curl ${IN_COMMAND}(?:-u|--user) ["']?[^\s:]{1,100}:`,
  String.raw`mysql(?:dump|admin)?(?: ${IN_COMMAND})?\s-p`,
  String.raw`(?:sshpass|docker login)(?: ${IN_COMMAND})?\s-p ?`,
  String.raw`redis-cli(?: ${IN_COMMAND})?\s-a `,
].map((source) => new RegExp(source))

const PASSWORD_NAME = '(?:pass(?:word|wd|phrase|code)|[_.-]pass|pwd|密[码碼]|口令)'
const KEY_KIND = '(?:api|access|account|app|auth|encryption|license|master|private|secret|signing)'
/** Parsers and language models have tokens too. */
const TOKEN_NAME = 'token(?<!(?:unexpected |max_|[be]os_|pad_)token)'
const SECRET_NAME = `(?:${PASSWORD_NAME}|${TOKEN_NAME}|secret|credentials?|_auth|${KEY_KIND}[ _.-]?key(?:[_-]?base)?|密钥|秘钥|令牌)`
/** Too common to tell a secret alone, so the value has to as well. */
const COMMON_NAME = String.raw`(?:key|token|secret|credential|auth(?:orization)?|\bsig|signature|_pat|密钥|秘钥|令牌)`
/** As in `API_KEY_PROD`, "the password for staging" or 密码（测试环境）. */
const QUALIFIER = String.raw`(?:[_-]\w{1,20}| (?:for|of) [\w .@-]{1,30}?|(?: \(|（)[^()（）\n]{1,30}[)）])?`

/** The end of a quoted, indexed or bold name. */
const NAME_END = String.raw`\\?["'\]*]{0,2}`
const TYPE = '(?:: ?(?:string|str)(?= ?=))?'
const ASSIGN = String.raw`${NAME_END}${TYPE}[ \t]{0,40}(?::=|=>|[:=：])(?:\*\*(?= ))?[ \t]{0,40}`
const SAID = `(?:${[
  ' (?:(?:(?:is|was|has been) )?(?:(?:set|changed|reset|updated) )?to|(?:is|was)(?: now| still)?)[:：]? ',
  ' ?(?:已经?|就|还|现在)?(?:[修更]?改|重置|设置?|换)?[是为成]了?[:：]? ?',
].join('|')})`
/** Any way from a name to its value: also the next line, cell or argument, and `value:` in a Kubernetes manifest. */
const NEXT_TO = String.raw`(?:${SAID}|["']?,\s(?=["'])|\s{1,40}value: |${ASSIGN}\s{0,40}(?:\x60{3}\w{0,12}\s{1,40}(?=\S{1,16000}[ \t]{0,40}(?:[\r\n#]|$)))?|[ \t|]{1,40})["'\x60]?`

const ACCOUNT = String.raw`[\w.@+-]{1,60}`
/** Without its spaces, the slash after "login:" would be a path's. */
const AFTER_ACCOUNT = `(?:${[
  String.raw`(?:\b(?:credentials?|creds|login)|账号|密码)${QUALIFIER}(?:${ASSIGN}|${SAID}| are )${ACCOUNT} / `,
  String.raw`\bcreds${ASSIGN}${ACCOUNT}[/:]`,
  String.raw`(?<!\b(?:all|an?|the) )\buser(?:name)?:? (?!(?:can|may|must|to|will|\w+ould|tests?|checks?) )${ACCOUNT},? p(?:ass|w) `,
].join('|')})`

const NOT_IN_VALUE = String.raw`\s"'\x60\u0250-\uFFFF`
/** `${NAME:?message}` gives no value. */
const NO_DEFAULT = String.raw`(?<=\$\{\w{1,60}:)[?+]`
/** Latin text up to a space or a quote, less the punctuation of the code or sentence around it. */
const BARE_VALUE = String.raw`(?!${NO_DEFAULT})([^${NOT_IN_VALUE}]{2,1000}[^${NOT_IN_VALUE},;\\}\]>])`
/** As in "the current password (…)". Without the space it would be a call. */
const IN_BRACKETS = String.raw`(?: \(| ?（)["'\x60]?([^${NOT_IN_VALUE}]{6,1000}?)(?=["'\x60]?[)）](?![\w!@#$%^&*]))`
const QUOTED_VALUE = String.raw`\\?${anyOf([
  /"([^"\n]{3,2000}?)(?=\\?")/,
  /'([^'\n]{3,2000})(?=')/,
  /[`“「]([^`”」\n]{3,2000})(?=[`”」])/,
])}`

function anyOf(patterns: readonly RegExp[]): string {
  return `(?:${patterns.map(({ source }) => source).join('|')})`
}

const anyCase = (source: string): RegExp => new RegExp(source, 'gi')

const BY_SHAPE: readonly SecretRule[] = [
  {
    pattern: new RegExp(`${TOKEN_START}${anyOf(PREFIXED_TOKENS)}`, 'g'),
    // Lower-case words joined by hyphens are a name, such as the class `sk-fading-circle`.
    accepts: (secret) => !/^[a-z]{1,12}(?:-[a-z]{1,12})+$/.test(secret),
  },
  { pattern: new RegExp(`${PEM_BEGIN.source}${anyOf([PEM_TO_END, PEM_LINES])}`, 'g') },
]

const IN_URLS_AND_HEADERS: readonly SecretRule[] = [
  // Digits before a path or a query are a port.
  { pattern: /:\/\/[^\s:/@]{0,200}:(?!\d{1,5}[/?])([^\s/]{1,500}|[^\s@"']{1,500})(?=@[\w[])/g, accepts: isValue },
  { pattern: /:\/\/([\w-]{20,500})(?=@\w)/g },
  { pattern: /:([^\s:]{1,200})(?=@tcp\()/g, accepts: isValue }, // Go's MySQL driver
  { pattern: /hooks\.slack\.com\/services\/([\w/]{20,500})|\/(?:api\/webhooks\/\d+|bot\/v2\/hook)\/([\w-]{20,500})/g },
  {
    pattern: /(?:Bearer|Authorization["']?: ?["']?(?:Basic|Token)) ([\w.~+/=-]{8,16000})/gi,
    accepts: (secret) => looksRandom(secret) || secret.length >= 16,
  },
  {
    pattern:
      /(?:Cookie["']?: ?|--cookie |(?<=curl .{0,200})-b )["']?((?:\{[^\s=]{1,100}|(?:(?!,")[^\s=]){1,100})=[^\n"']{8,8000})/gi,
  },
]

const IN_COMMANDS_AND_MARKUP: readonly SecretRule[] = [
  { pattern: new RegExp(String.raw`${anyOf(PASSWORD_OPTIONS)}["']?([^\s"'-][^\s"']{2,500})`, 'g'), accepts: isValue },
  {
    pattern: /--(?:password|token|secret|api-key) ["']?([^\s"'-][^\s"']{2,500})/g,
    accepts: (secret) => isValue(secret) && !/^(?:flag|option|argument|instead|and|with)\W?$/.test(secret),
  },
  // A default in Compose, a shell or Spring.
  {
    pattern: anyCase(String.raw`\$\{[\w.]{0,40}?${SECRET_NAME}:[-=]?(?![-?+]|\d+:)([^\s{}$]{4,500})(?=\})`),
    accepts: isValue,
  },
  { pattern: /(?:identified by|password) '([^'\n]{3,500})(?=')/gi, accepts: isValue }, // SQL
  { pattern: /(?:password|secret|token|apikey)>([^<\n]{3,500})(?=<\/)/gi, accepts: isValue },
  { pattern: PGPASS_ENTRY, accepts: isPgpassEntry, overlap: Infinity },
]

/** The less that a name and its link to the value tell, the more the value must look like a secret. */
const AFTER_NAMES: readonly SecretRule[] = [
  { pattern: anyCase(`${SECRET_NAME}(?:${ASSIGN}|${SAID})${QUOTED_VALUE}`), accepts: isValue },
  { pattern: anyCase(`${SECRET_NAME}${ASSIGN}["']?${BARE_VALUE}`), accepts: isAssignedValue },
  { pattern: anyCase(`${SECRET_NAME}${SAID}${BARE_VALUE}`), accepts: looksSaid },
  {
    pattern: anyCase(String.raw`(?:${PASSWORD_NAME}${QUALIFIER}${NEXT_TO}|(?:\b|_)p(?:w|ass)${ASSIGN})${BARE_VALUE}`),
    accepts: looksLikePassword,
  },
  { pattern: anyCase(`${PASSWORD_NAME}${IN_BRACKETS}`), accepts: looksLikePassword },
  // Chinese needs nothing between the two.
  { pattern: anyCase(`(?:密[码碼]|口令)["'\x60“‘「]?(?=\\w)${BARE_VALUE}`), accepts: looksLikePassword },
  { pattern: anyCase(`${SECRET_NAME}${IN_BRACKETS}`), accepts: looksGenerated },
  // A commit's hash or a row's UUID has one case.
  {
    pattern: anyCase(`${COMMON_NAME}${IN_BRACKETS}`),
    accepts: (secret) => looksGenerated(secret) && hasBothCases(secret),
  },
  { pattern: anyCase(`${AFTER_ACCOUNT}${BARE_VALUE}`), accepts: looksLikePassword },
]

const AFTER_COMMON_NAME: SecretRule = {
  pattern: anyCase(String.raw`${COMMON_NAME}${QUALIFIER}${NEXT_TO}([\w+/=%.~-]{16,16000})`),
  accepts: looksGenerated,
  // What looked like the value may end in the real name. A match is too long to search all of it again.
  overlap: 40,
}

export const SECRET_RULES: readonly SecretRule[] = [
  ...BY_SHAPE,
  ...IN_URLS_AND_HEADERS,
  ...IN_COMMANDS_AND_MARKUP,
  ...AFTER_NAMES.map((rule) => ({ ...rule, overlap: Infinity })),
  AFTER_COMMON_NAME,
]
