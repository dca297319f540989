// Tells a secret from the code or prose that stands where one could. In doubt it is a secret.

const STAND_INS = [
  /^-?\$(?:[{(]|[A-Z_]+$)|^%\w+%$/, // ${NAME}, $NAME, %NAME%, and the default in ${NAME:-$OTHER}
  /^[{([<][A-Za-z_ .{}|-]*[})\]>]*$/, // <your token>, and our own mask
  /^[*x.…]+$/i,
  /^(?:true|false|null|none|undefined|str|string|new|await|required|must|include|same-origin)[.,;:)]*$/i,
]
/** `config.apiKey`, `API_KEY`, `getToken(user)`: code that names a value without giving it. */
const CODE = /^[A-Za-z_$]+(?:[.?!-]+[A-Za-z_$]+)*(?:[.!?:)]*$|[([<](?:$|[A-Za-z_$)]))/
/** `args[1]`, `sha256(x)`, `jwt.sign({`. A password can look the same, so this holds only after a spaced `=`. */
const CALL_OR_INDEX = /^[a-z_][\w.]*[([]/
/** `AES-256`, `Ed25519`, `base64-encoded`, `64-bit`. */
const TERM =
  /^(?:(?:aes|base|[ehr]s|md|oauth|rsa|sha|utf)-?\d{1,4}|ed25519|argon2(?:id|[id])?|\d{1,4}(?=-))(?:-[a-z]+)?[.)]?$/i
const PATH = /^(?:[/~]|\.\.?\/|[A-Z]:\\)[\w./\\-]*$/
const OF_PASSWORD = /^(?:[_.-]?pass|密[码碼]|口令)/i
const STATES_PASSWORD =
  /^(?:pass\w* (?:is|was|has been|(?:re)?set to|changed to)|(?:密[码碼]|口令)(?: ?就?[是为]|\S{2,7}了))/i
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i
const LONG_RUNS = /[A-Za-z\d]{16,}/g

const hasLetterAndDigit = (text: string): boolean => /\d/.test(text) && /[A-Za-z]/.test(text)

export const hasBothCases = (text: string): boolean => /[a-z]/.test(text) && /[A-Z]/.test(text)

export function isValue(secret: string): boolean {
  return !STAND_INS.some((standIn) => standIn.test(secret))
}

export function looksRandom(secret: string): boolean {
  return secret.length >= 6 && isValue(secret) && !CODE.test(secret) && !TERM.test(secret)
}

/** For a value in a sentence. A reply is stored without its backticks, so "the password is changeMe" has no quotes. */
export function looksSaid(secret: string, [sentence]: RegExpExecArray): boolean {
  return (
    looksRandom(secret) || (STATES_PASSWORD.test(sentence) && /^[A-Za-z]*[a-z][A-Z][a-z]+[A-Za-z]*[.!]?$/.test(secret))
  )
}

/** For a word that merely follows "password". */
export function looksLikePassword(secret: string): boolean {
  return looksRandom(secret) && hasLetterAndDigit(secret) && !PATH.test(secret) && !CALL_OR_INDEX.test(secret)
}

/** For a value after a name as common as "key": no word or identifier is such a run of letters and digits. */
export function looksGenerated(secret: string): boolean {
  return UUID.test(secret) || (secret.match(LONG_RUNS) ?? []).some(hasLetterAndDigit)
}

/** For a value without quotes. The match starts with the telling part of its name. */
export function isAssignedValue(secret: string, [assignment]: RegExpExecArray): boolean {
  const isComparison = /^[=>]/.test(secret)
  const isCall = assignment.includes(' = ') && CALL_OR_INDEX.test(secret)
  const isPassedOn = assignment.startsWith(`${secret.replace(/\)+$/, '')}=`)
  if (isComparison || isCall || isPassedOn || !isValue(secret) || PATH.test(secret)) return false
  if (looksRandom(secret)) return true
  if (/[.([<]/.test(secret) || TERM.test(secret)) return false
  // A plain word counts after a password's name, or as `NAME=word` in an environment or a URL.
  return secret.length >= 20 || OF_PASSWORD.test(assignment) || /^[^\s:=]+=\S/.test(assignment)
}
