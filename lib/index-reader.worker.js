// src/host/index/index-reader.worker.ts
import { workerData } from "node:worker_threads";

// src/core/text/range.ts
function intersect(a, b) {
  return a.start < b.end && b.start < a.end;
}
function mergeRanges(ranges) {
  const merged = [];
  for (const range of [...ranges].sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && range.start < last.end) {
      merged[merged.length - 1] = { start: last.start, end: Math.max(last.end, range.end) };
    } else {
      merged.push(range);
    }
  }
  return merged;
}

// src/core/secrets/values.ts
var STAND_INS = [
  /^-?\$(?:[{(]|[A-Z_]+$)|^%\w+%$/,
  // ${NAME}, $NAME, %NAME%, and the default in ${NAME:-$OTHER}
  /^[{([<][A-Za-z_ .{}|-]*[})\]>]*$/,
  // <your token>, and our own mask
  /^[*x.…]+$/i,
  /^(?:true|false|null|none|undefined|str|string|new|await|required|must|include|same-origin)[.,;:)]*$/i
];
var CODE = /^[A-Za-z_$]+(?:[.?!-]+[A-Za-z_$]+)*(?:[.!?:)]*$|[([<](?:$|[A-Za-z_$)]))/;
var CALL_OR_INDEX = /^[a-z_][\w.]*[([]/;
var TERM = /^(?:(?:aes|base|[ehr]s|md|oauth|rsa|sha|utf)-?\d{1,4}|ed25519|argon2(?:id|[id])?|\d{1,4}(?=-))(?:-[a-z]+)?[.)]?$/i;
var PATH = /^(?:[/~]|\.\.?\/|[A-Z]:\\)[\w./\\-]*$/;
var OF_PASSWORD = /^(?:[_.-]?pass|密[码碼]|口令)/i;
var STATES_PASSWORD = /^(?:pass\w* (?:is|was|has been|(?:re)?set to|changed to)|(?:密[码碼]|口令)(?: ?就?[是为]|\S{2,7}了))/i;
var UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;
var LONG_RUNS = /[A-Za-z\d]{16,}/g;
var hasLetterAndDigit = (text) => /\d/.test(text) && /[A-Za-z]/.test(text);
var hasBothCases = (text) => /[a-z]/.test(text) && /[A-Z]/.test(text);
function isValue(secret) {
  return !STAND_INS.some((standIn) => standIn.test(secret));
}
function looksRandom(secret) {
  return secret.length >= 6 && isValue(secret) && !CODE.test(secret) && !TERM.test(secret);
}
function looksSaid(secret, [sentence]) {
  return looksRandom(secret) || STATES_PASSWORD.test(sentence) && /^[A-Za-z]*[a-z][A-Z][a-z]+[A-Za-z]*[.!]?$/.test(secret);
}
function looksLikePassword(secret) {
  return looksRandom(secret) && hasLetterAndDigit(secret) && !PATH.test(secret) && !CALL_OR_INDEX.test(secret);
}
function looksGenerated(secret) {
  return UUID.test(secret) || (secret.match(LONG_RUNS) ?? []).some(hasLetterAndDigit);
}
function isAssignedValue(secret, [assignment]) {
  const isComparison = /^[=>]/.test(secret);
  const isCall = assignment.includes(" = ") && CALL_OR_INDEX.test(secret);
  const isPassedOn = assignment.startsWith(`${secret.replace(/\)+$/, "")}=`);
  if (isComparison || isCall || isPassedOn || !isValue(secret) || PATH.test(secret)) return false;
  if (looksRandom(secret)) return true;
  if (/[.([<]/.test(secret) || TERM.test(secret)) return false;
  return secret.length >= 20 || OF_PASSWORD.test(assignment) || /^[^\s:=]+=\S/.test(assignment);
}

// src/core/secrets/columns.ts
var NAME = "(?:pass(?:word|wd)|pwd|密[码碼]|口令)";
var HAS_NAME_CELL = new RegExp(String.raw`${NAME}(?: {0,80}[|\t]|(?<=[|\t] {0,40}${NAME}) {0,80}$)`, "im");
var IS_NAME = new RegExp(`^${NAME}$`);
var COLUMN_NAME = new RegExp("^\\p{L}[\\p{L}\\d_]*$", "u");
var CELL_END = /(?<!\\)\||\t/;
var ONE_WORD = /^[!-~]{4,500}$/;
var isRule = (line) => line.includes("-") && /^[\s|:+=-]+$/.test(line);
var isFolder = (value) => /^(?:[/~]|\.\.?\/|[A-Za-z]:[/\\])/.test(value);
function readHead(line) {
  const names = line.split(CELL_END).map((cell) => cell.trim().toLowerCase());
  const isHead = line.startsWith("|") || names.filter(Boolean).length > 1;
  const isSurelyHead = line.startsWith("|") || names.every((name) => COLUMN_NAME.test(name));
  const isUnderPwd = (value) => !isFolder(value) && (isSurelyHead ? isValue : looksLikePassword)(value);
  return names.map((name) => !isHead || !IS_NAME.test(name) ? void 0 : name === "pwd" ? isUnderPwd : isValue);
}
function findInColumns(text) {
  const found = [];
  let next = 0;
  let head = [];
  let wasRule = false;
  for (const line of HAS_NAME_CELL.test(text) ? text.split("\n") : []) {
    const lineStart = next;
    next += line.length + 1;
    if (isRule(line)) {
      if (wasRule && line.startsWith("+")) head = [];
      wasRule = true;
      continue;
    }
    wasRule = false;
    const cells = line.split(CELL_END);
    if (cells.length !== head.length) {
      head = readHead(line);
      continue;
    }
    let cellStart = lineStart;
    for (const [column, cell] of cells.entries()) {
      const value = cell.trim();
      const start = cellStart + cell.indexOf(value);
      if (ONE_WORD.test(value) && head[column]?.(value)) found.push({ start, end: start + value.length });
      cellStart += cell.length + 1;
    }
  }
  return found;
}

// src/core/secrets/pgpass.ts
var NAME2 = String.raw`(?!\d{1,63}:)(?:[\w.@*$\{\}-]|\\:){1,63}`;
var PASSWORD = String.raw`(?:[^\s"'\x60\u0250-\uFFFF]|["'\x60](?=[\w!#$%&*+=?@^~-])){1,500}`;
var PGPASS_ENTRY = new RegExp(String.raw`:(\d{2,5}|\*):(${NAME2}):${NAME2}:(${PASSWORD})`, "g");
var REACH = 300;
var USUAL_PORT = /^(?:\d?[56]43\d|6543)$/;
var HOST = /(?:^|[\s"'`=>→|+#(\u0250-\uFFFF]|\\n|:\d{1,6}:)([\w.*/${}()-]{1,253})$/;
var ADDRESS = /^(?:localhost|\*|.+\..+)$/;
var LOG_FILE = /\.(?:log|txt|out)$/;
var SENTENCE = /^[A-Z][a-z]{1,30} [a-z]{2}/;
function isPgpassEntry(secret, match) {
  const { input, index, 0: entry, 1: port = "", 2: database } = match;
  const [start, end] = [Math.max(0, index - REACH), index + entry.length];
  if (/pgpass(?!word)/i.test(input.slice(start, end + REACH))) return isValue(secret);
  const hasUsualPort = USUAL_PORT.test(port);
  const host = (hasUsualPort || port === "*" && database === "*") && HOST.exec(input.slice(start, index))?.[1];
  if (!host || LOG_FILE.test(host) || SENTENCE.test(secret + input.slice(end, end + 3))) return false;
  return (hasUsualPort || ADDRESS.test(host) || looksLikePassword(secret)) && isValue(secret);
}

// src/core/secrets/rules.ts
var SECRET_RULES_VERSION = 6;
var PREFIXED_TOKENS = [
  /sk-[\w-]{12,500}/,
  // DeepSeek, OpenAI, Anthropic, Moonshot, DashScope
  /[sr]k_(?:live|test)_\w{10,500}|whsec_\w{16,500}/,
  // Stripe
  /gh[pousr]_\w{12,500}|github_pat_\w{12,500}|glpat-[\w-]{12,500}/,
  /xox[a-z]-[\w-]{10,500}|xapp-\d-[\w-]{10,500}/,
  // Slack
  /(?:AKIA|ASIA|AKID|AKLT|LTAI)[A-Za-z\d]{12,500}/,
  // AWS, Tencent, Volcengine and Alibaba clouds
  /AIza[\w-]{20,500}|ya29\.[\w-]{20,4000}|GOCSPX-[\w-]{16,500}/,
  // Google
  /(?:npm|hf|gsk|lin_api|shp(?:at|ca|pa|ss)|do[por]_v1|dckr_pat|glsa|sbp|ntn)_[A-Za-z\d]{20}[\w-]*/,
  /(?:pypi|xai|pplx|tvly)-[A-Za-z\d]{20}[\w-]*|hv[sb]\.[\w-]{20,500}|SG\.[\w-]{16,500}\.[\w-]{16,500}/,
  /(?<![\w-])eyJ[\w-]{8,8000}\.[\w-]{8,16000}(?:\.[\w-]*)?/,
  // JSON Web Token
  /(?:bot)?\d{8,10}:AA[\w-]{20,100}/,
  // Telegram
  /AGE-SECRET-KEY-1[A-Z\d]{20,500}/
];
var TOKEN_START = String.raw`(?<![A-Za-z\d](?<!\\[nrt]|%[\dA-F]{2}))`;
var PEM_BEGIN = /-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----/;
var PEM_TO_END = /(?:(?!-----)[^]){0,20000}-----END [A-Z ]{0,40}-----/;
var PEM_LINES = /(?:(?:\s|\\n|\d+[:\t→|]){0,20}[A-Za-z\d+/=]{16,8000}){0,300}/;
var IN_COMMAND = String.raw`(?:[^\n]|(?<=\\\r?)\n){0,200}?`;
var PASSWORD_OPTIONS = [
  String.raw`curl ${IN_COMMAND}(?:-u|--user) ["']?[^\s:]{1,100}:`,
  String.raw`mysql(?:dump|admin)?(?: ${IN_COMMAND})?\s-p`,
  String.raw`(?:sshpass|docker login)(?: ${IN_COMMAND})?\s-p ?`,
  String.raw`redis-cli(?: ${IN_COMMAND})?\s-a `
].map((source) => new RegExp(source));
var PASSWORD_NAME = "(?:pass(?:word|wd|phrase|code)|[_.-]pass|pwd|密[码碼]|口令)";
var KEY_KIND = "(?:api|access|account|app|auth|encryption|license|master|private|secret|signing)";
var TOKEN_NAME = "token(?<!(?:unexpected |max_|[be]os_|pad_)token)";
var SECRET_NAME = `(?:${PASSWORD_NAME}|${TOKEN_NAME}|secret|credentials?|_auth|${KEY_KIND}[ _.-]?key(?:[_-]?base)?|密钥|秘钥|令牌)`;
var COMMON_NAME = String.raw`(?:key|token|secret|credential|auth(?:orization)?|\bsig|signature|_pat|密钥|秘钥|令牌)`;
var QUALIFIER = String.raw`(?:[_-]\w{1,20}| (?:for|of) [\w .@-]{1,30}?|(?: \(|（)[^()（）\n]{1,30}[)）])?`;
var NAME_END = String.raw`\\?["'\]*]{0,2}`;
var TYPE = "(?:: ?(?:string|str)(?= ?=))?";
var ASSIGN = String.raw`${NAME_END}${TYPE}[ \t]{0,40}(?::=|=>|[:=：])(?:\*\*(?= ))?[ \t]{0,40}`;
var SAID = `(?:${[
  " (?:(?:(?:is|was|has been) )?(?:(?:set|changed|reset|updated) )?to|(?:is|was)(?: now| still)?)[:：]? ",
  " ?(?:已经?|就|还|现在)?(?:[修更]?改|重置|设置?|换)?[是为成]了?[:：]? ?"
].join("|")})`;
var NEXT_TO = String.raw`(?:${SAID}|["']?,\s(?=["'])|\s{1,40}value: |${ASSIGN}\s{0,40}(?:\x60{3}\w{0,12}\s{1,40}(?=\S{1,16000}[ \t]{0,40}(?:[\r\n#]|$)))?|[ \t|]{1,40})["'\x60]?`;
var ACCOUNT = String.raw`[\w.@+-]{1,60}`;
var AFTER_ACCOUNT = `(?:${[
  String.raw`(?:\b(?:credentials?|creds|login)|账号|密码)${QUALIFIER}(?:${ASSIGN}|${SAID}| are )${ACCOUNT} / `,
  String.raw`\bcreds${ASSIGN}${ACCOUNT}[/:]`,
  String.raw`(?<!\b(?:all|an?|the) )\buser(?:name)?:? (?!(?:can|may|must|to|will|\w+ould|tests?|checks?) )${ACCOUNT},? p(?:ass|w) `
].join("|")})`;
var NOT_IN_VALUE = String.raw`\s"'\x60\u0250-\uFFFF`;
var NO_DEFAULT = String.raw`(?<=\$\{\w{1,60}:)[?+]`;
var BARE_VALUE = String.raw`(?!${NO_DEFAULT})([^${NOT_IN_VALUE}]{2,1000}[^${NOT_IN_VALUE},;\\}\]>])`;
var IN_BRACKETS = String.raw`(?: \(| ?（)["'\x60]?([^${NOT_IN_VALUE}]{6,1000}?)(?=["'\x60]?[)）](?![\w!@#$%^&*]))`;
var QUOTED_VALUE = String.raw`\\?${anyOf([
  /"([^"\n]{3,2000}?)(?=\\?")/,
  /'([^'\n]{3,2000})(?=')/,
  /[`“「]([^`”」\n]{3,2000})(?=[`”」])/
])}`;
function anyOf(patterns) {
  return `(?:${patterns.map(({ source }) => source).join("|")})`;
}
var anyCase = (source) => new RegExp(source, "gi");
var BY_SHAPE = [
  {
    pattern: new RegExp(`${TOKEN_START}${anyOf(PREFIXED_TOKENS)}`, "g"),
    // Lower-case words joined by hyphens are a name, such as the class `sk-fading-circle`.
    accepts: (secret) => !/^[a-z]{1,12}(?:-[a-z]{1,12})+$/.test(secret)
  },
  { pattern: new RegExp(`${PEM_BEGIN.source}${anyOf([PEM_TO_END, PEM_LINES])}`, "g") }
];
var IN_URLS_AND_HEADERS = [
  // Digits before a path or a query are a port.
  { pattern: /:\/\/[^\s:/@]{0,200}:(?!\d{1,5}[/?])([^\s/]{1,500}|[^\s@"']{1,500})(?=@[\w[])/g, accepts: isValue },
  { pattern: /:\/\/([\w-]{20,500})(?=@\w)/g },
  { pattern: /:([^\s:]{1,200})(?=@tcp\()/g, accepts: isValue },
  // Go's MySQL driver
  { pattern: /hooks\.slack\.com\/services\/([\w/]{20,500})|\/(?:api\/webhooks\/\d+|bot\/v2\/hook)\/([\w-]{20,500})/g },
  {
    pattern: /(?:Bearer|Authorization["']?: ?["']?(?:Basic|Token)) ([\w.~+/=-]{8,16000})/gi,
    accepts: (secret) => looksRandom(secret) || secret.length >= 16
  },
  {
    pattern: /(?:Cookie["']?: ?|--cookie |(?<=curl .{0,200})-b )["']?((?:\{[^\s=]{1,100}|(?:(?!,")[^\s=]){1,100})=[^\n"']{8,8000})/gi
  }
];
var IN_COMMANDS_AND_MARKUP = [
  { pattern: new RegExp(String.raw`${anyOf(PASSWORD_OPTIONS)}["']?([^\s"'-][^\s"']{2,500})`, "g"), accepts: isValue },
  {
    pattern: /--(?:password|token|secret|api-key) ["']?([^\s"'-][^\s"']{2,500})/g,
    accepts: (secret) => isValue(secret) && !/^(?:flag|option|argument|instead|and|with)\W?$/.test(secret)
  },
  // A default in Compose, a shell or Spring.
  {
    pattern: anyCase(String.raw`\$\{[\w.]{0,40}?${SECRET_NAME}:[-=]?(?![-?+]|\d+:)([^\s{}$]{4,500})(?=\})`),
    accepts: isValue
  },
  { pattern: /(?:identified by|password) '([^'\n]{3,500})(?=')/gi, accepts: isValue },
  // SQL
  { pattern: /(?:password|secret|token|apikey)>([^<\n]{3,500})(?=<\/)/gi, accepts: isValue },
  { pattern: PGPASS_ENTRY, accepts: isPgpassEntry, overlap: Infinity }
];
var AFTER_NAMES = [
  { pattern: anyCase(`${SECRET_NAME}(?:${ASSIGN}|${SAID})${QUOTED_VALUE}`), accepts: isValue },
  { pattern: anyCase(`${SECRET_NAME}${ASSIGN}["']?${BARE_VALUE}`), accepts: isAssignedValue },
  { pattern: anyCase(`${SECRET_NAME}${SAID}${BARE_VALUE}`), accepts: looksSaid },
  {
    pattern: anyCase(String.raw`(?:${PASSWORD_NAME}${QUALIFIER}${NEXT_TO}|(?:\b|_)p(?:w|ass)${ASSIGN})${BARE_VALUE}`),
    accepts: looksLikePassword
  },
  { pattern: anyCase(`${PASSWORD_NAME}${IN_BRACKETS}`), accepts: looksLikePassword },
  // Chinese needs nothing between the two.
  { pattern: anyCase(`(?:密[码碼]|口令)["'\`“‘「]?(?=\\w)${BARE_VALUE}`), accepts: looksLikePassword },
  { pattern: anyCase(`${SECRET_NAME}${IN_BRACKETS}`), accepts: looksGenerated },
  // A commit's hash or a row's UUID has one case.
  {
    pattern: anyCase(`${COMMON_NAME}${IN_BRACKETS}`),
    accepts: (secret) => looksGenerated(secret) && hasBothCases(secret)
  },
  { pattern: anyCase(`${AFTER_ACCOUNT}${BARE_VALUE}`), accepts: looksLikePassword }
];
var AFTER_COMMON_NAME = {
  pattern: anyCase(String.raw`${COMMON_NAME}${QUALIFIER}${NEXT_TO}([\w+/=%.~-]{16,16000})`),
  accepts: looksGenerated,
  // What looked like the value may end in the real name. A match is too long to search all of it again.
  overlap: 40
};
var SECRET_RULES = [
  ...BY_SHAPE,
  ...IN_URLS_AND_HEADERS,
  ...IN_COMMANDS_AND_MARKUP,
  ...AFTER_NAMES.map((rule) => ({ ...rule, overlap: Infinity })),
  AFTER_COMMON_NAME
];

// src/core/secrets/mask.ts
var MASK = "[redacted]";
function findSecrets(text) {
  const found = findInColumns(text);
  for (const { pattern, accepts: accepts2, overlap: overlap2 = 0 } of SECRET_RULES) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const secret = match.findLast(Boolean) ?? match[0];
      const end = match.index + match[0].length;
      if (accepts2?.(secret, match) ?? true) found.push({ start: end - secret.length, end });
      pattern.lastIndex = Math.max(match.index + 1, end - overlap2);
    }
  }
  return mergeRanges(found);
}
function secretsOf({ text, handedOver }) {
  const found = findSecrets(text);
  return handedOver ? mergeRanges([...found, ...handedOver.filter(({ start }) => start < text.length)]) : found;
}
function textsBetween(text, secrets) {
  return [...secrets, { start: text.length }].map(({ start }, index) => text.slice(secrets[index - 1]?.end ?? 0, start));
}
function textsBetweenSecrets(message) {
  return textsBetween(message.text, secretsOf(message));
}
function maskRanges(text, secrets) {
  return textsBetween(text, secrets).join(MASK);
}
function maskSecrets(text) {
  return maskRanges(text, findSecrets(text));
}

// src/core/text/fold.ts
var COMPOSING = String.raw`[\p{M}\uFF9E\uFF9F\u1160-\u11FF]`;
var UNCOMMON = String.raw`[^\s\0-\x7F\u4E00-\u9FFF]`;
var CHARACTER = String.raw`\S?${COMPOSING}+|${UNCOMMON}`;
var HAS_UNCOMMON = new RegExp(UNCOMMON);
var HAS_RESIZABLE = /[^\s\0-\x7F\u4E00-\u9FFF\uFF01-\uFF5E、。‘’“”]/;
var HAS_COMPOSING = new RegExp(COMPOSING, "u");
var UNCOMMON_CHARACTERS = new RegExp(UNCOMMON, "gu");
var CHARACTERS = new RegExp(CHARACTER, "gu");
var UNEVEN_SPACE = /\s{2,}|[^\S ]/g;
var SPACE_RUNS = /\s{2,}/g;
var MAY_RESIZE = new RegExp(String.raw`${SPACE_RUNS.source}|(?=[^]?[^\0-\x7F])(?:${CHARACTER})`, "gu");
var PLAIN_FORMS = { "‘": "'", "’": "'", "“": '"', "”": '"' };
var PLAIN_LOWER_FORMS = { ς: "σ", "i̇": "i" };
function evenWidth(character) {
  const normal = character.normalize("NFKC");
  const usable = normal.length <= character.length || /^[\p{L}\p{M}\p{N}]+$/u.test(normal);
  return PLAIN_FORMS[character] ?? (usable && !/\s/.test(normal) ? normal : character);
}
function evenWidthAndCase(character) {
  const lower = evenWidth(character).toLowerCase();
  return PLAIN_LOWER_FORMS[lower] ?? lower;
}
function remembered(convert) {
  const known5 = /* @__PURE__ */ new Map();
  return (character) => {
    let converted = known5.get(character);
    if (converted === void 0) {
      converted = convert(character);
      if (character.length <= 2) known5.set(character, converted);
    }
    return converted;
  };
}
var foldKeepingCase = remembered(evenWidth);
var foldCharacter = remembered(evenWidthAndCase);
function fold(text, keepCase = false) {
  const even = HAS_UNCOMMON.test(text) ? text.replace(
    HAS_COMPOSING.test(text) ? CHARACTERS : UNCOMMON_CHARACTERS,
    keepCase ? foldKeepingCase : foldCharacter
  ) : text;
  return (keepCase ? even : even.toLowerCase()).replace(UNEVEN_SPACE, " ");
}
function findResizes(text, keepCase) {
  const resizes = [];
  let shift = 0;
  for (const { 0: piece, index } of text.matchAll(HAS_RESIZABLE.test(text) ? MAY_RESIZE : SPACE_RUNS)) {
    const length = piece.trim() === "" ? 1 : (keepCase ? foldKeepingCase : foldCharacter)(piece).length;
    if (length === piece.length) continue;
    resizes.push({
      original: { start: index, end: index + piece.length },
      folded: { start: index - shift, end: index - shift + length }
    });
    shift += piece.length - length;
  }
  return resizes;
}
function unfolder(text, keepCase = false) {
  let known5;
  return (ranges) => {
    if (ranges.length === 0) return ranges;
    const resizes = known5 ??= findResizes(text, keepCase);
    if (resizes.length === 0) return ranges;
    let next = 0;
    let shift = 0;
    const unfold = (offset, side) => {
      let resize = resizes[next];
      for (; resize && resize.folded.end <= offset; resize = resizes[++next])
        shift = resize.original.end - resize.folded.end;
      return resize && resize.folded.start < offset ? resize.original[side] : offset + shift;
    };
    return ranges.map(({ start, end }) => ({ start: unfold(start, "start"), end: unfold(end, "end") }));
  };
}

// src/core/text/spacings.ts
var JOINT = new RegExp("(?<=[\\w%+#/)]) ?(?=\\p{sc=Han})|(?<=\\p{sc=Han}) ?(?=[-.~/@$#(]{0,2}\\w)", "u");
var MOST_PIECES = 5;
function spacingsOf(folded) {
  const pieces = folded.split(JOINT);
  const spacings = pieces.length > MOST_PIECES ? [folded, pieces.join(""), pieces.join(" ")] : pieces.reduce(
    (heads, piece) => heads.flatMap((head) => head ? [head + piece, `${head} ${piece}`] : piece),
    [""]
  );
  return [...new Set(spacings)];
}

// src/core/text/words.ts
var UNSPACED_SCRIPTS = String.raw`\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\u30FC`;
var UNSPACED = new RegExp(`[${UNSPACED_SCRIPTS}]`, "u");
var SPACED_LETTER = new RegExp(String.raw`(?![${UNSPACED_SCRIPTS}])[\p{L}\p{M}\p{N}]`, "u");
var SEGMENT_CONTEXT = 16;
var ASCII_END = 128;
var segmenter;
function segmentWords(text) {
  segmenter ??= new Intl.Segmenter("zh", { granularity: "word" });
  return segmenter.segment(text);
}
function isCommonHan(unit) {
  return unit >= 19968 && unit <= 40959;
}
function isAsciiLetter(unit) {
  const lower = unit | 32;
  return lower >= 97 && lower <= 122 || unit >= 48 && unit <= 57;
}
function hasUnspacedScript(text) {
  return isCommonHan(text.charCodeAt(0)) || UNSPACED.test(text);
}
function isSpacedLetter(character) {
  return SPACED_LETTER.test(character);
}
function neighbours(text, offset) {
  const wide = (at) => (text.codePointAt(at) ?? 0) > 65535;
  return [
    text.slice(Math.max(0, offset - (wide(offset - 2) ? 2 : 1)), offset),
    text.slice(offset, offset + (wide(offset) ? 2 : 1))
  ];
}
function splitsLetters(text, offset) {
  const before = text.charCodeAt(offset - 1);
  const after = text.charCodeAt(offset);
  if ((before | after) < ASCII_END) return isAsciiLetter(before) && isAsciiLetter(after);
  return !isCommonHan(after) && neighbours(text, offset).every(isSpacedLetter);
}
function isWordBoundary(text, offset) {
  const sides = neighbours(text, offset);
  if (!sides.every(hasUnspacedScript)) return !sides.every((side) => side === "_" || isSpacedLetter(side));
  const from = Math.max(0, offset - SEGMENT_CONTEXT);
  const word = segmentWords(text.slice(from, offset + SEGMENT_CONTEXT)).containing(offset - from);
  return word?.index === offset - from;
}

// src/core/text/match.ts
function keepsEdges(folded, { text, edge }, at) {
  return !edge || !(splitsLetters(folded, at) || edge === "both" && splitsLetters(folded, at + text.length));
}
function indexOfNeedle(folded, needle, from) {
  const { text } = needle;
  if (text === "") return -1;
  let at = folded.indexOf(text, from);
  while (at >= 0 && !keepsEdges(folded, needle, at)) at = folded.indexOf(text, at + 1);
  return at;
}
function holdsNeedle(folded, needle) {
  return indexOfNeedle(folded, needle, 0) >= 0;
}
function countNeedle(folded, needle) {
  let count = 0;
  for (let at = indexOfNeedle(folded, needle, 0); at >= 0; at = indexOfNeedle(folded, needle, at + needle.text.length)) {
    count++;
  }
  return count;
}
function toNeedles(keyword, matchCase = false) {
  return spacingsOf(fold(keyword, matchCase)).map((text) => ({ text }));
}
function findNeedles(folded, needles, wholeWord2 = false) {
  const found = [];
  for (const needle of needles) {
    for (let start = indexOfNeedle(folded, needle, 0); start >= 0; ) {
      const range = { start, end: start + needle.text.length };
      const accepted = !wholeWord2 || isWholeWord(folded, range);
      if (accepted) found.push(range);
      start = indexOfNeedle(folded, needle, accepted ? range.end : start + 1);
    }
  }
  return needles.length > 1 && found.length > 1 ? mergeRanges(found) : found;
}
function needleMatcher(needles, { matchCase, wholeWord: wholeWord2 } = {}) {
  return (text, folded = fold(text, matchCase)) => unfolder(text, matchCase)(findNeedles(folded, needles, wholeWord2));
}
function keywordMatcher(keywords, options = {}) {
  return needleMatcher(
    keywords.flatMap((keyword) => toNeedles(keyword, options.matchCase)),
    options
  );
}
function literalPattern(text) {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
function isWholeWord(text, { start, end }) {
  return isWordBoundary(text, start) && isWordBoundary(text, end);
}

// src/core/history/quick-fold.ts
var SPACE = 32;
var UNSEEN = 0;
var NEEDS_CONTEXT = 55296;
var DEPENDENT = /[\p{Cs}\p{M}\uFF9E\uFF9F\u1160-\u11FF]/u;
var BEYOND_LATIN_1 = /[\u0100-\uFFFF]/;
var CHUNK_LENGTH = 4096;
var PIECES = { atFirst: 32, apart: 16 };
var foldedUnits = new Uint16Array(65536);
var chunk = new Array(CHUNK_LENGTH).fill(UNSEEN);
var chunkText = (length) => String.fromCharCode(...chunk.slice(0, length));
function learn(unit) {
  const character = String.fromCharCode(unit);
  const folded = fold(character);
  return foldedUnits[unit] = folded.length !== 1 || DEPENDENT.test(character) ? NEEDS_CONTEXT : folded.charCodeAt(0);
}
function foldedUnitAt(text, at) {
  const unit = text.charCodeAt(at);
  return foldedUnits[unit] || learn(unit);
}
function quickFold(text) {
  if (!BEYOND_LATIN_1.test(text)) return fold(text);
  let folded = "";
  let previous = UNSEEN;
  let length = 0;
  let pieces = 0;
  for (let at = 0; at < text.length; at++) {
    const unit = foldedUnitAt(text, at);
    if (unit === NEEDS_CONTEXT) {
      if (++pieces > PIECES.atFirst + at / PIECES.apart) return fold(text);
      const before = previous === UNSEEN || previous === SPACE ? 0 : 1;
      const start = at - before;
      while (at + 1 < text.length && foldedUnitAt(text, at + 1) === NEEDS_CONTEXT) at++;
      folded += chunkText(length - before) + fold(text.slice(start, at + 1));
      length = 0;
    } else if (unit !== SPACE || previous !== SPACE) {
      if (length === CHUNK_LENGTH) {
        folded += chunkText(length);
        length = 0;
      }
      chunk[length++] = unit;
    }
    previous = unit;
  }
  return folded + chunkText(length);
}

// src/core/history/scan.ts
function isWithin(time, { since = -Infinity, until = Infinity, except } = {}) {
  return time >= since && time < until && !except?.some((gap) => isWithin(time, gap));
}
function isSelected(fragment, { sources, period }) {
  return !fragment.own && sources.includes(fragment.source) && isWithin(fragment.time, period);
}
function countInText(message, needles, audience) {
  const parts = (audience === "agent" ? textsBetweenSecrets(message) : [message.text]).map(quickFold);
  return needles.map((needle) => parts.reduce((sum2, part) => sum2 + countNeedle(part, needle), 0));
}
function selectFragments(fragments, selection, secretsIn = secretsOf) {
  const selected = fragments.filter((fragment) => isSelected(fragment, selection));
  return selection.audience === "agent" ? selected.map((one) => masked(one, secretsIn(one))) : selected;
}
function masked(fragment, secrets) {
  const text = secrets.length > 0 ? maskRanges(fragment.text, secrets) : fragment.text;
  if (text === fragment.text) return fragment;
  const { source, turn, seq, time } = fragment;
  return { source, turn, seq, time, text };
}
function countGroups(message, groups, audience) {
  const counts = countInText(message, groups.flat(), audience);
  let needle = 0;
  return groups.map((group) => group.reduce((total) => total + (counts[needle++] ?? 0), 0));
}
function tallyFragments(fragments, firstOwnSeq, request) {
  const counts = request.groups.map(() => 0);
  const inherited = [...counts];
  const times = [];
  for (const fragment of fragments) {
    if (!isSelected(fragment, request)) continue;
    const hits = countGroups(fragment, request.groups, request.audience);
    const sums = fragment.seq < firstOwnSeq ? inherited : counts;
    hits.forEach((count, column) => sums[column] = (sums[column] ?? 0) + count);
    if (sums === counts && hits.some(Boolean)) times.push(fragment.time);
  }
  return { counts, inherited, times };
}
function scanCorpus(sessions, read2) {
  return {
    sessions: () => Promise.resolve(sessions),
    async table(request) {
      const counts = new Int32Array(sessions.length * request.groups.length);
      const inherited = /* @__PURE__ */ new Map();
      const times = request.withTimes ? new Array(sessions.length) : void 0;
      for (const [row, session] of sessions.entries()) {
        if (request.accepts?.(session) === false) continue;
        const tally = tallyFragments((await read2(session.id))?.fragments ?? [], session.inheritedBefore, request);
        counts.set(tally.counts, row * request.groups.length);
        if (tally.inherited.some(Boolean)) inherited.set(row, tally.inherited);
        if (times && tally.times.length > 0) times[row] = tally.times;
      }
      return { counts, inherited, times };
    },
    fragments: async (sessionId, selection) => selectFragments((await read2(sessionId))?.fragments ?? [], selection),
    async tasks() {
      const found = [];
      for (const session of sessions) {
        const tasks = (await read2(session.id))?.tasks ?? [];
        if (tasks.length > 0) found.push({ session, tasks });
      }
      return found;
    }
  };
}

// src/core/memo.ts
function createMemo(most) {
  const known5 = /* @__PURE__ */ new Map();
  return (key, compute) => {
    let value = known5.get(key);
    if (value === void 0) {
      if (known5.size >= most) known5.clear();
      known5.set(key, value = compute());
    }
    return value;
  };
}
function remembered2(compute) {
  const known5 = /* @__PURE__ */ new WeakMap();
  return (key) => {
    let value = known5.get(key);
    if (value === void 0) known5.set(key, value = compute(key));
    return value;
  };
}

// src/core/query/calendar.ts
var DAY = 864e5;
var HALF_YEAR = 183 * DAY;
var formats = /* @__PURE__ */ new Map();
function formatIn(timeZone) {
  let format = formats.get(timeZone);
  if (!format) {
    format = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
    formats.set(timeZone, format);
  }
  return format;
}
var offsets = createMemo(2e4);
function offsetAt(time, timeZone) {
  return offsets(`${time} ${timeZone}`, () => askOffset(time, timeZone));
}
function askOffset(time, timeZone) {
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(formatIn(timeZone).format(time)) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 6e4;
}
function wallClock(time, timeZone) {
  return new Date(time + offsetAt(time, timeZone));
}
function dayOf(time, timeZone) {
  const wall = wallClock(time, timeZone);
  return { year: wall.getUTCFullYear(), month: wall.getUTCMonth() + 1, day: wall.getUTCDate() };
}
function isRealDay({ year, month, day }) {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
}
function startOfDay({ year, month, day }, timeZone) {
  const midnight = Date.UTC(year, month - 1, day);
  const candidates = [midnight - DAY, midnight + DAY].map((near) => midnight - offsetAt(near, timeZone));
  return Math.min(...candidates.filter((time) => wallClock(time, timeZone).getTime() >= midnight));
}
function startOfDaysAgo(days, { now, timeZone }) {
  const today = dayOf(now, timeZone);
  return startOfDay({ ...today, day: today.day - days }, timeZone);
}
function formatTimestamp(time, timeZone) {
  const offset = offsetAt(time, timeZone);
  const hoursAndMinutes = new Date(Math.abs(offset)).toISOString().slice(11, 16);
  return `${new Date(time + offset).toISOString().slice(0, 19)}${offset < 0 ? "-" : "+"}${hoursAndMinutes}`;
}

// src/core/history/window.ts
var SLICE_DAYS = 30;
function slicePeriod({ days, offsetDays }, clock) {
  return {
    since: startOfDaysAgo(offsetDays + days - 1, clock),
    until: offsetDays > 0 ? startOfDaysAgo(offsetDays - 1, clock) : void 0
  };
}
function windowStart(days, clock) {
  return days === 0 ? -Infinity : slicePeriod({ days, offsetDays: 0 }, clock).since;
}

// src/core/fragment.ts
var SOURCES = ["user", "assistant", "reasoning", "tool-call", "tool-result", "system"];
var PROSE = ["user", "assistant"];
var TOOL_TEXT = ["tool-call", "tool-result"];
function coversTitles(sources) {
  return PROSE.every((source) => sources.includes(source));
}
function isProse(source) {
  return source === "user" || source === "assistant";
}
function isSameFragment(a, b) {
  return a.seq === b.seq && a.source === b.source;
}

// src/core/history/turn-period.ts
function periodOfTurns(messages, first, last) {
  return {
    since: messages.findLast(({ turn }) => turn < first)?.time,
    until: (messages.find(({ turn }) => turn > last)?.time ?? Infinity) + 1
  };
}

// src/core/topics/measures.ts
function measuresOf(sessions, changed, earlier) {
  const { length } = sessions;
  const measures = {
    createdAts: new Float64Array(length),
    updatedAts: new Float64Array(length),
    proseLengths: new Float64Array(length),
    hasMessages: new Uint8Array(length)
  };
  for (const name of Object.keys(measures))
    measures[name].set(earlier?.[name].subarray(0, length) ?? []);
  for (const row of changed) {
    const session = sessions[row];
    if (!session) continue;
    measures.createdAts[row] = session.createdAt;
    measures.updatedAts[row] = session.updatedAt;
    measures.proseLengths[row] = session.proseLength;
    measures.hasMessages[row] = Number(session.messageCount > 0);
  }
  return measures;
}

// src/core/topics/titles.ts
var known = { person: /* @__PURE__ */ new WeakMap(), agent: /* @__PURE__ */ new WeakMap() };
function foldedTitle(session, audience) {
  let title = known[audience].get(session);
  if (title === void 0) {
    const parts = audience === "agent" ? textsBetweenSecrets({ text: session.title }) : [session.title];
    known[audience].set(session, title = parts.map((part) => fold(part)).join("\n"));
  }
  return title;
}
var Titles = class {
  #text;
  /** By row, and then the end of the text. A line break ends each title. */
  #starts;
  constructor(sessions, audience) {
    const titles = sessions.map((session) => foldedTitle(session, audience));
    const starts = new Int32Array(titles.length + 1);
    titles.forEach(({ length }, row) => starts[row + 1] = (starts[row] ?? 0) + length + 1);
    this.#text = [...titles, ""].join("\n");
    this.#starts = starts;
  }
  at(row) {
    return this.#text.slice(this.#starts[row], (this.#starts[row + 1] ?? 0) - 1);
  }
  /** The rows of those that hold any of the texts. */
  holding(texts) {
    const all = this.#text;
    const starts = this.#starts;
    const rows = /* @__PURE__ */ new Set();
    for (const text of texts.filter(Boolean)) {
      let row = 0;
      for (let at = all.indexOf(text); at >= 0; at = all.indexOf(text, starts[row + 1])) {
        while ((starts[row + 1] ?? Infinity) <= at) row++;
        rows.add(row);
      }
    }
    return rows;
  }
};

// src/core/topics/catalog.ts
var NO_PARENT = -1;
var PARENT_GONE = -2;
var MAX_DEPTH = 100;
var NAMES = ["id", "kind", "parentId", "cwd", "title"];
var Catalog = class {
  sessions;
  directory;
  measures;
  /** The session that asks has always just changed, but seldom in its title, so most of `earlier` still serves. */
  constructor(sessions, earlier) {
    const changed = changedRows(sessions, earlier?.sessions ?? []);
    const keepsNames = earlier?.sessions.length === sessions.length && changed.every((row) => hasSameNames(sessions[row], earlier.sessions[row]));
    this.sessions = sessions;
    this.directory = keepsNames ? earlier.directory : directoryOf(sessions);
    this.measures = measuresOf(sessions, changed, earlier?.measures);
  }
  /** By row: the parent's, or `NO_PARENT` or `PARENT_GONE`. */
  get parentRows() {
    return this.directory.parentRows;
  }
  rowOf(sessionId) {
    return sessionId === void 0 ? void 0 : this.directory.rows.get(sessionId);
  }
  find(sessionId) {
    const row = this.rowOf(sessionId);
    return row === void 0 ? void 0 : this.sessions[row];
  }
  /** With `forksApart` a fork heads a family of its own, and only subagent runs belong to their parent's. */
  rootOf(row, forksApart = false) {
    const { sessions, parentRows } = this;
    let root = row;
    for (let depth = 0; depth < MAX_DEPTH; depth++) {
      const parent = parentRows[root] ?? NO_PARENT;
      if (parent === NO_PARENT || forksApart && sessions[root]?.kind !== "subagent") break;
      if (parent === PARENT_GONE) return sessions[root]?.parentId ?? "";
      root = parent;
    }
    return root;
  }
  titles(audience) {
    return this.directory.titles[audience] ??= new Titles(this.sessions, audience);
  }
};
function changedRows(sessions, earlier) {
  const rows = [];
  for (let row = 0; row < sessions.length; row++) if (sessions[row] !== earlier[row]) rows.push(row);
  return rows;
}
function hasSameNames(a, b) {
  return NAMES.every((name) => a?.[name] === b?.[name]);
}
function directoryOf(sessions) {
  const rows = /* @__PURE__ */ new Map();
  sessions.forEach(({ id }, row) => rows.set(id, row));
  const parentRows = new Int32Array(sessions.length).fill(NO_PARENT);
  sessions.forEach(({ parentId }, row) => {
    if (parentId !== void 0) parentRows[row] = rows.get(parentId) ?? PARENT_GONE;
  });
  return { rows, parentRows, titles: {} };
}
var catalogs = /* @__PURE__ */ new WeakMap();
var forerunners = /* @__PURE__ */ new WeakMap();
function noteReplacement(earlier, later) {
  const forerunner = catalogs.get(earlier) ?? forerunners.get(earlier);
  if (forerunner) forerunners.set(later, forerunner);
}
function catalogOf(sessions) {
  let catalog = catalogs.get(sessions);
  if (!catalog) {
    catalogs.set(sessions, catalog = new Catalog(sessions, forerunners.get(sessions)));
    forerunners.delete(sessions);
  }
  return catalog;
}

// src/core/questions/asking-turns.ts
function isAmong({ turn, seq }, span) {
  return span !== void 0 && span.first <= turn && turn <= span.last && seq > (span.after ?? -1);
}
async function askingTurnsOf(corpus, { asking }, find) {
  const turns = /* @__PURE__ */ new Map();
  if (!asking) return turns;
  const lastOf = async (id, sources, by = Infinity) => (await corpus.fragments(id, { sources, audience: "person" })).findLast(({ time }) => time <= by);
  const first = asking.turn ?? (await lastOf(asking.sessionId, ["user"]))?.turn ?? 0;
  turns.set(asking.sessionId, { first, last: Infinity, after: asking.compactedThrough });
  let session = find(asking.sessionId);
  let sentAt = Infinity;
  while (session?.kind === "subagent") {
    const parent = find(session.parentId);
    if (!parent || turns.has(parent.id)) break;
    sentAt = Math.max(session.createdAt, (await lastOf(session.id, ["user"], sentAt))?.time ?? 0);
    const turn = (await lastOf(parent.id, [...PROSE, "tool-call"], sentAt))?.turn ?? 0;
    turns.set(parent.id, { first: turn, last: turn });
    session = parent;
  }
  return turns;
}
async function withSentRuns(corpus, asking, runsOf3) {
  const turns = new Map(asking);
  for (const [id, span] of turns) {
    const runs = runsOf3(id).filter((run) => run.recallTurns && !turns.has(run.id));
    const requests = runs.length > 0 ? await corpus.fragments(id, { sources: ["user"], audience: "person" }) : [];
    for (const run of runs) {
      const sentIn = requests.findLast(({ time }) => time <= run.createdAt)?.turn ?? -1;
      const asked = run.recallTurns?.at(-1) ?? 0;
      if (span.first <= sentIn && sentIn <= span.last) turns.set(run.id, { first: asked, last: asked });
    }
  }
  return turns;
}

// src/core/history/session.ts
function foldersOf({ cwd, movedTo = [] }) {
  return [cwd, ...movedTo];
}
function isArchived({ id, kind, parentId = "" }, isListed2) {
  return isListed2(id) || kind === "subagent" && isListed2(parentId);
}
function isRecallTurn({ recallTurns = [] }, turn) {
  return recallTurns.includes(turn);
}
function isBrief(session, { source, seq }) {
  return session.kind === "subagent" && source === "user" && seq >= session.inheritedBefore;
}
function isOpen({ state }) {
  return state === "pending" || state === "in-progress";
}

// src/core/history/session-id.ts
var START_OF_UUID = String.raw`[\da-f]{8}(?:-[\da-f]{0,12}){0,4}`;
var TYPED_ID = new RegExp(String.raw`^(?:[\w-]*session-)?(${START_OF_UUID})(?:…|\.\.\.)?$`);
function idMatcher(folded) {
  const start = TYPED_ID.exec(folded)?.[1];
  return start === void 0 ? void 0 : (id) => id.startsWith(start) || id.includes(`session-${start}`);
}
function isInSession({ id, kind, parentId = "" }, folded) {
  const isNamed = idMatcher(folded);
  return isNamed !== void 0 && (isNamed(id) || kind === "subagent" && isNamed(parentId));
}
function sendersBelow(sessions, isAbove) {
  const runs = sessions.filter(({ kind }) => kind === "subagent");
  const byParent = Map.groupBy(runs, ({ parentId }) => parentId);
  const below = new Set(runs.filter(({ parentId = "" }) => isAbove(parentId)));
  for (const { id } of below) for (const run of byParent.get(id) ?? []) below.add(run);
  return [...below].flatMap(({ id }) => byParent.has(id) ? id : []);
}
function placesBelow(sessions, value) {
  const isNamed = idMatcher(fold(value));
  return isNamed ? sendersBelow(sessions, isNamed) : [];
}
function withArchivedSenders(sessions, archivedIds) {
  const archived = new Set(archivedIds);
  return [...archivedIds, ...sendersBelow(sessions, (id) => archived.has(id))];
}

// src/core/history/workspace.ts
function normalize(path) {
  const slashed = path.trim().replaceAll("\\", "/").replace(/\/+$/, "");
  return /^(?:[a-z]:|\/\/)/i.test(slashed) ? slashed.toLowerCase() : slashed;
}
function isInside(cwd, folder) {
  return `${normalize(cwd)}/`.startsWith(`${normalize(folder)}/`);
}
function isSameWorkspace(a, b) {
  return a === b || normalize(a) === normalize(b);
}
function mayBeOneProject(a, b) {
  return a === "" || b === "" || isInside(a, b) || isInside(b, a);
}
function isExcluded(cwd, folders) {
  return cwd !== "" && folders.some((folder) => folder.trim() !== "" && isInside(cwd, folder));
}
function workspaceName(cwd) {
  return cwd.split(/[\\/]/).findLast((part) => part !== "") ?? cwd;
}
function matchesWorkspace(cwd, typed) {
  if (/^(?:[\\/]|[a-z]:)/i.test(typed)) return isInside(cwd, typed);
  const wanted = fold(normalize(typed)).replace(/^~\//, "/");
  return fold(wanted.includes("/") ? normalize(cwd) : workspaceName(cwd)).includes(wanted);
}
function isAnyExcluded(folders, excluded) {
  return folders.some((folder) => isExcluded(folder, excluded));
}

// src/core/questions/words/accents.ts
var WHOLE_LETTERS = { ø: "o", ł: "l", đ: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe" };
var LATIN_BEYOND_ASCII = /[\u00DF-\u024F\u1E00-\u1EFF]/g;
function withoutAccents(folded) {
  return folded.replace(
    LATIN_BEYOND_ASCII,
    (letter) => WHOLE_LETTERS[letter] ?? letter.normalize("NFD").replace(new RegExp("\\p{M}", "gu"), "")
  );
}

// src/core/questions/filters.ts
function widensSearch({ operator, value, negated }) {
  return operator === "from" && !negated && fold(value) === "all";
}
function narrowing(filters) {
  return filters.filter((filter) => !widensSearch(filter));
}
function choosing(filters) {
  return narrowing(filters).filter(({ negated }) => !negated);
}
function testsText(filter) {
  return (filter.operator === "from" || filter.operator === "has") && !widensSearch(filter);
}
function passes(filters, facets) {
  const fits = ({ operator, value, namesSource }) => facets[namesSource ? "source" : operator](fold(value));
  const tested = narrowing(filters);
  return tested.every((filter) => {
    if (filter.negated) return fits(filter) !== true;
    const isAlternative = (other) => other.operator === filter.operator && other.namesSource === filter.namesSource && !other.negated;
    const choices = filter.operator === "has" || filter.operator === "is" ? [filter] : tested.filter(isAlternative);
    return choices.some((choice) => fits(choice) !== false);
  });
}
function oneOf(...names) {
  return (value) => names.includes(value) || names.includes(value.replace(/s$/, ""));
}
var TOOL = "(?:p?npm|yarn|bun|pip3?|uv|poetry|cargo|git|docker|kubectl|helm|terraform|mvn|gradle|brew|apt(?:-get)?)";
var GIT_SUBCOMMAND = "clone|fetch|pull|push|commit|checkout|merge|rebase|reset|revert|stash|status|diff";
var SUBCOMMAND = `(?:(?:un)?install|add|init|run|exec|start|test|build|update|apply|logs?|ps|ci|${GIT_SUBCOMMAND})`;
var CODE2 = [
  /```|=>|\w\(.{0,200}\) ?[;{]/,
  /^[ \t]*(?:import|def|class|const|function|select|SELECT|\$) /,
  // A command with a flag, a pipe or a second command.
  /^[ \t]*[a-z][\w./-]*(?: [!-~]{1,80}){0,8} (?:--?[a-zA-Z]|(?:\||&&) [a-z])/,
  // A command within a sentence: a word with a flag, a well-known tool with its subcommand, or a script that is run.
  /\b[a-z]{2,20} (?:--[a-z]{2}|-[a-zA-Z]{1,3}\b)/,
  new RegExp(String.raw`\b${TOOL} ${SUBCOMMAND}\b|^[ \t]*(?:go|make) (?:build|test|install)(?: \.|$)`),
  /\b(?:npx|sudo) [a-z]|\b(?:python3?|node|bash|sh|cd|cat) [\w~.-]{0,40}[./][a-z]/,
  // An assignment, a call on a line of its own, or the start of a block.
  /^[ \t]*[A-Za-z_][\w.]*(?: = \S|=\S|\(.*\)$)| \{$/
];
var SPEAKS_OF_ERROR = /error|exception|traceback|\bfail(?:s|ed|ing|ures?)\b|报错|错误|异常|失败/i;
var CONTENTS = {
  link: /\bhttps?:\/\//i,
  code: new RegExp(CODE2.map(({ source }) => source).join("|"), "m"),
  file: /[\w-]\.(?:md|txt|pdf|docx?|xlsx?|csv|json|ya?ml|toml|[jt]sx?|py|go|rs|java|sql|sh|png|jpe?g)\b/i,
  error: SPEAKS_OF_ERROR
};
function hasIn(texts) {
  return (value) => Object.entries(CONTENTS).some(([name, pattern]) => oneOf(name)(value) && texts.some((text) => pattern.test(text)));
}
function wantsError({ operator, value, negated }) {
  return operator === "has" && !negated && oneOf("error")(fold(value));
}
function namedIn(texts) {
  return (value) => {
    const name = { text: withoutAccents(value.replace(/^@/, "")), edge: "both" };
    return texts.some((text) => holdsNeedle(withoutAccents(fold(text)), name));
  };
}
function sessionFacets(session, archivedIds) {
  return {
    in: (value) => matchesWorkspace(fold(session.cwd), value) || isInSession(session, value),
    is: (value) => value === "archived" ? isArchived(session, (id) => archivedIds.includes(id)) : value === session.kind
  };
}
function namesPlace({ operator, negated, namesSource }) {
  return operator === "in" && !negated && !namesSource;
}
function namesSession({ operator, value, negated }) {
  return operator === "in" && !negated && idMatcher(fold(value)) !== void 0;
}

// src/core/questions/query.ts
function hasSubject({ wordings }) {
  return wordings.some(({ keywords }) => keywords.length > 0);
}
function askedPeriods({ namedPeriods, period }) {
  return namedPeriods.length === 0 && period ? [period] : namedPeriods;
}
function searchedSpan({ period, ruledOut }) {
  return ruledOut.length > 0 ? { ...period, except: ruledOut } : period;
}
function isCode({ text, spellings }) {
  return /[\d_./\\:]/.test(text) || spellings.some((other) => other !== text && other.replaceAll("_", "") === text);
}
function isLiteral({ terms, wordings }) {
  return wordings.some(
    ({ keywords, phrases }) => phrases.length > 0 || keywords.some((term) => terms[term] && isCode(terms[term]))
  );
}
function withoutBroaderVariants(query, matters = () => true) {
  const isBroader = ({ omits = [] }) => omits.some((term) => matters(query.terms[term]?.text ?? ""));
  return query.wordings.some(isBroader) ? { ...query, wordings: query.wordings.filter((one) => !isBroader(one)) } : query;
}
function withoutVariants(query) {
  return query.wordings.length > 1 ? { ...query, wordings: query.wordings.slice(0, 1) } : query;
}
function ownKeywords({ wordings }) {
  return wordings[0]?.keywords ?? [];
}
function askedWords({ terms, wordings }) {
  return terms.flatMap(({ text }, term) => wordings[0]?.shares[term] ? text : []);
}
function hasAskedWord(query, pattern) {
  return askedWords(query).some((word) => pattern.test(word));
}
function keywordsOf({ wordings }) {
  return [...new Set(wordings.flatMap(({ keywords, phrases }) => [...phrases, ...keywords]))];
}
function numberedTerms({ terms }) {
  return terms.flatMap(({ isNumbered }, term) => isNumbered ? term : []);
}
function keywordNeedles(query) {
  return keywordsOf(query).flatMap((term) => query.terms[term]?.needles ?? []);
}
function keywordNeedlesByTerm(query) {
  const keywords = keywordsOf(query);
  return query.terms.map(({ needles }, term) => keywords.includes(term) ? needles : []);
}
function tellingNeedles({ terms }) {
  return terms.flatMap(({ needles, standsAlone: standsAlone2 }) => standsAlone2 ? needles : []);
}

// src/core/questions/matching.ts
function holdsPhrases({ wordings }, counts) {
  if (wordings[0]?.phrases.length === 0) return true;
  return wordings.some(({ phrases }) => phrases.length > 0 && phrases.every((term) => counts[term]));
}
function holdsWordsOf({ terms }, alias, counts) {
  return terms.every(({ partOf }, term) => partOf !== alias || counts[term]);
}
function isMatch(query, counts) {
  for (let at = 0; at < counts.length; at++) {
    const term = counts[at] ? query.terms[at] : void 0;
    if (term?.standsAlone && (!term.partOf || holdsWordsOf(query, term.partOf, counts)))
      return holdsPhrases(query, counts);
  }
  return !hasSubject(query);
}
function holdsAll({ wordings }, counts) {
  let asksAny = false;
  for (const { keywords } of wordings) {
    let held = 0;
    while (held < keywords.length && counts[keywords[held] ?? 0]) held++;
    if (held > 0 && held === keywords.length) return true;
    asksAny ||= keywords.length > 0;
  }
  return !asksAny;
}
function holdsSubjectAndIntent({ wordings }, counts) {
  const isHeld = (term) => Boolean(counts[term]);
  return wordings.some(({ keywords, intents }) => intents.some(isHeld) && keywords.length > 0 && keywords.every(isHeld));
}

// src/core/questions/words/word.ts
function isKeyword({ kind }) {
  return kind === "keyword" || kind === "name";
}
var wholeWords = (texts) => texts.map((text) => ({ text, edge: "both" }));

// src/core/questions/words/numerals.ts
var GROUPED_NUMBER = String.raw`(?<![\w,.])(?:(?<=[$€£¥])\d{1,3}(?:,\d{3})+|[1-9](?:,\d{3})+|\d{2,3}(?:,\d{3})*,000)(?![\w]|[,.]\d)`;
var NUMBER = /^([1-9](?:\d*|\d{0,2}(?:[,_]\d{3})+))(k?)$/;
var THOUSANDS = /\B(?=(?:\d{3})+$)/g;
var MOST_DIGITS = 12;
function shortForms(digits) {
  return [
    .../\d\d000$/.test(digits) ? [`${digits.slice(0, -3)}k`] : [],
    ...digits.endsWith("0000") ? ["万", " 万"].map((unit) => digits.slice(0, -4) + unit) : []
  ];
}
function numberWord(text) {
  const [, written = "", thousands] = NUMBER.exec(text) ?? [];
  const digits = written.replace(/\D/g, "") + (thousands ? "000" : "");
  if (digits.length < 4 || digits.length > MOST_DIGITS) return void 0;
  const forms = [
    text.replaceAll(",", ", "),
    digits,
    digits.replace(THOUSANDS, ","),
    digits.replace(THOUSANDS, "_"),
    ...shortForms(digits)
  ];
  return { text, kind: "name", otherForms: wholeWords(forms.filter((form) => form !== text)) };
}
var isNumber = (text) => text.length > 1 && NUMBER.test(text);
function isInsideNumber(folded, { start, end }) {
  const hit = folded.slice(start, end);
  const lead = /^\d{3}/.test(hit) ? /\d[.,_]$/ : /\d\.$/;
  const goesOn = lead.test(folded.slice(Math.max(0, start - 2), start)) || /^\d[,_]\d{3}/.test(folded.slice(end - 1, end + 4));
  return goesOn && /\D/.test(hit);
}

// src/core/questions/words/stop-words.ts
var ENGLISH = `
a about above after again against all almost along already also am among an and another any anybody anyone anything
are aren't around as at be because been before being below between both but by can can't cannot could couldn't did
didn't do does doesn't doing don't down during each either else even ever every for from further get gets getting got
had hadn't has hasn't have haven't having he her here hers herself him himself his how however i i'd i'll i'm i've if
in into is isn't it its itself just let me might more most much must my myself neither no nor not now of off on once
only onto or other our ours ourselves out over own per quite rather really same shall she should shouldn't since so
some somebody someone something such than that the their theirs them themselves then there these they they're they've
this those though through to too toward towards under until up upon us very via was wasn't we we'd we'll we're we've
were weren't what whatever when where whether which while who whom whose why will with within without won't would
wouldn't yet you you'd you'll you're you've your yours yourself
what'd where'd who'd why'd how'd whats wheres whos hows thats theres arent couldnt didnt doesnt dont hasnt havent isnt
wasnt werent wouldnt shouldnt weve cant wont ive youre
hello hey hi ok okay please thank thanks cheers yeah yes many thing things stuff
btw fyi idk iirc imo lol plz tbh thx w/o`;
var CHINESE = `
的 地 得 了 着 过 吗 呢 吧 啊 呀 嘛 是 在 有 和 与 及 或 并 而 但 就 都 也 还 又 再 才 很 最 更 把 被 给 让 对 从 向 于 为 以 之 其
这 那 哪 谁 啥 个 些 我 你 您 他 她 它 们 咱 到 去 来 要 会 能 中 里 后 前 时 上 下 所 等 该 请 一 几 不 没 做 说 用 跟 何 由 将 已
我们 你们 他们 她们 它们 咱们 自己 这个 那个 这些 那些 这里 那里 这样 那样 这么 那么 这次 那次 这种 那种 一个 一下 一些 一次
什么 怎么 怎样 怎么样 什么样 如何 为什么 为何 为啥 哪个 哪些 哪里 哪儿 哪天 哪种 多少 多久 是否 是不是 有没有 没有 何时 时候
以及 或者 还是 并且 而且 但是 因为 所以 如果 然后 关于 对于 有关 通过 根据 为了 之前 之后 以前 以后 当时 后来 期间 其中
可以 能否 应该 需要 已经 曾经 到底 究竟 来着 请问 帮我 帮忙 进行 分别 具体 主要 就是 东西 事情 哪位 一项 这项 两 可能 能够 一起 作为 基于 当 以下
一位 这位 那位 某个 某项 某些 一份 一种 哪家 哪套 几个 几次 几天 几点 多大 多长 咋回事 最主要 的话 一遍 一步 一块 那边 这边 么 那篇 那份 事儿 咋办
为毛 有木有 老是 接下来 按照 非常 一共 任何 如下 之外 里头 里面 之间 针对 而言 之类 啥子 为啥子 干嘛 啦 呗 活儿 玩意儿
几张 几段 几条 几种 这类 那类 别的 咋 一下子 一圈 一回 一篇 那句 回事 一回事 那会儿 这块儿 总共 怎么办 几号 谢谢 多谢 谢了 谢啦 劳驾 烦请
我們 你們 他們 什麼 甚麼 怎麼 怎麼樣 為什麼 這個 這些 那個 哪個 哪裡 關於 還有 還是 沒有 時候 請問 幫我 嗎 誰 沒`;
var STOP_WORDS = new Set(`${ENGLISH} ${CHINESE}`.trim().split(/\s+/));
function isStopWord(word) {
  return STOP_WORDS.has(word);
}

// src/core/questions/words/compound-names.ts
var IDENTIFIER = /^[a-z]{2,}(?:(?:[A-Z][a-z]+)+|(?:_[a-z]{2,})+)$|^[A-Z]{2,}(?:_[A-Z]{2,})+$/;
var FILE_NAME = /(?<=[/\\])[^/\\]+\.[a-z]+$/i;
var LAST_MEMBER = /(?<=[./\\]|::)[A-Za-z][A-Za-z\d]*(?:[a-z][A-Z]|[_-][A-Za-z])[\w-]*$/;
var ALTERNATIVES = /^[a-z]*[A-Z][A-Za-z]*\/[A-Za-z]+$/;
var BARE_FILE_NAME = /(?<=[/\\])[A-Z][a-z]+file$/;
var LIBRARY = /^([a-z]{2,})\.?js$/;
var QUANTITY = /^(\d+(?:\.\d+)?)([a-z]{1,3})$/;
var YAML_FILE = /^(.+)\.ya?ml$/;
function piecesOf(text) {
  return text.split(/[^\p{L}\p{M}\p{N}]+/u).filter((piece) => piece !== text && piece.length > 1);
}
function partsOf(text) {
  return piecesOf(text).flatMap((piece) => isStopWord(piece) ? [] : [{ text: piece, kind: "part" }]);
}
function identifierSpellings(run) {
  if (!IDENTIFIER.test(run)) return void 0;
  const pieces = run.split(/_|(?<=[a-z])(?=[A-Z])/).map((piece) => piece.toLowerCase());
  return ["", "_", "-", " "].map((joint) => pieces.join(joint));
}
function shortNameOf(run) {
  if (ALTERNATIVES.test(run)) return void 0;
  return (FILE_NAME.exec(run) ?? BARE_FILE_NAME.exec(run) ?? LAST_MEMBER.exec(run))?.[0];
}
function otherSpellings(text) {
  const [, library] = LIBRARY.exec(text) ?? [];
  if (library) return ["", ".", " "].map((joint) => `${library}${joint}js`);
  const [, number, unit] = QUANTITY.exec(text) ?? [];
  if (number) return [`${number} ${unit}`];
  if (/^[a-z]\+\d$/.test(text)) return [text.replace("+", " + ")];
  const [, file2] = YAML_FILE.exec(text) ?? [];
  return file2 ? [`${file2}.yaml`, `${file2}.yml`] : [];
}
function otherFormsOfName(text) {
  const others = otherSpellings(text).filter((other) => other !== text);
  return others.length > 0 ? wholeWords(others) : void 0;
}

// src/core/questions/words/references.ts
var LABELS = ["pr", "mr", "issue", "ticket"];
var LABELLED_TICKET = new RegExp(
  String.raw`(?<![\w./-])(?:${LABELS.join("|")}|pull request)(?: ?#(?=\d)|[ -]?(?=\d\d))(?=\d+(?![\w-]|\.\d))`,
  "gi"
);
var OTHER_LEADS = ["pull/", "issues/", "requests/", "request ", "工单", "工单 "];
var OPENING_TICKET = new RegExp(String.raw`^(?:${LABELLED_TICKET.source}|#)\d+`, "i");
var TICKET = /^#(\d+)$/;
var VERSION = /^v?(\d+(?:\.\d+)+)$/;
var NAME_AND_VERSION = /^([a-z]{2,})[-@ ]?(v?\d+(?:\.\d+)+)$/;
var NAME_AND_NUMBER = /^([a-z]{2,})([-/]?)(\d+)$/;
var HASH = /^(?=.*\d)(?=.*[a-f])[\da-f]{7,64}$/;
var SHORT_HASHES = [7, 8, 9, 10, 11, 12];
var UNIT = /^ ?(?:[%×倍万亿天]|秒(?!杀)|毫秒|分钟|小时|(?:[mnμ]?s|sec(?:ond)?s?|min(?:ute)?s?|hours?|days?|[kmgt]i?b|[kmg]hz|million)\b)/;
var UNIT_LENGTH = 12;
function ticketWords(number) {
  const joined2 = LABELS.map((label) => label + number);
  const apart = [...LABELS.flatMap((label) => [`${label} `, `${label}-`]), ...OTHER_LEADS, "#"];
  return [
    { text: `#${number}`, kind: "name", otherForms: wholeWords([...joined2, ...apart.map((lead) => lead + number)]) },
    { text: number, kind: "name", otherForms: wholeWords(joined2) }
  ];
}
function versionWord(text) {
  const other = text.startsWith("v") ? text.slice(1) : `v${text}`;
  return { text, kind: "name", otherForms: wholeWords([other]) };
}
var isSurelyVersion = (text) => text.startsWith("v") && VERSION.test(text);
function isMeasurement(folded, { start, end }) {
  const unit = UNIT.exec(folded.slice(end, end + UNIT_LENGTH))?.[0];
  return folded[start] !== "v" && unit !== void 0 && isWordBoundary(folded, end + unit.length);
}
function referenceWords(text) {
  const [, ticket] = TICKET.exec(text) ?? [];
  if (ticket) return ticketWords(ticket);
  if (VERSION.test(text)) return [versionWord(text)];
  if (HASH.test(text)) {
    const shorter = SHORT_HASHES.filter((length) => length < text.length).map((length) => text.slice(0, length));
    return [{ text, kind: "name", otherForms: [...wholeWords(shorter), { text, edge: "start" }] }];
  }
  const [, product, version] = NAME_AND_VERSION.exec(text) ?? [];
  if (product && version) return [{ text: product, kind: "name" }, versionWord(version)];
  const [, name, joint, number] = NAME_AND_NUMBER.exec(text) ?? [];
  if (!name || !number) return void 0;
  const others = ["", " ", "-", "/", " v"].filter((other) => other !== joint).map((other) => name + other + number);
  return [{ text, kind: "name", otherForms: wholeWords(others) }, ...partsOf(text)];
}

// src/core/questions/reading/folded.ts
var known2 = /* @__PURE__ */ new WeakMap();
var unfolderOf = remembered2(({ text }) => unfolder(text));
function foldedOf(holder) {
  let folded = holder.folded ?? known2.get(holder);
  if (folded === void 0) known2.set(holder, folded = quickFold(holder.text));
  return folded;
}
function unfoldIn(holder, ranges) {
  return unfolderOf(holder)(ranges);
}

// src/core/questions/reading/needles.ts
function holdsAny(folded, needles) {
  return needles.some((needle) => holdsNeedle(folded, needle));
}
function holdsExcluded({ without }, text) {
  return holdsAny(foldedOf(text), without);
}
function beginningsOf(needles) {
  const texts = [...new Set(needles.map(({ text }) => text))];
  return texts.filter((text) => !texts.some((other) => other !== text && text.startsWith(other)));
}
function prefilterFor(needles) {
  return new RegExp(beginningsOf(needles).map(literalPattern).join("|"));
}
var ENDS_IN_SHORT_NUMBER = /(?<!\d)\d{1,5}$/;
var goesOnInDigits = (folded, { end }) => /\d/.test(folded.charAt(end));
function lookalikeTest({ text, isSoughtInside }) {
  const test = isSurelyVersion(text) ? isMeasurement : isNumber(text) ? isInsideNumber : void 0;
  return isSoughtInside && ENDS_IN_SHORT_NUMBER.test(text) ? (folded, hit) => goesOnInDigits(folded, hit) || Boolean(test?.(folded, hit)) : test;
}
function withoutLookalikes(folded, term, hits) {
  const isLookalike = hits.length > 0 && lookalikeTest(term);
  return isLookalike ? hits.filter((hit) => !isLookalike(folded, hit)) : hits;
}
function findTerm(folded, term) {
  return withoutLookalikes(folded, term, findNeedles(folded, term.needles));
}
function countTerms(query, folded) {
  return query.terms.map(
    (term) => lookalikeTest(term) ? findTerm(folded, term).length : term.needles.reduce((count, needle) => count + countNeedle(folded, needle), 0)
  );
}
function wholeWord(text, { start, end }) {
  let last = end;
  while (splitsLetters(text, last)) last++;
  return { start, end: last };
}

// src/core/questions/projects.ts
function projectKey(name) {
  return fold(name).replace(/[-_ ]/g, "");
}
var folderKeys = createMemo(1e3);
function folderKey(cwd) {
  return folderKeys(cwd, () => projectKey(workspaceName(cwd)));
}
var HOLDS_PROJECTS = /^(?:code|desktop|dev|documents|git(?:hub|lab)?|go|projects?|python|repos?|src|tmp|work(?:space)?)$/;
function withKnownProjects(query, projects) {
  const located = query.projects.map((mention) => {
    const named = projects.filter(
      ([first = "", worktree]) => folderKey(first) === mention.key && (worktree || !HOLDS_PROJECTS.test(mention.key))
    );
    return { ...mention, folders: [...mention.folders ?? [], ...named.flat()] };
  });
  return { ...query, projects: located };
}
function isCalledProject({ key, wording }) {
  return projectKey(wording) !== key;
}
function excludedFolders(query, folders) {
  const meant = query.withoutProjects.filter((mention) => isCalledProject(mention) || !hasSubject(query));
  const keys = meant.map(({ key }) => key).filter((key) => !HOLDS_PROJECTS.test(key));
  const named = keys.length > 0 ? folders.filter((folder) => keys.includes(folderKey(folder))) : [];
  return folders.filter((folder) => isExcluded(folder, named));
}
var FOLDER_STRENGTH = 0.25;
function projectCounts(query, cwd) {
  const own = query.projects.length > 0 && folderKey(cwd);
  const mentions = query.projects.filter(
    ({ key, folders }) => key === own || folders?.some((folder) => isInside(cwd, folder))
  );
  return mentions.length > 0 ? countTerms(query, mentions.map(({ wording }) => wording).join(". ")) : void 0;
}
function isOnlySubject(query, cwd) {
  const implied = projectCounts(query, cwd);
  return implied !== void 0 && holdsAll(query, implied);
}
function isFolderCounted(query, implied, counts) {
  return holdsAll(query, implied) || keywordsOf(query).some((term) => counts[term] && !implied[term]);
}
function countsWithFolder(query, implied, counts) {
  return implied && isFolderCounted(query, implied, counts) ? counts.map((count, term) => count || (implied[term] ?? 0)) : counts;
}
function withFolder(query, cwd, reading) {
  const byFolder2 = projectCounts(query, cwd);
  const counts = countsWithFolder(query, byFolder2, reading.counts);
  if (counts === reading.counts) return reading;
  return {
    ...reading,
    byFolder: byFolder2,
    counts,
    strengths: reading.strengths.map((strength, term) => strength || (counts[term] ? FOLDER_STRENGTH : 0)),
    isOnlyInProject: !keywordsOf(query).some((term) => reading.counts[term])
  };
}

// src/core/questions/view.ts
function isVisible(session, { cwd }) {
  return cwd === void 0 || isSameWorkspace(session.cwd, cwd);
}
function shownTo(audience, text) {
  return audience === "agent" ? maskSecrets(text) : text;
}
function shownSession(session, { audience }) {
  return { ...session, title: shownTo(audience, session.title) };
}
async function folderOfSession(corpus, sessionId) {
  return catalogOf(await corpus.sessions()).find(sessionId)?.cwd;
}

// src/core/questions/scope/session-columns.ts
var known3 = /* @__PURE__ */ new WeakMap();
function kinshipOf(catalog) {
  const families = new Int32Array(catalog.sessions.length);
  const firstRuns = /* @__PURE__ */ new Map();
  const rows = catalog.sessions.map((_, row) => {
    const root = catalog.rootOf(row, true);
    if (typeof root === "string" && !firstRuns.has(root)) firstRuns.set(root, row);
    families[row] = typeof root === "string" ? firstRuns.get(root) ?? row : root;
    return row;
  });
  const childRows = rows.filter((row) => catalog.parentRows[row] !== NO_PARENT);
  const children = Map.groupBy(childRows, (row) => catalog.sessions[row]?.parentId);
  return {
    rows,
    families,
    children,
    byFolder: Map.groupBy(rows, (row) => catalog.sessions[row]?.cwd ?? "")
  };
}
function columnsOf(catalog) {
  let kinship = known3.get(catalog.directory);
  if (!kinship) known3.set(catalog.directory, kinship = kinshipOf(catalog));
  return { ...kinship, ...catalog.measures };
}

// src/core/questions/scope/session-scope.ts
var FORK_NUMBER = / ?[(（]\d+[)）]$/;
var isConversation = oneOf("conversation", "session", "thread", "chat", "message");
function conversationFacets(session, view) {
  const { in: inWorkspace, is } = sessionFacets(session, view.archivedIds);
  return {
    source: (name) => name === "conversations",
    in: inWorkspace,
    is: (value) => value === "thread" || is(value),
    type: isConversation,
    from: () => void 0,
    has: () => void 0
  };
}
var startOf = ({ createdAt, inheritedBefore }) => inheritedBefore > 0 ? -Infinity : createdAt;
function turnsOf({ session, fragments }, within) {
  return { session, messages: fragments, first: within[0]?.turn ?? 0, last: within.at(-1)?.turn ?? 0 };
}
var SessionScope = class _SessionScope {
  /** Every session, in scope or not. A session's place here is its row. */
  all;
  /** The rows of those in scope. */
  rows;
  columns;
  /** Missing if every session is in scope. */
  accepts;
  askingTurns;
  catalog;
  corpus;
  query;
  view;
  static async open(corpus, query, view) {
    const catalog = catalogOf(await corpus.sessions());
    const runsOf3 = (id) => (columnsOf(catalog).children.get(id) ?? []).flatMap((row) => catalog.sessions[row] ?? []).filter(({ kind }) => kind === "subagent");
    const asking = await askingTurnsOf(corpus, view, (id) => catalog.find(id));
    return new _SessionScope(corpus, query, view, catalog, await withSentRuns(corpus, asking, runsOf3));
  }
  constructor(corpus, query, view, catalog, askingTurns) {
    const { since = -Infinity, until = Infinity } = query.period ?? {};
    const accepts2 = (session) => isVisible(session, view) && session.updatedAt >= since && startOf(session) < until && !query.ruledOut.some((period) => isWithin(startOf(session), period) && isWithin(session.updatedAt, period)) && (query.filters.length === 0 || passes(query.filters, conversationFacets(session, view)));
    const isOpen2 = view.cwd === void 0 && !searchedSpan(query) && query.filters.length === 0;
    this.accepts = isOpen2 ? void 0 : accepts2;
    this.all = catalog.sessions;
    this.columns = columnsOf(catalog);
    this.rows = isOpen2 ? this.columns.rows : this.columns.rows.filter((row) => this.all[row] && accepts2(this.all[row]));
    this.askingTurns = askingTurns;
    this.catalog = catalog;
    this.corpus = corpus;
    this.query = query;
    this.view = view;
  }
  has(row) {
    const session = this.all[row];
    return session !== void 0 && this.accepts?.(session) !== false;
  }
  find(sessionId) {
    const session = this.catalog.find(sessionId);
    return session && this.accepts?.(session) !== false ? session : void 0;
  }
  /** The rows of the session's forks, or of its subagent runs, that are in scope. */
  childRows({ id }, kind) {
    return (this.columns.children.get(id) ?? []).filter((row) => this.all[row]?.kind === kind && this.has(row));
  }
  /** The rows in scope of the folders that pass. */
  rowsIn(isWanted) {
    const ofFolders = [...this.columns.byFolder].filter(([folder]) => isWanted(folder)).map(([, rows2]) => rows2);
    const rows = [].concat(...ofFolders);
    return this.accepts ? rows.filter((row) => this.has(row)) : rows;
  }
  /** -1 if no session asks, or it is out of scope. */
  askingRow() {
    const session = this.find(this.view.asking?.sessionId ?? "");
    return session ? this.all.indexOf(session) : -1;
  }
  /** The id of the session that started a subagent's run, through any runs between them. Any other session's own. */
  familyOf({ id }) {
    const row = this.catalog.rowOf(id);
    const root = row === void 0 ? id : this.catalog.rootOf(row, true);
    return typeof root === "string" ? root : this.all[root]?.id ?? id;
  }
  /** A run that it started is as little news to it as its own turns are. */
  isAsking(session) {
    return this.askingTurns.has(session.id) || this.askingTurns.has(this.familyOf(session));
  }
  /** An asking session's title is made from a question too, perhaps this very one. */
  titleOf(session) {
    return this.askingTurns.has(session.id) ? "" : session.title;
  }
  /** DSH titles a fork after its parent, whatever it goes on to. */
  hasCopiedTitle({ kind, title, parentId }) {
    const copied = kind === "fork" ? this.catalog.find(parentId ?? "")?.title : void 0;
    return Boolean(copied) && copied?.replace(FORK_NUMBER, "") === title.replace(FORK_NUMBER, "");
  }
  /** What a fork copied is found in its parent, unless that is out of reach or the fork is asked about as a whole. */
  keepsInherited({ id, parentId }) {
    const { isOfThisSession = false, type } = this.query;
    const isAskedAbout = isOfThisSession && type !== "status" && id === this.view.asking?.sessionId;
    return isAskedAbout || this.find(parentId ?? "") === void 0;
  }
  selection(sources, isWholeSession = false) {
    return { sources, audience: this.view.audience, period: isWholeSession ? void 0 : searchedSpan(this.query) };
  }
  async withoutAsking(session, selection, holding) {
    const asking = this.askingTurns.get(session.id);
    return (await this.corpus.fragments(session.id, selection, holding)).filter((one) => !isAmong(one, asking));
  }
  async read(session, selection, holding) {
    const firstSeq = this.keepsInherited(session) ? -Infinity : session.inheritedBefore;
    return (await this.withoutAsking(session, selection, holding)).filter(({ seq }) => seq >= firstSeq);
  }
  fragments(session, sources, holding) {
    return this.read(session, this.selection(sources), holding);
  }
  /** A long session has megabytes of tool text, of which the index then reads only that time's. */
  async within(session, period, source, holding) {
    const near = await this.read(session, { ...this.selection([source]), period }, holding);
    return near.filter(({ time }) => isWithin(time, searchedSpan(this.query)));
  }
  async during({ session, messages, first, last }, source, holding) {
    const near = await this.within(session, periodOfTurns(messages, first, last), source, holding);
    return near.filter(({ turn }) => turn >= first && turn <= last);
  }
  /** Its prose with all that it copied, which `fragments` leaves to a fork's parent. */
  wholeProse(session) {
    return this.withoutAsking(session, this.selection(PROSE));
  }
  /** A row for each of `all`, with the hits of each group of needles. With `isWholeSession`, at any date. */
  async count(groups, sources, isWholeSession = false) {
    const needles = groups.flat();
    if (needles.length === 0 || sources.length === 0) return new Int32Array(this.all.length * groups.length);
    const selection = this.selection(sources, isWholeSession);
    const { counts, inherited } = await this.corpus.table({ ...selection, groups, accepts: this.accepts });
    for (const [row, copied] of inherited) {
      const session = this.all[row];
      if (!session || !this.keepsInherited(session)) continue;
      counts.set(
        copied.map((count, column) => count + (counts[row * groups.length + column] ?? 0)),
        row * groups.length
      );
    }
    for (const asking of [...this.askingTurns.keys()].flatMap((id) => this.find(id) ?? [])) {
      const others = await this.read(asking, selection, needles);
      const audience = others.some(({ text }) => text.includes(MASK)) ? selection.audience : "person";
      const tally = tallyFragments(others, 0, { ...selection, audience, groups });
      counts.set(tally.counts, this.all.indexOf(asking) * groups.length);
    }
    return counts;
  }
  /** The rows of the sessions whose title may hold one of the needles, each with that title folded. */
  titlesWith(needles) {
    const found = [];
    const titles = this.catalog.titles(this.view.audience);
    for (const row of titles.holding(beginningsOf(needles))) {
      const session = this.all[row];
      if (session && this.accepts?.(session) !== false && this.titleOf(session) !== "")
        found.push([row, titles.at(row)]);
    }
    return found;
  }
  /** The rows of the sessions that hold an excluded word in their title, their prose of any date or their project's name. */
  async excluded() {
    const { without } = this.query;
    if (without.length === 0) return /* @__PURE__ */ new Set();
    const hits = await this.count([without], PROSE, true);
    for (const [row, title] of this.titlesWith(without)) if (holdsAny(title, without)) hits[row] = 1;
    const { byFolder: byFolder2 } = this.columns;
    for (const folder of excludedFolders(this.query, [...byFolder2.keys()]))
      for (const row of byFolder2.get(folder) ?? []) hits[row] = 1;
    return new Set(this.rows.filter((row) => hits[row] !== 0));
  }
};

// src/core/history/activity.ts
async function activeDuring(corpus, sessions, period) {
  const { since = -Infinity, until = Infinity } = period;
  const hasText = async (id, sources) => (await corpus.fragments(id, { sources, audience: "person", period })).length > 0;
  const active = [];
  for (const session of sessions) {
    const { id, createdAt, updatedAt, messageCount } = session;
    if (messageCount === 0 || updatedAt < since || createdAt >= until) continue;
    const isSure = createdAt >= since || updatedAt < until;
    if (isSure || await hasText(id, PROSE) || await hasText(id, ["tool-call"])) active.push(session);
  }
  return active;
}

// src/core/topics/candidates.ts
function selectionOf({ query, audience, sources = PROSE }) {
  return { sources: query.sources ?? sources, audience, period: query.period };
}
function byFolder(test) {
  const verdicts = /* @__PURE__ */ new Map();
  return ({ cwd }) => {
    if (!verdicts.has(cwd)) verdicts.set(cwd, test(cwd));
    return verdicts.get(cwd) === true;
  };
}
function isInAny(places) {
  const isInWorkspace = byFolder((folder) => places.some((name) => matchesWorkspace(folder, name)));
  const ids = places.map((place) => fold(place)).filter(idMatcher);
  return (session) => isInWorkspace(session) || ids.some((id) => isInSession(session, id));
}
function filtersOf({ query, cwd, archivedIds }) {
  const archived = new Set(query.archived === void 0 ? [] : archivedIds);
  const filters = [];
  if (query.archived !== void 0)
    filters.push((session) => isArchived(session, (id) => archived.has(id)) === query.archived);
  if (cwd !== void 0) filters.push(byFolder((folder) => isSameWorkspace(folder, cwd)));
  if (query.workspaces.length > 0) filters.push(isInAny(query.workspaces));
  return filters;
}
function sessionFilter(request) {
  const filters = filtersOf(request);
  return (session) => session.id !== request.callerId && filters.every((passes2) => passes2(session));
}
function searchesTitles(request) {
  const { period, sources } = selectionOf(request);
  return !period && coversTitles(sources);
}
function withTitleHits(table, catalog, groups, request) {
  const accepts2 = sessionFilter(request);
  const { counts } = table;
  const inherited = new Map(table.inherited);
  const titles = catalog.titles(request.audience);
  for (const row of titles.holding(groups.flat().map(({ text }) => text))) {
    const session = catalog.sessions[row];
    if (!session || !accepts2(session)) continue;
    const hitsIn = (title) => groups.map((needles) => needles.reduce((sum2, needle) => sum2 + countNeedle(title, needle), 0));
    const parent = session.kind === "fork" ? catalog.rowOf(session.parentId) : void 0;
    const isCopy = parent !== void 0 && titles.at(row).startsWith(titles.at(parent));
    const copied = isCopy ? hitsIn(titles.at(parent)) : [];
    if (copied.some(Boolean))
      inherited.set(
        row,
        copied.map((count, at) => (inherited.get(row)?.[at] ?? 0) + count)
      );
    const first = row * groups.length;
    hitsIn(titles.at(row)).forEach(
      (count, at) => counts[first + at] = (counts[first + at] ?? 0) + Math.max(0, count - (copied[at] ?? 0))
    );
  }
  return { ...table, inherited };
}
function addIdHits({ counts }, catalog, words, accepts2) {
  words.forEach((word, column) => {
    const isNamed = idMatcher(fold(word));
    if (!isNamed) return;
    catalog.sessions.forEach((session, row) => {
      const cell = row * words.length + column;
      if (isNamed(session.id) && accepts2(session)) counts[cell] = (counts[cell] ?? 0) + 1;
    });
  });
}
function holders({ counts, inherited }, rows, width, from, to) {
  const holds = new Uint8Array(rows);
  for (let column = from; column < to; column++) {
    for (let row = 0; row < rows; row++) if (counts[row * width + column] !== 0) holds[row] = 1;
    for (const [row, copied] of inherited) if (copied[column]) holds[row] = 1;
  }
  return holds;
}
function searchedFilter(request, since) {
  const accepts2 = sessionFilter(request);
  return (session) => isActiveSince(session, since) && accepts2(session);
}
function isActiveSince(session, since) {
  return session.messageCount > 0 && session.updatedAt >= since;
}
function countSearched(catalog, request, since) {
  if (filtersOf(request).length > 0) return catalog.sessions.filter(searchedFilter(request, since)).length;
  const caller = catalog.find(request.callerId);
  const { updatedAts, hasMessages } = catalog.measures;
  let count = caller && isActiveSince(caller, since) ? -1 : 0;
  for (let row = 0; row < updatedAts.length; row++) if ((updatedAts[row] ?? 0) >= since) count += hasMessages[row] ?? 0;
  return count;
}
async function findCandidates(corpus, catalog, request) {
  const { keywords, without, period } = request.query;
  const groups = [...keywords, ...without].map((keyword) => toNeedles(keyword));
  const accepts2 = sessionFilter(request);
  const found = await corpus.table({ ...selectionOf(request), groups, accepts: accepts2, withTimes: request.withHistogram });
  const table = searchesTitles(request) ? withTitleHits(found, catalog, groups, request) : found;
  if (searchesTitles(request)) addIdHits(table, catalog, [...keywords, ...without], accepts2);
  const { sessions } = catalog;
  const width = groups.length;
  const isLeftOut = holders(table, sessions.length, width, keywords.length, width);
  const rows = [];
  if (keywords.length > 0) {
    const hasKeyword = holders(table, sessions.length, width, 0, keywords.length);
    for (let row = 0; row < sessions.length; row++) if (hasKeyword[row] && !isLeftOut[row]) rows.push(row);
  } else {
    const eligible = sessions.filter((session, row) => !isLeftOut[row] && accepts2(session));
    const inPeriod = new Set(await activeDuring(corpus, eligible, period ?? {}));
    sessions.forEach((session, row) => {
      if (inPeriod.has(session)) rows.push(row);
    });
  }
  return { ...table, rows, width, isLeftOut };
}

// src/host/counted-sessions.ts
var COUNTED = {
  topics: async (sessions, request, { days }) => sessions.filter(searchedFilter(request, windowStart(days, request.clock))),
  async conversations(sessions, { query, view }) {
    const withoutText = scanCorpus(sessions, async () => void 0);
    const { all, rows } = await SessionScope.open(withoutText, query, view);
    return rows.flatMap((row) => all[row] ?? []);
  }
};
async function countedAmong(sessions, name, request, result) {
  return sessions.length === 0 ? [] : await COUNTED[name]?.(sessions, request, result) ?? [];
}

// src/core/history/audience.ts
var isMarked = ({ handedOver }) => handedOver !== void 0;
var masked2 = (message) => maskRanges(message.text, secretsOf(message));
function shownTask(task) {
  const { handedOver, ...rest } = task;
  return handedOver ? { ...rest, text: masked2(task) } : task;
}
var shownSession2 = remembered2((session) => {
  const { handedOver, ...rest } = session;
  return handedOver ? { ...rest, title: masked2({ text: session.title, handedOver }) } : session;
});
var lastShown = [];
var shownSessions = remembered2((sessions) => {
  if (!sessions.some(isMarked)) return sessions;
  const shown = sessions.map(shownSession2);
  noteReplacement(lastShown, shown);
  return lastShown = shown;
});
var hasMarks = ({ session, tasks }) => isMarked(session) || tasks.some(isMarked);
var shownEntry = remembered2(
  (entry) => hasMarks(entry) ? { session: shownSession2(entry.session), tasks: entry.tasks.map(shownTask) } : entry
);
var shownEntries = remembered2(
  (entries) => entries.some(hasMarks) ? entries.map(shownEntry) : entries
);
function corpusFor(audience, corpus) {
  if (audience === "person") return corpus;
  return {
    sessions: async () => shownSessions(await corpus.sessions()),
    tasks: async () => shownEntries(await corpus.tasks()),
    table: (request) => corpus.table(request),
    fragments: (...args) => corpus.fragments(...args)
  };
}

// src/core/text/snippet.ts
var LINE_END = "¶";
var ELLIPSIS = "…";
var WORD_SLACK = 12;
function onCharacter(text, offset) {
  return (text.codePointAt(offset - 1) ?? 0) > 65535 ? offset - 1 : offset;
}
function clip(text, length) {
  return text.length <= length ? text : text.slice(0, onCharacter(text, length - 1)) + ELLIPSIS;
}
function oneLine(text) {
  return text.replace(/[\s\p{Cc}]+/gu, " ");
}
function betweenWords(text, cut2, limit) {
  const step = Math.sign(limit - cut2);
  for (let moved = 0; moved <= Math.min(WORD_SLACK, Math.abs(limit - cut2)); moved++) {
    if (!splitsLetters(text, cut2 + step * moved)) return onCharacter(text, cut2 + step * moved);
  }
  return cut2;
}
function snippetRange(text, focus, hits, shape) {
  const start = text.length <= shape.length ? 0 : onCharacter(text, Math.max(0, focus - shape.before));
  const end = onCharacter(text, Math.min(text.length, start + shape.length));
  const firstHit = hits.find((hit) => hit.end > start)?.start ?? focus;
  const lastHit = hits.findLast((hit) => hit.start < end)?.end ?? focus;
  return {
    start: betweenWords(text, start, Math.max(start, Math.min(focus, firstHit))),
    end: betweenWords(text, end, Math.min(end, Math.max(focus + 1, lastHit)))
  };
}
function cutSnippet(text, focus, hits, shape) {
  const { start: from, end: to } = snippetRange(text, focus, hits, shape);
  const part = (start, end) => shape.keepLines ? text.slice(start, end) : oneLine(text.slice(start, end));
  const gap = (start, end) => {
    const piece = start === from && from > 0 ? part(start, end).trimStart() : part(start, end);
    return end === to && to < text.length ? piece.trimEnd() : piece;
  };
  let shown = from > 0 ? ELLIPSIS : "";
  let cursor = from;
  const marks = [];
  const marked = [];
  for (const hit of hits) {
    if (hit.start >= to) break;
    if (hit.end <= cursor) continue;
    const start = Math.max(hit.start, cursor);
    shown += gap(cursor, start);
    cursor = Math.min(hit.end, to);
    const words = part(start, cursor);
    marks.push({ start: shown.length, end: shown.length + words.length });
    marked.push(hit);
    shown += words;
  }
  return { snippet: { text: shown + gap(cursor, to) + (to < text.length ? ELLIPSIS : ""), marks }, marked };
}
function makeSnippet(text, focus, hits, shape) {
  return cutSnippet(text, focus, hits, shape).snippet;
}

// src/core/questions/conversations/chunks.ts
var CHUNK_LENGTH2 = 1200;
var MOST_CHUNKS = 12;
async function listRevisions(corpus, view) {
  const catalog = catalogOf(await corpus.sessions());
  const asking = await askingTurnsOf(corpus, view, (id) => catalog.find(id));
  return catalog.sessions.toSorted((a, b) => b.updatedAt - a.updatedAt).map((session) => ({
    id: session.id,
    revision: `${session.updatedAt}:${session.proseLength}`,
    // An asking session holds the question itself, which would be its own nearest neighbour.
    isVisible: isVisible(session, view) && !asking.has(session.id),
    isSampled: session.messageCount > 2 * MOST_CHUNKS || session.proseLength > MOST_CHUNKS * CHUNK_LENGTH2
  }));
}
function sampleOf(turns) {
  const stride = Math.max(1, (turns.length - 1) / (MOST_CHUNKS - 1));
  const places = Array.from({ length: MOST_CHUNKS }, (_, step) => Math.round(step * stride));
  return turns.filter((_, at) => places.includes(at));
}
function chunkOf([first, ...rest]) {
  const reply = rest.at(-1)?.text ?? "";
  const request = clip(first?.text ?? "", Math.max(CHUNK_LENGTH2 / 2, CHUNK_LENGTH2 - reply.length));
  return { seq: first?.seq ?? 0, text: reply ? `${request}
${clip(reply, CHUNK_LENGTH2 - request.length)}` : request };
}
async function readChunks(corpus, sessionIds) {
  const all = [];
  for (const id of sessionIds) {
    const fragments = await corpus.fragments(id, { sources: PROSE, audience: "agent" });
    const chunks = sampleOf([...Map.groupBy(fragments, ({ turn }) => turn).values()]).map(chunkOf);
    all.push(chunks.filter(({ text }) => text.trim() !== ""));
  }
  return all;
}

// src/core/questions/words/word-forms.ts
import { stem as porterStem } from "porter2";
var SAFE_PREFIX = 5;
var ACRONYM_PLURAL = /^(?!https$)(?:[^aeiouy]{2,}[^aeiouys]|pr|mr|vm|db|[cgt]pu|sku|sha|menu)(?=s$)/;
var DOUBLED_ROOT = /^[aeo]([a-z])\1(?=ed$|ing$)/;
var OWN_ROOT = new RegExp(
  `^(?:${[
    "(?:production|container|console|integer|terminal|extension|response|animal|position)(?=s?$)",
    "(?:author|local)i[sz](?=e|ation|ing)|internal(?=s?$|ly)|importan(?=t|ce)",
    "accessib|observab|conversation|responsive|responsib|integrity|identit|severit|business|experiment|experienc"
  ].join("|")})`
);
function stem(word) {
  return (ACRONYM_PLURAL.exec(word) ?? DOUBLED_ROOT.exec(word) ?? OWN_ROOT.exec(word))?.[0] ?? porterStem(word);
}
var IRREGULAR = `
alias aliases, begin began begun, break broke broken, bring brought, build built, buy bought, catch caught,
child children, choose chose chosen, come came, deal dealt, draw drew drawn, drink drank drunk, drive drove driven,
eat ate eaten, fall fell fallen, feel felt, fight fought, find found, fly flew flown, forget forgot forgotten,
freeze froze frozen, give gave given, go went gone, grow grew grown, hang hung, hear heard, hide hid hidden,
hold held, index indices, keep kept, know knew known, lead led, leave left, lose lost, make made, man men,
mean meant, meet met, pay paid, person people, ride rode ridden, run ran, say said, see saw seen, sell sold,
send sent, shoot shot, sing sang sung, sit sat, sleep slept, speak spoke spoken, spend spent, stand stood,
steal stole stolen, stick stuck, swim swam, take took taken, teach taught, tell told, think thought,
throw threw thrown, understand understood, wake woke, wear wore worn, win won, woman women, write wrote written`.split(",").map((family) => family.trim().split(" "));
var FAMILIES = new Map(IRREGULAR.flatMap((family) => [stem(family[0] ?? ""), ...family].map((key) => [key, family])));
var roots = createMemo(1e4);
function rootOf(word) {
  return /^[a-z]+$/.test(word) ? roots(word, () => stem(FAMILIES.get(word)?.[0] ?? word)) : word;
}
function isIrregularForm(word) {
  return (FAMILIES.get(word)?.indexOf(word) ?? 0) > 0;
}
function inflect(base) {
  const start = base.replace(/e$/, "").replace(/(?<=[^aeiou])y$/, "i");
  const plural = /(?:[sxz]|[cs]h|[^aeiou]y)$/.test(base) ? `${start}es` : `${base}s`;
  return [base, plural, `${start}ed`, `${base.replace(/(?<!e)e$/, "")}ing`, ...FAMILIES.get(base) ?? []];
}
function guessesFromRoot(root) {
  const bases = [root, root + root.slice(-1), root.replace(/e$/, ""), root.replace(/i$/, "y")];
  return bases.flatMap((base) => ["", "e", "s", "es", "ed", "ing", "ings"].map((ending) => base + ending));
}
function guessesFromWord(word, root) {
  const bare = word.replace(/(?:(?<!s)s|es|ed|ing)$/, "");
  return [bare, `${bare}e`, bare.replace(/i$/, "y")].filter((base) => stem(base) === root).flatMap(inflect);
}
function regularForms(word) {
  const root = rootOf(word);
  const fromRoot = guessesFromRoot(root);
  const guesses = fromRoot.includes(word) ? fromRoot : [...fromRoot, ...guessesFromWord(word, root)];
  return [word, ...guesses.filter((form) => stem(form) === root)];
}
function wordForms(word) {
  if (!/^[a-z]{2,}$/.test(word)) return [{ text: word, edge: "both" }];
  const root = rootOf(word);
  const forms = [.../* @__PURE__ */ new Set([...regularForms(word), ...FAMILIES.get(root) ?? []])];
  const prefix = root.replace(/i$/, "");
  const isSafe = prefix.length >= SAFE_PREFIX;
  const listed = forms.filter((form) => !isSafe || !form.startsWith(prefix));
  return [...isSafe ? [{ text: prefix, edge: "start" }] : [], ...wholeWords(listed)];
}

// src/core/questions/words/intent.ts
var FAMILIES2 = [
  "decide, decision, agree, settle, choose, conclude, conclusion, 决定, 决策, 结论, 敲定, 商定, 约定, 定了, 定的, 定下, 拍板",
  "fix, solve, resolve, 解决, 修复, 修的, 修了, 修好",
  "owns, owner, responsible, assign, in charge, take over, takes over, took over, 负责人, 负责, 交给, 接手",
  "cause, reason, rationale, 原因, 根因, 理由"
].map((family) => family.split(", "));
var OTHERS = `
  pick latest current currently remain left outstanding pending unfinished finish done ready still todo
  discuss discussion talk say tell mention ask know remember recall remind find show look happen go come use work make
  explain describe write doc document documentation everything overview summarize summarise recent recently lately earlier
  previous previously last finally ultimately eventually end long far stand guide instructions recap morning afternoon evening
  选了 选的 待办 还剩 还差 剩下 完成 做完 讨论 聊过 聊了 说过 问过 提到 提过 记得 知道 了解 找到 查找 找一下 梳理 写的 写在
  文档 所有 相关 内容 最近 最新 最后 最终 目前 现在 上次 情况 问题 发生 使用 处理 时间 指南 资料 书面 办法
  wonder exactly actually roughly basically pls consider instead own responsibility final finalize actual exact
  quickly lastly instruction ultimate eventual basics rough useful recapping forgetting
  regarding concerning pertaining involving anymore anywhere somewhere often usually originally vaguely kindly sorry curious
  rundown lowdown takeaways upshot downside culprit gotcha
  当初 眼下 平时 一直 记不清 想起 好像 大概 有人 考虑 出于 打算 提议 商量 取舍 采用 继续 顺利 差不多 收尾 搞定
  方面 方方面面 地方 出现 导致 涉及 围绕 熟悉 看看 瞅瞅 说说 讲讲 聊聊 聊到 讲到 谈到 整体 整个 全面 各种 各个
  回忆 截至 上回 一般 大致 全部 全貌 探讨 来龙去脉 采纳 权衡 怎么说 意思 第一次
  最早 出来 回来 放在 写成 做到 搞得 完了 我想
  遇到 碰到 碰见 见过 试过 说法 思路 毛病 定论 初衷 利弊 症结 根源 缘故 解法 对策 看法 难点 后果
  突然 通常 平常 死活 才好 偏偏 难道 非得 暂时 依然 彻底 专门 动不动 原来 一开始 此前 现阶段 前阵子 现成 合适
  折腾 采取 纠结 达成 完毕 牵头 主导 琢磨 引起 处于 麻烦 告诉 请教 概括 归纳 话说 不好意思 翻翻 搜搜 捋捋
  討論 負責 決定 解決 聊過 說過 提過
  早上 上午 中午 下午 傍晚 晚上`.trim().split(/\s+/);
var TWO_WAY_WORDS = new Set(
  `back send try give need want think guess forget suggest suggestion findings quick justification rationale
  日期 总结 介绍 整理 汇总 概览 回顾 话题 方式 依据 共识 约定 做法 要点 倾向`.split(/\s+/).flatMap(inflect)
);
var LABEL = /^(?:make|find|explain|describe|show|go|use|ask|resolve|assign|finish|overview|ready|done)$/;
var BEFORE_NAME = /^(?:the|our|my|about)$/;
var SPEAKER = /^(?:i|we|you|please|to|a|[我你咱]们?|帮我|请)(?:'[a-z]+)?$/;
var AUXILIARY = /^(?:did|does|has|would|should)$/;
var BEFORE_TOPIC = /^(?:about|关于)$/;
var AFTER_TOPIC = /^(?:is|是|怎么|[里中])$/;
var INTENT_WORDS = /* @__PURE__ */ new Set([
  ...[...FAMILIES2.flat(), ...OTHERS].flatMap(inflect),
  ...TWO_WAY_WORDS
]);
function isIntentWord(word) {
  return word !== "leave" && INTENT_WORDS.has(word);
}
function findIntent(words) {
  const isKeywordList = !words.some(isStopWord);
  return words.map((word, at) => {
    const [before = "", after] = [words[at - 1], words[at + 1]];
    const opensName = after !== void 0 && !isStopWord(after);
    if (LABEL.test(word) && BEFORE_NAME.test(before) && opensName && !isIntentWord(after)) return false;
    const isVerb = SPEAKER.test(before) || AUXILIARY.test(words[at - 2] ?? "") && !isStopWord(before);
    if (!TWO_WAY_WORDS.has(word) || isVerb) return isIntentWord(word);
    const isTopic = BEFORE_TOPIC.test(before) || at === 0 && AFTER_TOPIC.test(after ?? "");
    return !(isKeywordList || isTopic || opensName);
  });
}
function intentFamily(word) {
  return FAMILIES2.find((family) => family.some((member) => rootOf(member) === rootOf(word))) ?? [word];
}

// src/core/questions/asked.ts
function listsByTime(query) {
  return query.end !== void 0 && !hasSubject(query);
}
function wantsClosedWork({ wantsWork }) {
  return wantsWork === "finished" || wantsWork === "dropped";
}
function isOfPresent({ occasion }) {
  return occasion === "present" || occasion === "in-use";
}
function seeksDecision(query) {
  return query.type === "decision" || isOfPresent(query);
}
function mayBeSuperseded(query) {
  return seeksDecision(query) || query.occasion === "latest" || query.type === "status";
}
function seeksReason({ type, seeks }) {
  return type === "decision" && seeks === "cause";
}
function seeksCall(query) {
  return query.seeks === "command" || query.seeks === "file";
}
function seeksLastDeed({ seeks }) {
  return seeks === "last-deed" || seeks === "last-run" || seeks === "last-edit" || seeks === "last-fault";
}
var TALKS = /^(?:talk|discuss|mention|聊|讨论|提[到过]|说过|谈)/;
function asksAboutTalk(query) {
  return hasAskedWord(query, TALKS);
}
function seeksEndOfTalk(query) {
  const { type, occasion } = query;
  const isOfEnd = type === "temporal" && (occasion === "earliest" || occasion === "latest") && !query.isRemark;
  return isOfEnd && hasSubject(query) && asksAboutTalk(query);
}
function seeksDeed({ seeks }) {
  return seeks === "deed" || seeksLastDeed({ seeks });
}
function seeksAnyCommand(query) {
  return query.seeks === "last-run" && !hasSubject(query);
}
function foldsRuns(query) {
  return query.type !== "decision" && !seeksCall(query) && !query.filters.some(wantsError);
}
function asksFor(query, word) {
  return askedWords(query).some((asked) => intentFamily(asked).includes(word));
}

// src/core/questions/notes.ts
var note = (english, chinese) => ({ english, chinese });
function withDetail({ english, chinese }, detail) {
  return detail ? note(`${english} (${detail.english})`, `${chinese}（${detail.chinese}）`) : { english, chinese };
}
var PATHS_NAMED = 5;
function listOf(paths) {
  const named = paths.toSorted().slice(0, PATHS_NAMED).join(", ");
  const more = paths.length - PATHS_NAMED;
  return more > 0 ? note(`${named} and ${more} more`, `${named}，另有 ${more} 个`) : note(named, named);
}
var WHY_READING_STOPPED = { filters: "for these filters", alike: "which are much alike" };
function whyReadingStopped(read2, kept, results) {
  return read2 - kept > kept - results ? "filters" : "alike";
}
var UNSEARCHED = {
  toolText: note("tool calls and their output, which from:tool searches", "工具调用及其输出（可用 from:tool 搜索）"),
  toolOutput: note("the output of tools, which from:tool searches", "工具输出（可用 from:tool 搜索）"),
  someToolText: note(
    "some tool text of sessions whose messages have a keyword, which from:tool searches",
    "部分工具内容（可用 from:tool 搜索）"
  ),
  followUps: note("later talk that may have changed the best result", "可能改变了最佳结果的后续对话"),
  guesses: note("the words of the guesses", "猜测的词"),
  excludedMatches: (count) => note(`${count} ${count === 1 ? "match" : "matches"} with an excluded word`, `${count} 个含排除词的结果`),
  excludedOfDates: (count) => note(
    `${count} ${count === 1 ? "session" : "sessions"} of the asked dates with an excluded word`,
    `所问日期中 ${count} 个含排除词的会话`
  ),
  furtherRuns: (most, hasKeywords) => note(
    `all but ${most} subagent runs of a session, which ${hasKeywords ? "more " : ""}keywords search`,
    `同一会话中 ${most} 个以外的子代理（可用关键词搜索）`
  ),
  beyondBest: (most, things, cause) => note(`all but the best ${most} ${things}, ${WHY_READING_STOPPED[cause]}`, `最相关的 ${most} 个以外的结果`),
  beyondClosest: (most, cause) => note(`all but the closest ${most} sessions, ${WHY_READING_STOPPED[cause]}`, `含义最接近的 ${most} 个以外的会话`),
  furtherEntries: (paths) => withDetail(
    listOf(paths),
    note("further entries that match, which a narrower date searches", "其余匹配的条目，可按日期搜索")
  ),
  excludedWorkspace: note("all, as the user excluded this workspace", "全部（工作区已被设置排除）")
};

// src/core/questions/candidate.ts
function sessionKey(sessionId) {
  return `session:${sessionId}`;
}
function breakTie(a, b) {
  return (a.givenOrder ?? 0) - (b.givenOrder ?? 0) || (b.time ?? 0) - (a.time ?? 0);
}
function excludedNote(fullMatches, query) {
  if (fullMatches === 0 || !hasSubject(query)) return [];
  return [UNSEARCHED.excludedMatches(fullMatches)];
}

// src/core/questions/evidence.ts
function plainText({ snippet }) {
  return snippet.text.replaceAll(LINE_END, " ");
}
var CUT_ENDS = new RegExp(`^${ELLIPSIS}|${ELLIPSIS}$`, "g");
function quotedTexts(evidence) {
  return evidence.kind === "conversation" ? evidence.quotes.map(plainText) : [evidence.snippet.text];
}
function isQuoted(seq, quotes) {
  return quotes.some(({ place }) => place.seq === seq);
}
function inTalkOrder(a, b) {
  return a.place.seq - b.place.seq;
}

// src/core/questions/duplicates.ts
var SHORTEST_DUPLICATE = 16;
function furtherTexts(evidence) {
  return evidence.kind === "conversation" ? evidence.otherPassages.map(plainText) : [];
}
var wordingOf = remembered2(
  (evidence) => quickFold([...quotedTexts(evidence), ...furtherTexts(evidence)].join(" ")).replace(/[\s,.!，。！…]+/g, " ").trim()
);
function besideText({ evidence, title, author = "", project }) {
  if (evidence.kind === "task") return `${evidence.task.state}
${project ?? evidence.session.cwd}`;
  return evidence.kind === "external" ? `${title}
${author}` : "";
}
function textMarkOf(candidate) {
  const wording = wordingOf(candidate.evidence);
  return wording.length >= SHORTEST_DUPLICATE ? `text:${besideText(candidate)}
${wording}` : void 0;
}
function marksOf(candidate) {
  return [candidate.family, textMarkOf(candidate) ?? []].flat();
}
var SlotCounter = class {
  taken = 0;
  #marks = /* @__PURE__ */ new Set();
  add(candidate) {
    const marks = marksOf(candidate);
    if (!marks.some((mark) => this.#marks.has(mark))) this.taken++;
    for (const mark of marks) this.#marks.add(mark);
  }
};

// src/core/questions/quota.ts
var FEWEST_READ = 16;
var READ_FOR_INTENT = 2;
var Quota = class {
  /** Of any kind. */
  wanted;
  /** One beyond the limit shows that there are more. */
  #fullWanted;
  #query;
  #slots = new SlotCounter();
  #fullSlots = new SlotCounter();
  constructor(query, limit) {
    this.#query = query;
    this.#fullWanted = limit + 1;
    this.wanted = Math.max(FEWEST_READ, this.#fullWanted);
  }
  get taken() {
    return this.#slots.taken;
  }
  get isMet() {
    return this.taken >= this.wanted;
  }
  get hasEnoughFull() {
    return this.#fullSlots.taken >= this.#fullWanted;
  }
  add(candidate) {
    this.#slots.add(candidate);
    if (holdsAll(this.#query, candidate.counts)) this.#fullSlots.add(candidate);
  }
};

// src/core/sum.ts
function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}

// src/core/questions/relevance.ts
var BM25 = { k1: 2, b: 0.9 };
var BM25_FOR_REMARKS = { k1: 4, b: 1 };
var TOPICALITY = { power: 0.8, most: 12, usual: 1.35, priorTexts: 2 };
var LOGARITHMS = Float64Array.from({ length: TOPICALITY.most }, (_, count) => Math.log(count));
var MOST_REPEATS = Math.log(TOPICALITY.most);
var OTHER_WORDINGS = 0.25;
var IN_TWO_LANGUAGES = { chinese: 0.8, translation: 0.9 };
var WITHOUT_SUBJECT = 2;
function saturation({ isRemark }, count, relativeLength) {
  const { k1, b } = isRemark ? BM25_FOR_REMARKS : BM25;
  return count && count / (count + k1 * (1 - b + b * relativeLength));
}
function createCensus(query, searched) {
  const holding = query.terms.map(() => 0);
  const repeats = query.terms.map(() => 0);
  return {
    statistics: { searched, holding, repeats },
    add(counts) {
      for (let term = 0; term < counts.length; term++) {
        const count = counts[term] ?? 0;
        if (count > 0) holding[term] = (holding[term] ?? 0) + 1;
        if (count > 1) repeats[term] = (repeats[term] ?? 0) + (LOGARITHMS[Math.round(count)] ?? MOST_REPEATS);
      }
    }
  };
}
function rarity(holding, searched) {
  const size = searched + 4;
  return Math.log(1 + (size - holding + 0.5) / (Math.max(holding, 1) + 0.5));
}
function importanceOf({ searched, holding, repeats }) {
  const { power, usual, priorTexts } = TOPICALITY;
  return holding.map((count, term) => {
    const meanCount = Math.exp(((repeats[term] ?? 0) + priorTexts * Math.log(usual)) / (count + priorTexts));
    return rarity(count, searched) * meanCount ** power;
  });
}
function sharesByLanguage({ terms, wordings }) {
  const areChinese = wordings.map(({ keywords }) => keywords.some((term) => hasUnspacedScript(terms[term]?.text ?? "")));
  if (new Set(areChinese).size < 2) return wordings.map(() => 1);
  const { chinese, translation } = IN_TWO_LANGUAGES;
  return areChinese.map((isChinese) => (isChinese ? chinese : 1) * (isChinese === areChinese[0] ? 1 : translation));
}
function createScorer(query, statistics) {
  const importance = importanceOf(statistics);
  const byLanguage = sharesByLanguage(query);
  const wordings = query.wordings.map(({ keywords, shares }, at) => {
    const weights = shares.map(
      (share, term) => statistics.holding[term] || keywords.includes(term) ? share * (importance[term] ?? 0) : 0
    );
    const total = sum(weights) || 1;
    return { keywords, weights: weights.map((weight) => weight / total), worth: byLanguage[at] ?? 1 };
  });
  const base = hasSubject(query) ? 0 : WITHOUT_SUBJECT;
  function coverageOf(counts, isCounted) {
    const shares = wordings.map(({ keywords, weights }) => {
      const weigh2 = (terms) => sum(terms.map((term) => weights[term] ?? 0));
      return weigh2(keywords.filter((term) => counts[term])) / (weigh2(keywords.filter(isCounted)) || 1);
    });
    return base > 0 ? 1 : Math.max(...shares);
  }
  return {
    weights: query.terms.map((_, term) => sum(wordings.map(({ weights }) => weights[term] ?? 0))),
    relevance(strengths) {
      let best = 0;
      let all = 0;
      for (const { weights, worth } of wordings) {
        let score = 0;
        for (let term = 0; term < weights.length; term++) score += (weights[term] ?? 0) * (strengths[term] ?? 0);
        best = Math.max(best, worth * score);
        all += worth * score;
      }
      return base + best + OTHER_WORDINGS * (all - best);
    },
    coverage: (counts) => coverageOf(counts, () => true),
    coverageOfKnown: (counts) => coverageOf(counts, (term) => Boolean(statistics.holding[term]))
  };
}

// src/core/questions/scope/named-places.ts
function foldersCalled(sessions, name) {
  const folders = [...columnsOf(catalogOf(sessions)).byFolder.keys()];
  return folders.filter(
    (folder) => fold(workspaceName(folder)) === fold(name) && folders.some((other) => other !== folder && isInside(other, folder))
  );
}
async function withAllBelow(corpus, query) {
  const places = query.filters.filter(({ operator, namesSource }) => operator === "in" && !namesSource);
  if (places.length === 0) return query;
  const sessions = await corpus.sessions();
  const below = places.flatMap(
    (place) => [...placesBelow(sessions, place.value), ...foldersCalled(sessions, place.value)].map((value) => ({
      ...place,
      value
    }))
  );
  return { ...query, filters: [...query.filters, ...below] };
}
async function withProjectsOf(corpus, query) {
  if (query.projects.length === 0) return query;
  const { byFolder: byFolder2 } = columnsOf(catalogOf(await corpus.sessions()));
  return withKnownProjects(
    query,
    Array.from(byFolder2.keys(), (folder) => [folder])
  );
}
async function withArchivedRunsOf(corpus, { filters }, view) {
  if (!filters.some(({ operator }) => operator === "is")) return view;
  return { ...view, archivedIds: withArchivedSenders(await corpus.sessions(), view.archivedIds) };
}
async function withPlacesOf(corpus, request) {
  const query = await withProjectsOf(corpus, await withAllBelow(corpus, request.query));
  return { ...request, query, view: await withArchivedRunsOf(corpus, query, request.view) };
}
function namedFolders(scope, query) {
  if (query.projects.length === 0) return [];
  return [...scope.columns.byFolder].flatMap(([folder, all]) => {
    const implied = projectCounts(query, folder);
    const rows = implied ? all.filter((row) => scope.has(row)) : [];
    return implied && rows.length > 0 ? { implied, rows } : [];
  });
}
function namesOnlyProject(scope, query) {
  return namedFolders(scope, query).some(({ implied }) => holdsAll(query, implied));
}

// src/core/questions/timeliness.ts
var NAMED_PERIOD = { inside: 6, near: 1.5, halfLife: 15 * DAY, narrowness: 0.2 };
var FAR = 8 * NAMED_PERIOD.halfLife;
var NAMING_THE_DAY = 8;
var MONTH = 30 * DAY;
var YEAR = 365 * DAY;
var HALF_FRESH = 30 * DAY;
function freshness(age) {
  return HALF_FRESH / (HALF_FRESH + Math.max(0, age));
}
function gapTo({ since = -Infinity, until = Infinity }, from, to) {
  return Math.max(0, since - to, from - until + 1);
}
function distance(periods, from, to = from) {
  let least = Infinity;
  for (const period of periods) least = Math.min(least, gapTo(period, from, to));
  return least;
}
function fallsIn(periods, from, to = from) {
  return distance(periods, from, to) === 0;
}
function periodBoost(periods, from, to = from) {
  const { inside, near, halfLife, narrowness } = NAMED_PERIOD;
  let most = 0;
  for (const period of periods) {
    const gap = gapTo(period, from, to);
    if (gap > FAR) continue;
    const length = Math.min(YEAR, Math.max(DAY, (period.until ?? Infinity) - (period.since ?? -Infinity)));
    most = Math.max(most, (gap === 0 ? inside + near : near * 2 ** (-gap / halfLife)) * (MONTH / length) ** narrowness);
  }
  return 1 + most;
}
function namesDay({ namedDays, namedPeriods, reported }, counts, from, to = from) {
  if (reported && counts[reported.term] && gapTo(reported.period, from, to) === 0) return true;
  return namedDays.some((term) => counts[term]) && distance(namedPeriods, from, to) < YEAR;
}
function dateBoost(query, counts, from, to = from) {
  return Math.max(periodBoost(query.namedPeriods, from, to), namesDay(query, counts, from, to) ? NAMING_THE_DAY : 1);
}
function timeAskedAbout({ namedPeriods }, {
  time = -Infinity,
  decidedAt,
  createdAt,
  mayBeOlder
}) {
  if (decidedAt !== void 0 && fallsIn(namedPeriods, decidedAt)) return decidedAt;
  if (createdAt !== void 0 && fallsIn(namedPeriods, createdAt)) return createdAt;
  const around = mayBeOlder ? namedPeriods.filter((period) => fallsIn([period], time)) : [];
  return Math.min(time, ...around.map(({ since = Infinity }) => since - 1));
}

// src/core/query/vocabulary.ts
var SOURCE_NAMES = new Map([
  ...SOURCES.map((source) => [source, [source]]),
  ...["me", "you", "我", "你", "用户"].map((name) => [name, ["user"]]),
  ...["agent", "ai", "助手"].map((name) => [name, ["assistant"]]),
  ...["thinking", "思考", "推理"].map((name) => [name, ["reasoning"]]),
  ...["tool", "tools", "工具"].map((name) => [name, TOOL_TEXT]),
  ["系统", ["system"]],
  ["prose", PROSE],
  ["all", SOURCES]
]);
function sourcesNamed(name) {
  return SOURCE_NAMES.get(name.toLowerCase());
}

// src/core/questions/words/generic-words.ts
function anyFormOf(words) {
  const roots2 = new Set(words.trim().split(/\s+/).map(rootOf));
  return (word) => roots2.has(rootOf(word));
}
var isAspect = anyFormOf(`
  plan timeline schedule date deadline due start begin next step detail news update project history risk cost budget
  result outcome time policy strategy approach provider vendor give take list track
  计划 规划 安排 方案 时间表 时间线 日期 排期 截止 开始 结束 下一步 步骤 细节 详情 消息 项目 历史 风险 成本 预算 结果
  策略 选型 总结 介绍 回顾`);
var isOfRecap = anyFormOf(`
  summary highlight recap overview accomplishment activity recent latest key main major important pending item priority
  next step work list weekly daily 摘要 总结 概要 要点 重点 列表 事项`);
var isEveryday = anyFormOf(`
  code codebase bug issue problem error change task file session conversation kind sort
  代码 工作 任务 错误 改动 文件 会话 对话 全部 一切`);
var isActivity = anyFormOf("change modify accomplish 工作 改动 修改");
var isEditing = anyFormOf("change modify update edit add create 改动 修改 更新 编辑 新增 创建 新建");
var isReport = anyFormOf(
  "summary report update weekly daily standup 总结 小结 概况 概览 回顾 整理 汇总 日报 周报 站会"
);
var isKindOfRecord = anyFormOf("adr record meeting weekly note minutes 会议 开会 周会 例会 纪要");
var isLoanWord = anyFormOf(`
  api ui url app web demo log case pr mr id db server client job feature branch commit merge build deploy config
  cache user page button request response package module script function debug warning crash`);
var isUndertaking = anyFormOf(`
  migration upgrade rewrite refactor redesign integration rollout launch release audit outage incident
  迁移 搬迁 升级 重写 重构 改版 改造 集成 发布 审计 故障 事故`);
var isDescription = anyFormOf(`
  new old first second third big small large major minor whole full entire actual real main final initial original
  good bad slow fast quick safe manual automatic broken upcoming ongoing future local remote production prod staging
  test data patch run add set check need keep raise stop pause resume postpone cancel review verify prepare continue
  debug retry improve monitor simplify optimize investigate implement automate perform complete rollback hotfix
  apply create generate rerun revert squash undo delete remove
  整个 整体 全量 增量 手动 自动 正式 本地 线上 生产 测试 数据 本次 今天 继续 修改 调整 增加 考虑 评估 暂停 停止 恢复
  取消 推迟 准备 执行 启动 推进 验证 检查 优化 清理 支持 实现 建议 确认 排查 直接 重新 加快 调试 监控 重试 回滚 简化 跟进 复盘 这次 上次`);
var TIME = /day$|^week|night$|^(?:january|february|march|april|june|july|august)$|^(?:septem|octo|novem|decem)ber$|^周.$|[天晚月]$/;
function canName(word) {
  const describes = /^v?\d|...(?:ed|ly|ful|ous|able)$/.test(word) || TIME.test(word);
  return !/^[a-z]$/.test(word) && !describes && !isDescription(word) && !isAspect(word) && !isEveryday(word);
}
var ADJECTIVES = new Set(
  `simple easy hard clean smooth safe quick fast slow big small large huge tiny long short cheap risky tricky deep tight
  new old early late good better best bad worse worst basic complex complicated difficult straightforward seamless
  painless proper correct partial total incremental progressive massive extensive comprehensive common standard normal
  typical gradual regular usual general specific possible potential optional additional extra separate single multiple several various
  similar different direct immediate previous prior current recent subsequent existing remaining pending following
  简单 复杂 典型 常见 逐步 渐进 平滑 无缝 彻底 全面 完整 部分 现有`.split(/\s+/)
);

// src/core/questions/words/sentences.ts
var SENTENCE2 = /.+?(?:[.!?](?=\s)|[。！？]|$)/gs;
function sentencesOf(text) {
  return [...text.matchAll(SENTENCE2)].map(({ 0: sentence, index }) => ({ start: index, end: index + sentence.length }));
}
function sentencesByLine(text) {
  return text.split("\n").flatMap((line) => sentencesOf(line).map(({ start, end }) => line.slice(start, end)));
}
function sentenceAround(text, range, reach) {
  const from = Math.max(0, range.start - reach);
  const near = text.slice(from, range.end + reach);
  const [start, end] = [range.start - from, range.end - from];
  const touched = sentencesOf(near).filter((sentence) => intersect(sentence, { start, end }));
  return { before: near.slice(touched[0]?.start, start), after: near.slice(end, touched.at(-1)?.end) };
}

// src/core/questions/reading/term-finder.ts
var LONG_TEXT = 4e3;
function createFinder(terms) {
  const sought = terms.flatMap(
    ({ needles }, term) => needles.flatMap((needle) => needle.text ? { term, needle } : [])
  );
  const byInitial = Map.groupBy(sought, ({ needle }) => needle.text.charCodeAt(0));
  const starts = new RegExp(prefilterFor(sought.map(({ needle }) => needle)), "g");
  return (folded) => {
    const found = terms.map(() => []);
    const lastEnds = /* @__PURE__ */ new Map();
    for (let match = sought.length > 0 && starts.exec(folded); match; match = starts.exec(folded)) {
      const start = match.index;
      starts.lastIndex = start + 1;
      for (const one of byInitial.get(folded.charCodeAt(start)) ?? []) {
        const { term, needle } = one;
        const isHit = folded.startsWith(needle.text, start) && keepsEdges(folded, needle, start);
        if (!isHit || start < (lastEnds.get(one) ?? 0)) continue;
        const end = start + needle.text.length;
        lastEnds.set(one, end);
        found[term]?.push({ start, end });
      }
    }
    return terms.map((term, at) => withoutLookalikes(folded, term, mergeRanges(found[at] ?? [])));
  };
}
var finderOf = remembered2(createFinder);
function findTerms(folded, terms) {
  if (folded.length < LONG_TEXT) return terms.map((term) => findTerm(folded, term));
  return finderOf(terms)(folded);
}

// src/core/questions/reading/places.ts
var known4 = /* @__PURE__ */ new WeakMap();
function searchTogether(terms, folded) {
  const places = folded.map(() => []);
  findTerms(folded.join("\n"), terms).forEach((ranges, term) => {
    let at = 0;
    let offset = 0;
    for (const { start, end } of ranges) {
      while (start > offset + (folded[at]?.length ?? Infinity)) offset += (folded[at++]?.length ?? 0) + 1;
      const own = places[at] ?? [];
      (own[term] ??= []).push({ start: start - offset, end: end - offset });
    }
  });
  return places;
}
function placesInEach({ terms }, texts) {
  const byText = known4.get(terms) ?? /* @__PURE__ */ new WeakMap();
  known4.set(terms, byText);
  const unsearched = texts.filter((text) => !byText.has(text));
  const found = unsearched.length > 0 ? searchTogether(terms, unsearched.map(foldedOf)) : [];
  unsearched.forEach((text, at) => byText.set(text, found[at] ?? []));
  return texts.map((text) => byText.get(text) ?? []);
}
function placesIn(query, text) {
  return known4.get(query.terms)?.get(text) ?? placesInEach(query, [text])[0] ?? [];
}
function holdsTerm(query, text, term) {
  return placesIn(query, text)[term] !== void 0;
}
function holdsKeyword(query, text) {
  return keywordsOf(query).some((term) => holdsTerm(query, text, term));
}
function keywordsHeldIn(query, text) {
  return keywordsOf(query).filter((term) => holdsTerm(query, text, term)).length;
}
function rangesOf(query, text, terms) {
  const places = placesIn(query, text);
  return mergeRanges(terms.flatMap((term) => places[term] ?? []));
}

// src/core/questions/reading/mentions.ts
var CONTEXT = 16;
var JOINS_KEYWORDS = /^码?[ \-的]?$/;
var STARTS_NAME = /(?:^|[.,:;!?。把将定那就说]|\b(?:the|our|that|this|for|on|\w+ed|(?:to|will) (?:keep|store|move|change))) ?$/;
var ENDS_NAME = /^ ?(?:时间|日期|(?:服务|供应)?商)?(?:$|用 ?[a-z]|[.,:;!?。是就已从由也还要改换调推延提定迁降缩])/;
var ANOTHER_FOLLOWS = new RegExp("^ ?(?:的|[用选]?(?:啥|什么|哪[个种]))(?!方案|比较|合适)\\p{sc=Han}{2}", "u");
var TOOL_NAME = /^([a-z]{4,})[eo]r(?=s?$)/;
var WORD_BEFORE = new RegExp("(?:[a-z]+|\\p{sc=Han}{2}) ?$", "u");
var NEXT_WORD = /(?<=^ )[a-z']+/;
function namesIn(folded, keywords) {
  const names = [];
  for (const hit of keywords) {
    const last = names.at(-1);
    if (last && hit.start < last.end) continue;
    const { end } = wholeWord(folded, hit);
    if (last && JOINS_KEYWORDS.test(folded.slice(last.end, hit.start))) last.end = end;
    else names.push({ start: hit.start, end });
  }
  return names;
}
function isUnqualified(folded, { start }) {
  return STARTS_NAME.test(folded.slice(Math.max(0, start - CONTEXT), start));
}
function standsAlone(folded, name) {
  const { end } = name;
  const after = folded.slice(end, end + CONTEXT);
  const isEnded = ENDS_NAME.test(after) || isStopWord(NEXT_WORD.exec(after)?.[0] ?? "");
  return isEnded && isUnqualified(folded, name);
}
function namesSubject(query, text) {
  const folded = foldedOf(text);
  return query.wordings.some(({ keywords }) => {
    const things = keywords.filter((term) => !isAspect(query.terms[term]?.text ?? ""));
    const heads = rangesOf(query, text, things.length > 1 ? things.slice(1) : things);
    return namesIn(folded, rangesOf(query, text, keywords)).some(
      (name) => standsAlone(folded, name) && heads.some(({ start }) => name.start <= start && start < name.end)
    );
  });
}
function qualifiesAnother(query, text) {
  const folded = foldedOf(text);
  const name = namesIn(folded, rangesOf(query, text, keywordsOf(query))).at(-1);
  const after = name ? folded.slice(name.end, name.end + CONTEXT) : "";
  const word = NEXT_WORD.exec(after)?.[0];
  return word === void 0 ? ANOTHER_FOLLOWS.test(after) : !isStopWord(word) && !isIntentWord(word) && !isAspect(word);
}
function keywordShare(query, text) {
  const shares = query.wordings.map(
    ({ keywords }) => keywords.filter((term) => holdsTerm(query, text, term)).length / (keywords.length || 1)
  );
  return Math.max(...shares);
}
function hasMostKeywords(query, text) {
  return keywordShare(query, text) > 0.5;
}
function hasHalfOfKeywords(query, text) {
  return keywordShare(query, text) >= 0.5;
}
function sentencesOnSubject(query, message) {
  if (!hasMostKeywords(query, message)) return [];
  return sentencesByLine(message.text).map((sentence) => fold(sentence)).filter((text) => !text.endsWith("?") && hasMostKeywords(query, { text }));
}
function hasKeywordItself(query, text) {
  const folded = foldedOf(text);
  return keywordsOf(query).some((term) => {
    const verb = TOOL_NAME.exec(query.terms[term]?.text ?? "");
    const isVerb = ({ start }) => verb !== null && folded.startsWith(verb[1] ?? "", start) && !folded.startsWith(verb[0], start);
    return !rangesOf(query, text, [term]).every(isVerb);
  });
}
function mentionsSubject(query, text) {
  const share = keywordShare(query, text);
  return share > 0.5 || share > 0 && namesSubject(query, text) && hasKeywordItself(query, text);
}

// src/core/questions/reading/stretches.ts
var SENTENCE3 = { reach: 130, measure: "weight", share: (total) => Math.min(1, total) };
var PASSAGE = { reach: 500, measure: "emphasis", share: (total) => total / (total + 1.5) };
var ROUNDING = 1e-9;
function bestStretch(hits, weights, kind) {
  const { reach, measure, share } = kind;
  const totals = weights.map(() => 0);
  let earned = 0;
  const add = (hit, sign) => {
    const before = totals[hit.term] ?? 0;
    const after = totals[hit.term] = before + sign * hit[measure];
    earned += (weights[hit.term] ?? 0) * (share(after) - share(before));
  };
  let best = { earned: 0, from: 0, to: 0 };
  let to = 0;
  hits.forEach((first, from) => {
    for (let hit = hits[to]; hit && (hit.start - first.start) * hit.density < reach; hit = hits[++to]) add(hit, 1);
    if (earned > best.earned + ROUNDING) best = { earned, from, to };
    add(first, -1);
  });
  return hits.slice(best.from, best.to);
}

// src/core/questions/reading/reading.ts
var SIGNS = { whole: 0.35, passage: 0.55, sentence: 0.1 };
var SIGNS_FOR_REMARKS = { whole: 0.6, passage: 0.4, sentence: 0 };
var LONG_TEXT2 = 2;
function totalByTerm(query, hits, measure) {
  const totals = query.terms.map(() => 0);
  for (const hit of hits) totals[hit.term] = (totals[hit.term] ?? 0) + hit[measure];
  return totals;
}
function readHits(query, hits, weights, relativeLength) {
  const passage = bestStretch(hits, weights, PASSAGE);
  const inPassage = totalByTerm(query, passage, PASSAGE.measure);
  const repeats = totalByTerm(query, passage, "weight");
  const floorOf = (term) => (repeats[term] ?? 0) > 1 ? saturation(query, inPassage[term] ?? 0, LONG_TEXT2) : 0;
  const inSentence = totalByTerm(query, bestStretch(hits, weights, SENTENCE3), SENTENCE3.measure);
  const signs = query.isRemark ? SIGNS_FOR_REMARKS : SIGNS;
  return {
    counts: totalByTerm(query, hits, "weight"),
    together: inSentence,
    strengths: totalByTerm(query, hits, "emphasis").map(
      (total, term) => signs.whole * Math.max(saturation(query, total, relativeLength), floorOf(term)) + signs.passage * PASSAGE.share(inPassage[term] ?? 0) + signs.sentence * SENTENCE3.share(inSentence[term] ?? 0)
    )
  };
}
function focusOf(allHits, weights) {
  const hits = allHits.filter(({ part }) => part > 0);
  const weigh2 = (some, part) => {
    const terms = new Set(some.filter((hit) => hit.part === part).map(({ term }) => term));
    return sum(Array.from(terms, (term) => weights[term] ?? 0));
  };
  const sentence = bestStretch(hits, weights, SENTENCE3);
  const worth = (part) => weigh2(sentence, part) + weigh2(hits, part);
  return [...new Set(sentence.map(({ part }) => part))].sort((a, b) => worth(b) - worth(a))[0];
}

// src/core/questions/reading/turns.ts
var RARITY_IN_SESSION = 0.5;
var NEARLY_AS_GOOD = 0.6;
function matchesWell({ share, isPointed }) {
  return share >= NEARLY_AS_GOOD || isPointed;
}
var turnsOf2 = remembered2(
  (fragments) => Map.groupBy(fragments, (one) => one.turn)
);
function messagesOf(turn, fragments) {
  return turnsOf2(fragments).get(turn) ?? [];
}
function turnLengths(fragments) {
  const lengths = /* @__PURE__ */ new Map();
  for (const { turn, text } of fragments) lengths.set(turn, (lengths.get(turn) ?? 0) + text.length);
  return lengths;
}
function rankTurns(query, fragments, hits, weights) {
  const lengths = turnLengths(fragments);
  const meanLength = sum([...lengths.values()]) / lengths.size;
  const byTurn = Map.groupBy(
    hits.filter(({ part }) => part > 0),
    ({ part }) => fragments[part - 1]?.turn ?? 0
  );
  const withHits = Array.from(byTurn, ([turn, own]) => ({ turn, own, terms: new Set(own.map(({ term }) => term)) }));
  const ownWeights = weights.map((weight, term) => {
    const holding = withHits.filter(({ terms }) => terms.has(term)).length;
    return weight * rarity(holding, lengths.size) ** RARITY_IN_SESSION;
  });
  const scored = withHits.map(({ turn, own, terms }) => {
    const relativeLength = Math.max(1, (lengths.get(turn) ?? 0) / meanLength);
    const { strengths, together } = readHits(query, own, ownWeights, relativeLength);
    return {
      own,
      terms,
      isPointed: holdsAll(query, together),
      score: sum(strengths.map((strength, term) => strength * (ownWeights[term] ?? 0)))
    };
  });
  scored.sort((a, b) => b.score - a.score);
  return scored.flatMap(({ own, terms, isPointed, score }) => {
    const passage = fragments[(focusOf(own, ownWeights) ?? 0) - 1];
    return passage ? { passage, share: score / (scored[0]?.score || 1), isPointed, terms } : [];
  });
}
function isOnSubject(query, { terms }) {
  return [...terms].some((term) => query.terms[term]?.standsAlone);
}

// src/core/questions/is-question.ts
var ENGLISH_OPENING = /^(?:(?:what|when|where|who|whom|whose|which|why|how)(?:['’]?s|['’]d)?(?! clause)|(?:did|does)(?! not| you)|(?:did|do|is|are|was|were|has|have|can|should) (?:we|i|you|they|the|there|it|this|that|our|my|any\w*)) +\S+ +\S/i;
var ENGLISH_REQUEST = /^(?:please |the |any |current |latest )*(?:(?:remind|tell) me|(?:status|progress) of(?! [45]\d\d\b)|(?:updates|any update|progress|news) on) +\S|^(?!find|search|list|show).*\b(?:why|how|what|did) (?:we|i) +\S/i;
var CHINESE_ASKING = /(?<![没不])(?:什么|怎么|啥)|怎样|咋|如何|为何|(?<!任)何时|哪(?![怕吒])|谁|多少|多久|(?!^是否..$)是否|([有是能要会行对])(?<![功性可]能|[执运]行|绝对|但是|只要)[不没]\1|(?:[吗呢]|[了过好完](?:没有?|么)|来着|的(?:原因|进展|进度))[啊呀。]?$|(?:来着|的(?:原因|进展|进度))[,，]/;
var ABOUT_SESSION = /(?:summari[sz]e|recap|resume|continue from|not in|总结一?下?|回顾一?下?|除了) ?session-[\da-f]{8}/i;
var LISTS_TASKS = /^list (?:[a-z]+ ){1,3}(?:tasks|to-?dos)$|^列出.{0,6}(?:任务|待办)$/i;
var QUESTION_MARK = new RegExp('\\?$(?<=\\s\\S*[\\p{L}\\p{N}"”)]\\?|\\p{Script=Han}.*\\?)|.？$', "u");
var FILTER_OF_QUESTIONS = /(?<!\S)-?(?:has:(?:link|code|file|error)s?|is:(?:open|pending|todo|active|in-progress|done|completed|closed|dropped|fork|subagent))(?!\S)/i;
function isQuestion(text) {
  const unquoted = text.replace(/"[^"]*"|“[^”]*”|「[^」]*」/g, "phrase");
  const words = unquoted.replace(/(?:^|\s)(?:-?[a-z]+:|-)\S+/gi, "").trim();
  return FILTER_OF_QUESTIONS.test(unquoted) || [ENGLISH_OPENING, ENGLISH_REQUEST, ABOUT_SESSION, LISTS_TASKS, QUESTION_MARK].some(
    (pattern) => pattern.test(words)
  ) || words.length > 3 && CHINESE_ASKING.test(words);
}

// src/core/questions/words/apostrophes.ts
var CURLY = /(?<=[a-z])’(?=[a-z])/gi;
function withPlainApostrophes(text) {
  return text.includes("’") ? text.replace(CURLY, "'") : text;
}

// src/core/questions/threads/turn-taking.ts
var OPENING = 300;
var LAST_SENTENCE = 120;
var NEW_SUBJECT = /^\W*(?:separately|unrelated|while you(?:'re| are) (?:here|there|at it)|by the way|btw|on another note|(?:another|different|new) (?:thing|question|topic)|moving on)\b|^(?:另外|对了|顺便|换个|还有[一个])/i;
var INTERRUPTS = /^(?:wait|stop|hold on|actually|等等|等一下)[\s,.!，。！]+/i;
var ORDERS_WORK = /^(?:(?:ok|okay|thanks|now|next|also|please|(?:can|could) you)\W+)*(?:add|build|create|fix|implement|refactor|rename|translate|write) (?:an?|the)\b|^(?:好的?[，,。]|现在|接下来|[先再请])*(?:帮我.{0,12}|(?=.{1,2}(?:一?个|一下)))(?:写|加[上个一]|新增|添加|实现|修复|重构|翻译)(?![一个下 ]*[a-z])/i;
var BETWEEN_CLAUSES = /[,;!?。]|\.(?!\w)/;
var TAKES_UP = /^\s*(?:(?:ok|okay|and|now|next|then|please|let's|can you) )*(?:add|build|continue|create|design|finish|fix|implement|migrate|plan|refactor|rework|set up|start|switch|work on|write)\b|^\s*(?:现在|接下来|请|帮我|[先再来])*(?:做|设计|实现|开发|开始|继续|重构|迁移|修|写|加)/;
var POINTS_BACK = /\b(?:it|its|that|this|these|those|them|both|each|either|instead|one|option)\b|[它这那两第]|方案|就[行好够]/i;
var HAS_NAME = /[a-z] [A-Z]/;
var HANDS_OVER = /^(?:here(?:'s| is| are)|i (?:tried|get|got|see))\b|^(?:这是|试了|试过)/i;
var ASKS_ON = /^(?:(?:so |but |and )?why(?: (?:is|was) that| did (?:it|that) happen)?|what (?:caused (?:it|that)|did you find)|any luck|(?:查|找)到(?:了?[没吗]|没有)|为(?:什么|啥)(?:会这样)?|什么原因|(?:结果|然后)呢)[?？。.]?$/i;
var CHOICE = /\b(?:which|what|how|when|where|should|or|pick|choose|decide)\b|哪|怎么|如何|什么|多[少久长]|还是|[选定]/i;
var OPTIONS = /(?:^|[\s:：])\(?[Aa][).）][^]*[\s,，；。]\(?[Bb][).）]|\b(?:options|alternatives)\b|[两三几][个种](?:方案|选择|办法|做法)|方案 ?[B二]/;
var ASKS_BACK = /[?？]\s*$|\bplease (?:send|paste|share|show)\b|请(?:提供|发|贴)/i;
var WILL_LOOK = /^(?:let me|i'll|i will) (?:look|check|see|take|investigate|dig)\b|^(?:我先|我来|让我)[看查排]/i;
var RECOMMENDS = /\b(?:recommend\w*|suggest\w*|I(?:['’]d| would) (?:go|use|pick|choose))\b|建议|推荐/i;
var OFFERS_MORE = /\b(?:want me to|would you like|shall i|anything else|let me know)\b|需要我|要我|还有什么|告诉我/i;
function openingOf(text) {
  return withPlainApostrophes(text.slice(0, OPENING)).trim();
}
var withoutInterruption = (text) => openingOf(text).replace(INTERRUPTS, "");
function changesSubject(text) {
  return NEW_SUBJECT.test(withoutInterruption(text));
}
function ordersWork(text) {
  const opening = withoutInterruption(text);
  return ORDERS_WORK.test(opening) && !POINTS_BACK.test(opening) && !HAS_NAME.test(opening);
}
function clausesTakingUpWork(folded) {
  return folded.split(BETWEEN_CLAUSES).filter((clause) => TAKES_UP.test(clause));
}
function asksSomethingElse(text) {
  return text.length <= LAST_SENTENCE && isQuestion(text) && !POINTS_BACK.test(text) && !/\byou\b|你/i.test(text);
}
function handsOver(text) {
  return HANDS_OVER.test(openingOf(text));
}
function asksOn(text) {
  return ASKS_ON.test(text.trim());
}
function asksForChoice(text) {
  return CHOICE.test(openingOf(text));
}
function recommends(text) {
  return RECOMMENDS.test(text);
}
function offersMore(text) {
  return OFFERS_MORE.test(text.slice(-LAST_SENTENCE));
}
function leavesOpen(text) {
  const opening = openingOf(text);
  const asksBack = ASKS_BACK.test(text.slice(-LAST_SENTENCE)) && !offersMore(text);
  return asksBack || OPTIONS.test(opening) || text.length <= LAST_SENTENCE && WILL_LOOK.test(opening);
}

// src/core/questions/threads/shared-words.ts
var ENGLISH_WORDS = /[a-z][a-z\d']+/g;
var RUNS = new RegExp(String.raw`${ENGLISH_WORDS.source}|(?:(?![的了吗呢吧是我你一])\p{Script=Han})+`, "gu");
function foldedOpening(text) {
  return quickFold(text.slice(0, OPENING));
}
function isContentWord(word) {
  return !isIntentWord(word) && !isStopWord(word);
}
function vocabularyOf(texts) {
  const folded = texts.map(foldedOpening).join(" ");
  let roots2;
  return (word) => {
    if (hasUnspacedScript(word))
      return folded.includes(word) && isContentWord(word) && !Array.from(word).every(isStopWord);
    roots2 ??= new Set((folded.match(ENGLISH_WORDS) ?? []).filter(isContentWord).map(rootOf));
    return roots2.has(word);
  };
}
function overlap(text, isKnown) {
  const shared = /* @__PURE__ */ new Set();
  let fresh = 0;
  for (const run of foldedOpening(text).match(RUNS) ?? []) {
    if (isStopWord(run)) continue;
    if (!hasUnspacedScript(run)) {
      const root = rootOf(run);
      if (isKnown(root)) shared.add(root);
      else fresh++;
      continue;
    }
    for (let at = 0; at < run.length; at++) {
      const pair = run.slice(at, at + 2);
      const isShared = pair.length === 2 && isKnown(pair);
      if (isShared) shared.add(pair);
      if (isShared || isStopWord(pair)) at++;
      else if (!isStopWord(run.charAt(at))) fresh += 0.5;
    }
  }
  return { shared: shared.size, fresh };
}
function ownWordCount(text) {
  return overlap(text, () => false).fresh;
}
function namesNothing(text) {
  return ownWordCount(text) <= 1;
}

// src/core/questions/threads/exchanges.ts
var LONGEST_REPLY = 2e4;
function requestOf(turn, fragments) {
  return fragments.find((one) => one.turn === turn && one.source === "user");
}
function turnsAway({ text }, request) {
  const isRequest = asksSomethingElse(text) || changesSubject(text);
  return isRequest && !namesNothing(text) && overlap(text, vocabularyOf([request.text])).shared === 0;
}
function replyTo(message, thread) {
  const later = thread.slice(thread.indexOf(message) + 1);
  const reply = later.findLast(({ source, turn }) => source === "assistant" && turn === message.turn);
  if (reply || message.source !== "user") return reply;
  const next = later.find((one) => one.source === "assistant" || one.source === "user" && turnsAway(one, message));
  return next?.source === "assistant" ? next : void 0;
}
function answerOf(message, thread) {
  return replyTo(message, thread) ?? (message.source === "assistant" ? message : void 0);
}
function answerAfter(messages, at) {
  const next = messages[at + 1];
  return next?.source === "assistant" ? next.text : "";
}
function exchangeOf(message, thread) {
  const reply = replyTo(message, thread);
  return reply ? [{ fragment: message }, { fragment: reply, form: "opening" }, { fragment: reply }] : [{ fragment: message }];
}
function exchangeAt(spot, fragments) {
  return [spot, ...exchangeOf(requestOf(spot.fragment.turn, fragments) ?? spot.fragment, fragments)];
}
function quotedReplies(quotes, fragments) {
  const replies = quotes.flatMap(({ place }) => {
    const reply = place.source === "assistant" && fragments.findLast(({ source, turn }) => source === "assistant" && turn === place.turn);
    return reply && reply.seq === place.seq && reply.text.length <= LONGEST_REPLY ? reply : [];
  });
  return [.../* @__PURE__ */ new Set([...replies.slice(0, 1), ...replies.slice(-1)])];
}

// src/core/query/date-forms.ts
function readAs(parts, read2) {
  return (_, today) => read2(parts, today);
}
var OPENS_PHRASE = String.raw`(?<=^|[\s\p{P}我们你是在就])`;
var DEED_FOLLOWS = "(?= ?(?:我们?|你|咱们?)?都?(?:[做改修聊说讲提写问]|决?定|讨论)[了过的到])";
var PAST_FOLLOWS = `(?:(?=的(?:故障|报错|会话|对话|改动))|${DEED_FOLLOWS})`;
var EVENT_FOLLOWS = `(?:(?=的|发生了|有(?:哪些|什么))|${DEED_FOLLOWS})`;
var ENDS_PHRASE = String.raw`(?= *(?:$|[,.?!;，。？](?!\w))| (?:and|or|about|on|in|for|with|we|i|you|did)\b)`;
var UNTIL_NOW = "(?:以来|至今(?![天年日早晚])|到现在(?:为止)?)";
var RECORD = "session|conversation|chat|discussion|meeting note|minute|decision|design doc|outage|incident";
var AFTER_RECORD_FROM = String.raw`(?<=\b(?:(?:${RECORD}|one)s?|those|not) from )`;
var AFTER_WORK_FROM = String.raw`(?<=\b(?:(?:task|to-?do|bug|error|failure|timeout|fix|test)(?:e?s)?|left) from )(?<!\b(?:mov|shift|postpon|migrat|reschedul)\w* [\w ]{1,40})`;
var AFTER_RECAP_ORDER = String.raw`(?<=\b(?:(?:summari[sz]e|recap|sum up|catch (?:me|us) up on)(?: (?:the|our|my) work (?:from|for))?|recap for|an? (?:quick |short )?summary (?:of|for)|highlights (?:from|for)) )`;
var ENDS_REQUEST = String.raw`(?= *(?:$|[,.?!;](?!\w))| (?:for (?:me|us|my)|please)\b)`;
function beforeItsWork(name) {
  const opens = String.raw`(?:${AFTER_RECAP_ORDER}|(?<=^\s*|\b(?:me|list|show|was|were|of|about|from) ))`;
  return String.raw`${opens}${name}(?=['’]s (?:work|progress|changes|highlights|sessions?|conversations?|chats?)\b)`;
}
var ORDERS_ONE = String.raw`\b(?:give (?:me|us)|write(?: me)?) an? (?:quick |short )?`;
function inRecapRequest(name) {
  return [
    `${AFTER_RECAP_ORDER}${name}${ENDS_REQUEST}`,
    String.raw`(?<=^\s*|${ORDERS_ONE})${name}(?= (?:recap|highlights)${ENDS_REQUEST})`,
    `(?<=${ORDERS_ONE})${name}(?= summary${ENDS_REQUEST})`
  ];
}
var UNITS_AGO = {
  last: 1,
  "this past": 1,
  yesterday: 1,
  yday: 1,
  "before last": 2,
  "day before yesterday": 2,
  上: 1,
  昨: 1,
  去: 1,
  上上: 2,
  前: 2,
  大前: 3
};
function unitsAgo(which = "") {
  return UNITS_AGO[which.toLowerCase()] ?? 0;
}

// src/core/query/numbers.ts
var ONES = `one two three four five six seven eight nine ten eleven twelve
thirteen fourteen fifteen sixteen seventeen eighteen nineteen`.split(/\s/);
var TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
var CHINESE_DIGITS = "零一二三四五六七八九";
var ENGLISH_COUNT = String.raw`\b(?:(?:${TENS.join("|")})(?:[ -](?:${ONES.slice(0, 9).join("|")}))?|${ONES.join("|")}|an?)\b`;
var CHINESE_COUNT = "(?:[一二两三四五六七八九]百零?[一二三四五六七八九十]{0,3}|[一二两三四五六七八九十]{1,3}|半)";
var COUNT = String.raw`(?:[\d０-９]{1,5}|${ENGLISH_COUNT}|${CHINESE_COUNT})`;
var SMALL_COUNT = String.raw`(?:\d{1,3}|\b(?:${ONES.slice(0, 6).join("|")}|a)\b|[一二两三四五六七八九十]{1,3}|半)`;
function readEnglish(words) {
  const value = (word) => TENS.includes(word) ? 10 * (TENS.indexOf(word) + 2) : ONES.indexOf(word) + 1;
  return words.split(/[ -]/).reduce((sum2, word) => sum2 + value(word), 0) || 1;
}
function readChinese(characters) {
  const [, hundreds = "", tens, ones = ""] = /^(?:(.)百零?)?(?:(.?)十)?(.?)/.exec(characters.replace("两", "二")) ?? [];
  const digit = (character) => Math.max(0, CHINESE_DIGITS.indexOf(character));
  return 100 * digit(hundreds) + (tens === void 0 ? 0 : 10 * (digit(tens) || 1)) + digit(ones);
}
function readCount(text) {
  const word = text.normalize("NFKC").toLowerCase();
  if (/^\d+$/.test(word)) return Number(word);
  if (word === "半" || word === "half") return 0.5;
  return /^[a-z]/.test(word) ? readEnglish(word) : readChinese(word);
}
var UNIT2 = String.raw`(?:(?:day|week|wk|month|mth|(?<=\d ?)mo|year|yr)s?\b|天|日|个?(?:星期|礼拜)|周|个?月|年)`;

// src/core/query/absolute-dates.ts
var MONTHS = "january february march april may june july august september october november december".split(" ");
var ANY_MONTH = `(?:${MONTHS.join("|")}|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)`;
var MAY_FOLLOW_LAST = String.raw`(?:(?<=(?<!\b(?:the|our|my) )\b(?<last>last) )|)`;
var MONTH_NAME = String.raw`\b${MAY_FOLLOW_LAST}(?<month>${ANY_MONTH})\b\.?`;
var DAY_NUMBER = String.raw`\b(?<day>\d{1,2})(?:st|nd|rd|th)?\b`;
var LATE_DAY = String.raw`(?<day>1[3-9]|[23]\d)`;
var AFTER_TIME_WORD = String.raw`(?<=\b(?:on|in|since|before|after|prior to) )`;
var ORDINAL_DAY = String.raw`\bthe (?<day>\d{1,2})(?:st|nd|rd|th)\b`;
var YEAR2 = String.raw`(?<year>(?:19|20)\d\d)(?!\d)`;
var ITS_YEAR = String.raw`(?:,? ?(?:of )?(?:(?<year>(?:19|20|['’])\d\d)(?!\d)|(?<which>last|this) year\b))`;
var CHINESE_YEAR = String.raw`(?:(?<year>(?:19|20|(?<!\d))\d\d|二[〇零][〇零一二三四五六七八九]{2}) ?年 ?|(?<which>[今去前])年 ?)`;
var THROUGH = "(?:to|and|through)";
var AFTER_LISTED_MONTH = String.raw`(?<=\b(?:in|during) (?:${ANY_MONTH}(?:,|,? or|,? and) ){1,11})`;
var IN_LIST = String.raw`(?:(?<= (?:or|and) )|(?=(?:${ANY_MONTH},? ){1,11}(?:or|and) ${ANY_MONTH}\b))`;
var BARE_DAY = String.raw`${OPENS_PHRASE}(?<![\p{L}\d#] |\d[日号]?[-~])(?<day>\d\d?) ?号`;
var NUMBERED = String.raw` ?(?:线(?!上)|[楼门机位口字库表桌床柜仓店厅馆房车盘卡槽包键码池]|[a-z]+\b(?<=bug|pr|mr|issue|gpu|cpu|pod|node|worker)|服务器|主机|节点|实例|容器|集群|分[片区库表]|[主从]库|副本|端口|接口|进程|设备|[磁硬]盘|[显网]卡|电池|窗口|[通频]道|会议室|工单|订单|任务|需求|问题|缺陷|补丁|用例|方案|版本|模板|文件|用户|员工|选手)`;
function readMonth(text) {
  return MONTHS.findIndex((name) => name.startsWith(text.toLowerCase())) + 1 || readCount(text);
}
function readYear(text) {
  const digits = text.replace(/['’]/, "").replace(/\D/g, (digit) => String(readCount(digit)));
  return Number(digits.padStart(4, Number(digits) < 70 ? "20" : "19"));
}
function namedDate(parts, today) {
  const month = parts.month === void 0 ? 1 : readMonth(parts.month);
  const day = parts.day === void 0 ? 1 : readCount(parts.day);
  const isAhead = month > today.month || month === today.month && (parts.last === void 0 ? day > today.day : parts.day === void 0 || day >= today.day);
  const yearsAgo = parts.which === void 0 ? Number(isAhead) : unitsAgo(parts.which);
  const year = parts.year === void 0 ? today.year - yearsAgo : readYear(parts.year);
  const first = { year, month, day };
  if (!isRealDay(first)) return void 0;
  if (parts.day !== void 0) return [first, { ...first, day: day + 1 }];
  return [first, { ...first, month: month + (parts.month === void 0 ? 12 : 1) }];
}
function dayOfRecentMonth({ day = "", which }, today) {
  const monthsAgo = which === void 0 ? Number(readCount(day) > today.day) : unitsAgo(which);
  const month = new Date(Date.UTC(today.year, today.month - 1 - monthsAgo));
  return namedDate({ year: String(month.getUTCFullYear()), month: String(month.getUTCMonth() + 1), day }, today);
}
function twoMonths(parts, today) {
  const [first] = namedDate(parts, today) ?? [];
  return first && [first, { ...first, month: first.month + 2 }];
}
function thirdOfRecentMonth({ which = "" }, { year, month, day }) {
  const firstDay = 1 + 10 * Math.min(2, "初中底末".indexOf(which));
  const first = { year, month: month - Number(firstDay > day), day: firstDay };
  return [first, firstDay > 20 ? { year, month: first.month + 1, day: 1 } : { ...first, day: firstDay + 10 }];
}
var ABSOLUTE_FORMS = [
  [String.raw`(?<![\d.])${YEAR2}[-/.](?<month>\d{1,2})(?:[-/.](?<day>\d{1,2}))?(?!\d)`, namedDate],
  // With the year last, only a day above 12 tells the order. Alone it is as often a version, or text from a screen.
  [String.raw`${AFTER_TIME_WORD}(?<month>0?\d|1[0-2])[-/.]${LATE_DAY}[-/.]${YEAR2}`, namedDate],
  [String.raw`${AFTER_TIME_WORD}${LATE_DAY}[-/.](?<month>0?\d|1[0-2])[-/.]${YEAR2}`, namedDate],
  [`${CHINESE_YEAR}?(?<!十)(?<month>[一二三四五六七八])[二三四五六七八九]月份?`, twoMonths],
  [
    `${CHINESE_YEAR}?(?!半)(?<month>${COUNT}) ?月份?(?: ?(?<day>${COUNT}) ?(?:[日号]|(?=[至到~-][0-9]{1,2}[日号])))?`,
    namedDate
  ],
  [`${CHINESE_YEAR}?(?<month>${COUNT})(?=[到至~-]${COUNT}月)`, namedDate],
  [`(?<which>上上|[上本这])个?月的? ?(?<day>${COUNT}) ?[日号]`, dayOfRecentMonth],
  [`${BARE_DAY}(?:[那当]天)?(?=(?:[上中下]午|[早晚]上|凌晨)?${DEED_FOLLOWS})`, dayOfRecentMonth],
  [`${OPENS_PHRASE}月(?<which>[初中底末])${DEED_FOLLOWS}(?!.{1,4}的)`, thirdOfRecentMonth],
  [`(?:${OPENS_PHRASE}|(?<=[从自]))月(?<which>[初中底末])(?=${UNTIL_NOW})`, thirdOfRecentMonth],
  [`${DAY_NUMBER} (?:of )?${MONTH_NAME}${ITS_YEAR}?`, namedDate],
  [`${MONTH_NAME} ${DAY_NUMBER}${ITS_YEAR}?`, namedDate],
  [`${MONTH_NAME}(?=[, ])${ITS_YEAR}`, namedDate],
  [String.raw`${ORDINAL_DAY} of (?<which>last|this) month\b`, dayOfRecentMonth],
  // "On the 2nd" is a day only where no noun follows, as in "on the 2nd retry".
  [String.raw`(?<=\b(?:on|since) )${ORDINAL_DAY}(?! *[\p{L}\p{N}-])`, dayOfRecentMonth],
  // May, Jan and April are also people, so a month alone needs a word of time or another month beside it.
  [String.raw`(?<=\b(?:in|during|since|before|after|until|around|of|early|late|mid|last)[ -])${MONTH_NAME}`, namedDate],
  [`${AFTER_RECORD_FROM}${MONTH_NAME}`, namedDate],
  [String.raw`${AFTER_WORK_FROM}(?!(?:may|jan|april|june)\b)${MONTH_NAME}${ENDS_PHRASE}`, namedDate],
  ...inRecapRequest(MONTH_NAME).map((pattern) => [pattern, namedDate]),
  [`${AFTER_RECAP_ORDER}${MONTH_NAME}(?= ${THROUGH} ${ANY_MONTH}${ENDS_REQUEST})`, namedDate],
  [`(?<=${AFTER_RECAP_ORDER}${ANY_MONTH} ${THROUGH} )${MONTH_NAME}${ENDS_REQUEST}`, namedDate],
  [beforeItsWork(String.raw`(?!(?:may|jan)\b)${MONTH_NAME}`), namedDate],
  [String.raw`(?<=\bfrom )${MONTH_NAME}(?= onwards?\b| on(?:$|[,.?!]))`, namedDate],
  [String.raw`(?<=\b(?:from|between) )${MONTH_NAME}(?= ${THROUGH} ${ANY_MONTH}\b)`, namedDate],
  [String.raw`(?<=\b(?:from|between|in) ${ANY_MONTH} ${THROUGH} )${MONTH_NAME}`, namedDate],
  [`${AFTER_LISTED_MONTH}${IN_LIST}(?!may (?:we|i|you) )${MONTH_NAME}${ENDS_PHRASE}`, namedDate],
  [String.raw`(?<=\bprior to )${MONTH_NAME}${ENDS_PHRASE}`, namedDate],
  [String.raw`(?<=\b(?:in|during|since|before|after|until) |(?=\d{4} ?年))${YEAR2}(?: ?年)?`, namedDate]
];
var thirdInEnglish = (name, which) => [
  String.raw`(?<=\b(?:since|at|in|around) the )${name} of the month${ENDS_PHRASE}`,
  readAs({ which }, thirdOfRecentMonth)
];
var DOUBTFUL_ABSOLUTE_FORMS = [
  [`${OPENS_PHRASE}月(?<which>[初中底末])${EVENT_FOLLOWS}`, thirdOfRecentMonth],
  [`${BARE_DAY}(?!${NUMBERED})(?:${EVENT_FOLLOWS}|(?=[^,，。号]{2,12}${DEED_FOLLOWS}))`, dayOfRecentMonth],
  [String.raw`(?<=\bprior to )${YEAR2}${ENDS_PHRASE}`, namedDate],
  thirdInEnglish("(?:start|beginning)", "初"),
  thirdInEnglish("middle", "中"),
  thirdInEnglish("end", "底")
];
var POSSIBLE_ABSOLUTE_FORMS = [
  [`${BARE_DAY}(?!${NUMBERED})(?:[那当]天)?`, dayOfRecentMonth],
  [String.raw`(?<=\b(?:from|the|our|my) )${MONTH_NAME}(?![-/])`, namedDate],
  // These are no names, and no other words.
  [String.raw`(?=\b(?:january|february|july|september|october|november|december)\b)${MONTH_NAME}(?![-/])`, namedDate]
];

// src/core/questions/words/developer-words.ts
var OF_TWO = `
上传 上链 上锁 下发 下单 下架 下拉 下钻 中台 中控 前缀 前置 后端 后缀 后置 去重 去抖 对账 对接 对齐 在线 时长 时区
时延 耗时 定时 实时 延时 用时 复用 调用 弃用 等保 等价 幂等 并发 并集 从库 主从 能耗 异地 会签 热更 为空 构建 链接
字段 插件 组件 控件 埋点 打点 断点 单点 锚点 回调 回源 回放 回退 写入 发版 提测 带宽 换行 重写 双写 上界 下界 有损
异或 求和 前驱 后继 去噪 周会 站会 例会 晨会 绑定 勾选 多选 单选 全选 权重 安卓 路由 重启 重构 适配 页面 主页 首屏
白屏 顶部 图标 头像 截图 图层 像素 边距 间距 圆角 层级 表单 弹窗 浮窗 光标 点击 悬停 拖拽 选中 缩放 跳转 预览 加载
防抖 节流 音频 模块 数组 字节 线程 协程 闭包 泛型 单例 递归 遍历 嵌套 封装 类名 包名 源码 调试 转义 转码 解压 解密
哈希 阈值 流式 端口 域名 网关 子网 跨域 报文 链路 丢包 重连 轮询 镜像 挂载 沙箱 克隆 拉取 变基 重置 重试 清空 主键
外键 分页 分表 分库 分片 分区 建表 锁表 读取 预热 击穿 熔断 扩容 缩容 灰度 兜底 账号 密钥 公钥 私钥 验签 校验 脱敏
注销 租户 配额 计费 工单 监控 巡检 运维 压测 单测 联调 排查 报错 卡顿 闪退 宕机 优化 复盘 排期 签到 一键 内测 行高
评分 手动 写死`;
var LONGER = `
上下游 所有权 过拟合 有状态 端到端 再平衡 不兼容 不匹配 不生效 多租户 多语言 大模型 微服务 作用域 一对一 一对多 多对一
多对多 预处理 流处理 不可用 不变量 有向图 去中心化 文档库 原因码 一次性 工作流 工作区 前后端 文件夹 下一步 时间表
支付宝 小程序 第三方 区块链 数据源 优惠码 优惠券 不可变 对账单 从节点 子模块 热修复 缩略图 折线图 白名单 冷启动 热启动
热更新 热加载 热重载 热部署 软删除 硬删除 软链接 硬链接 短链接 深链接 硬编码 慢查询 长连接 短连接 深拷贝 浅拷贝 零拷贝
空指针 野指针 死循环 栈溢出 堆内存 脏数据 富文本 纯文本 纯函数 宏任务 云函数 低代码 高可用 强一致 多线程 多进程 自定义
自适应 自签名 重定向 重命名 悲观锁 乐观锁 读写锁 互斥锁 锁文件 临时表 中间表 安装包 压缩包 命令行 流水线 流水号 序列号
手机号 公众号 序列化 本地化 仪表盘 骨架屏 工作台 直播间 技术债 阿里云 黑名单 滚动条 进度条 反序列化 消费者 生产者
看门狗 讨论区 懒加载 哈希表 单线程 全链路 分布式锁 评分表 知识库 侧边栏 状态栏 工具栏 对话框 输入框 元数据 源文件
镜像源 机器人`;
var DEVELOPER_WORDS = new Set(`${OF_TWO} ${LONGER}`.trim().split(/\s+/));

// src/core/questions/words/chinese-segments.ts
var SUFFIX = /^[器率者戳树性量度线]$/;
var BESIDE_GRAMMAR = /(?<!^|[目标])(?=[的了是]$)|(?<=^怎么)|(?<=^干)(?=什么)/;
var LONGEST_JOIN = 3;
var TAKES_PAST = /(?:[聊说讲谈提问做用改写修见]|讨论|[遇碰提]到)$/;
function isOneWord(segments) {
  const word = segments.join("");
  const [stem2 = "", ...rest] = segments;
  const takesSuffix = isIntentWord(stem2) || rest[0] === "器" && stem2.length === 2 && !isStopWord(stem2);
  const hasSuffix = takesSuffix && SUFFIX.test(rest.join(""));
  return hasSuffix || DEVELOPER_WORDS.has(word) || isIntentWord(word) || isStopWord(word);
}
function swallowsPast(before, segment, after) {
  if (!TAKES_PAST.test(before) || !/^过[^期滤渡]$/.test(segment)) return false;
  return DEVELOPER_WORDS.has(segment.slice(1) + after) || after.length === 1 && !isStopWord(after) && !SUFFIX.test(after);
}
var isLeftOver = (segment) => segment.length === 1 && !isStopWord(segment);
function endsInside(before, segment, after) {
  const [half, rest] = [segment.slice(0, 1), segment.slice(1)];
  const isKnown = DEVELOPER_WORDS.has(before + half);
  const leavesSingle = isLeftOver(before) && (rest === "号" || isLeftOver(after)) && !DEVELOPER_WORDS.has(segment);
  return isKnown && (isStopWord(rest) || leavesSingle) || (isKnown || half === "器") && DEVELOPER_WORDS.has(rest + after);
}
function beginsInside(segment, [after = "", next = ""]) {
  const leavesSingle = isLeftOver(after) && !DEVELOPER_WORDS.has(after + next);
  const opensWithGrammar = isStopWord(segment.charAt(0)) && !DEVELOPER_WORDS.has(segment);
  return leavesSingle && opensWithGrammar && DEVELOPER_WORDS.has(segment.slice(1) + after);
}
function splitSegment(segment, before, following) {
  const [after = ""] = following;
  const isCut = segment.length > 1 && (endsInside(before, segment, after) || beginsInside(segment, following) || swallowsPast(before, segment, after));
  return isCut ? [segment.slice(0, 1), segment.slice(1)] : segment.split(BESIDE_GRAMMAR);
}
function joinsAt(segments, start, end) {
  const joined2 = segments.slice(start, end);
  return isOneWord(joined2) && !beginsInside(joined2.join(""), segments.slice(end, end + 2));
}
function chineseSegments(run) {
  const found = Array.from(segmentWords(run), ({ segment }) => segment);
  const segments = found.flatMap(
    (segment, at) => splitSegment(segment, found[at - 1] ?? "", found.slice(at + 1, at + 3))
  );
  const words = [];
  for (let at = 0; at < segments.length; ) {
    let length = LONGEST_JOIN;
    while (length > 1 && !joinsAt(segments, at, at + length)) length--;
    words.push(segments.slice(at, at + length).join(""));
    at += length;
  }
  return words;
}
function isGrammar(word) {
  const [first = "", ...rest] = word;
  const isChain = isStopWord(first) && (isStopWord(rest.join("")) || rest.every(isStopWord));
  return !DEVELOPER_WORDS.has(word) && (isStopWord(word) || isChain);
}

// src/core/questions/words/chance-matches.ts
var REACH2 = 6;
var HAN_BEFORE = new RegExp("\\p{sc=Han}+$", "u");
var HAN_AFTER = new RegExp("^\\p{sc=Han}+", "u");
function wordsAt(text, offset) {
  const before = HAN_BEFORE.exec(text.slice(Math.max(0, offset - REACH2), offset))?.[0];
  const after = HAN_AFTER.exec(text.slice(offset, offset + REACH2))?.[0];
  if (!before || !after) return [];
  const touching = [];
  let start = 0;
  for (const word of chineseSegments(before + after)) {
    if (start <= before.length && before.length <= start + word.length) touching.push(word);
    start += word.length;
  }
  return touching;
}
var isLoose = (word) => word.length === 1 && !isStopWord(word);
function isChanceMatch(text, { start, end }) {
  if (wordsAt(text, start).length !== 1) return false;
  const atEnd = wordsAt(text, end);
  return atEnd.length === 1 || atEnd.length === 2 && atEnd.every(isLoose);
}
function* trueMatches(pattern, text) {
  if (text.search(pattern) < 0) return;
  const everywhere = pattern.global ? pattern : new RegExp(pattern, `${pattern.flags}g`);
  for (const { 0: match, index } of text.matchAll(everywhere)) {
    const range = { start: index, end: index + match.length };
    if (!isChanceMatch(text, range)) yield range;
  }
}

// src/core/questions/reading/cues.ts
var NEXT_STEP = String.raw`(?:the next|(?:step|task|phase) (?:\d+|two|three|four|five))`;
var STEERS = [
  String.raw`go(?:ing)? (?:on|through|over|back (?:and|through|over)|step.by.step|one by one|to (?:${NEXT_STEP}|(?:the|our|my)(?! \w+ (?:plan|tier))))`,
  "go ahead(?! (?:with|and (?:use|switch|go with|move(?! on)|migrate|drop|keep|replace)))",
  String.raw`move (?:on|onto|along|(?:ahead|forward)(?! with)|to(?=:| ${NEXT_STEP}))`,
  "keep (?:going|moving|working|trying|debugging|looking|digging|at it|in mind|an eye)",
  "gonna(?! (?:use|go with|switch|stick|keep|drop))"
].join("|");
var NOT_TO_BRANCH = String.raw`(?! (?:to )?(?:(?:a|the|new|git|feature|main) ){0,3}branch\b(?! \w+s\b))`;
var CONCLUSION = new RegExp(
  [
    String.raw`\b(?:decided|decision(?: is|:)|agreed|settled on|(?<=^|[.!] )settled:(?! ?(?:true|false))|(?<=\b(?:that's|it's) )settled|(?<!\w\.)conclusion|going with|we chose)`,
    String.raw`\b(?:we'll|we will|we're|let's) (?!(?:${STEERS})(?![\w-]))(?:go(?:ing|nna)?\b|stick|use|switch${NOT_TO_BRANCH}|move|keep)`,
    String.raw`\bwe(?:'re| are) (?:switching(?=[^.,\n]{0,60} to )|sticking with)|\bchange of plans?(?=[:,][^.\n]{0,60} will be )`,
    String.raw`\bswitched${NOT_TO_BRANCH}(?<!\b(?:created|branch\b[^\n]{0,60}) and switched) to|(?<=^|[.!] |\n|\b(?:we|i) )switched(?: \S+){1,4} from [a-z]\S* to`,
    // 固定在顶部 and 判定为失败 describe what code does.
    "决定(?!是否|要不要)|结论|敲定|(?<![判绑锚稳])定为|(?<![固绑锚稳])定在|就定(?![位义时制期价])|就用|就按|改用|采用|(?<=^|[，。就])[改换][成为]"
  ].join("|"),
  "gi"
);
var VALUE = String.raw`\d(?![\d.]*[%x])`;
var CHANGE = new RegExp(
  [
    String.raw`\b(?:switched${NOT_TO_BRANCH}|moved|migrated|changed|pushed(?! (?:the|a|my|this) (?:branch|commit|change|fix))|postponed|slipped(?= to )|replaced|(?<=(?:decided|agreed) to )(?:switch|move|migrate|change|push|postpone|replace))\b`,
    // A setting's new value, unlike the progress in "it now has 12 tests".
    String.raw`\b(?:raised|lowered|increased|reduced|bumped|extended|(?:up|down)graded|(?<=(?:decided|agreed) to )(?:raise|lower|increase|reduce|bump|extend|(?:up|down)grade))(?=[^.\n]{0,60} to ${VALUE})`,
    String.raw`\b(?:is now(?: set to)?|now (?:lasts|expires (?:in|after)|defaults to))(?= ${VALUE})`,
    String.raw`\bis now(?: (?:set|planned|scheduled))?(?= (?:in|on|for) (?:\d\d? )?(?:${ANY_MONTH}|q[1-4])\b| ${ANY_MONTH} \d)`,
    "(?:[切替更转]?换|[修更]?改|调整?)(?:成(?!功)|[为到])|(?:提高|降[低级]?|升级|延长|缩短)到|推迟|推到(?= ?[\\d下周一二三四五六七八九十])|提前到|延期|迁移?到"
  ].join("|"),
  "gi"
);
var RESOLUTION = /\b(?:(?<!\b(?:(?<!(?:appears|seems|out) )to|should|can|could|will|would|must) be (?:\w+ly )?)(?:fixed|resolved|solved)|(?<=\bshould be )(?:fixed|resolved|solved)(?= now\b)|the fix|(?<!with )root cause|works now|now pass(?:es)?|that did it|(?:cause|culprit|problem) was|turned out to be|found (?:it|the (?:bug|cause|problem)))\b|已修复|修好了|解决了|已解决|根因|原因是|查到了|问题出在/gi;
var DEED = /\bI(?:'ve| have)? (?:(?!checked|looked|noticed|searched|reviewed|inspected|tried|tested|need)[a-z]+ed|set|put|made|wrote)\b|我已?经?(?:把|将|加了|改了|删了)|已经?(?:把|将|[加改删])/g;
var CONFIRMATION = /\b(?:confirmed|approved|sounds good|lgtm|go ahead|signed off)\b|没问题|确认无误|(?<=已经?)(?:确认|同意|批准)|(?<=我们?都?)同意|(?:确认|同意|批准)[了过]|(?<=^|[，。！])(?:确认|同意|批准)(?=[，。！]|$)|(?:同意|批准)(?=[这该你])/gi;
var UNDECIDED = /\b(?:not|no|nothing|never|yet to)\b[^.,;]{0,16}$|n't [^.,;]{0,12}$|(?:没|未|不|待|再|别急)[^，。；]{0,3}$/i;
var SUPPOSED = /\b(?:if|unless|suppose|in case) (?:(?:we|i|you|they)(?:'d| had| ever| later)? )?$|\bhad (?:we|i) $|\b(?:see|check|verify) (?:if|whether)\b(?:(?! (?:and|but|so) )[^.,;:—\n])*$|(?:如果|(?<![主重只需必])要是|假如|假设(?!检验)|万一)[^，。；,;\n]{0,8}$/i;
var OFFERS = /(?:(?:可以(?:考虑)?|(?<!(?:出于|基于|综合|为).{0,8})考虑)(?:改[用成为]|采用|换[成为])|或者?(?:[改就采]用|[改换][成为]))$/;
var ASKS = /^[^.!。！\n]*(?:[?？]|吗|(?:行不行|好不好)(?![^，,。]))/;
var MOST_CUES = 8;
var SENTENCE_END = /[.!?]\s|[。！？\n]/;
var SENTENCE_REACH = 150;
function stated(cue, written) {
  const text = withPlainApostrophes(written);
  const offsets2 = [];
  for (const { start: index } of trueMatches(cue, text)) {
    const before = text.slice(Math.max(0, index - 48), index);
    const isSupposed = SUPPOSED.test(before) || OFFERS.test(before + text.slice(index, index + 2));
    const isStated = !UNDECIDED.test(before) && !isSupposed && !ASKS.test(text.slice(index, index + 200));
    if (isStated && offsets2.push(index) === MOST_CUES) break;
  }
  return offsets2;
}
function sentenceAt(text, offset) {
  const before = text.slice(Math.max(0, offset - SENTENCE_REACH), offset).split(SENTENCE_END);
  const after = text.slice(offset, offset + SENTENCE_REACH).split(SENTENCE_END);
  return `${before.at(-1)}${after[0]}`;
}
function conclusionsIn(text) {
  return stated(CONCLUSION, text);
}
function changesIn(text) {
  return stated(CHANGE, text);
}
function decisionsOrChangesIn(text) {
  return [...conclusionsIn(text), ...changesIn(text)];
}
function resolvesAt(text) {
  return stated(RESOLUTION, text)[0];
}
function deedAt(text) {
  return stated(DEED, text)[0];
}
function confirms(text) {
  return stated(CONFIRMATION, text).length > 0;
}

// src/core/questions/threads/new-dates.ts
var MOVES = "(?:move[sd]|slip(?:s|ped)|shift(?:s|ed)|is (?:moving|slipping|shifting))(?: back| up| out| forward)?";
var DATE = String.raw`(?:(?:early|late|mid)[ -]|\d\d? )?${ANY_MONTH}|q[1-4]|next (?:week|month|quarter|year)|(?:next )?(?:mon|tues|wednes|thurs|fri|satur|sun)day|\d{4}-\d\d`;
var TO_NEW_DATE = new RegExp(String.raw`\b${MOVES} to (?:${DATE})\b(?![^.!\n]{0,200}\?)`, "gi");
var BEFORE_SUBJECT = /^(?:so|and|but|(?:bad|good) news:|update:|fyi[,:]) /i;
var CONDITION = /\b(?:if|unless|when|should|in case)\b/i;
var ARTICLE = /^(?:the|our) /i;
function isSubject(query, clause) {
  const words = clause.replace(ARTICLE, "").toLowerCase().split(" ");
  return !/[,:;]/.test(clause) && !words.some(isStopWord) && namesSubject(query, { text: clause });
}
function newDateIn(query, text) {
  return [...trueMatches(TO_NEW_DATE, text)].find(
    ({ start }) => !CONDITION.test(sentenceAt(text, start)) && isSubject(query, sentenceAt(text.slice(0, start), start).replace(BEFORE_SUBJECT, "").trim())
  )?.start;
}

// src/core/questions/words/any-wording.ts
var anyWording = (...patterns) => new RegExp(patterns.join("|"), "i");

// src/core/questions/threads/reactions.ts
var FILLERS = String.raw`(?:(?:no|nope|hmm+|ugh|but|now|it|it's|is|that|that's|this|the fix|i|i'm|we)\W+){0,3}`;
var SETBACK = anyWording(
  String.raw`^${FILLERS}(?:still|same\b(?! (?:for|with|as|in|question))|not (?:work|fix)|(?:did|does|is)(?:n'?t| not) (?:work|help|fix))`,
  String.raw`^(?:now )?(?:it|that|this) (?:just )?(?:broke|fails|failed|crashes|crashed|is back)\b|^no (?:luck|change)\b`,
  String.raw`^(?:nope|nah)\W*$`,
  "^(?:不行|没用|仍然|依然|还是(?:不|没|会|有|一样|报错|失败)|又[报失挂崩出不]|还没(?:好|修好|生效|解决)|没有?(?:效果|生效|解决|变化))"
);
var OBJECTION = anyWording(
  String.raw`^(?:hmm+\W+)?(?:no|nope|nah|wrong)(?:\s*(?:[,.!;:–—-]|$)| (?:use|just|keep|leave|let's|don'?t|not|i|we)\b)`,
  String.raw`^(?:scratch that|on second thought|not (?:that|quite)|(?:that's |it's )?too (?!many\b)[a-z]+)\b`,
  String.raw`^(?:\w+,? )?(?:use|try|go with) (?:\S+ ){1,3}instead\W*$|\bthe other (?:one|option|way)\b`,
  String.raw`\b(?:revert|undo|roll ?back) (?:it|that|this)\b|\b(?:roll|change|switch|put) (?:it|that) back\b`,
  String.raw`^(?:\w+,? )?(?:make|change|set|switch) (?:it|that) (?:to\b|\d)`,
  "^(?:不[，,。对是好]|不[要用][，,。]|太.{1,3}了|还是[用改换按选]|[改换][成为用回])|[用选换]另一[个种]"
);
var DOUBTFUL_SETBACK = anyWording(
  String.raw`^[^.\n]{0,40}\b(?:fail\w*|broken?|crash\w*|happen\w*|back) again\b`,
  // A pasted error.
  String.raw`^(?:uncaught )?(?:[\w.]*(?:error|exception)\w*:|traceback |panic: |fatal: )`
);
var DOUBTFUL_OBJECTION = anyWording(
  String.raw`^(?:hmm+\W+)?(?:wait|stop)(?:\s*(?:[,.!;:–—-]|$)| (?:use|just|keep|leave|let's|don'?t|not|i|we)\b)`,
  String.raw`^(?:actually(?!,? (?:can|could) you (?!use|switch))|hold on|never ?mind|no (?:thanks|need)|not (?:now|yet))\b`,
  String.raw`\binstead\b(?! of)|\b(?:i|we)(?:'d| would) rather\b|\b(?:revert|undo|roll ?back)\W*$`,
  String.raw`[,.] (?:make|change|set|switch) (?:it|that) (?:to\b|\d)`,
  "^(?:不要|不用(?!管)|别(?!忘)|那?就?算了|等等|等一下)|[，,][改换][成为用回]|(?:撤销|回滚|回退)吧?[。！]?$"
);
var WORD_OF_ASSENT = String.raw`(?:(?:y|yes|yeah|yep|sure|ok|okay|please do|go ahead|go for it|do it|do that|sounds good)\b|[好行嗯]|可以|是的|要的?(?!\p{sc=Han})|做吧)`;
var ASSENT = new RegExp(String.raw`^(?:${WORD_OF_ASSENT}[\s\p{P}]*)+`, "iu");
var CLOSES = /\b(?:thanks?|thx|cheers|now|next)\b|谢|好了|接下来|现在|下一/i;
var PICK = /^(?:[^.\d\n]{0,16}\b(?:go with|use|do|take|option|number|try) )?#?(?:\d|the (?:first|second|third|fourth|last)(?: one)?)(?: please)?[.!]?$|^.{0,3}(?:第[一二三四五\d][个种]|[选用案] ?[一二三四五\d])吧?[。！]?$/i;
function reportsSetback(text) {
  return [SETBACK, DOUBTFUL_SETBACK].some((wording) => wording.test(openingOf(text)));
}
function objects(text) {
  return [OBJECTION, DOUBTFUL_OBJECTION].some((wording) => wording.test(openingOf(text))) && !reportsSetback(text);
}
function mayReact(text) {
  return [SETBACK, DOUBTFUL_SETBACK, OBJECTION, DOUBTFUL_OBJECTION].some((wording) => wording.test(openingOf(text)));
}
function surelyReacts(text) {
  return [SETBACK, OBJECTION].some((wording) => wording.test(openingOf(text)));
}
function movesOn(text) {
  return CLOSES.test(openingOf(text));
}
function accepts(text) {
  return ASSENT.test(openingOf(text)) && !movesOn(text);
}
function onlyAccepts(text) {
  return accepts(text) && namesNothing(openingOf(text).replace(ASSENT, ""));
}
function picksByNumber(text) {
  return PICK.test(openingOf(text));
}

// src/core/questions/threads/open-choices.ts
var MOST_WORDS = 16;
var ASKS_WHAT_TO_DO = anyWording(
  String.raw`(?:^|[.,?] )(?:(?:how(?: long| many| often)?|what|where|when|which)(?: \S+){0,4} )?(?:should|shall) `,
  String.raw`\b(?:(?:do|would) we (?:still )?(?:want|need)|what do we do about|worth keeping|is it (?:worth|time)|can we (?:drop|switch|move|replace|stop)|a good (?:fit|idea)|torn between|yes or no|best (?:way|route|option|choice))\b|^pick an? |\bthoughts\?$`,
  "要不要|值不值|有没?有?必要|([做上换升迁加拆用])不\\1|合适吗|多[少久大]合适|你看呢|选谁|别的选择|怎么[选定]|[用选](?:什么|啥|哪)|[二三]选一|倾向哪|哪个(?:更|比较)?(?:好|合适|适合)|比较(?:好|合适)|该怎么(?:做|设计)|怎么设计"
);
var HAS_ALTERNATIVES = anyWording(
  String.raw`\bor\b[^.\n]*\?|^(?:\S+ ){1,3}or (?:\S+ ){1,3}(?:for|as) |\b(?:vs(?! ?code)|versus)\b`,
  "[a-z] ?还是 ?[a-z]|(?:[用选放走存写做接按给挂搞建][^，,。]{1,20}[，,？]? ?|好)还是(?!.?[不没]|[有能会太很想报一这那老显无]|[^，,。]{0,12}[了的](?:$|[，,。]))"
);
var ASKS_WHAT_IS = anyWording(
  String.raw`(?:^|[.,!] )(?:why|is(?! it (?:worth|time))|are(?!.* worth )|was|were|does|did|do i|can you|explain|compare|how (?:does|(?:do|can) i)|which (?:command|wins|(?:\S+ ){1,3}(?:is|was|does|did) (?!better|best))|remind me)(?:\b|(?<= ))`,
  "(?<![还不但])是(?!现在)[^，,]{1,20}还是|算[^，,]{1,12}还是|对吗|来着|才[能会]?生效|为什么|为啥|报错|的锅"
);
var ASKS_ABOUT_CHORE = anyWording(
  String.raw`\b(?:should|shall) (?:(?:i|we) )?(?:just |first )?(?:do|be doing|test|(?:re)?run|check|try|see|expect|clear|clean|flush|purge|reset|restart|rebuild|reinstall|refresh|retry|commit|push|merge|pull|deploy|delete|update|fix|look)\b`,
  "(?:要不要|必要)(?:先|再|重[启新跑试置]|清|跑|提交|刷新|.{1,4}一?下(?![线架一个]))"
);
var LISTS_OPTIONS = anyWording(
  String.raw`(?:^|[\s(:：])a[).：:][^]*[\s(,，；。]b[).：:]|(?:^|[.!] )(?:\w+ )?options:|\beither\b[^.\n]* or |\b(?:we|you|i) (?:could|can) [^.\n]+, or `,
  "[两三][个种](?:方[向案]|办法|选择)|方案[一1A][^]*方案[二2B]|一是[^]*二是|可以[^。]+[，；。](?:也可以|或者)"
);
function mayLeadToChoice(request) {
  const asksOtherwise = [ASKS_WHAT_IS, ASKS_ABOUT_CHORE].some((wording) => wording.test(openingOf(request)));
  return request.length <= OPENING && !asksOtherwise && ownWordCount(request) <= MOST_WORDS;
}
function asksWhatToDo(request) {
  return [ASKS_WHAT_TO_DO, HAS_ALTERNATIVES].some((wording) => wording.test(openingOf(request))) && mayLeadToChoice(request);
}
function offersWays(request, reply) {
  return reply.length <= OPENING && LISTS_OPTIONS.test(reply) && mayLeadToChoice(request);
}

// src/core/questions/threads/unlabelled-secrets.ts
var NAMES_SECRET = /\b(?:passw(?:or)?d|passphrase|token|secret|key|credential)s?\b|密码|口令|[密秘]钥|令牌|凭[证据]/i;
var ASKS_FOR_IT = /[?？]|\b(?:need|paste|provide|send|give|enter|share)\b|请|需要|提供/i;
var NAMES_PASSWORD = /\bpassw(?:or)?ds?\b|密码|口令/i;
var QUOTE_REACH = 300;
var LONG_WORD = /[!-~]{6,}/g;
var isRandom = (word) => looksGenerated(word) && hasBothCases(word) && word.split(/\d+/).length > 3;
function endingsBefore({ seq, turn }, fragments) {
  const saidIn = (some) => messagesOf(some, fragments).filter((one) => one.seq < seq && one.source === "assistant");
  let earlier = turn - 1;
  while (earlier > 0 && saidIn(earlier).length === 0) earlier--;
  return [...saidIn(earlier).slice(-1), ...saidIn(turn)].map(({ text }) => text.slice(-LAST_SENTENCE));
}
var NAMES_LOGIN = /\b(?:pass(?:w(?:or)?d|phrase|code)s?|credentials?|pin|(?:admin|root|test) login|(?:recovery|backup) codes?|(?:sign|log)(?:g?ed|g?ing)? in (?:as|with))\b|密码|口令|凭[证据]|恢复码/i;
function namesLogin({ text }) {
  return NAMES_LOGIN.test(text);
}
function hasOddWord({ text }) {
  return (text.match(LONG_WORD) ?? []).some(looksLikePassword);
}
var OF_CODE = /\bpin\b(?! ?(?:is|code|:|\d))|\bcredentials?\b(?! ?(?:are|is|for|:))/g;
function mayShowLogin(message) {
  const odd = (message.text.match(LONG_WORD) ?? []).filter(looksLikePassword);
  return odd.some(hasBothCases) || NAMES_LOGIN.test(message.text.replace(OF_CODE, ""));
}
function hasOddWordNear({ text }, offset) {
  return hasOddWord({ text: text.slice(Math.max(0, offset - QUOTE_REACH), offset + QUOTE_REACH) });
}
function mayHoldSecret(message, fragments) {
  const { text } = message;
  const words = text.match(LONG_WORD) ?? [];
  if (words.some(isRandom)) return true;
  const naming = endingsBefore(message, fragments).filter((ending) => NAMES_SECRET.test(ending));
  if (naming.length > 0 && words[0] === text.trim()) return true;
  const isAskedFor = naming.some((ending) => ASKS_FOR_IT.test(ending));
  return (isAskedFor || NAMES_PASSWORD.test(text)) && hasOddWord(message);
}

// src/core/questions/threads/rulings.ts
var MOST_WORDS2 = 12;
var MOST_OTHER_WORDS = 2;
var BETWEEN_CLAUSES2 = new RegExp("[,;:!，；：！。]|\\.(?!\\w)|(?<=\\p{sc=Han}) (?=\\p{sc=Han})| (?:since|because|but) ", "u");
var PUTS_OFF = anyWording(
  String.raw`\b(?:bench\w*|compare|try|test(?:ing)? (?:it|both|each)|spike|prototype|mock|think(?:ing)? (?:about|it over|on)|sleep on|ask|check|by \w+ first|discuss|talk|never used|info\w*|opinion|explain|show me|tell me|more (?:about|detail))\b`,
  String.raw`\b(?:not sure|no idea|no clue|don't know|maybe|perhaps|lean\w*|depends|not mine|haven't|undecided|hold (?:on|off)|wait|later|yet|tomorrow|next week|torn|hmm+|let me|if)\b`,
  "想想|考虑|问[下问一]|看看|看[下一]|试[试下一]|压[一测]|对比|比较一?下|demo|(?<!以后)再[说聊挑定看议]|不好说|纠结|说了不算|别急|等[下等一]|商量|讨论|明天|[优缺]点|区别|说说|评估|调研|可能|也许|不确定|回头|会上|转给|如果|讲讲|解释|详细|展开"
);
var ONLY_TAKES_NOTE = anyWording(
  String.raw`\b(?:thanks?|thank you|thx|got it|i see|makes sense|fair enough|good (?:points?|catch|to know)|interesting|noted|anyway)\b|^(?:ah+|oh+|right)\b`,
  "了解|知道了|明白|[懂学]到?了|谢|原来|果然|没错|确实|收到|^[哦噢]|^对[，,]"
);
var AGREES = anyWording(
  String.raw`^(?:\W|ok(?:ay)?\b)*(?:y(?:es|ep|eah|up)|sure|do it|go (?:ahead|for it)|sgtm|lgtm|sounds good|works for me|sold|deal|make it so|ship it|let's (?:go|do|roll|not|drop))\b|^(?:\+1|👍)|\b(?:convinced me|your (?:pick|call|choice))\b`,
  "^(?:(?:ok|好的?|嗯+|那)[，, ]?)*(?:同意|可以?|行|成|妥|没问题|有道理)(?:[的吧啊]|$|[\\s，,。！])|听你的|[按照]你(?:说|推荐|建议)的|就这么[办搞干做]|就这样|说服"
);
var REFUSES = anyWording(
  String.raw`^(?:no(?! \w)|nah|nope|neither|(?:hard )?pass|not worth|leave|keep(?! \w+ing\b)|stay|skip|scrap|drop|kill|don't)\b`,
  "(?:^|[，,])那?(?:先?不[换上升做用搞迁加拆改要](?![急管紧])|别[折换动]|算了|砍|放弃|维持|保持|照旧|(?:还是)?(?:继续|接着)用)"
);
var POINTS_AT_OPTION = anyWording(
  String.raw`^(?:(?:go with |do )?(?:option |number |#)?[1-5abc]|both|the (?:former|latter|(?:first|second|third|last)(?: one| option)?))(?:$|[,.!，。！]| (?:please|then)\b| ?吧)`,
  "^(?:[那就选用]{0,2})(?:[前后]者|方案 ?[一二三1-5ABC]|第[一二三][个种]|最后[那一][个种])"
);
var LONE_NAME = /^(?:那?就?[用选]? ?)[a-z][\w.+-]*(?: then| ?吧)?[.!。！]?$/i;
var ONE_VERB = /^([换迁接上升做加拆改用删])[吧啊]?(?:$|[，,。！ ])/;
var TAKES_ORDER = anyWording(
  String.raw`^(?:ok|okay|done|got it|understood|will do|on it|all right|great|i'll|[a-z]+ing|[a-z]{2,}ed)\b`,
  "^(?:好|收到|明白|行|已|开始|那[就我]|我[来先去])"
);
function namesOption({ request, reply }, said) {
  const isLoneName = LONE_NAME.test(said);
  const isOption = vocabularyOf(
    reply.length <= OPENING || isLoneName ? [request, reply, reply.slice(-OPENING)] : [request]
  );
  return said.split(BETWEEN_CLAUSES2).some((clause) => {
    const { shared, fresh } = overlap(clause, isOption);
    return shared > 0 && fresh <= MOST_OTHER_WORDS;
  });
}
function isActedOn({ request, answer }) {
  const [first = ""] = openingOf(answer).split(SENTENCE_END);
  const isOrder = TAKES_ORDER.test(first) && !PUTS_OFF.test(first);
  return isOrder && overlap(first, vocabularyOf([request])).shared > 0;
}
function leavesUnsettled(said, reply) {
  const turnsAway2 = [isQuestion, changesSubject, ordersWork, reportsSetback, handsOver].some((does) => does(said));
  const mayBeSecret = hasOddWord({ text: said }) || namesLogin({ text: `${reply.slice(-LAST_SENTENCE)} ${said}` });
  return turnsAway2 || mayBeSecret || PUTS_OFF.test(said) || ONLY_TAKES_NOTE.test(said);
}
function rulesOn(exchanges) {
  const { request, reply, next } = exchanges;
  if (next.length > LAST_SENTENCE) return false;
  const wasAsked = asksWhatToDo(request);
  if (!wasAsked && !offersWays(request, reply)) return false;
  const said = openingOf(next);
  if (ownWordCount(said) > MOST_WORDS2 || leavesUnsettled(said, reply)) return false;
  const answers = !offersMore(reply) && (AGREES.test(said) || REFUSES.test(said));
  const verb = ONE_VERB.exec(said)?.[1];
  const echoes = verb !== void 0 && request.includes(verb);
  if (answers || echoes || POINTS_AT_OPTION.test(said) || namesOption(exchanges, said)) return true;
  return wasAsked && isActedOn(exchanges);
}

// src/core/questions/threads/picks.ts
var FILLERS2 = String.raw`(?:(?:ok|okay|yes|yeah|fine|alright|then|so|just|please)\W+)*`;
var CHINESE_FILLERS = "(?:(?:好的?|行|嗯|那|就|还是)[，,。]?)*";
var COMMITS = "go (?:with|for)|stick (?:to|with)|let's do(?! the )";
var MAKES_CHOICE = new RegExp(`^${FILLERS2}(?:${COMMITS}) `, "i");
var OFFERS_ALTERNATIVES = /\b(?:(?:we|you) (?:could|can)|options?|alternatives?)\b|, or\b/i;
var PICKS = [
  `^${FILLERS2}(?:${COMMITS}|switch to|use|keep|pick) (.{1,40}?)(?:,? (?:then|please))?[.!]?$`,
  `^${FILLERS2}(.{1,40}) it is(?:,? then)?[.!]?$`,
  `^${CHINESE_FILLERS}[用选] ?(.{1,20}?) ?(?:吧|好了)?[。！]?$`
].map((source) => new RegExp(source, "i"));
var PUTS_CHOICE = /\b(?:or|vs|versus|which|should)\b.*\?|[用选].{1,24}还是|还是.{1,24}[?？]|哪[个种]|要不要|[用选](?:什么|啥)/i;
var ASKS_WHAT_TO_USE = /\b(?:should|shall|to) (?:we |i )?(?:use|pick|choose|go with)\b|[用选](?:什么|啥|哪|.{1,24}还是)/i;
var ADVISES_ONE = /\bI(?: recommend| suggest|(?:'d| would) (?:use|pick|go with))(?: using)? [A-Z]|(?<!不)(?:建议|推荐)[用选] ?[A-Za-z]/;
var TAKES_PROPOSAL = anyWording(
  String.raw`^${FILLERS2}(?:let's )?(?:go with|stick (?:to|with)) (?:that|this|it|your (?:suggestion|proposal|recommendation))(?: one)?(?:,? (?:then|please))?[.!]?$`,
  `^${CHINESE_FILLERS}(?:这么定|这样定|按(?:这个|你说的|你的建议)[来办定]?)[了吧]?[。！]?$`
);
var ASKS_TO_CHANGE = /\b(?:can|could|shall|should) we (?:move|change|postpone|push|replace) (?:it|that|the (?:deadline|date))\b|(?:能不能|能否|可不可以|要不要)(?:延期|推迟|提前|换)/i;
function takesProposal(request, reply, next) {
  const isOpen2 = [PUTS_CHOICE, ASKS_TO_CHANGE].some((wording) => wording.test(openingOf(request)));
  return isOpen2 && recommends(reply) && TAKES_PROPOSAL.test(openingOf(next));
}
function namesOne(request, reply, next) {
  const picked = PICKS.map((wording) => wording.exec(openingOf(next))?.[1]).find(Boolean);
  if (!picked) return false;
  const { shared, fresh } = overlap(picked, vocabularyOf([request, reply, reply.slice(-OPENING)]));
  return shared > 0 && fresh === 0;
}
function takesAdvice(request, reply, next) {
  const isAdvised = ASKS_WHAT_TO_USE.test(openingOf(request)) && ADVISES_ONE.test(openingOf(reply));
  return isAdvised && onlyAccepts(next) && !leavesOpen(reply);
}
function answersChoice(request, reply, next) {
  const makesChoice = MAKES_CHOICE.test(openingOf(next)) && OFFERS_ALTERNATIVES.test(reply);
  if (!makesChoice && !PUTS_CHOICE.test(openingOf(request))) return false;
  return namesOne(request, reply, next) || takesAdvice(request, reply, next);
}
function picks(query, exchanges) {
  const { request, reply, next } = exchanges;
  if (!takesProposal(request, reply, next) && !answersChoice(request, reply, next) && !rulesOn(exchanges)) return false;
  const choice = { text: request };
  return !hasSubject(query) || mentionsSubject(query, choice) && !qualifiesAnother(query, choice);
}

// src/core/questions/threads/replacements.ts
var NAME3 = String.raw`[a-z][\w.+-]*\w`;
var CHINESE_NAME = String.raw`(?!最?[新旧老]|[同异]步)\p{sc=Han}{2,4}?(?<!版本?|环境|模式|账号|机器)(?=[了吧]?(?:[\s,;!。]|$))`;
var ARRANGEMENT = /^[单双多](?:实?例|机|活|节点|副本)$|(?:[式化池]|集群|主[从备])$/;
var CHOSEN = new RegExp(
  String.raw`(?<=\b(?:use|using|on|with|to|chose|is|by) |[:用选为成到存放走] ?)${NAME3}|(?<=[定就改采选]用)${CHINESE_NAME}`,
  "gu"
);
var PICKED_NAME = new RegExp(String.raw`(?<=^那?就? ?)${NAME3}(?= ?(?:吧|then\b|it is\b|[,.!。]|$))`);
var ADVISED = /(?<=(?:\b(?:I(?:'d| would)? (?:(?:recommend|suggest)(?: using)?|use|go with)|Recommendation:) |(?<!不)(?:建议|推荐)(?:[使采选]?用|选)? ?))[A-Z][\w.+-]*\w/;
var PUT_TO_USE = /(?<=\b(?:now uses|now runs on) |\b[Aa]dded (?=\S+ as ))[A-Z][\w.+-]*\w/;
var KIND = "(?:(?:self-hosted|hosted|managed|plain) )?";
var REPLACES = [
  String.raw`\b(?:replaced?|swapped) (?<old>${NAME3}) (?:with|by|for) ${KIND}(?<next>${NAME3})`,
  String.raw`\b(?:switch|migrat|mov)(?:ed?)?(?<object>(?: \S+){0,4}) from (?<old>${NAME3}) to ${KIND}(?<next>${NAME3})`,
  String.raw`\b(?:switch|migrat|mov)ed(?: \S+){0,4} to ${KIND}(?<next>${NAME3}),? and (?:removed|dropped|uninstalled) (?:the )?(?<old>${NAME3})(?: dependency| package| sdk)?\.?$`,
  String.raw`(?<![\w.+-])(?<old>${NAME3}) (?:has been|was|is) replaced (?:with|by) (?<next>${NAME3})`,
  String.raw`\b(?:use|using|go with) (?<next>${NAME3}) (?:instead of|in place of) (?<old>${NAME3})`,
  String.raw`\bdrop(?:ped)? (?<old>${NAME3}) (?:for|in favou?r of|and (?:use|switch(?:ed)? to|moved? to)) (?<next>${NAME3})`,
  String.raw`(?<![\w.+-])(?<old>${NAME3}) ?(?:太[^,]{1,6}了,)?不用了,[换改][成为用] ?(?<next>${NAME3})`,
  String.raw`[把将从]? ?(?<![\w.+-])(?<old>${NAME3}) ?(?:已经?)?被?(?:[切替]?换|改|迁移?)[成为到用]了? ?(?<next>${NAME3})`,
  String.raw`(?:[把将从]|(?:移除|去掉)了?|^) ?(?<old>${NAME3}|(?![已我])\p{sc=Han}{2,4}?)(?: ?sdk)?,? ?(?:已经?)?(?:(?:[切替]?换|迁移)[成为到用]了? ?(?=[a-z])|(?:换[成用]|替换为)了? ?)(?<next>${NAME3}|${CHINESE_NAME})`
].map((source) => new RegExp(source, "u"));
var FILLERS3 = /\b(?:ok|okay|done|yes|now|so|and|i|we|ve|have|will|decided|agreed|to|please|let's)\b|好的?|我们?|已经?|决定|[\s\p{P}]/gu;
var PURPOSE = /\b(?:for|in|as|only) .*|(?:用[于来]|做|作为|[只仅]).*/;
var HEDGE = /\b(?:if|would|could|might|not|against|never)\b|如果|要是|可以|不[要会]/;
var ORDERS = /(?<=(?:^|[.!] |\n)(?:please |let['’]s )?)(?:replace|switch|migrate|move|use|drop)\b(?![^.!\n]*\?)/gi;
var COMPLAINS_AND_ORDERS = [
  String.raw`^(?:hmm+,? )?(?<old>${NAME3}) is (?:(?:way |far )?too \w+|deprecated|unmaintained|overkill)[,.;] (?:so |please |let's )*(?:switch|move|migrate) to (?<next>${NAME3})(?<!ing)(?: instead| everywhere)?(?:[.!]|$)`,
  String.raw`^(?<old>${NAME3}) ?太[^,]{1,6}了[,。] ?(?:还是)?(?:换[成用]?|改用) ?(?<next>${NAME3})吧?(?:[。!]|$)`
].map((source) => new RegExp(source, "u"));
var SAYS_DONE = /^(?:all )?done\b|^已/i;
var GOES_BACK = /\b(?:revert\w*|back (?:to|on|from))\b|[换改退切]回|回[退滚]/;
function isName(word) {
  return canName(word) && !isStopWord(word) && !isIntentWord(word);
}
function isProduct(query, word) {
  return isName(word) && !holdsAny(word, keywordNeedles(withoutVariants(query)));
}
function chosenIn(query, sentence) {
  return [...new Set(fold(sentence).match(CHOSEN))].filter((word) => isProduct(query, word));
}
function productsOf(query, { fragment: decision, offset, isPick }, spots) {
  const chosen = chosenIn(query, sentenceAt(decision.text, offset));
  if (chosen.length > 0 || !isPick) return chosen;
  const [name] = PICKED_NAME.exec(foldedOf(decision)) ?? [];
  if (name === void 0 || !isProduct(query, name)) return [];
  return spots.some(({ fragment }) => fragment.seq < decision.seq && foldedOf(fragment).includes(name)) ? [name] : [];
}
function productsNamedIn(query, replies) {
  const sentences = replies.flatMap(({ text }) => withPlainApostrophes(text).split(SENTENCE_END));
  const used = sentences.flatMap((text) => hasMostKeywords(query, { text }) && PUT_TO_USE.exec(text) || []);
  const [name = ""] = [...used, ...sentences.flatMap((text) => ADVISED.exec(text) ?? [])];
  return name && isProduct(query, fold(name)) ? [fold(name)] : [];
}
function namesIn2(query, sentence) {
  const match = REPLACES.map((wording) => wording.exec(sentence)).find(Boolean);
  if (!match || HEDGE.test(sentence)) return void 0;
  const { old = "", next = "", object = "" } = match.groups ?? {};
  const purpose = PURPOSE.exec(sentence.slice(match.index + match[0].length))?.[0] ?? "";
  const narrowing2 = `${sentence.slice(0, match.index)} ${object} ${purpose}`;
  const isOfSubject = narrowing2.replace(FILLERS3, "") === "" || holdsAny(narrowing2, keywordNeedles(query));
  const keepsOld = next.startsWith(old) || ARRANGEMENT.test(next) && !ARRANGEMENT.test(old);
  return isOfSubject && !keepsOld && isName(next) ? { replaced: old, next } : void 0;
}
function namesReplacedIn(query, text) {
  return text.split(SENTENCE_END).flatMap((sentence) => namesIn2(query, fold(sentence))?.replaced ?? []);
}
function replacementOfSubjectIn(query, text) {
  return changesIn(text).find(
    (offset) => namesReplacedIn(query, sentenceAt(text, offset)).some((name) => holdsAny(name, keywordNeedles(query)))
  );
}
function replacementAt(query, chosen, fragment, offsetsIn) {
  const { source, text } = fragment;
  if (!isProse(source) || !chosen.some((name) => foldedOf(fragment).includes(name))) return void 0;
  for (const offset of offsetsIn(text)) {
    const names = namesIn2(query, withPlainApostrophes(fold(sentenceAt(text, offset))));
    if (names && chosen.includes(names.replaced)) return { fragment, offset, ...names };
  }
  return void 0;
}
function orderAfterComplaint(chosen, fragment) {
  const opening = fold(openingOf(fragment.text));
  const { old = "", next = "" } = COMPLAINS_AND_ORDERS.map((wording) => wording.exec(opening)).find(Boolean)?.groups ?? {};
  const replaces = chosen.includes(old) && isName(next) && !next.startsWith(old);
  return replaces ? { fragment, offset: 0, replaced: old, next } : void 0;
}
function orderIn(query, chosen, message) {
  if (message.source !== "user" || chosen.length === 0) return void 0;
  const ordersIn = (text) => Array.from(text.slice(0, OPENING).matchAll(ORDERS), ({ index }) => index);
  return replacementAt(query, chosen, message, ordersIn) ?? orderAfterComplaint(chosen, message);
}
function isCarriedOut({ fragment }, messages) {
  const answer = answerOf(fragment, messages);
  const [opening = ""] = answer?.turn === fragment.turn ? openingOf(answer.text).split(SENTENCE_END) : [];
  return SAYS_DONE.test(opening) || changesIn(opening).length > 0;
}
function replacementIn(query, chosen, message, messages) {
  const stated2 = replacementAt(query, chosen, message, (text) => [...changesIn(text), ...conclusionsIn(text)]);
  const ordered = stated2 ? void 0 : orderIn(query, chosen, message);
  return ordered && isCarriedOut(ordered, messages) ? ordered : stated2;
}
function goesBackTo(names, message) {
  const folded = foldedOf(message);
  return names.some((name) => folded.includes(name)) && GOES_BACK.test(folded);
}
function lastReplacement(query, chosen, messages) {
  let last;
  for (const message of messages) {
    const found = replacementIn(query, last ? [...chosen, last.next] : chosen, message, messages);
    if (last && goesBackTo([last.replaced], message)) last = void 0;
    else if (found && !objects(requestOf(message.turn + 1, messages)?.text ?? "")) last = found;
  }
  return last;
}
function choiceOf(query, closings, spots, retold) {
  const decision = closings.findLast(({ isDecision }) => isDecision);
  const chosen = decision ? productsOf(query, decision, spots) : [];
  if (decision && chosen.length > 0) return { chosen, seq: decision.fragment.seq };
  const messages = seeksDecision(query) && hasSubject(query) ? [...new Set(spots.map(({ fragment }) => fragment))] : [];
  const replies = messages.filter(({ source, turn }) => source === "assistant" && !retold.includes(turn));
  return { chosen: productsNamedIn(query, replies), seq: Math.max(...replies.map(({ seq }) => seq)) };
}

// src/core/questions/threads/closings.ts
var MOST_FRESH_WORDS = 3;
var SPEAKS_FOR_ITSELF = /\bI\b|我(?!们)/;
var SPEAKS_FOR_ALL = /\b(?:we|let['’]s|decision|agreed)\b|我们|结论/i;
var MOVES_TO_FILE = /^(?:moved?\b[^.\n]* (?:in)?to (?:the )?|迁移?到 ?)(?:[\w./-]*\.(?:tsx?|jsx|py|go|rs|rb|java|kt|json|ya?ml|toml|env)|[\w.-]*\/[\w./-]+\.[cm]?js)\b/i;
var FROM_ONE_TO_ANOTHER = /(?:服务商|供应商|框架|选型)已?从 ?[^，。\d]{2,12}(?:改|切?换)[为成]了? ?[^\d ]/;
function isAside(query, request, text, offset) {
  const sentence = sentenceAt(text, offset);
  const isProminent = text.startsWith(sentence) || SPEAKS_FOR_ALL.test(sentence);
  const isAnswer = asksForChoice(request) || isProminent && !SPEAKS_FOR_ITSELF.test(sentence);
  if (isAnswer || !hasSubject(query) || mentionsSubject(query, { text: sentence })) return false;
  const { shared, fresh } = overlap(sentence, vocabularyOf([request]));
  return shared === 0 && fresh > MOST_FRESH_WORDS;
}
function altersSubject(query, text, offset) {
  const asksWhere = query.seeks === "place" || query.seeks === "file";
  return namesSubject(query, { text: sentenceAt(text, offset) }) && (asksWhere || !MOVES_TO_FILE.test(text.slice(offset, offset + OPENING)));
}
function alterationIn(query, text) {
  return changesIn(text).find((offset) => altersSubject(query, text, offset)) ?? newDateIn(query, text);
}
function successionIn(query, text) {
  const altered = alterationIn(query, text);
  const isSwapped = altered !== void 0 && FROM_ONE_TO_ANOTHER.test(sentenceAt(text, altered));
  return isSwapped ? altered : replacementOfSubjectIn(query, text);
}
function decisionIn(query, request, text) {
  return conclusionsIn(text).find((offset) => !isAside(query, request, text, offset)) ?? (query.occasion === "in-use" ? successionIn : alterationIn)(query, text);
}
function closingsOf(query, thread, firstRequest = "") {
  let request = firstRequest;
  const closings = thread.flatMap((fragment, at) => {
    const { source, text, turn } = fragment;
    if (!isProse(source)) return [];
    const before = thread[at - 1];
    const isPick = source === "user" && before?.turn === turn - 1 && picks(query, { request, reply: before.text, next: text, answer: answerAfter(thread, at) });
    if (source === "user") request = text;
    if (isPick) return { fragment, offset: 0, isDecision: true, isPick };
    const decision = decisionIn(query, request, text);
    const offset = decision ?? (source === "user" && reportsSetback(text) ? void 0 : resolvesAt(text));
    return offset === void 0 ? [] : { fragment, offset, isDecision: decision !== void 0 };
  });
  const decisions = closings.filter(({ isDecision }) => isDecision);
  return query.type === "decision" && decisions.length > 0 ? decisions : closings;
}

// src/core/questions/commands.ts
var HEREDOC = /<<-? ?['"]?(\w+)['"]?(?<rest>.*)[^]*?(?:\n[ \t]*\1\b|$)/g;
var QUOTED = /"[^"]*"|'[^']*'/g;
var NEXT_ARGUMENT = /\n[a-z_]+: [^]*/;
var BETWEEN_COMMANDS = /&&|[|;\n]/;
var ONLY_LOOKS = /^\s*(?:cat|cd|echo|find|grep|head|less|ls|man|rg|tail|test(?= -)|wc|which)\b/;
var DOES_NOTHING = /--(?:dry-run|help|version)\b/;
var RUNNERS = /^\s*(?:(?:\w+=\S*|sudo|npx|bunx|(?:npm|pnpm|yarn|bun|uv|poetry|go) run|docker compose|node|tsx|(?:ba|z)?sh|python3?(?: -m)?) +)*/;
var GIT_OPTIONS = /(?<=^git)(?: -c \S+)+/;
var ACTION = /^(?:chmod|cp|mkdir|mv|rm|touch)(?= )|^\S+(?: +[a-z][\w:-]*(?!\S))?/;
function argumentsIn(shapes, { text }) {
  return shapes.flatMap(({ shown, beside }) => beside?.test(text) === false ? [] : text.match(shown) ?? []);
}
function commandsIn(shapes, call) {
  return shapes.flatMap((shape) => argumentsIn([shape], call).map((line) => line.slice(shape.label.length))).map((line) => line.replace(HEREDOC, "$<rest>").replace(QUOTED, " ").replace(NEXT_ARGUMENT, "")).flatMap((line) => line.split(BETWEEN_COMMANDS).map((command) => fold(command))).filter((command) => !ONLY_LOOKS.test(command));
}
function actionOf(command) {
  if (DOES_NOTHING.test(command)) return "";
  return ACTION.exec(command.replace(RUNNERS, "").replace(GIT_OPTIONS, ""))?.[0] ?? "";
}

// src/core/questions/threads/deeds.ts
var NOT_DONE = /\b(?:not?|nothing|never|will|would|should|can|could|once|if|until|to be)\b|n['’]t\b|'ll\b|[没未]|不[会能要]|如果|准备|打算/;
var BEFORE_REPORT = /(?:^\W*|\b(?:i|we|['’]ve|have|been|was|were|is|and|then|just|successfully) )$/;
var RAN = /(?:^\W*|\b(?:i|we|and|then|just) )(?:re-?)?ran (?:(?:the|all|our|full|whole) )*$/;
var EDITED = /(?:\b(?:updated|edited|changed|modified) (?:(?:(?!(?:to|for|from|with|on) )\S+ ){1,3}in )?(?:the )?|(?:改|更新|编辑)了 ?)[\w./-]*$/;
var CHINESE_BEFORE = /(?:已经?|成功|(?:跑|运行|执行)完?了) ?$|已经?[把将][^,。]*$/;
var CHINESE_AFTER = /^ ?(?:了|好了|完成?|成功)(?!成?了?[之以]?后|吗)/;
var LONGEST_REPORT = 300;
var CAME_TO_NOTHING = /(?<!\b(?:0|no) )\b(?:(?:failed|aborted|refused|rejected|declined|denied)(?! [a-z]{3,}s\b)|timed out|could(?: not|n't)|did(?: not|n't) (?:work|run|finish|succeed|go through))\b|失败|拒绝|[没未]能|没有?成功/;
var OF_LAST_COMMAND = /^(?:that|it|the command|you) (?:was )?$|^(?:命令|执行){1,2}被?$/;
var RECOVERS = /\b(?:retr(?:ied|y worked)|succe(?:eded|ssful\w*)|went through|ran it again|works now|(?:is|are|now) (?:now )?(?:live|up(?! to)))\b|重试[后了]|(?<![没未有])成功|已经?上线/;
var FAILED = /\b(?:failed|crashed|hung|timed out)\b|(?:失败|崩溃|宕机)了|又(?:失败|崩溃|宕机)/;
var SUPPOSES = /\b(?:whether|when|once|unless)\b|["“]|是否|是不是/;
var BETWEEN_CLAUSES3 = /[,;:]| but | and /;
var TRIES = /^(?:tr(?:y|ied)|attempt|尝?试)/;
var CHECK = /^(?:(?:py|vi)?test|lint|(?:type)?check(?!out)|bench|ci$|e2e|suite)|测试|单测|检查/;
function namesFile(query, path) {
  const parts = path.replace(/[ \\]/g, "/");
  return keywordsOf(query).some((term) => parts.endsWith(`/${query.terms[term]?.text}`));
}
function ranDeed(query, shapes, call) {
  if (call.source !== "tool-call" || !shapes) return false;
  if (query.seeks === "last-edit") return argumentsIn(shapes.file, call).some((path) => namesFile(query, fold(path)));
  return commandsIn(shapes.command, call).some(
    (command) => holdsAll(query, countTerms(query, command)) && holdsKeyword(query, { text: actionOf(command) })
  );
}
function isReported({ seeks }, sentence, { start, end }) {
  const [before, word] = [sentence.slice(0, start), /^[a-z]+/.exec(sentence.slice(start))?.[0] ?? ""];
  if (NOT_DONE.test(before)) return false;
  if (seeks === "last-edit") return EDITED.test(before);
  const isPast = word.endsWith("ed") || isIrregularForm(word);
  if (RAN.test(before) || isPast && BEFORE_REPORT.test(before)) return true;
  return CHINESE_BEFORE.test(before) || CHINESE_AFTER.test(sentence.slice(end));
}
function tellsOfDeed(query, message) {
  if (message.source !== "assistant") return false;
  return sentencesOnSubject(query, message).filter((text) => text.length <= LONGEST_REPORT && holdsAll(query, countTerms(query, text))).some((text) => rangesOf(query, { text }, keywordsOf(query)).some((range) => isReported(query, text, range)));
}
function tellsOfFailure(query, message) {
  if (message.source !== "assistant") return false;
  const folded = foldedOf(message);
  const at = folded.search(CAME_TO_NOTHING);
  if (at < 0 || RECOVERS.test(folded.slice(at))) return false;
  const clauses = sentencesOnSubject(query, message).flatMap((sentence) => sentence.split(BETWEEN_CLAUSES3));
  return OF_LAST_COMMAND.test(folded.slice(0, at)) || clauses.some((text) => CAME_TO_NOTHING.test(text) && holdsKeyword(query, { text }));
}
function tellsOfFault(query, message) {
  const isSaid = (clause) => {
    const fault = FAILED.exec(clause);
    if (!fault) return false;
    const upToFault = clause.slice(0, fault.index + fault[0].length);
    return !SUPPOSES.test(upToFault) && holdsAll(query, countTerms(query, upToFault));
  };
  if (!isProse(message.source)) return false;
  return sentencesOnSubject(query, message).filter((sentence) => !NOT_DONE.test(sentence.slice(0, sentence.search(FAILED)))).some((sentence) => sentence.split(BETWEEN_CLAUSES3).some(isSaid));
}
function showsDeed(asked, shapes, messages) {
  const query = withoutBroaderVariants(asked);
  if (!hasSubject(query)) return seeksAnyCommand(query) && messages.some(({ source }) => source === "tool-call");
  if (query.seeks === "last-fault") return messages.some((message) => tellsOfFault(query, message));
  if (messages.some((message) => tellsOfDeed(query, message))) return true;
  const lastRun = messages.findLastIndex((message) => ranDeed(query, shapes, message));
  if (lastRun < 0) return false;
  const isAttemptEnough = askedWords(query).some((word) => CHECK.test(word) || TRIES.test(word));
  return isAttemptEnough || !messages.slice(lastRun).some((message) => tellsOfFailure(query, message));
}

// src/core/questions/threads/occasions.ts
function isOccasion(query, shapes, messages) {
  if (query.type === "decision" || asksFor(query, "fix")) return closingsOf(query, messages).length > 0;
  return asksAboutTalk(query) || showsDeed(query, shapes, messages);
}
function turnAskedFor(query, shapes, turns, fragments) {
  const { occasion, isRemark, type } = query;
  const direction = occasion === "latest" ? -1 : occasion === "earliest" ? 1 : 0;
  if (direction === 0 || isRemark || !(hasSubject(query) || type === "decision")) return void 0;
  const inOrder3 = turns.toSorted((a, b) => direction * (a.passage.turn - b.passage.turn));
  if (inOrder3.every(({ passage }) => passage.source === "tool-result")) return inOrder3[0];
  return inOrder3.find(({ passage }) => isOccasion(query, shapes, messagesOf(passage.turn, fragments)));
}
function showsDeedAskedFor(query, shapes, turn, fragments) {
  if (!seeksLastDeed(query) || asksFor(query, "fix")) return false;
  return showsDeed(query, shapes, messagesOf(turn, fragments));
}

// src/core/questions/threads/retellings.ts
var ASKS_FOR_ADVICE = /^(?:please )?(?:propose|suggest|recommend)\b|\b(?:how|which \w+|what \w+) should (?:we|i)\b|应该(?:怎么|如何|[用选])|给[个点些].{0,8}(?:建议|方案)/;
var LOOKS_BACK = /\b(?:did|said)\b|之前|以前|上次|当时|来着/;
var ORDERS_REPORT = /\bwrite (?:\w+ ){0,3}(?:stand-?up|report|summary|recap)\b|写.{0,6}(?:[周日月]报|总结)/;
function bringsNews({ source, text }) {
  if (source !== "user") return false;
  const opening = fold(openingOf(text));
  const ordersWork2 = clausesTakingUpWork(opening).some((clause) => !ORDERS_REPORT.test(clause));
  return ordersWork2 || ASKS_FOR_ADVICE.test(opening) && !LOOKS_BACK.test(opening) || conclusionsIn(text).length > 0;
}
function retellingTurns({ recallTurns = [] }, fragments) {
  return recallTurns.filter((turn) => !messagesOf(turn, fragments).some(bringsNews));
}
function withoutRetoldClosings(closings, fragments, retold) {
  const requestIn = (turn) => requestOf(turn, fragments)?.text ?? "";
  const changes = (text) => !isQuestion(text) && (objects(text) || changesIn(text).length > 0);
  return closings.filter(
    ({ fragment: { turn }, isDecision }) => retold.includes(turn) ? changes(requestIn(turn + 1)) : !(isDecision && retold.includes(turn - 1) && asksOn(requestIn(turn)))
  );
}
function withoutRetellings(session, fragments) {
  const turns = new Set(retellingTurns(session, fragments));
  return turns.size === 0 ? fragments : fragments.filter(({ turn }) => !turns.has(turn));
}
function workOrAll(session, fragments) {
  const work = withoutRetellings(session, fragments);
  return work.length > 0 ? work : fragments;
}

// src/core/questions/threads/only-asked.ts
var KNOWS_NOTHING = new RegExp(
  [
    String.raw`i (?:don't|do not) (?:know|remember|recall)(?= ?[.,]|$)|i (?:couldn't|could not|can't) find anything (?:about|on) (?:it|that|this)\b`,
    String.raw`i (?:(?:don't|do not) (?:have|see) (?:any|an?)|have no) (?:record|memory) of (?:it|that|this|us|our|how|what)\b`,
    String.raw`i (?:can't|cannot|(?:don't|do not) have) (?:see|access(?: to)?) (?:\w+ ){0,2}(?:previous|past|earlier|other) (?:sessions|conversations)`,
    "我?(?:这[里边])?(?:不知道|不记得)(?=[。，]|$)|我?(?:这[里边])?(?:没有|无法|不能)[^。，]{0,8}(?:[对会]话记录|聊天记录|相关记忆|之前的[对会]话)"
  ].map((wording) => `^(?:(?:i'm )?sorry,? (?:but )?|抱歉，?)?(?:${wording})`).join("|"),
  "i"
);
var GOES_ON = /.{12}\bbut\b|但|不过/i;
function drewBlank(turn, all) {
  const [request, reply, ...others] = messagesOf(turn, all);
  if (!request || !reply || others.length > 0 || reply.text.length > OPENING) return false;
  if (!KNOWS_NOTHING.test(openingOf(reply.text)) || GOES_ON.test(reply.text) || !isQuestion(request.text)) return false;
  const next = requestOf(turn + 1, all);
  return !next || ordersWork(next.text) || changesSubject(next.text) || movesOn(next.text);
}
function wasStopped(passage, all) {
  const isAlone = messagesOf(passage.turn, all).every(({ source }) => source === "user");
  return isAlone && !replyTo(passage, all) && isQuestion(passage.text);
}
function wasOnlyAsked(session, passage, all) {
  return retellingTurns(session, all).includes(passage.turn) || drewBlank(passage.turn, all) || wasStopped(passage, all);
}

// src/core/questions/words/neighbours.ts
var NO_NEIGHBOURS = { before: [], after: [] };
var WORD_BEFORE2 = /(?<=([a-z\d']{1,30})[ -])/y;
var WORD_AFTER = /[a-z]{0,30}[ -]([a-z\d']{1,30})/y;
function rootBeside(pattern, folded, at) {
  pattern.lastIndex = at;
  const word = pattern.exec(folded)?.[1];
  return word && rootOf(word);
}
function sharedNeighbours({ before, after }, folded, { start, end }) {
  const has = (roots2, pattern, at) => Number(roots2.length > 0 && roots2.includes(rootBeside(pattern, folded, at) ?? ""));
  return has(before, WORD_BEFORE2, start) + has(after, WORD_AFTER, end);
}

// src/core/questions/reading/dated-sentences.ts
var STOPS = ".!?。";
var LINE_BREAK = /(?<!\s)[^\S\n]*\n\s*/g;
var ENGLISH_TIME = [
  "yesterday|today|tonight|tomorrow|ago|recently",
  String.raw`just (?:\w+ed|got|had|did|made|came|went)`,
  String.raw`(?:last|next|this) (?:week|month|year|night|weekend|\w+day)`
].join("|");
var CHINESE_TIME = "[今昨明前][天晚]|[上下本这]周|[上下这]个月|最近|刚";
var TIME_WORD = new RegExp(String.raw`\b(?:${ENGLISH_TIME})\b|${CHINESE_TIME}`, "g");
function datedSentences(folded) {
  const sentences = [];
  TIME_WORD.lastIndex = 0;
  for (let word = TIME_WORD.exec(folded); word; word = TIME_WORD.exec(folded)) {
    let [start, end] = [word.index, TIME_WORD.lastIndex];
    while (start > 0 && !STOPS.includes(folded.charAt(start - 1))) start--;
    while (end < folded.length && !STOPS.includes(folded.charAt(end))) end++;
    sentences.push({ start, end });
    TIME_WORD.lastIndex = end;
  }
  return sentences;
}
var covers = (ranges, at) => ranges.some(({ start, end }) => start <= at && at < end);
function datedTest(part) {
  const acrossLines = datedSentences(foldedOf(part));
  let withinLines = acrossLines.length > 0 && part.text.includes("\n") ? void 0 : acrossLines;
  return (at) => covers(acrossLines, at) && covers(withinLines ??= datedSentences(quickFold(part.text.replace(LINE_BREAK, "."))), at);
}

// src/core/questions/reading/hits.ts
var EMPHASIS = {
  /** Another form of the word, or an alias. */
  otherForm: 0.5,
  /** For each side on which it has the word that it has in the question. */
  sameNeighbour: 2,
  inDatedSentence: 1.6,
  inDatedSentenceForWhen: 3,
  inTitle: 2,
  /** These two count in full where the other parts are twice as long as the leading ones, and not where no longer. */
  leading: 1.25,
  opening: 1.75
};
var DEEP = { characters: 1e3, leastEmphasis: 0.25 };
var DENSE_SCRIPT = 3;
var MOST_HITS = 200;
var NO_HITS = [];
function terseness(parts) {
  const lengthOf = (isLeading) => sum(parts.map(({ text, leading = false }) => leading === isLeading ? text.length : 0));
  return Math.min(1, Math.log2(Math.max(1, lengthOf(false) / (lengthOf(true) || 1))));
}
function byDepth(at, length) {
  const depth = Math.min(at, length - at);
  return depth > DEEP.characters ? Math.max(DEEP.leastEmphasis, Math.sqrt(DEEP.characters / depth)) : 1;
}
function usageIn(text, { type, isRemark }) {
  const folded = foldedOf(text);
  const whenDated = type === "temporal" ? EMPHASIS.inDatedSentenceForWhen : EMPHASIS.inDatedSentence;
  const isDated = datedTest(text);
  const isMessage = text.source !== void 0 && isProse(text.source);
  return (term, range) => {
    const at = range.start;
    const isAsAsked = term.spellings.some(
      (spelling) => folded.startsWith(spelling, at) && !splitsLetters(folded, at + spelling.length)
    );
    const sides = isRemark ? 0 : sharedNeighbours(term.neighbours, folded, range);
    const ofPlace = isMessage ? byDepth(at, folded.length) : 1;
    return ofPlace * (isAsAsked ? 1 : EMPHASIS.otherForm) * (isDated(at) ? whenDated : 1) * EMPHASIS.sameNeighbour ** sides;
  };
}
function hitsAt({ terms }, places, { part, offset, weight }, emphasisOf) {
  const hits = [];
  places.forEach((ranges, term) => {
    const sought = terms[term];
    if (!sought || !ranges) return;
    const density = hasUnspacedScript(sought.text) ? DENSE_SCRIPT : 1;
    for (const range of ranges.slice(0, MOST_HITS)) {
      const emphasis = emphasisOf(sought, range);
      hits.push({ start: offset + range.start, end: offset + range.end, term, part, weight, emphasis, density });
    }
  });
  return hits.sort((a, b) => a.start - b.start);
}
function plainHits(query, text) {
  return hitsAt(query, placesIn(query, text), { part: 0, offset: 0, weight: 1 }, () => 1);
}
function findHits(query, parts) {
  const terse = terseness(parts.slice(1));
  const texts = parts.map((part) => part.message ?? part);
  const places = placesInEach(query, texts);
  let next = 0;
  return texts.flatMap((text, part) => {
    const offset = next;
    next += foldedOf(text).length + 1;
    if (!places[part]?.length) return NO_HITS;
    const { weight = 1, leading, opening } = parts[part] ?? {};
    const ofRole = ((leading ? EMPHASIS.leading : 1) * (opening ? EMPHASIS.opening : 1)) ** terse;
    const ofPart = weight * (part === 0 ? EMPHASIS.inTitle : ofRole);
    const usage = usageIn(text, query);
    return hitsAt(query, places[part], { part, offset, weight }, (term, range) => ofPart * usage(term, range));
  });
}

// src/core/questions/reading/excerpt.ts
var QUOTE_SHAPE = { before: 100, length: 360 };
var OPENING_LENGTH = 560;
var OPENING_SHAPE = { before: 0, length: OPENING_LENGTH };
var LIST_LENGTH = 1e3;
var LIST_SHAPE = { before: 0, length: LIST_LENGTH };
var BARE_LINE_END = /(?<![\s.!?:;,。！？：；，])\n(?=\S)/g;
function marksIn(query, part) {
  const marks = unfoldIn(
    part,
    rangesOf(query, part, [...keywordsOf(query), ...query.namedDays, ...numberedTerms(query)])
  );
  return marks.map((mark) => wholeWord(part.text, mark));
}
function withListEnds({ text, source }) {
  return source === "assistant" ? text.replace(BARE_LINE_END, LINE_END) : text;
}
function cut(text, start, marks, shape) {
  const from = text.length <= shape.length ? 0 : Math.max(0, start - shape.before);
  const { snippet, marked } = cutSnippet(text, start, marks, shape);
  const markStarts = marked.map((mark) => mark.start);
  return { snippet, start, markStarts, shown: { start: from, end: from + shape.length } };
}
function bestOffset(query, part, weights) {
  const [first] = bestStretch(plainHits(query, part), weights, SENTENCE3);
  return first && unfoldIn(part, [first])[0]?.start;
}
function numberedOffset(query, part, weights) {
  const starts = unfoldIn(part, rangesOf(query, part, numberedTerms(query))).map(({ start }) => start);
  if (starts.length <= 1) return starts[0];
  const best = bestOffset(query, part, weights) ?? 0;
  return starts.find((start) => start >= best) ?? starts.at(-1);
}
function focusIn(query, part, weights) {
  return numberedOffset(query, part, weights) ?? bestOffset(query, part, weights) ?? 0;
}
function excerpt(query, part, weights, offset) {
  return cut(withListEnds(part), offset ?? focusIn(query, part, weights), marksIn(query, part), QUOTE_SHAPE);
}
function excerptByLines(query, part, weights) {
  return cut(part.text.replaceAll("\n", LINE_END), focusIn(query, part, weights), marksIn(query, part), QUOTE_SHAPE);
}
function openingExcerpt(query, part) {
  const marks = marksIn(query, part);
  const start = marks.find(({ end }) => end <= OPENING_SHAPE.length)?.start ?? 0;
  return { ...cut(withListEnds(part), 0, marks, OPENING_SHAPE), start, isOpening: true };
}
function listExcerpt(query, part) {
  return cut(part.text.replaceAll("\n", LINE_END), 0, marksIn(query, part), LIST_SHAPE);
}
function reaches(text, { shown }, offset) {
  const { before, length } = QUOTE_SHAPE;
  const ahead = text.slice(offset, offset + length - before);
  const end = ahead.slice(before).search(SENTENCE_END);
  return shown.start <= offset && offset + (end < 0 ? ahead.length : before + end) <= shown.end;
}
function overlaps({ shown: a }, { shown: b }) {
  return a.start <= b.end && b.start <= a.end;
}
function joined(query, part, excerpts) {
  const start = excerpts.find(({ isOpening }) => !isOpening)?.start ?? 0;
  const from = Math.min(...excerpts.map(({ shown }) => shown.start));
  const to = Math.max(...excerpts.map(({ shown }) => shown.end));
  return cut(withListEnds(part), start, marksIn(query, part), { before: start - from, length: to - from });
}

// src/core/questions/threads/courtesies.ts
var COURTESY = /^(?:(?:thanks?(?: you)?|thx|cheers|(?:good ?)?bye|good (?:morning|night)|hi|hello|see you|that['’]s all|for (?:now|today)|ok|okay|great|perfect|好的?|谢谢你?|多谢|辛苦了|再见|晚安|你好|先这样|今天先?就?到这里?)[\s,.!，。！]*){1,5}$/i;
var CLAUSE_END = new RegExp("[.!?,。！？，～—\\n]|\\p{Extended_Pictographic}\\uFE0F?", "u");
var COURTEOUS_CLAUSE = /^(?:(?:you(?:['’]re| are) (?:very )?)?welcome|(?:good)?bye|any ?time|no problem|my pleasure|happy coding|just ask|have a \w+ day|good (?:morning|night)|(?:hello|hi)(?: there)?|祝.{1,6}|不客气|不用谢|再见|晚安|你好|)$|^(?:glad|good luck|happy to help|see you|let me know|feel free|if (?:anything|you (?:have|need))|(?:how|what) can i (?:help|do)|what would you like)\b|^.{0,8}(?:随时(?:找|叫|问|说|告诉|联系)|还有.{0,4}问题$|有什么.{0,6}帮)/i;
function isCourteousExchange([request, reply]) {
  if (request?.source !== "user" || !COURTESY.test(request.text.trim())) return false;
  return (reply?.text ?? "").split(CLAUSE_END).every((clause) => COURTEOUS_CLAUSE.test(clause.trim()));
}

// src/core/questions/threads/course.ts
var MOST_OUTLINED = 12;
var LENGTHS = { request: 120, reply: 200 };
function exchangesOf(fragments) {
  const prose = fragments.filter(({ source }) => isProse(source));
  return [...Map.groupBy(prose, ({ turn }) => turn).values()].map((turn) => turn.filter((_, at) => at === 0 || at === turn.length - 1)).filter((exchange) => !isCourteousExchange(exchange));
}
function isSmallTalk(fragments) {
  return fragments.every(({ source }) => isProse(source)) && exchangesOf(fragments).length === 0;
}
function firstWords(fragments) {
  return exchangesOf(fragments)[0]?.[0] ?? fragments[0];
}
function takesWholeSession(query, cwd) {
  return !hasSubject(query) || isOnlySubject(query, cwd);
}
function isRecap(query, cwd) {
  const { namedPeriods, period, end, isOfThisSession, type } = query;
  const isBounded = hasSubject(query) || namedPeriods.length > 0 || Boolean(period ?? end) || isOfThisSession || query.filters.some(namesSession);
  return isBounded && takesWholeSession(query, cwd) && !seeksCall(query) && type !== "decision";
}
function endingOf(query, cwd, fragments) {
  if (query.end !== "last") return [];
  const exchanges = exchangesOf(fragments);
  const opening = exchanges[0]?.[0];
  return takesWholeSession(query, cwd) || opening && holdsKeyword(query, opening) ? exchanges.at(-1) ?? [] : [];
}
function outlineQuote(sessionId, message, length = message.source === "user" ? LENGTHS.request : LENGTHS.reply) {
  const { turn, seq, source, time } = message;
  const snippet = makeSnippet(withListEnds(message), 0, [], { before: 0, length });
  return { place: { sessionId, turn, seq, source, start: 0 }, time, snippet };
}
function outlineOf(query, sessionId, fragments, quoted) {
  const lengthOf = (exchange) => sum(exchange.map(({ text }) => text.length));
  const worthOf = (exchange) => query.end === "last" ? exchange[0]?.seq ?? -1 : lengthOf(exchange);
  return exchangesOf(fragments).map((exchange) => exchange.filter(({ seq }) => !isQuoted(seq, quoted))).sort((a, b) => worthOf(b) - worthOf(a)).slice(0, MOST_OUTLINED).flat().sort((a, b) => a.seq - b.seq).map((message) => outlineQuote(sessionId, message));
}
function withOutline(query, sessionId, fragments, quoted, matching) {
  return [...matching, ...outlineOf(query, sessionId, fragments, [...quoted, ...matching])].sort(inTalkOrder);
}

// src/core/questions/words/surnames.ts
var SURNAME = "[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余于杜叶魏苏吕丁卢姚沈钟姜崔谭陆范汪廖石金韦贾夏邹熊孟秦邱侯江尹薛]";

// src/core/questions/threads/owners.ts
var NAMES_OWNER = /\b(?:owners?|(?:owned|maintained) by(?! root\b)|assigned to)\b|由.{1,12}负责|负责人|交给|接手/;
var OWNS_WHAT = /(?<=\b(?:owns|maintains|responsible for|in charge of|(?:takes?|taking|took) over) |负责).+/;
var NAME4 = String.raw`(?:\b(?!It\b|This\b|That\b|Who\b|Nobody\b)[A-Z][a-z]+|@\w+|\b\w+ team)`;
var CHINESE_NAME2 = String.raw`(?:[小老]${SURNAME}|${SURNAME}\p{sc=Han}{1,2}?)`;
var THING = String.raw`(?<thing>[^,.;!，。；！]{1,60}?)`;
var CLAUSE = String.raw`(?:^|[,;:，；：])\s*`;
var GIVES_TO_PERSON = [
  String.raw`${NAME4} (?:(?:is|now|will|has) )*(?:the (?:new )?owner of|owns|maintains|looks after|in charge of|(?:takes?|taking|took|taken) over) ${THING}(?= from | since |[,.;!]|$)`,
  String.raw`${CLAUSE}${THING} (?:is|was(?= handed)) (?:now )?(?:(?:owned|maintained) by|(?:assigned|handed(?: over)?) to) (?:the )?${NAME4}`,
  String.raw`${CLAUSE}${THING}(?:(?:交给|的?负责人[是：])${CHINESE_NAME2}(?!\p{sc=Han})|由${CHINESE_NAME2}来?(?:负责|接手))`,
  String.raw`${CLAUSE}${CHINESE_NAME2}来?(?:负责|接手了?)${THING}(?=[，。；！]|$)`
].map((source) => new RegExp(source, "u"));
var MAY_BE_PERSON = new RegExp(String.raw`${NAME4}|${CHINESE_NAME2}|团队|[组部]`, "gu");
function asksForOwner(query) {
  return query.type === "person" && (query.seeks === "owner" || asksFor(query, "owner"));
}
function namesOwner(query, message) {
  if (!isProse(message.source) || !asksForOwner(query)) return false;
  return sentencesOnSubject(query, message).some(
    (sentence) => NAMES_OWNER.test(sentence) || holdsKeyword(query, { text: OWNS_WHAT.exec(sentence)?.[0] ?? "" })
  );
}

// src/core/questions/threads/start.ts
var MOST_TRIED = 3;
var ASKS_WHO = /^who\b|谁/i;
function beforeRetelling(query, turns, retold) {
  if (!hasSubject(query)) return turns.find(({ passage }) => !retold.includes(passage.turn));
  const [best] = turns;
  if (!best || !retold.includes(best.passage.turn)) return best;
  const isSource = ({ passage }) => passage.turn < best.passage.turn && !retold.includes(passage.turn) && hasMostKeywords(query, passage);
  return turns.find(isSource) ?? best;
}
function startOfThread(query, toolShapes, { session, read: read2, turns }) {
  const opening = () => firstWords(workOrAll(session, read2));
  if (seeksAnyCommand(query)) return read2.findLast(({ source }) => source === "tool-call") ?? opening();
  const best = beforeRetelling(query, turns, retellingTurns(session, read2));
  if (!best) return opening();
  const settles = ({ passage }) => closingsOf(query, messagesOf(passage.turn, read2)).length > 0;
  if (hasSubject(query) && !turns.some((turn) => isOnSubject(query, turn)) && !settles(best)) return opening();
  const inFull = turns.filter(({ isPointed, passage }) => isPointed && !isRecallTurn(session, passage.turn));
  const lacksOwner = query.type === "person" && !ASKS_WHO.test(requestOf(best.passage.turn, read2)?.text ?? "");
  const lacksCall = seeksCall(query) && !best.isPointed;
  const hasWhatIsLacking = ({ passage }) => lacksOwner && namesOwner(query, passage) || lacksCall && ranDeed(query, toolShapes, passage);
  const earlier = inFull.filter((turn) => turn.passage.turn < best.passage.turn).slice(0, MOST_TRIED);
  const start = turnAskedFor(query, toolShapes, inFull, read2) ?? inFull.find(hasWhatIsLacking) ?? (earlier.length > 0 ? [best, ...earlier].find(settles) : void 0);
  return (start ?? best).passage;
}

// src/core/questions/threads/choices.ts
var YES_OR_NO = /"(?:(?:yes|no|ok|proceed|continue|go ahead|cancel|skip|later|not now)\b|[是否好]的?["，,]|继续|确认|取消)/i;
function lastChoiceOn(query, choices, passage) {
  return choices.findLast(
    ({ form, isReview }) => !isReview && (form.turn === passage.turn ? !hasSubject(query) || holdsKeyword(query, form) : mentionsSubject(query, form))
  );
}
function decides(query, { answer, parts }) {
  const onSubject = parts.filter(({ question }) => holdsKeyword(query, { text: question }));
  return (onSubject.length > 0 ? onSubject.map((part) => part.answer) : [answer.text]).some(
    (one) => !YES_OR_NO.test(one)
  );
}

// src/core/questions/threads/attempts.ts
var TRIES_ANOTHER = /^(?:(?:ok|okay|then|now|so|let's|maybe)\W+)*(?:try\b(?! (?:to )?(?:add|build|creat|writ|implement)\w* an? )|forget (?:it|that)\b|(?:rip|take) (?:it|that) out\b|keep (?:it|that)\W*$)|^(?:那|再|要不)?(?:就?试试|[换用].{1,24}(?:试试看?|(?<![测调重])试一下)[吧呢。？?]?$)/i;
var NO_LUCK = /(?:^|[.,;:] )no (?:change|effect|luck|difference)(?=[.,;]|$)|\b(?:did(?:n['’]t| not) (?:help|work)|still (?:too|fails|grows|leaks|crashes|happens|hangs|broken|slow))\b|^不行|还是不行|没有?效果/i;
var SUGGESTS = /^(?:what (?:about|if)|how about|take|use|switch|disable|turn|check|run|set|increase|lower|downgrade|upgrade|restart|clear)\b.{0,60}$|^(?:那|再|要不)?[换用改].{0,24}$/i;
var GIVES_CAUSE = /\bbecause\b|因为|由于/i;
var GUESSES_OR_ACTS = /\b(?:might|may(?:be)?|could|probably|likely|perhaps|I)\b|可能|也许|大概|我/i;
function givesCause(text) {
  return text.split(SENTENCE_END).some((sentence) => GIVES_CAUSE.test(sentence) && !GUESSES_OR_ACTS.test(sentence));
}
function triesAgain(text, last) {
  const opening = openingOf(text);
  const goesOn = TRIES_ANOTHER.test(opening) || SUGGESTS.test(opening) && NO_LUCK.test(last.slice(-LAST_SENTENCE));
  if (!goesOn || changesSubject(text) || ordersWork(text)) return false;
  const isExplained = givesCause(last) && !NO_LUCK.test(last);
  return !isExplained && resolvesAt(last) === void 0 && conclusionsIn(last).length === 0;
}

// src/core/questions/threads/chance-words.ts
var LONG_TURN = 600;
var FEWEST_LONG_TURNS = 3;
function raisesSubject(query, message) {
  const { source, text } = message;
  if (source === "user" && text.length <= OPENING && mentionsSubject(query, message)) return true;
  const decidesAt = mayBeSuperseded(query) ? decisionsOrChangesIn(text) : [];
  return decidesAt.some((offset) => mentionsSubject(query, { text: sentenceAt(text, offset) }));
}
function chanceTest(query, messages, turns) {
  const long = new Set([...turnLengths(messages)].flatMap(([turn, length]) => length > LONG_TURN ? turn : []));
  if (long.size < FEWEST_LONG_TURNS) return () => false;
  const matching = new Set(turns.filter(matchesWell).map(({ passage }) => passage.turn));
  return (message) => long.has(message.turn) && !matching.has(message.turn) && !raisesSubject(query, message);
}

// src/core/questions/threads/following.ts
var FOLLOWED_TURNS = 12;
var DEBATED_TURNS = 2;
var WORDS_TO_RETURN = 2;
var FRESH_TO_SHARED = 2;
function carriesOn(text, previous, subject) {
  if (surelyReacts(text) || handsOver(text) || asksOn(text) || triesAgain(text, previous)) return true;
  if (onlyAccepts(text) || offersMore(previous) && accepts(text)) return true;
  if (leavesOpen(previous) && !leavesOpen(text)) return true;
  const justSaid = vocabularyOf([previous]);
  const { shared, fresh } = overlap(text, (word) => subject(word) || justSaid(word));
  return fresh <= Math.max(1, shared) || shared > 0 && mayReact(text);
}
var concludes = ({ text }) => conclusionsIn(text).length > 0;
function debateAfter(opening, later, subject) {
  if (opening.some(concludes)) return [];
  const lastTurn = (opening[0]?.turn ?? 0) + DEBATED_TURNS;
  const near = later.filter((message) => message.turn <= lastTurn && !opening.includes(message));
  const debate = near.slice(0, near.findIndex(concludes) + 1);
  const digresses = (message) => message.source === "user" && (changesSubject(message.text) || asksForChoice(message.text) && !concludes(message));
  const hasMovedOn = opening.some(({ source, text }) => source === "assistant" && resolvesAt(text) !== void 0) || debate.some(({ source, text }) => source === "user" && ordersWork(text));
  const isUnrelated = hasMovedOn && debate.every(({ text }) => overlap(text, subject).shared === 0);
  return isUnrelated || debate.some(digresses) ? [] : debate;
}
function follow(query, opening, later, turns) {
  const subject = vocabularyOf(opening.map(({ text }) => text));
  const lastFollowed = (opening[0]?.turn ?? 0) + FOLLOWED_TURNS;
  const mayBeChance = chanceTest(query, later, turns);
  const mentions = (message) => mentionsSubject(query, message) && !mayBeChance(message);
  const returns = (message) => {
    const { shared, fresh } = overlap(message.text, subject);
    return shared >= WORDS_TO_RETURN && (fresh <= FRESH_TO_SHARED * shared || !mayBeChance(message));
  };
  const debate = new Set(query.type === "decision" ? debateAfter(opening, later, subject) : []);
  let isOnSubject2 = true;
  let request = opening.find(({ source }) => source === "user")?.text ?? "";
  return later.filter((message, at) => {
    if (message.turn > lastFollowed) return mayBeSuperseded(query) && mentions(message);
    if (message.source !== "user") return isOnSubject2 || mentions(message);
    const previous = (later[at - 1] ?? opening.at(-1))?.text ?? "";
    const goesOn = () => carriesOn(message.text, previous, subject) || rulesOn({ request, reply: previous, next: message.text, answer: answerAfter(later, at) });
    const keepsToSubject = () => debate.has(message) || returns(message) || isOnSubject2 && goesOn();
    isOnSubject2 = mentions(message) || !changesSubject(message.text) && keepsToSubject();
    request = message.text;
    return isOnSubject2;
  });
}

// src/core/questions/threads/next-turns.ts
var MOST_NEXT_TURNS = 3;
var SHORT_REQUEST = 160;
function shortRequestOf(turn, fragments) {
  const request = requestOf(turn, fragments);
  const isShort = request !== void 0 && request.text.length <= SHORT_REQUEST;
  return isShort && !namesLogin(request) && !mayHoldSecret(request, fragments) ? [request] : [];
}
function startsOtherWork({ text }) {
  return text.length > SHORT_REQUEST || changesSubject(text) || ordersWork(text);
}
function mayGoOn({ session, fragments }, [first, last = first]) {
  if (!first || isRecallTurn(session, first.turn) || first.source === "user" && startsOtherWork(first)) return false;
  const requests = messagesOf(first.turn, fragments).filter(({ source }) => source === "user");
  const reports = first.source === "user" || !last ? [] : [first, last];
  return ![...requests, ...reports].some((message) => mayHoldSecret(message, fragments));
}
function lastWordOnWork(query, conversation, after) {
  const exchanges = query.type === "status" ? exchangesOf(conversation.read) : [];
  const opening = exchanges[0]?.[0];
  if (!opening || !hasMostKeywords(query, opening)) return [];
  const rest = exchanges.filter(([first]) => (first?.turn ?? 0) > after);
  const isSafe = rest.length > 0 && !exchanges.slice(-2).flat().some(mayShowLogin);
  return isSafe && rest.every((exchange) => mayGoOn(conversation, exchange)) ? rest.at(-1) ?? [] : [];
}
function nextTurnsOf(query, conversation, lastQuoted, shown) {
  const { session, fragments } = conversation;
  const next = exchangesOf(fragments.filter(({ turn }) => turn > lastQuoted && turn <= lastQuoted + MOST_NEXT_TURNS));
  const end = next.findIndex((exchange) => !mayGoOn(conversation, exchange));
  const near = next.slice(0, end < 0 ? void 0 : end).flat();
  return [...near, ...lastWordOnWork(query, conversation, near.at(-1)?.turn ?? lastQuoted)].filter(({ seq }) => !isQuoted(seq, shown)).map((message) => outlineQuote(session.id, message));
}

// src/core/questions/threads/telling-tools.ts
function contentOf({ source, text }) {
  return source === "tool-call" ? text.slice(text.indexOf("\n") + 1) : text;
}
function mostTellingFirst(query, toolTexts) {
  const allowed = toolTexts.filter((one) => !holdsExcluded(query, one));
  const distinct = [...Map.groupBy(allowed, contentOf).values()].flatMap((same) => same.slice(0, 1));
  const keywords = keywordsOf(query);
  const places = placesInEach(query, distinct);
  return distinct.map((one, at) => ({ one, held: keywords.filter((term) => places[at]?.[term]).length })).sort((a, b) => b.held - a.held || b.one.text.length - a.one.text.length).map(({ one }) => one);
}

// src/core/questions/threads/further-spots.ts
var MOST_CALLS = 3;
var lastTurnOf = (spots) => Math.max(...spots.map(({ fragment }) => fragment.turn));
function latestNews(query, thread, shown) {
  if (query.type !== "status") return [];
  const news = thread.findLast((message) => holdsKeyword(query, message));
  if (!news || shown.some(({ fragment }) => fragment.seq >= news.seq)) return [];
  const request = requestOf(news.turn, thread);
  return [news, ...request && request !== news && holdsKeyword(query, request) ? [request] : []].map((fragment) => ({
    fragment
  }));
}
function reasonsGiven(query, outcome, fragments) {
  if (query.seeks !== "cause") return [];
  return outcome.flatMap(({ fragment }) => shortRequestOf(fragment.turn, fragments)).flatMap((fragment) => holdsKeyword(query, fragment) ? { fragment } : []);
}
function keywordsBeyond(query, shown) {
  return keywordsOf(query).filter((term) => !shown.some(({ fragment }) => holdsTerm(query, fragment, term)));
}
function restOfMatch(query, shown, later) {
  const unseen = keywordsBeyond(query, shown);
  if (unseen.length === 0) return [];
  const lastTurn = lastTurnOf(shown) + 1;
  const rest = later.find(
    (message) => message.turn <= lastTurn && unseen.every((term) => holdsTerm(query, message, term))
  );
  return rest ? exchangeOf(rest, later) : [];
}
function toolTextOfMatch(query, shown, { read: read2, passage }) {
  const tools = messagesOf(passage.turn, read2).filter(({ source }) => TOOL_TEXT.includes(source));
  const unseen = tools.length > 0 ? keywordsBeyond(query, shown) : [];
  const holdsUnseen = (one) => unseen.some((term) => holdsTerm(query, one, term));
  const holding = mostTellingFirst(query, tools.filter(holdsUnseen));
  const calls = holding.filter(({ source }) => source === "tool-call").slice(0, MOST_CALLS);
  return (calls.length > 0 ? calls : holding.slice(0, 1)).map((fragment) => ({ fragment }));
}
function doubtfulReaction(thread, shown, later) {
  const lastTurn = lastTurnOf(shown);
  const next = later.find(
    (message) => message.source === "user" && message.turn >= lastTurn && !thread.includes(message)
  );
  if (!next || next.turn > lastTurn + 1 || changesSubject(next.text) || ordersWork(next.text)) return [];
  return mayReact(next.text) ? exchangeOf(next, later) : [];
}
function answerInPassing(passage, fragments) {
  if (passage.source !== "user" || requestOf(passage.turn, fragments) === passage || !isQuestion(passage.text))
    return [];
  const next = fragments.find(({ source, seq }) => source === "assistant" && seq > passage.seq);
  return next?.turn === passage.turn ? [{ fragment: next, form: "opening" }] : [];
}
function nextStep(thread, shown) {
  const next = requestOf(lastTurnOf(shown) + 1, thread);
  const reply = next && replyTo(next, thread);
  if (!reply || !(namesNothing(next.text) || onlyAccepts(next.text)) || movesOn(next.text)) return [];
  const isDone = shown.some(({ fragment: { source, text } }) => source === "assistant" && deedAt(text) !== void 0);
  if (isDone) return [];
  const said = vocabularyOf(shown.map(({ fragment }) => fragment.text));
  return overlap(reply.text, said).shared > 0 ? exchangeOf(next, thread) : [];
}

// src/core/questions/threads/outcome.ts
var MOST_WORDS_OF_ASSENT = 2;
var MOST_CLOSINGS = 2;
var FULLER = 3;
function picksFrom(last, next) {
  if (next.length > LAST_SENTENCE || !recommends(last) || ordersWork(next) || changesSubject(next)) return false;
  const { shared, fresh } = overlap(next, vocabularyOf([last, last.slice(-OPENING)]));
  return shared > 0 && fresh <= MOST_WORDS_OF_ASSENT;
}
function reopens(last, next, isOpen2) {
  return mayReact(next) || asksOn(next) || triesAgain(next, last) || picksFrom(last, next) || offersMore(last) && accepts(next) || isOpen2 && leavesOpen(last);
}
function sequel(message, thread, isOpen2) {
  let exchange = [];
  let last = message.source === "user" ? replyTo(message, thread) ?? message : message;
  for (const next of thread.slice(thread.indexOf(message) + 1).filter(({ source }) => source === "user")) {
    if (next.turn > last.turn + 1 || !reopens(last.text, next.text, isOpen2)) break;
    exchange = exchangeOf(next, thread);
    last = exchange.at(-1)?.fragment ?? next;
  }
  return exchange;
}
var visibleText = ({ text, linksAt }) => text.slice(0, linksAt);
function endOf(fragment) {
  return { fragment, offset: Math.max(0, visibleText(fragment).length - LAST_SENTENCE) };
}
function pointsOf(fragment) {
  const visible = visibleText(fragment);
  const deed = deedAt(visible);
  const isPoint = !offersMore(visible) && !leavesOpen(visible);
  return [...deed === void 0 ? [] : [{ fragment, offset: deed }], ...isPoint ? [endOf(fragment)] : []];
}
function fullestStep(answer, thread) {
  if (answer.text.length > LAST_SENTENCE) return [];
  return thread.filter(({ source, turn }) => source === "assistant" && turn === answer.turn).filter(({ text }) => text.length >= FULLER * answer.text.length).sort((a, b) => b.text.length - a.text.length).slice(0, 1).map((fragment) => ({ fragment }));
}
function withoutClosing(thread, answer) {
  const exchange = sequel(answer, thread, true);
  const [next] = exchange;
  if (!next) return [...fullestStep(answer, thread), ...pointsOf(answer)];
  const isAssent = next.fragment.turn === answer.turn + 1 && onlyAccepts(next.fragment.text);
  const offer = endOf(answer);
  return isAssent && !hasOddWordNear(answer, offer.offset ?? 0) ? [...exchange, offer] : exchange;
}
function withClosing(thread, earlier, last) {
  const before = thread[thread.indexOf(last.fragment) - 1];
  const isAssent = ownWordCount(last.fragment.text) <= MOST_WORDS_OF_ASSENT;
  const assented = before && isAssent && before !== earlier.at(-1)?.fragment ? [{ fragment: before }] : [];
  const exchange = sequel(last.fragment, thread, false);
  if (exchange.length > 0) return [last, ...exchange];
  const reply = last.isPick ? exchangeOf(last.fragment, thread) : [];
  return [...[...earlier, ...assented, last].slice(-MOST_CLOSINGS), ...reply];
}
function lastObjection(thread) {
  const at = thread.findLastIndex(({ source, text }) => source === "user" && objects(text));
  const [rejected, objection] = [thread[at - 1], thread[at]];
  return rejected && objection ? [...exchangeOf(objection, thread), endOf(rejected)] : [];
}
function outcomeOf(thread, closings, answer) {
  const last = closings.at(-1);
  const ending = last ? withClosing(thread, closings.slice(0, -1), last) : answer && withoutClosing(thread, answer);
  return [...ending ?? [], ...lastObjection(thread)];
}

// src/core/questions/threads/followed.ts
function isPassage({ passage }, { seq }) {
  return seq === passage.seq;
}
function requestFor({ passage, fragments }) {
  return passage.source === "user" ? passage : requestOf(passage.turn, fragments);
}
function followFromPassage(query, conversation) {
  const { session, fragments, read: read2, passage, turns, choices, steps } = conversation;
  const later = fragments.slice(fragments.indexOf(passage) + 1).filter(({ source }) => isProse(source));
  const request = requestFor(conversation);
  const reply = replyTo(passage, [passage, ...later]);
  const answer = answerOf(passage, fragments);
  const opening = [.../* @__PURE__ */ new Set([request, passage, reply])].filter((fragment) => fragment !== void 0);
  const thread = [passage, ...follow(query, opening, later, turns)];
  const retold = retellingTurns(session, fragments);
  const closings = withoutRetoldClosings(closingsOf(query, thread, request?.text), fragments, retold);
  const outcome = outcomeOf(thread, closings, answer);
  const closesAt = closings.find(({ fragment }) => fragment === reply)?.offset;
  const choice = lastChoiceOn(query, choices, passage);
  const form = (choice ? [choice.form, choice.answer] : []).filter((fragment) => !isPassage(conversation, fragment));
  const spots = [
    ...answer ? [{ fragment: answer, form: "opening" }] : [],
    ...opening.map((fragment) => ({ fragment, offset: fragment === reply ? closesAt : void 0 })),
    ...form.map((fragment) => ({ fragment })),
    ...outcome,
    ...latestNews(query, thread, outcome)
  ];
  const otherSteps = steps.filter(({ fragment }) => !isPassage(conversation, fragment));
  const ending = endingOf(query, session.cwd, workOrAll(session, read2));
  return { later, thread, retold, closings, answer, choice, outcome, spots, otherSteps, ending };
}

// src/core/questions/threads/interim.ts
var MOST_MESSAGES = 2;
var SHORTEST = 80;
var QUOTED_LENGTH = 400;
var TAKES_BACK = /^no[,.]|\b(?:I was wrong|my mistake|(?:not|n't) the (?:cause|problem|issue))\b|^不对|[搞弄猜]错了|判断有误/i;
function byWorth(messages) {
  const at = messages.findLastIndex(({ text }) => TAKES_BACK.test(text.slice(0, QUOTED_LENGTH)));
  const since = messages.slice(at + 1).filter(({ text }) => text.length >= SHORTEST);
  return [...messages.slice(Math.max(0, at), at + 1), ...since.sort((a, b) => b.text.length - a.text.length)];
}
function interimOf({ session, fragments, passage }, shown) {
  const said = messagesOf(passage.turn, fragments).filter(({ source }) => source === "assistant");
  const quotes = [];
  for (const message of byWorth(said.slice(0, -1)).filter(({ seq }) => !isQuoted(seq, shown))) {
    if (quotes.length === MOST_MESSAGES) break;
    const quote = outlineQuote(session.id, message, QUOTED_LENGTH);
    const isDoubtful = hasOddWord(quote.snippet) || namesLogin(quote.snippet) || mayHoldSecret(message, fragments);
    if (!isDoubtful) quotes.push(quote);
  }
  return quotes.sort(inTalkOrder);
}

// src/core/questions/threads/later-changes.ts
var ORDERS_CHANGE = /^(?:(?:ok|okay|now|please|let's|(?:can|could) you)\W+)*(?:set|make|change|raise|lower|bump|increase|reduce|switch)\b|[设改调换][成为到]/i;
var NUMBER2 = /(?<![\w.])\d/;
function lastChange(query, turns, fragments, turn) {
  const later = turns.filter((match) => match.passage.turn > turn);
  const ordersChange = (message) => message.source === "user" && ORDERS_CHANGE.test(openingOf(message.text)) && holdsKeyword(query, message);
  return later.sort((a, b) => b.passage.turn - a.passage.turn).find((match) => {
    const messages = messagesOf(match.passage.turn, fragments);
    return messages.some((one) => ordersChange(one) || namesOwner(query, one)) || closingsOf(query, messages).length > 0;
  })?.passage;
}
function lastValue(query, turns, turn) {
  if (!query.isOfValue) return void 0;
  const givesValue = (text) => NUMBER2.test(text) && holdsKeyword(query, { text });
  return turns.map(({ passage }) => passage).filter(
    (passage) => passage.turn > turn && passage.text.length <= OPENING && passage.text.split(SENTENCE_END).some(givesValue)
  ).sort((a, b) => b.turn - a.turn)[0];
}
function isSafeToShow(message, messages) {
  const own = messagesOf(message.turn, messages);
  return !own.some(hasOddWord) && ![...messagesOf(message.turn - 1, messages), ...own].some(namesLogin);
}
function secondThoughts(chosen, messages) {
  const needles = wholeWords(chosen);
  const fragment = messages.findLast(
    (message) => message.source === "user" && message.text.length <= LAST_SENTENCE && holdsAny(foldedOf(message), needles) && (conclusionsIn(message.text).length > 0 || objects(message.text))
  );
  return fragment && isSafeToShow(fragment, messages) ? { fragment } : void 0;
}

// src/core/questions/threads/other-turns.ts
var MOST_GOOD_MATCHES = 2;
var MOST_FOR_UNSEEN = 2;
var TURNS_OF_REASONING = 3;
var DRAWS_CONCLUSION = /^(?:ok(?:ay)?|then|so|yes|fine|alright|in that case)\b|^(?:那[就么我]|好[的，,]|行[，,]|既然)/i;
function spotsOf(passage, fragments) {
  const reply = answerOf(passage, fragments);
  const next = requestOf(passage.turn + 1, fragments);
  return [
    ...reply ? [{ fragment: reply, form: "opening" }] : [],
    { fragment: passage },
    ...next && mayReact(next.text) ? [{ fragment: next }] : []
  ];
}
function withUnseenKeyword(query, turns, quotedTurns) {
  const shown = turns.filter(({ passage }) => quotedTurns.has(passage.turn));
  const added = [];
  const isUnseen = (term) => ![...shown, ...added].some(({ terms }) => terms.has(term));
  for (const turn of turns)
    if (added.length < MOST_FOR_UNSEEN && keywordsOf(query).some((term) => turn.terms.has(term) && isUnseen(term)))
      added.push(turn);
  return added;
}
function leadingUp(query, turns, fragments, firstQuoted) {
  if (!seeksReason(query)) return [];
  const subject = query.wordings.flatMap(({ keywords }) => keywords.slice(-1));
  const isJustBefore = (turn) => turn < firstQuoted && turn >= firstQuoted - TURNS_OF_REASONING;
  const named = turns.find(
    ({ passage: passage2, terms }) => isJustBefore(passage2.turn) && subject.some((term) => terms.has(term))
  );
  const passage = named?.passage ?? (DRAWS_CONCLUSION.test(requestOf(firstQuoted, fragments)?.text ?? "") && requestOf(firstQuoted - 1, fragments));
  return passage ? [passage] : [];
}
function otherTurns(query, turns, fragments, quoted, replaced) {
  const isQuoted2 = ({ fragment }) => quoted.some(({ place }) => isSameFragment(place, fragment));
  const quotedTurns = new Set(quoted.map(({ place }) => place.turn));
  const hasReplyQuoted = ({ passage }) => quotedTurns.has(passage.turn) && spotsOf(passage, fragments).slice(0, 1).some(isQuoted2);
  const others = turns.filter((turn) => matchesWell(turn) && !hasReplyQuoted(turn));
  const inOrder3 = (a, b) => a.passage.turn - b.passage.turn;
  const firstQuoted = quoted[0]?.place.turn ?? 0;
  const latest = others.filter(({ passage }) => passage.turn > firstQuoted).sort(inOrder3).slice(-1);
  const best = [.../* @__PURE__ */ new Set([...others.slice(0, 1), ...latest, ...others])].slice(0, MOST_GOOD_MATCHES);
  const matching = [...best, ...withUnseenKeyword(query, turns, quotedTurns)].map(({ passage }) => passage);
  const lastQuoted = quoted.at(-1)?.place.turn ?? 0;
  const changed = lastChange(query, others, fragments, lastQuoted) ?? lastValue(query, turns, lastQuoted);
  const spots = [
    ...replaced ? exchangeAt(replaced, fragments) : [],
    ...[...matching, ...changed ? [changed] : [], ...leadingUp(query, turns, fragments, firstQuoted)].flatMap(
      (passage) => [
        ...spotsOf(passage, fragments),
        ...shortRequestOf(passage.turn, fragments).map((fragment) => ({ fragment }))
      ]
    )
  ].filter((spot) => !isQuoted2(spot));
  return [...Map.groupBy(spots, ({ fragment }) => fragment.turn)].sort(([a], [b]) => a - b).map(([, own]) => own);
}
function unquotedTurns(query, turns, quoted) {
  if (!hasSubject(query)) return [];
  const shown = new Set(quoted.map(({ place }) => place.turn));
  return turns.flatMap(({ isPointed, passage: { turn } }) => isPointed && !shown.has(turn) ? turn : []).sort((a, b) => a - b);
}

// src/core/questions/threads/quotes.ts
var MOST_MESSAGES2 = 9;
var FORMS = { list: listExcerpt, opening: openingExcerpt };
var SEVERAL_LINES = /\n.+\n/;
function listFor(spots, fragments) {
  const pick = spots.findLast(({ fragment: { source, text } }) => source === "user" && picksByNumber(text))?.fragment;
  const list = pick && fragments.findLast(
    ({ turn, source, text }) => turn === pick.turn - 1 && source === "assistant" && SEVERAL_LINES.test(text)
  );
  return list && list.text.length <= LIST_LENGTH ? [{ fragment: list, form: "list" }] : [];
}
function numberedIn(query, weights, spots) {
  return spots.flatMap(({ fragment }) => {
    const offset = numberedOffset(query, fragment, weights);
    return offset === void 0 ? [] : { fragment, offset };
  });
}
function withSpot(query, weights, shown, spot) {
  const { fragment, offset, form } = spot;
  const focus = offset ?? (form ? 0 : bestOffset(query, fragment, weights) ?? 0);
  const at = shown.findIndex((old) => reaches(fragment.text, old, focus));
  const showing = shown[at];
  if (showing)
    return showing.isOpening && !form ? shown.with(at, { ...showing, start: focus, isOpening: false }) : shown;
  const added = form ? FORMS[form](query, fragment) : excerpt(query, fragment, weights, focus);
  const { near, apart = [] } = Object.groupBy(shown, (old) => overlaps(old, added) ? "near" : "apart");
  return [...apart, near ? joined(query, fragment, [...near, added]) : added];
}
function withSpots(query, weights, byMessage, spots) {
  for (const spot of spots) {
    const shown = byMessage.get(spot.fragment);
    if (shown || byMessage.size < MOST_MESSAGES2)
      byMessage.set(spot.fragment, withSpot(query, weights, shown ?? [], spot));
  }
  return byMessage;
}
function excerptsOf(query, weights, fragments, spots) {
  return withSpots(query, weights, /* @__PURE__ */ new Map(), [
    ...listFor(spots, fragments),
    ...numberedIn(query, weights, spots),
    ...spots
  ]);
}
function inOrder(sessionId, byMessage) {
  return [...byMessage].flatMap(
    ([{ turn, seq, source, time }, excerpts]) => excerpts.map(({ snippet, start, markStarts }) => ({
      place: { sessionId, turn, seq, source, start },
      time,
      snippet,
      markStarts
    }))
  ).sort(
    ({ place: a }, { place: b }) => a.seq - b.seq || SOURCES.indexOf(a.source) - SOURCES.indexOf(b.source) || a.start - b.start
  );
}
function quotesOf(query, weights, sessionId, fragments, spots) {
  return inOrder(sessionId, excerptsOf(query, weights, fragments, spots));
}
function unshownKeyword(query, spots, quotes) {
  const cut2 = spots.filter(({ fragment: { source, text } }) => source === "assistant" && text.length > OPENING_LENGTH);
  if (cut2.length === 0) return void 0;
  const shown = { text: quotes.map(plainText).join("\n") };
  const unshown = ownKeywords(query).filter((term) => !holdsTerm(query, shown, term));
  const places = cut2.flatMap(
    ({ fragment }) => unfoldIn(fragment, rangesOf(query, fragment, unshown).slice(0, 1)).map(({ start }) => ({
      fragment,
      offset: start
    }))
  );
  return places.find(({ fragment, offset }) => !hasOddWordNear(fragment, offset));
}
function quotesWithKeywords(query, weights, sessionId, fragments, spots) {
  const excerpts = excerptsOf(query, weights, fragments, spots);
  const quotes = inOrder(sessionId, excerpts);
  const unshown = unshownKeyword(query, spots, quotes);
  return unshown ? inOrder(sessionId, withSpots(query, weights, excerpts, [unshown])) : quotes;
}

// src/core/questions/threads/steering.ts
var ANNOUNCES = /^(?:on it|ok(?:ay)?\W*$|sure\b|let me|i'll|i will|i'm|first\b|[a-z]+ing\b)|^(?:好的?\W*$|收到|我[先来将会]|让我|正在|开始|先)/i;
function steeringOf(request, fragments) {
  const turn = request ? messagesOf(request.turn, fragments).filter(({ source }) => isProse(source)) : [];
  const steering = turn.filter(({ source }, at) => source === "user" && turn[at - 1]?.source === "assistant");
  const [first, last] = [steering[0], steering.at(-1)];
  if (!request || !first || !last || turn.some((one) => one !== request && mayHoldSecret(one, fragments))) return [];
  const answer = turn[turn.indexOf(first) - 1];
  const isAnswer = answer && isQuestion(request.text) && !ANNOUNCES.test(openingOf(answer.text));
  const mayCorrect = !startsOtherWork(last) && !isCourteousExchange([last]) && !hasOddWord(last);
  return [...isAnswer ? [answer] : [], ...mayCorrect ? [last] : []].map((fragment) => ({
    fragment,
    form: "opening"
  }));
}

// src/core/questions/threads/citation.ts
function spotsBeside(query, conversation, followed) {
  const { later, thread, closings, spots, otherSteps } = followed;
  const { fragments, passage, choices } = conversation;
  const feedback = choices.findLast(({ form, isReview }) => isReview && form.turn === passage.turn);
  return [
    ...answerInPassing(passage, fragments),
    ...steeringOf(requestFor(conversation), fragments),
    ...feedback && !isPassage(conversation, feedback.answer) ? [{ fragment: feedback.answer }] : [],
    ...closings.length === 0 && hasSubject(query) ? nextStep(thread, spots) : [],
    ...reasonsGiven(query, followed.outcome, fragments),
    ...doubtfulReaction(thread, spots, later),
    ...restOfMatch(query, spots, later),
    ...toolTextOfMatch(query, [...spots, ...otherSteps], conversation)
  ];
}
function citationOf(query, weights, conversation, followed, replacement) {
  const { session, fragments, read: read2, turns } = conversation;
  const quotes = quotesWithKeywords(query, weights, session.id, fragments, [
    ...followed.ending.map((fragment) => ({ fragment, form: "opening" })),
    ...followed.spots,
    ...followed.otherSteps,
    ...spotsBeside(query, conversation, followed)
  ]);
  const matching = otherTurns(query, turns, fragments, quotes, replacement).flatMap(
    (own) => quotesOf(query, weights, session.id, fragments, own)
  );
  const isOutlined = isRecap(query, session.cwd);
  const otherPassages = isOutlined ? withOutline(query, session.id, read2, quotes, matching) : matching;
  const lastQuoted = quotes.at(-1)?.place.turn ?? 0;
  const unquotedCalls = followed.otherSteps.filter(
    ({ fragment }) => fragment.source === "tool-call" && !isQuoted(fragment.seq, quotes)
  );
  const isOfOneThread = !isOutlined && hasSubject(query);
  const interim = isOfOneThread ? interimOf(conversation, [...quotes, ...otherPassages]) : [];
  return {
    quotes,
    interim: interim.length > 0 ? interim : void 0,
    isRecap: isOutlined || void 0,
    otherPassages,
    nextTurns: isOfOneThread ? nextTurnsOf(query, conversation, lastQuoted, otherPassages) : [],
    unquotedTurns: isOutlined ? [] : unquotedTurns(query, turns, [...quotes, ...otherPassages]),
    unquotedCalls: unquotedCalls.length || void 0,
    retoldTurns: followed.retold.length > 0 ? followed.retold : void 0,
    laterTurns: (fragments.at(-1)?.turn ?? 0) - lastQuoted
  };
}

// src/core/questions/threads/ties.ts
var LONG_SESSION = 5e3;
var REACH3 = 500;
var TURNS_OF_DEBATE = 6;
function isLong({ proseLength }) {
  return proseLength > LONG_SESSION;
}
function isTiedToSubject(query, { fragment, offset }, fragments) {
  const { text, turn } = fragment;
  const around = { text: text.slice(Math.max(0, offset - REACH3), offset + REACH3) };
  const requests = fragments.filter(
    (one) => one.source === "user" && one.turn <= turn && one.turn >= turn - TURNS_OF_DEBATE
  );
  return [around, ...requests].some((near) => hasMostKeywords(query, near)) || hasHalfOfKeywords(query, around) && namesSubject(query, { text: sentenceAt(text, offset) });
}

// src/core/questions/threads/verdict.ts
var SURE_TURNS = 2;
var CHANGES_IT = /\b\w+ed (?:it|that) to\b|^(?:好的?，)?(?:已经?)?(?:改|调整?)[成为到]/i;
var SETTLED = { unanswered: 0, answered: 0.7, closed: 1 };
function timeOf({ namedPeriods }, raised, lastWord = raised) {
  return distance(namedPeriods, raised) < distance(namedPeriods, lastWord) ? raised : lastWord;
}
function lastChangeTime(outcome) {
  const changesIt = ({ source, text }) => isProse(source) && changesIn(text).some((offset) => CHANGES_IT.test(sentenceAt(text, offset)));
  const times = outcome.flatMap(({ fragment }) => changesIt(fragment) ? fragment.time : []);
  return times.length > 0 ? Math.max(...times) : void 0;
}
function standingOf({ spots }, isDecided) {
  if (isDecided) return "conclusion";
  return spots.some(({ fragment: { source, text } }) => isProse(source) && confirms(text)) ? "confirmation" : "chat";
}
function lastWordOf(query, { spots }, decidedAt) {
  if (query.type === "status") return Math.max(...spots.map(({ fragment }) => fragment.time));
  return seeksDecision(query) ? decidedAt : void 0;
}
function verdictOf(query, { session, passage, fragments }, followed) {
  const { closings, answer, choice, outcome, ending } = followed;
  const sure = closings.filter(({ fragment }) => mayBeSuperseded(query) || fragment.turn <= passage.turn + SURE_TURNS);
  const stated2 = sure.filter(({ isDecision }) => isDecision);
  const inForm = choice && decides(query, choice) ? choice.answer : void 0;
  const decisions = [stated2.at(-1)?.fragment.time ?? [], inForm?.time ?? []].flat();
  const isDecided = decisions.length > 0;
  const decidedAt = isDecided ? Math.max(...decisions) : void 0;
  const leftAt = ending.at(-1)?.time;
  const ofSession = takesWholeSession(query, session.cwd) ? leftAt : void 0;
  const unclosed = answer ? SETTLED.answered : SETTLED.unanswered;
  return {
    time: ofSession ?? timeOf(query, passage.time, lastWordOf(query, followed, decidedAt)),
    leftAt,
    decidedAt,
    decidesSomethingElse: isLong(session) && !inForm && !stated2.some((one) => one.isPick ?? isTiedToSubject(query, one, fragments)),
    changedAt: isDecided ? lastChangeTime(outcome) : void 0,
    standing: standingOf(followed, isDecided),
    settled: sure.length > 0 || choice ? SETTLED.closed : unclosed
  };
}

// src/core/questions/threads/thread.ts
function readThread(query, weights, conversation) {
  const { session, read: read2 } = conversation;
  const followed = followFromPassage(query, conversation);
  const { chosen, seq: chosenAt } = choiceOf(query, followed.closings, followed.spots, followed.retold);
  const sinceChoice = chosen.length > 0 ? followed.later.filter(({ seq }) => seq > chosenAt) : [];
  const replacement = lastReplacement(query, chosen, sinceChoice);
  return {
    cited: citationOf(query, weights, conversation, followed, replacement ?? secondThoughts(chosen, sinceChoice)),
    ...verdictOf(query, conversation, followed),
    isSmallTalk: !hasSubject(query) && followed.otherSteps.length === 0 && isSmallTalk(withoutRetellings(session, read2)),
    replaces: replacement?.replaced,
    chosen: replacement ? [replacement.next] : chosen
  };
}

// src/core/questions/conversations/best-reading.ts
var TOOL_WEIGHT = 0.6;
var OTHER_SPEAKER_WEIGHT = 0.25;
var BY_TITLE_ALONE = 0.3;
function weightOf({ speaker }, session, fragment) {
  const source = isBrief(session, fragment) ? "assistant" : fragment.source;
  if (speaker && source !== speaker) return OTHER_SPEAKER_WEIGHT;
  return isProse(source) ? 1 : TOOL_WEIGHT;
}
function readFragments(search, session, fragments) {
  const { query, scope, sources, scorer, meanLength } = search;
  const first = fragments.find(({ source }) => source === "user");
  const parts = [
    { text: coversTitles(sources) ? scope.titleOf(session) : "" },
    ...fragments.map((fragment) => ({
      text: fragment.text,
      message: fragment,
      leading: fragment.source === "user",
      opening: fragment === first,
      weight: weightOf(query, session, fragment)
    }))
  ];
  const hits = findHits(query, parts);
  const reading = readHits(query, hits, scorer.weights, session.proseLength / meanLength);
  return { ...withFolder(query, session.cwd, reading), fragments, hits };
}
function restsOnTitle(query, { hits, byFolder: byFolder2 }) {
  if (!hasSubject(query) || query.type === "status" || query.isOfWork || query.end || byFolder2) return false;
  const keywords = keywordsOf(query);
  return !hits.some(({ part, term }) => part > 0 && keywords.includes(term));
}
function ofLaterDays(query, reading) {
  if (!restsOnTitle(query, reading)) return reading;
  return { ...reading, strengths: reading.strengths.map((strength) => BY_TITLE_ALONE * strength) };
}
function ofNamedDays({ namedPeriods }, fragments) {
  const isThen = ({ time }) => fallsIn(namedPeriods, time);
  const begun = new Set(fragments.flatMap((one) => one.source === "user" && isThen(one) ? one.turn : []));
  return fragments.filter((one) => isThen(one) || begun.has(one.turn));
}
function readBest(search, session, fragments) {
  const { query, scorer } = search;
  const read2 = readFragments(search, session, fragments);
  const whole = {
    ...isWithin(session.createdAt, query.period) ? read2 : ofLaterDays(query, read2),
    matchesOtherDates: false
  };
  if (query.namedPeriods.length === 0) return whole;
  const then = ofNamedDays(query, hasSubject(query) ? withoutRetellings(session, fragments) : fragments);
  if (then.length === 0 || then.length === fragments.length) return whole;
  const part = readFragments(search, session, then);
  if (scorer.coverage(part.counts) < scorer.coverage(whole.counts)) return whole;
  const otherCounts = whole.counts.map((count, term) => count - (part.counts[term] ?? 0));
  return {
    ...then[0] === fragments[0] ? part : ofLaterDays(query, part),
    matchesOtherDates: holdsAll(query, otherCounts)
  };
}

// src/core/questions/conversations/forms.ts
function partsOf2({ each }, form, answer) {
  const [questions, answers] = each ? [form.match(each.question) ?? [], answer.match(each.answer) ?? []] : [[], []];
  return questions.length === answers.length ? questions.map((question, at) => ({ question, answer: answers[at] ?? "" })) : [];
}
async function readChoices(scope, session, tools) {
  const calls = await scope.fragments(session, ["tool-call"], wholeWords(tools.map(({ name }) => name)));
  const forms = calls.flatMap((form) => {
    const tool = tools.find(({ name }) => form.text.startsWith(`${name}
`));
    return tool ? { form, tool } : [];
  });
  if (forms.length === 0) return [];
  const openings = new Set(forms.map(({ tool }) => fold(tool.answerOpening)));
  const results = await scope.fragments(
    session,
    ["tool-result"],
    Array.from(openings, (text) => ({ text }))
  );
  return forms.flatMap(({ form, tool }, at) => {
    const until = forms[at + 1]?.form.seq ?? Infinity;
    const answer = results.find(
      ({ seq, text }) => seq >= form.seq && seq < until && text.startsWith(tool.answerOpening)
    );
    return answer ? { form, answer, isReview: !tool.each, parts: partsOf2(tool, form.text, answer.text) } : [];
  });
}

// src/core/questions/words/programs.ts
var PROGRAMS = [
  [/^(?:tests?|测试)$/, ["test", "pytest", "vitest", "jest", "mocha", "rspec", "phpunit"]],
  [/^lint(?:er)?$/, ["lint", "eslint", "ruff check", "pylint", "clippy"]],
  [/^提交$/, ["commit"]],
  [/^推送$/, ["push"]]
];
function programsFor(keyword, seeks) {
  if (seeks !== "command" && !seeksLastDeed({ seeks })) return [];
  const programs = PROGRAMS.find(([word]) => word.test(keyword))?.[1] ?? [];
  return programs.filter((program) => !keyword.startsWith(program));
}

// src/core/questions/words/capitals.ts
var REACH4 = 24;
var ACRONYM = /^(?:IT|US|WHO|LOL)$/;
var CAPITALISED = new RegExp("^(?!The$|Wh|How$)\\p{Lu}\\p{Ll}+(?:['’]s)?$", "u");
var WORD_BEFORE3 = new RegExp("(\\p{L})\\p{L}* +$", "u");
var WORD_AFTER2 = new RegExp("^ +(\\p{L})", "u");
var isCapital = (letter = "") => new RegExp("\\p{Lu}", "u").test(letter);
var isAmongChinese = (before, after) => new RegExp("\\p{sc=Han} ?$", "u").test(before) || new RegExp("^ ?\\p{sc=Han}", "u").test(after);
var isShouted = (around) => new RegExp("\\p{Lu}", "u").test(around) && !/[\p{Ll}\p{sc=Han}]/u.test(around);
function hasOwnCapital(text, range) {
  const word = text.slice(range.start, range.end);
  if (!isCapital(word)) return false;
  const { before, after } = sentenceAround(text, range, REACH4);
  return before.trim() !== "" || isCapital(word.slice(1)) || isAmongChinese(before, after);
}
function isSurelyName(text, range) {
  const word = text.slice(range.start, range.end);
  const isAcronym = ACRONYM.test(word);
  if (!isAcronym && !CAPITALISED.test(word)) return false;
  const { before, after } = sentenceAround(text, range, REACH4);
  if (isAmongChinese(before, after)) return true;
  if (isAcronym) return !isShouted(before + after);
  const [previous, next] = [WORD_BEFORE3.exec(before)?.[1], WORD_AFTER2.exec(after)?.[1]];
  return previous !== void 0 && !(isCapital(previous) && isCapital(next ?? previous));
}

// src/core/questions/words/chinese-affixes.ts
var SUFFIX2 = /^[器机端码墙图池集符串键词车桶式]$/;
var PREFIX = /^[子父主根伪反预跨非微]$/;
function withAffixesJoined(words) {
  const joined2 = [];
  for (const [at, word] of words.entries()) {
    const before = words[at - 1] ?? "";
    const joins = before.length === 2 && SUFFIX2.test(word) || word.length === 2 && PREFIX.test(before);
    joined2.push(joins ? `${joined2.pop()}${word}` : word);
  }
  return joined2;
}

// src/core/questions/words/chinese-verbs.ts
var VERB = "[改换加删去动试测查修配设调定选写放迁挪弄搞跑卡]";
var LONE_VERB = new RegExp(`^${VERB}$`);
var OPENS_VERB = /[重回预复误内自双升降软硬魔热实漏错绑]/;
var AFTER_VERB = /^(?:[了过到成好完掉哪啥]$|[在到]?哪|什么|[下回出][来去]|[好完]了)/;
var VERB_AND_RESULT = new RegExp(`^(?:${VERB}[成好完到]|改过)$`);
var isVerbWithResult = (word) => VERB_AND_RESULT.test(word);
function isPredicate(segments, at) {
  const [earlier = "", before = "", verb = "", after = ""] = [-2, -1, 0, 1].map((step) => segments[at + step]);
  if (!LONE_VERB.test(verb) || !AFTER_VERB.test(after === "在" ? after + segments[at + 2] : after)) return false;
  if (before === "" || isGrammar(before) || isIntentWord(before)) return false;
  if (before.length > 1) return true;
  if (OPENS_VERB.test(before)) return false;
  return earlier !== "" && !isGrammar(earlier) && !isIntentWord(earlier);
}

// src/core/questions/words/chinese-words.ts
var LIGHT_CHARACTERS = new Set(
  "第次项件位种份段天周月家套块条遍点样边事人干搞弄看写聊讲提叫拿放带帮求记选走管懂想打跑发设配搭定找翻开算改加换传完出成好多大只先曾因某每各此挺太挑敲甩盯捋扒鬼忘犯"
);
var LIGHT_PAIR = /^[第想帮求只先曾因某每各此挺太搞弄干聊讲找看]|[完出成好]$/;
var PARTICLES = /[的了吗呢是在和我你]/;
var PREFIX2 = /^(?:[上下前后从去再过不被]|向[上下前后])$/;
var isSingle = (word) => word.length === 1;
var isLight = (word) => LIGHT_CHARACTERS.has(word);
function runsOf(words, passes2) {
  const runs = [];
  for (const word of words) {
    const last = runs.at(-1);
    if (passes2(word) && last?.[0] !== void 0 && passes2(last[0])) last.push(word);
    else runs.push([word]);
  }
  return runs;
}
function joinSingles(singles) {
  const [first = "", ...rest] = singles;
  if (singles.every(isLight) && (singles.length !== 2 || LIGHT_PAIR.test(singles.join("")))) return [];
  if (singles.length > 2 && isLight(first)) return joinSingles(rest);
  if (singles.length > 2 && isLight(rest.at(-1) ?? "")) return joinSingles(singles.slice(0, -1));
  return singles.length <= 3 ? [singles.join("")] : [singles.slice(0, 2).join(""), ...joinSingles(singles.slice(2))];
}
function keywordsOf2(stretch) {
  const words = runsOf(stretch, isSingle).flatMap((run) => run.every(isSingle) ? joinSingles(run) : run);
  return withAffixesJoined(words).filter((word) => word.length > 1 || stretch.length === 1).map((text) => ({ text, kind: "keyword" }));
}
function charactersAndPairs(text) {
  const characters = Array.from(text);
  const pairs = characters.slice(1).map((character, at) => `${characters[at]}${character}`);
  return [
    ...pairs.map((pair) => ({ text: pair, kind: "part" })),
    ...characters.map((character) => ({ text: character, kind: "character" }))
  ];
}
function mayBeCut(first, second) {
  if (PARTICLES.test(first + second) || second === "") return false;
  if (isSingle(first) && isSingle(second)) return isStopWord(first) !== isStopWord(second);
  if (PREFIX2.test(first)) return !isGrammar(second);
  return isIntentWord(first) && isSingle(second) && !isStopWord(second) && !isLight(second);
}
function cutWords(segments) {
  return segments.flatMap((first, at) => {
    const second = segments[at + 1] ?? "";
    return mayBeCut(first, second) ? [{ text: first + second, kind: "part" }] : [];
  });
}
function chineseWords(run) {
  const segments = chineseSegments(run);
  const isIntent = findIntent(segments);
  const intent = new Set(segments.filter((word, at) => isIntent[at] || isVerbWithResult(word)));
  const isContentWord2 = (word) => !intent.has(word) && !isGrammar(word);
  const stretchesOf = (words) => runsOf(words, isContentWord2).filter((run2) => run2.every(isContentWord2));
  const withoutVerbs = segments.map((word, at) => isPredicate(segments, at) ? "了" : word);
  return [
    ...stretchesOf(withoutVerbs).flatMap(keywordsOf2),
    ...stretchesOf(segments).flatMap((stretch) => charactersAndPairs(stretch.join(""))),
    ...Array.from(intent, (text) => ({ text, kind: "intent" })),
    ...cutWords(segments)
  ];
}

// src/core/questions/words/code-words.ts
var REACH5 = 24;
var SIGIL = /(?<=^|[\s(`])[:.]$|(?<=^|[\s(`\p{sc=Han}])(?:::|--|__|[@$])$/u;
var OPENS_QUESTION = /^(?:what|why|how|who)$/;
var DUNDER = /^__/;
var CALL = /^\((?=\))/;
var LIKELY_CODE = /^(?:EXPLAIN|DESCRIBE|SHOW|HAVING|GET)$/;
var AROUND_VERB = { before: /\b(?:we|i|you|please) $/i, after: /^ (?:me|us|the|how|why|what)\b/i };
var MAY_BE_CODE = /^(?:A|AND|AS|BETWEEN|FROM|GET|HAVING|IF|IN|NOT|ON|OR|OVER|WHERE|WITH)$/;
var KIND_OF_CODE = /^(?: [A-Z]{2,})? ?(?:(?:clause|query|queries|subquery|statement|keyword|operator|request|method|record)s?\b|子句|查询|语句|关键字|操作符|请求|方法|记录)/;
var CONSTRUCT = /^(?:(?:for|while) loop|(?:if|with) statement|(?:where|having) clause|any type|this keyword|in operator)s?\b/;
var TOOL2 = /^(?:go|make)$/;
var GO_COMMAND = /^go (?:get|mod|vet|fmt)\b/;
var ARTICLE2 = /\b(?:the|an?|our|my) $/i;
function isTool(word, hasCapital, before, after) {
  const standsAlone2 = isAmongChinese(before, after) && !/^ [a-z]/.test(after);
  return TOOL2.test(word) && (hasCapital || standsAlone2 || GO_COMMAND.test(word + after) && !AROUND_VERB.before.test(before));
}
function isNamedAsCode(before, word, after) {
  if (ARTICLE2.test(before) && CONSTRUCT.test(word + after)) return true;
  const isInCapitals = /^[A-Z]{2,}$/.test(word) || word === "A" && before.trim() !== "";
  if (!isInCapitals || isShouted(before + after)) return false;
  const isStressed = AROUND_VERB.before.test(before) || AROUND_VERB.after.test(after);
  return MAY_BE_CODE.test(word) && KIND_OF_CODE.test(after) || LIKELY_CODE.test(word) && !isStressed;
}
function asCode(text, range, word) {
  const { before, after } = sentenceAround(text, range, REACH5);
  const sigil = OPENS_QUESTION.test(word) ? "" : SIGIL.exec(before)?.[0] ?? "";
  const closer = (sigil ? DUNDER : CALL).exec(after)?.[0] ?? "";
  if (sigil + closer !== "") return { text: sigil + word + closer, kind: "name" };
  const isQuotedVerb = before.endsWith("`") && /^[ `]/.test(after) && !isStopWord(word);
  const isCode2 = isQuotedVerb || isTool(word, hasOwnCapital(text, range), before, after) || isNamedAsCode(before, text.slice(range.start, range.end), after);
  return isCode2 ? { text: word, kind: "name" } : void 0;
}

// src/core/questions/words/days.ts
var ORDINAL_RULES = new Intl.PluralRules("en", { type: "ordinal" });
var MONTH_OR_QUARTER = new RegExp(
  `^(?:${MONTHS.filter((name) => name !== "may").join("|")}|q[1-4]|\\d\\d?月)(?=份?$)`
);

// src/core/questions/words/known-terms.ts
var SEVERAL_WORDS = /^[a-z]+(?:[ -][a-z]+)+$/;
var IS_CUT_UP = /[ &-]|^[.@]/;
function placesOf(folded, term) {
  if (!SEVERAL_WORDS.test(term)) return findNeedles(folded, wholeWords([term]));
  const words = term.split(/[ -]/);
  const last = words.pop() ?? "";
  if (!words.every((word) => folded.includes(word))) return [];
  const mayInflect = !term.includes("-") && !isStopWord(last);
  return Array.from(
    folded.matchAll(
      new RegExp(String.raw`(?<![\w./\\-])${words.join("[ -]")}[ -]([a-z]+)(?![\w-]|\.\w|(?<= out) of\b)`, "g")
    )
  ).filter(([, typed = ""]) => typed === last || mayInflect && rootOf(typed) === rootOf(last)).map(({ 0: text, index }) => ({ start: index, end: index + text.length }));
}
function findKnownTerms(folded, known5) {
  const found = known5.filter((term) => hasUnspacedScript(term) || IS_CUT_UP.test(term)).flatMap((term) => placesOf(folded, term).map((range) => ({ ...range, term }))).filter((range) => !isChanceMatch(folded, range));
  return mergeRanges(found).map(({ start, end }) => {
    const term = found.find((one) => one.start === start && one.end === end)?.term;
    return { start, end, term: term ?? folded.slice(start, end) };
  });
}
function joinedForms(alias) {
  if (!SEVERAL_WORDS.test(alias)) return [];
  const words = alias.split(/[ -]/);
  const joined2 = ["", "_", "-"].map((joint) => ({
    text: words.join(joint),
    edge: isStopWord(words.at(-1) ?? "") && !alias.endsWith("only") ? "both" : "start"
  }));
  return [...joined2, ...wholeWords([words.join(" "), `${words.join("")}s`, `${words.join("-")}s`])];
}

// src/core/questions/words/fixed-terms.ts
var FAMILIES3 = `
many to many, one to many, many to one, exactly once, at most once, at least once, too many requests,
too many open files, use after free, copy on write, same origin, same site, not null, read only, union all,
where clause, left join, exact match, time to live, most recently used, least recently used,
long polling/long poll, long press, long running, work queue, working directory, working tree, write lock,
write ahead, write through, code owner, decision tree, known hosts, cherry pick, chain of thought, todo app,
sign up/signs up/signed up/signing up, opt in/opts in/opted in/opting in, opt out/opts out/opted out/opting out,
scale up/scales up/scaled up/scaling up, scale down/scales down/scaled down/scaling down,
scale out/scales out/scaled out/scaling out, fan out/fans out/fanned out/fanning out,
log out/logs out/logged out/logging out, sign out/signs out/signed out/signing out`.split(",").map((family) => family.trim().split("/"));
var FIXED_TERMS = FAMILIES3.flat();
var OBJECTS = ["me", "you", "us", "it", "them", "users"];
function withObjects(form) {
  return /^\w+ (?:up|down|out)$/.test(form) ? OBJECTS.map((object) => form.replace(" ", ` ${object} `)) : [];
}
function needlesOfFixedTerm(term) {
  const forms = FAMILIES3.find((family) => family.includes(term)) ?? [];
  const plurals = forms.map((form) => `${form}s`);
  return [...forms.flatMap(joinedForms), ...wholeWords([...plurals, ...forms.flatMap(withObjects)])];
}

// src/core/questions/words/regional-spellings.ts
var OUR_ROOTS = "(?<=colo|behavio|favo|flavo|hono|neighbo|labo|humo|harbo)";
var VERB_ENDING = "(?=(?:e[dsr]?|ers|ing|ations?|able)$)";
var RESPELLINGS = [
  [new RegExp(`${OUR_ROOTS}ur`), "r"],
  [new RegExp(`${OUR_ROOTS}r(?!at)`), "ur"],
  [new RegExp(`(?<=[a-z]{3}[iy])s${VERB_ENDING}`), "z"],
  [new RegExp(`(?<=[a-z]{3}[iy])z${VERB_ENDING}`), "s"],
  [/(?<=^cent|^theat|^fib)r(?:e(?!d)|(?=ed|ing))/, "er"],
  [/(?<=^cent|^theat|^fib)er(?:e(?=d$)|(?=s?$))/, "re"],
  [/(?<=^licen|^defen)c/, "s"],
  [/(?<=^licen|^defen)s/, "c"],
  [/(?<=^catalog|^dialog|^analog)ue/, ""],
  [/(?<=^catalog|^dialog|^analog)(?=s?$)/, "ue"],
  [/^grey/, "gray"],
  [/^gray/, "grey"]
];
function regionalForms(word) {
  const [pattern, replacement = ""] = RESPELLINGS.find(([spelling]) => spelling.test(word)) ?? [];
  return pattern && wholeWords(regularForms(word.replace(pattern, replacement)));
}

// src/core/questions/words/words.ts
var LETTERS = String.raw`(?:(?![${UNSPACED_SCRIPTS}])[\p{L}\p{M}\p{N}])+`;
var LETTER_PLUS_DIGIT = String.raw`[A-Za-z]\+\d(?![\w+]|\.\d)`;
var RUNS2 = new RegExp(
  String.raw`[${UNSPACED_SCRIPTS}]+|${GROUPED_NUMBER}|${LETTER_PLUS_DIGIT}|(?<!\w)#\d+(?![\w.-]?\w)|${LETTERS}(?:(?:[-_./\\@'’]|::)${LETTERS})*(?:\+\+|#)?|\p{Extended_Pictographic}`,
  "gu"
);
var PLAIN_WORDS = /^[\p{L}\p{M}]+(?:-[\p{L}\p{M}]+)*$/u;
var HEADER = /^(?:x|if)-[a-z]+-/;
var OPENS_WITH_LETTER = /^[a-z]-[a-z]{2,}$/;
var POSSESSIVE = /['’]s$/i;
var ENDS_AS_WRITTEN = /^\D.*\d$|^[-:.@$]+[a-z]+$|[ -](?:in|on|up|out)$/;
function needlesFor(text) {
  if (hasUnspacedScript(text)) return spacingsOf(text).map((spacing) => ({ text: spacing }));
  if (isStopWord(text)) return [{ text, edge: "both" }];
  if (/^[\p{L}\p{M}\p{N}]+$/u.test(text)) return wordForms(text);
  return [{ text, edge: ENDS_AS_WRITTEN.test(text) ? "both" : "start" }];
}
function plainWord(text, isIntent, isName2 = false) {
  if (isIntent) return [{ text, kind: "intent" }];
  if (isStopWord(text)) return [];
  return [isName2 ? { text, kind: "name" } : { text, kind: "keyword", otherForms: regionalForms(text) }];
}
function wordsOfLettered(text) {
  const [letter = "", word = ""] = text.split("-");
  const otherForms = ["-", "", " ", "_"].flatMap(
    (joint) => wordForms(word).map((form) => ({ ...form, text: letter + joint + form.text }))
  );
  return [{ text, kind: "keyword", otherForms }, ...partsOf(text)];
}
function hyphenatedWords(text) {
  const pieces = piecesOf(text);
  const isName2 = pieces.some((piece) => !isIntentWord(piece) && !isStopWord(piece));
  const words = pieces.flatMap((piece) => plainWord(piece, !isName2 && isIntentWord(piece)));
  if (HEADER.test(text) && words.length < text.split("-").length) return [{ text, kind: "name" }, ...words];
  if (OPENS_WITH_LETTER.test(text)) return wordsOfLettered(text);
  if (words.some(isKeyword)) return [...words, { text, kind: "part" }];
  const open = text.split("-").length > 2 ? [text.replaceAll("-", " ")] : [];
  return [...words, { text, kind: "keyword", otherForms: wholeWords(open) }];
}
function nameOf(run) {
  const text = fold(run);
  return { text, kind: "name", spellings: identifierSpellings(run), otherForms: otherFormsOfName(text) };
}
function spacedWords(run, text, isIntent, isName2) {
  const reference = referenceWords(text);
  if (reference) return reference;
  const number = numberWord(text);
  if (number) return [number];
  const name = nameOf(run);
  if (PLAIN_WORDS.test(text) && !name.spellings && !name.otherForms)
    return text.includes("-") ? hyphenatedWords(text) : plainWord(text, isIntent, isName2);
  const short = shortNameOf(run);
  return [name, ...short ? [nameOf(short)] : [], ...partsOf(text)];
}
function wordsOfRuns(text, { start, end }) {
  const runs = [...text.slice(start, end).matchAll(RUNS2)];
  const folded = runs.map(([run]) => fold(run).replace(/'s$/, ""));
  const isIntent = findIntent(folded);
  return runs.flatMap(({ 0: run, index }, at) => {
    const word = folded[at] ?? "";
    if (hasUnspacedScript(run)) return chineseWords(word);
    const range = { start: start + index, end: start + index + run.length };
    const code = (isIntent[at] || isStopWord(word)) && asCode(text, range, word);
    if (code) return [code];
    if (isStopWord(word)) return isSurelyName(text, range) ? [{ text: word, kind: "name" }] : [];
    return spacedWords(run.replace(POSSESSIVE, ""), word, isIntent[at] ?? false, hasOwnCapital(text, range));
  });
}
function wordsOfTerm(typed, term) {
  const words = wordsOfRuns(typed, { start: 0, end: typed.length }).filter(isKeyword);
  const parts = words.filter(({ text }) => text.length > 1 && text !== fold(typed));
  const ofFixedTerm = needlesOfFixedTerm(term);
  const keepsParts = ofFixedTerm.length > 0 || parts.length > 1 && !term.includes("-");
  const otherForms = [...ofFixedTerm, ...joinedForms(term), ...wholeWords([fold(typed)])];
  return [
    { text: term, kind: "keyword", otherForms },
    ...(keepsParts ? parts : []).map(({ text }) => ({
      text,
      kind: "part",
      partOf: term
    }))
  ];
}
function readWords(text, known5 = []) {
  const terms = findKnownTerms(fold(text), known5);
  const words = [];
  let from = 0;
  for (const [at, range] of unfolder(text)(terms).entries()) {
    words.push(
      ...wordsOfRuns(text, { start: from, end: range.start }),
      ...wordsOfTerm(text.slice(range.start, range.end), terms[at]?.term ?? "")
    );
    from = range.end;
  }
  return [...words, ...wordsOfRuns(text, { start: from, end: text.length })];
}
function keywordsIn(text) {
  return readWords(text).flatMap((word) => isKeyword(word) ? [word.text] : []);
}

// src/core/questions/conversations/calls.ts
async function readCalls(scope, shapes, turns) {
  const labels = shapes.map(({ label }) => ({ text: label }));
  return (await scope.during(turns, "tool-call", labels)).flatMap((call) => {
    const lines = argumentsIn(shapes, call);
    return lines.length === 0 ? [] : { ...call, text: [call.text.split("\n", 1)[0], ...lines].join("\n") };
  });
}

// src/core/questions/conversations/session-text.ts
var MOST_TOOL_FRAGMENTS = 8;
function fromBothEnds(fragments) {
  return fragments.flatMap((_, at) => fragments.at(at % 2 === 0 ? -1 - at / 2 : (at - 1) / 2) ?? []);
}
function bestOf({ query, scorer }, fragments, terms) {
  const holds = (fragment, term) => holdsAny(foldedOf(fragment), query.terms[term]?.needles ?? []);
  const weightOf3 = (fragment) => sum(terms.map((term) => holds(fragment, term) ? scorer.weights[term] ?? 0 : 0));
  const isOfDate = ({ time }) => Number(fallsIn(query.namedPeriods, time));
  const allowed = fragments.filter((fragment) => !holdsExcluded(query, fragment));
  const inOrder3 = [...Map.groupBy(allowed, weightOf3)].filter(([weight]) => weight > 0).sort(([a], [b]) => b - a).flatMap(([, equals]) => fromBothEnds(equals).sort((a, b) => isOfDate(b) - isOfDate(a)));
  const covering = terms.flatMap((term) => inOrder3.find((fragment) => holds(fragment, term)) ?? []);
  return [.../* @__PURE__ */ new Set([...covering, ...inOrder3])].slice(0, Math.max(MOST_TOOL_FRAGMENTS, covering.length));
}
async function withKeywords(search, { session, inTools, toolSources }) {
  if (inTools.length === 0) return [];
  const { terms, seeks } = search.query;
  const needlesOf = ({ text, needles: needles2 }) => seeks === "last-run" && programsFor(text, seeks).length > 0 ? needlesFor(text) : needles2;
  const needles = inTools.flatMap((term) => terms[term] ? needlesOf(terms[term]) : []);
  const fragments = await search.scope.fragments(session, toolSources, needles);
  const holding = seeks === "last-run" ? fragments.filter((one) => holdsAny(foldedOf(one), needles)) : fragments;
  return bestOf(search, holding, inTools);
}
async function deeds(search, { session, mayHaveDeed }) {
  if (!mayHaveDeed) return [];
  const { scope, query, view } = search;
  const calls = await scope.fragments(session, ["tool-call"], keywordNeedles(query));
  const done = calls.filter((call) => ranDeed(query, view.toolShapes, call));
  return bestOf(search, done, keywordsOf(query));
}
async function ofSilentDays({ scope, query, sources }, session, prose) {
  if (hasSubject(query) || !sources.includes("tool-call")) return [];
  const days = askedPeriods(query);
  if (prose.some(({ source, time }) => sources.includes(source) && fallsIn(days, time))) return [];
  const calls = [];
  for (const day of days.filter((one) => fallsIn([one], session.createdAt, session.updatedAt)))
    calls.push(...await scope.within(session, day, "tool-call"));
  return calls.filter((call) => !holdsExcluded(query, call)).filter((_, at, { length }) => at === 0 || at === length - 1);
}
async function lastCommand({ scope, query, view, sources }, session, prose) {
  if (!view.toolShapes || !sources.includes("tool-call")) return [];
  const turns = turnsOf({ session, fragments: prose }, prose);
  const calls = (await readCalls(scope, view.toolShapes.command, turns)).filter((call) => !holdsExcluded(query, call));
  const ofDays = calls.filter(({ time }) => fallsIn(query.namedPeriods, time));
  return (ofDays.length > 0 ? ofDays : calls).slice(-1);
}
async function fragmentsOf(search, lead) {
  const { scope } = search;
  const { session, withInherited, readsTurn } = lead;
  const prose = await (withInherited ? scope.wholeProse(session) : scope.fragments(session, PROSE));
  if (readsTurn) return prose.filter(({ turn }) => readsTurn(turn));
  const [held, done] = [await withKeywords(search, lead), await deeds(search, lead)];
  const isNew = (call) => !held.some((one) => isSameFragment(one, call));
  const byTime = await (seeksAnyCommand(search.query) ? lastCommand : ofSilentDays)(search, session, prose);
  const others = [...held, ...done.filter(isNew), ...byTime];
  return others.length === 0 ? prose : [...prose, ...others].sort((a, b) => a.seq - b.seq);
}

// src/core/questions/conversations/failures.ts
var MOST_FAILURES = 2;
var SIGNS2 = ["err", "exception", "fatal", "panic", "fail", "错误", "not found", "no such file", "denied"];
var REPORT = new RegExp(
  [
    String.raw`^(?:Uncaught )?[\w.]{0,80}(?:Error|Exception)(?: \[\w+\])?:`,
    String.raw`(?<=^|[:\]-] )(?:[Ee]rror|fatal|panic)(?: ?\[?[A-Z]+\d+\]?)?:`,
    String.raw`(?<![\w.'"])(?:ERROR|FATAL|FAIL(?:ED)?|ERR!)[:\] ]`,
    "^错误[:：]|command not found|No such file or directory|Permission denied"
  ].join("|"),
  "m"
);
var INDENTED_REPORT = /(?<=^ {1,12})[\w.]{0,80}(?:Error|Exception):/m;
async function readResults({ view, scope, sources }, turns) {
  if (!sources.includes("tool-result")) return [];
  const shape = view.toolShapes?.failure;
  const signs = [...SIGNS2, ...shape ? [shape.label] : []].map((text) => ({ text }));
  return scope.during(turns, "tool-result", signs);
}
function failuresAmong({ query, view }, results) {
  const shape = view.toolShapes?.failure;
  const exitIn = (text) => shape ? text.search(shape.shown) : -1;
  const reportIn = (text) => {
    const offset = text.search(REPORT);
    return offset < 0 && exitIn(text) >= 0 ? text.search(INDENTED_REPORT) : offset;
  };
  const matching = (offsetIn) => results.map((fragment) => ({ fragment, offset: offsetIn(fragment.text) })).filter(({ fragment, offset }) => offset >= 0 && !holdsExcluded(query, fragment));
  const reports = matching(reportIn);
  return (reports.length === 0 ? matching(exitIn).reverse() : reports).map((spot) => ({ spot, keywordsHeld: keywordsHeldIn(query, spot.fragment) })).sort((a, b) => b.keywordsHeld - a.keywordsHeld).slice(0, MOST_FAILURES).map(({ spot }) => spot);
}

// src/core/questions/conversations/steps.ts
var MOST_COMMANDS = 3;
var MOST_SPOKEN_FAILURES = 3;
var NOT_IN_COMMAND = /^(?:err|exception|fail|r[au]n|报错|错误|运行|执行)/;
function matchingTurns({ passage, turns }) {
  return new Set([passage, ...turns.filter(matchesWell).map((turn) => turn.passage)].map(({ turn }) => turn));
}
async function resultsOnSubject(search, match) {
  const { query, view, scope } = search;
  const subjects = query.wordings.map(
    (wording) => keywordsOf({ wordings: [wording] }).filter((term) => !NOT_IN_COMMAND.test(query.terms[term]?.text ?? ""))
  );
  const results = subjects.flat().length > 0 ? await readResults(search, turnsOf(match, match.read)) : [];
  if (results.length === 0) return [];
  const shapes = view.toolShapes?.command ?? [];
  const calls = await readCalls(scope, shapes, turnsOf(match, results));
  const isOnSubject2 = (text) => subjects.some((subject) => 2 * subject.filter((term) => holdsTerm(query, { text }, term)).length > subject.length);
  const inOrder3 = [...calls, ...results].sort((a, b) => a.seq - b.seq);
  return inOrder3.filter((result, at) => {
    const call = inOrder3[at - 1];
    if (result.source !== "tool-result" || call?.source !== "tool-call" || call.turn !== result.turn) return false;
    return commandsIn(shapes, call).some(isOnSubject2);
  });
}
async function failuresOnSubject(search, match) {
  const { query } = search;
  const matching = matchingTurns(match);
  const isOnSubject2 = (result) => matching.has(result.turn) || holdsKeyword(query, result);
  const results = await readResults(search, turnsOf(match, match.read));
  return failuresAmong(search, hasSubject(query) ? results.filter(isOnSubject2) : results);
}
async function allFailures(search, match) {
  const spoken = match.read.map((fragment) => ({ fragment, offset: fragment.text.search(SPEAKS_OF_ERROR) })).filter(({ offset }) => offset >= 0);
  return [...await failuresOnSubject(search, match), ...spoken.slice(-MOST_SPOKEN_FAILURES)];
}
async function failuresAskedFor(search, match) {
  const within = hasSubject(search.query) ? [match.passage] : match.read;
  const own = failuresAmong(search, await readResults(search, turnsOf(match, within)));
  return own.length > 0 ? own : failuresAmong(search, await resultsOnSubject(search, match));
}
async function callsAskedFor({ query, scope }, match, shapes) {
  const read2 = (within) => readCalls(scope, shapes, turnsOf(match, within));
  if (!hasSubject(query)) return mostTellingFirst(query, await read2(match.read));
  if (query.seeks === "command") return mostTellingFirst(query, await read2([match.passage])).slice(0, MOST_COMMANDS);
  const matching = matchingTurns(match);
  const calls = await read2(match.read.filter(({ turn }) => matching.has(turn)));
  const isOnSubject2 = (call) => call.turn === match.passage.turn || matching.has(call.turn) && holdsKeyword(query, call);
  return mostTellingFirst(query, calls.filter(isOnSubject2));
}
function proofOfDeed({ query, view }, { passage, read: read2 }) {
  if (!hasSubject(query) || !seeksDeed(query)) return [];
  return messagesOf(passage.turn, read2).filter((call) => ranDeed(query, view.toolShapes, call)).slice(-1);
}
async function choiceLeftUnsaid({ query, view, scope, sources }, match) {
  const { session, passage, fragments } = match;
  const tools = sources.includes("tool-result") && view.toolShapes?.forms;
  if (!tools || query.type !== "factual" && query.type !== "temporal" || query.seeks || !hasSubject(query)) return [];
  const isCurt = (replyTo(passage, fragments)?.text.length ?? 0) <= LAST_SENTENCE;
  if (passage.source !== "user" || !isCurt || !holdsAll(query, countTerms(query, foldedOf(passage)))) return [];
  const ofTurn = (await readChoices(scope, session, tools)).filter(
    ({ form, isReview }) => !isReview && form.turn === passage.turn
  );
  const choice = ofTurn.length === 1 ? ofTurn[0] : lastChoiceOn(query, ofTurn, passage);
  return choice && decides(query, choice) ? [choice.form, choice.answer] : [];
}
async function stepsOf(search, match) {
  const { query, view, sources } = search;
  if (!hasSubject(query) && query.filters.some(wantsError)) return allFailures(search, match);
  if (query.seeks === "error") return failuresAskedFor(search, match);
  const shapes = seeksCall(query) && sources.includes("tool-call") && view.toolShapes?.[query.seeks];
  if (!shapes)
    return [...proofOfDeed(search, match), ...await choiceLeftUnsaid(search, match)].map((fragment) => ({ fragment }));
  return (await callsAskedFor(search, match, shapes)).map((fragment) => ({ fragment, offset: 0 }));
}

// src/core/questions/conversations/session-reading.ts
var HEARSAY_WEIGHT = 0.3;
async function choicesOf({ query, view, scope, sources }, session, passage) {
  const mayMatter = seeksDecision(query) || !isProse(passage.source);
  const forms = view.toolShapes?.forms;
  return forms && mayMatter && sources.includes("tool-result") ? readChoices(scope, session, forms) : [];
}
async function readCandidate(search, lead, neighbours2) {
  const { query, view, scorer, sources } = search;
  const { session } = lead;
  const fragments = await fragmentsOf(search, lead);
  const searched = fragments.filter(({ source }) => sources.includes(source));
  const texts = searched.map(({ text }) => text);
  const needsFailure = query.filters.some(wantsError) && !hasIn(texts)("error");
  const asWritten = query.filters.filter(
    (filter) => (filter.operator !== "from" || !sourcesNamed(filter.value)) && !wantsError(filter)
  );
  const facets = { ...conversationFacets(session, view), from: namedIn(texts), has: hasIn(texts) };
  if (searched.length === 0 || !passes(asWritten, facets)) return void 0;
  const timeOf2 = (near) => fragments.find(({ seq, turn }) => seq === near.seq && !isRecallTurn(session, turn))?.time;
  const readable = neighbours2?.filter((near) => timeOf2(near) !== void 0) ?? [];
  const neighbour = readable.find((near) => fallsIn(query.namedPeriods, timeOf2(near) ?? NaN)) ?? readable[0];
  if (neighbours2 && !neighbour) return void 0;
  const shown = shownSession(session, view);
  const { strengths, fragments: read2, hits, ...reading } = readBest(search, shown, searched);
  const { counts } = reading;
  if (!(neighbour ? holdsPhrases(query, counts) : isMatch(query, counts))) return void 0;
  const turns = rankTurns(query, read2, hits, scorer.weights);
  const byMeaning = neighbour && searched.find(({ seq }) => seq >= neighbour.seq);
  const isFoundByWords = holdsAll(query, counts) || turns[0] && hasMostKeywords(query, turns[0].passage);
  const passage = byMeaning && !isFoundByWords ? byMeaning : startOfThread(query, view.toolShapes, { session, read: read2, turns });
  if (!passage) return void 0;
  const choices = await choicesOf(search, session, passage);
  const match = { session, fragments, read: read2, passage, turns };
  const steps = await (needsFailure ? failuresOnSubject(search, match) : stepsOf(search, match));
  if (needsFailure && steps.length === 0) return void 0;
  const { cited, ...thread } = readThread(query, scorer.weights, { ...match, choices, steps });
  const isEarlierAsking = thread.decidedAt === void 0 && wasOnlyAsked(session, passage, fragments);
  const isOwnTurn = session.id === view.asking?.sessionId && passage.turn === view.asking.turn;
  const hasCopiedTitle = search.scope.hasCopiedTitle(session);
  const isHearsay = isOwnTurn || isEarlierAsking || hasCopiedTitle && seeksDecision(query) && !turns.some((turn) => isOnSubject(query, turn));
  return {
    key: sessionKey(session.id),
    family: sessionKey(search.scope.familyOf(session)),
    evidence: { kind: "conversation", session: shown, ...cited },
    title: shown.title,
    replies: view.audience === "agent" && hasSubject(query) && !cited.isRecap ? quotedReplies(cited.quotes, fragments) : [],
    ...thread,
    ...(isOwnTurn || isEarlierAsking) && { standing: "chat", decidedAt: void 0 },
    isEarlierAsking: isEarlierAsking && hasSubject(query),
    ...reading,
    isOccasion: !isRecallTurn(session, passage.turn) && showsDeedAskedFor(query, view.toolShapes, passage.turn, read2),
    isAsking: search.scope.isAsking(session),
    hasCopiedTitle,
    strengths: isHearsay ? strengths.map((strength) => HEARSAY_WEIGHT * strength) : strengths,
    similarity: neighbour?.similarity
  };
}

// src/core/questions/conversations/forks.ts
var MOST_FORKS = 3;
var quotesOf2 = ({ evidence }) => evidence.kind === "conversation" ? evidence.quotes : [];
function forksAfter({ scope }, leads, session, seq) {
  const forksOf = (parent) => scope.childRows(parent, "fork").flatMap((row) => leads.at(row) ?? []).filter((fork) => fork.session.inheritedBefore > seq && fork.session !== session);
  const newest = (forks) => forks.toSorted((a, b) => b.session.updatedAt - a.session.updatedAt).slice(0, MOST_FORKS);
  const direct = forksOf(session);
  const all = [...direct];
  for (const fork of all) all.push(...forksOf(fork.session));
  return [...newest(direct), ...newest(all.slice(direct.length))];
}
async function readForks(search, leads, session, parent) {
  const opensAt = quotesOf2(parent)[0]?.place.seq ?? Infinity;
  const continuing = [];
  for (const lead of forksAfter(search, leads, session, opensAt)) {
    const fork = await readCandidate(search, { ...lead, withInherited: true });
    if (fork && quotesOf2(fork).some(({ place }) => place.seq >= lead.session.inheritedBefore)) continuing.push(fork);
  }
  return continuing;
}

// src/core/questions/conversations/hit-sums.ts
var WEAK_HIT = 0.3;
function hasHit(table, from, to) {
  let hits = 0;
  for (let cell = from; cell < to; cell++) hits |= table[cell] ?? 0;
  return hits !== 0;
}
var HitSums = class {
  #width;
  #said;
  #ran;
  #counts;
  #implied = /* @__PURE__ */ new Map();
  /** `said` has the hits in prose and titles, and `ran` those in tool calls and their output, if they were counted. */
  constructor(width, said, ran) {
    this.#width = width;
    this.#said = said;
    this.#ran = ran;
    this.#counts = new Float64Array(width);
  }
  /** The array is used again for the next row, since there may be thousands. */
  countsOf(row) {
    const said = this.#said;
    const ran = this.#ran;
    const counts = this.#counts;
    for (let term = 0, cell = row * this.#width; term < counts.length; term++, cell++)
      counts[term] = (said[cell] ?? 0) + (ran ? WEAK_HIT * (ran[cell] ?? 0) : 0);
    const implied = this.#implied.size > 0 ? this.#implied.get(row) : void 0;
    for (let term = 0; implied && term < counts.length; term++) counts[term] ||= WEAK_HIT * (implied[term] ?? 0);
    return counts;
  }
  /** Gives a session the terms that its folder stands for. */
  imply(row, counts) {
    this.#implied.set(row, counts);
  }
  hasHit(row) {
    const from = row * this.#width;
    const to = from + this.#width;
    return hasHit(this.#said, from, to) || this.#implied.has(row) || this.#ran !== void 0 && hasHit(this.#ran, from, to);
  }
  /** Every path in a session has the name of its folder, which is no reason to read them. */
  isOnlyInTools(row, term) {
    const cell = row * this.#width + term;
    return this.isInTools(row, term) && !this.#said[cell] && !this.#implied.get(row)?.[term];
  }
  isInTools(row, term) {
    return Boolean(this.#ran?.[row * this.#width + term]);
  }
  /** Whether some session has a term both in its prose and in its tool text. */
  isAnyInBoth() {
    return this.#ran?.some((hits, cell) => hits > 0 && this.#said[cell] !== 0) ?? false;
  }
};

// src/core/questions/conversations/sources.ts
var QUESTION_SOURCES = [...PROSE, ...TOOL_TEXT];
function sourcesOf({ filters }) {
  const named = (negated) => filters.flatMap(
    (filter) => filter.operator === "from" && filter.negated === negated && sourcesNamed(filter.value) || []
  );
  const wanted = named(false).length > 0 ? named(false) : QUESTION_SOURCES;
  return SOURCES.filter((source) => wanted.includes(source) && !named(true).includes(source));
}

// src/core/questions/conversations/leads.ts
var MOST_DOUBTFUL = 16;
async function countSaid(scope, query, sources) {
  const needles = query.terms.map((term) => term.needles);
  const said = await scope.count(needles, sources.filter(isProse));
  for (const [row, title] of coversTitles(sources) ? scope.titlesWith(tellingNeedles(query)) : []) {
    const first = row * needles.length;
    countTerms(query, title).forEach((hits, term) => said[first + term] = (said[first + term] ?? 0) + hits);
  }
  return said;
}
async function hasFullMatch(query, scope, hits, excluded) {
  const needsHit = hasSubject(query);
  const { createdAts, updatedAts } = scope.columns;
  const isOfDate = (row) => query.seeks !== "deed" && query.seeks !== "error" || query.namedPeriods.length === 0 || fallsIn(query.namedPeriods, createdAts[row] ?? 0, updatedAts[row]);
  const doubtful = [];
  for (const row of scope.rows) {
    if (needsHit && !hits.hasHit(row) || !holdsAll(query, hits.countsOf(row)) || excluded.has(row) || !isOfDate(row))
      continue;
    const session = scope.all[row];
    if (!needsHit || !session?.recallTurns) return true;
    doubtful.push(session);
  }
  for (const session of doubtful.slice(-MOST_DOUBTFUL)) {
    const work = withoutRetellings(session, await scope.fragments(session, PROSE));
    if (holdsAll(query, countTerms(query, work.map(foldedOf).join("\n")))) return true;
  }
  return false;
}
function withFolders(scope, query, hits) {
  for (const { implied, rows } of namedFolders(scope, query))
    for (const row of rows) if (isFolderCounted(query, implied, hits.countsOf(row))) hits.imply(row, implied);
  return hits;
}
function isAnsweredByCall({ seeks, namedPeriods }) {
  return seeks === "command" || seeksLastDeed({ seeks }) || seeks === "deed" && namedPeriods.length > 0;
}
function unsearchedToolText(wanted, counted, hits) {
  if (counted.length < wanted.length) return counted.length > 0 ? UNSEARCHED.toolOutput : UNSEARCHED.toolText;
  return hits.isAnyInBoth() ? UNSEARCHED.someToolText : void 0;
}
async function findLeads(scope, query, sources) {
  const excluded = await scope.excluded();
  const width = query.terms.length;
  const said = await countSaid(scope, query, sources);
  const answerable = askedWords(query).some(hasUnspacedScript) ? withoutBroaderVariants(query) : withoutVariants(query);
  const proseSuffices = sources.every((source) => QUESTION_SOURCES.includes(source)) && !isLiteral(query) && !seeksCall(query) && !query.filters.some(wantsError) && (await hasFullMatch(answerable, scope, new HitSums(width, said), excluded) || namesOnlyProject(scope, query));
  const others = sources.filter((source) => !isProse(source));
  const readsDeeds = isAnsweredByCall(query) && others.includes("tool-call") && !namesOnlyProject(scope, query);
  const toolSources = proseSuffices ? others.filter((source) => readsDeeds && source === "tool-call") : others;
  const keywords = keywordsOf(query);
  const ran = toolSources.length > 0 ? await scope.count(keywordNeedlesByTerm(query), toolSources) : void 0;
  const hits = withFolders(scope, query, new HitSums(width, said, ran));
  const unsearched = unsearchedToolText(others, toolSources, hits);
  return {
    skipped: hasSubject(query) && unsearched && !query.triedToolText ? [unsearched] : [],
    hits,
    excluded,
    at(row) {
      const session = excluded.has(row) ? void 0 : scope.all[row];
      const inTools = keywords.filter(
        (term) => session?.recallTurns ? hits.isInTools(row, term) : hits.isOnlyInTools(row, term)
      );
      const ranCounts = () => query.terms.map((_, term) => Number(hits.isInTools(row, term)));
      const mayHaveDeed = readsDeeds && hasSubject(query) && holdsAll(query, ranCounts());
      return session && { session, toolSources, inTools, mayHaveDeed, isFull: holdsAll(query, hits.countsOf(row)) };
    }
  };
}

// src/core/questions/conversations/neighbours.ts
var MOST_FOUND = 10;
var MOST_READ = 100;
var LEAST_OF_CLOSEST = 0.8;
async function readNeighbours(search, leads, neighbours2) {
  const { scope, query } = search;
  const candidates = [];
  const found = { ofNamedDays: new SlotCounter(), others: new SlotCounter() };
  let least = 0;
  let read2 = 0;
  for (const [sessionId, turns] of Map.groupBy(neighbours2, (near) => near.sessionId)) {
    const close = turns.filter(({ similarity }) => similarity >= least);
    if (close.length === 0) break;
    const session = scope.find(sessionId);
    if (!session) continue;
    const ranThen = fallsIn(query.namedPeriods, session.createdAt, session.updatedAt);
    const kind = ranThen ? "ofNamedDays" : "others";
    const lead = found[kind].taken < MOST_FOUND && leads.at(scope.all.indexOf(session));
    if (!lead) continue;
    if (read2++ === MOST_READ) {
      const cause = whyReadingStopped(MOST_READ, candidates.length, found.ofNamedDays.taken + found.others.taken);
      return { candidates, skipped: [], unread: UNSEARCHED.beyondClosest(MOST_READ, cause) };
    }
    const candidate = await readCandidate(search, lead, close);
    if (!candidate) continue;
    candidates.push(candidate, ...await readForks(search, leads, session, candidate));
    found[kind].add(candidate);
    least = Math.max(least, LEAST_OF_CLOSEST * (candidate.similarity ?? 0));
  }
  return { candidates, skipped: [] };
}

// src/core/topics/first-in-order.ts
var FIRST_BATCH = 32;
var BATCH_GROWTH = 8;
function firstInOrder(items, count, order) {
  let kept = [];
  let worst;
  for (const item of items) {
    if (worst !== void 0 && order(item, worst) >= 0) continue;
    if (kept.push(item) <= 2 * count) continue;
    kept = kept.sort(order).slice(0, count);
    worst = kept.at(-1);
  }
  return kept.sort(order).slice(0, count);
}
function* inOrder2(items, order) {
  for (let given = 0, size = FIRST_BATCH; given < items.length; given = size, size *= BATCH_GROWTH)
    yield* firstInOrder(items, size, order).slice(given);
}

// src/core/questions/further-sessions.ts
var MOST_NAMED = 30;
function spreadOverTime(sessions) {
  const inOrder3 = sessions.filter(({ session }) => session.title !== "").sort((a, b) => a.time - b.time);
  const stretches = Map.groupBy(inOrder3, (_, at) => Math.floor(at * MOST_NAMED / inOrder3.length));
  return [...stretches.values()].flatMap(
    (stretch) => firstInOrder(stretch, 1, (a, b) => b.session.proseLength - a.session.proseLength)
  );
}

// src/core/questions/conversations/of-dates.ts
function surelyHasWork({ kind, messageCount, createdAt, updatedAt, recallTurns = [] }) {
  return kind !== "subagent" && (kind !== "fork" || updatedAt > createdAt) && messageCount > 2 * recallTurns.length;
}
function timeWithin(days, { createdAt, updatedAt }) {
  return [createdAt, updatedAt].find((time) => fallsIn(days, time));
}
function lackingOfDates({ query, scope, view }, excluded, candidates) {
  const days = hasSubject(query) || query.filters.some(testsText) ? [] : askedPeriods(query);
  const read2 = new Set(candidates.map(({ family }) => family));
  const unread = [];
  let hidden = 0;
  for (const row of days.length > 0 ? scope.rows : []) {
    const session = scope.all[row];
    if (!session || !surelyHasWork(session) || scope.isAsking(session)) continue;
    const time = timeWithin(days, session);
    if (time === void 0 || read2.has(sessionKey(session.id))) continue;
    if (excluded.has(row)) hidden++;
    else unread.push({ session, time });
  }
  const some = spreadOverTime(unread).map(({ session, time }) => ({ session: shownSession(session, view), time }));
  return {
    skipped: hidden > 0 ? [UNSEARCHED.excludedOfDates(hidden)] : [],
    unreadOfDates: { count: unread.length, some }
  };
}

// src/core/questions/conversations/shortlist.ts
var MOST_FOLDERS = 1e3;
var RUNS_WITH_PARENT = 2;
function bestFirst(rows, scores, updatedAts) {
  return inOrder2(
    rows,
    (a, b) => (scores[b] ?? 0) - (scores[a] ?? 0) || (updatedAts[b] ?? 0) - (updatedAts[a] ?? 0) || a - b
  );
}
function relevancesOf({ query, scope, scorer, meanLength }, { hits }, matches) {
  const { proseLengths } = scope.columns;
  const relevances = new Float64Array(scope.all.length);
  const strengths = query.terms.map(() => 0);
  for (const row of matches) {
    const counts = hits.countsOf(row);
    const relativeLength = (proseLengths[row] ?? 0) / meanLength;
    for (let term = 0; term < counts.length; term++)
      strengths[term] = saturation(query, counts[term] ?? 0, relativeLength);
    relevances[row] = scorer.relevance(strengths);
  }
  return relevances;
}
function withTime({ query, scope }, { hits }, matches, relevances) {
  const { createdAts, updatedAts } = scope.columns;
  const favoursNew = mayBeSuperseded(query);
  const newest = matches.reduce((latest, row) => Math.max(latest, updatedAts[row] ?? 0), 0);
  const timely = new Float64Array(relevances.length);
  for (const row of matches) {
    const updatedAt = updatedAts[row] ?? 0;
    const recency = favoursNew ? 1 + freshness(newest - updatedAt) : 1;
    timely[row] = (relevances[row] ?? 0) * recency * dateBoost(query, hits.countsOf(row), createdAts[row] ?? 0, updatedAt);
  }
  return timely;
}
function fromEnd({ query, scope, workspace = "" }, { hits }, rows) {
  const { createdAts, updatedAts } = scope.columns;
  const tiers = new Float64Array(scope.all.length);
  const isOwn = createMemo(MOST_FOLDERS);
  for (const row of rows) {
    const cwd = scope.all[row]?.cwd ?? "";
    const isOfDate = fallsIn(query.namedPeriods, createdAts[row] ?? 0, updatedAts[row]);
    const isNear = !hasSubject(query) && isOwn(cwd, () => mayBeOneProject(cwd, workspace));
    tiers[row] = 4 * Number(isOfDate) + 2 * Number(holdsAll(query, hits.countsOf(row))) + Number(isNear);
  }
  const isOfStart = query.end === "first" || query.occasion === "earliest";
  return bestFirst(rows, tiers, isOfStart ? createdAts.map((time) => -time) : updatedAts);
}
function goesByTime({ query, scope }) {
  return listsByTime(query) || seeksLastDeed(query) || seeksEndOfTalk(query) || namesOnlyProject(scope, query);
}
function byRelevance(relevances) {
  return (a, b) => (relevances[b] ?? 0) - (relevances[a] ?? 0);
}
function runsOf2({ query, scope }, { hits }, row, relevances) {
  const parent = scope.all[row];
  const runs = parent && hasSubject(query) ? scope.childRows(parent, "subagent") : [];
  if (runs.length === 0) return [];
  const held = keywordsOf(query).filter((term) => hits.countsOf(row)[term]);
  const onSubject = runs.filter((run) => relevances[run] && held.every((term) => hits.countsOf(run)[term]));
  return firstInOrder(onSubject, RUNS_WITH_PARENT, byRelevance(relevances));
}
function* inReadingOrder(search, leads, { matches, fullRows }, quota) {
  const { query, scope } = search;
  const { updatedAts } = scope.columns;
  const relevances = relevancesOf(search, leads, matches);
  const rows = matches.filter((row) => relevances[row]);
  const heedsTime = mayBeSuperseded(query) || query.namedPeriods.length > 0;
  const timely = goesByTime(search) ? fromEnd(search, leads, rows) : heedsTime && bestFirst(rows, withTime(search, leads, matches, relevances), updatedAts);
  const byWords = listsByTime(query) && timely || bestFirst(rows, relevances, updatedAts);
  const byTime = timely || byWords;
  const given = /* @__PURE__ */ new Set();
  function* withRuns(row) {
    const lead = given.has(row) ? void 0 : leads.at(row);
    if (!lead) return;
    given.add(row);
    yield lead;
    for (const run of runsOf2(search, leads, row, relevances)) yield* withRuns(run);
  }
  const asking = query.isOfThisSession ? scope.askingRow() : -1;
  if (relevances[asking]) yield* withRuns(asking);
  for (let turn = 1; !quota.isMet; turn++) {
    const row = (turn % 3 === 0 ? byWords : byTime).next().value;
    if (row === void 0) return;
    yield* withRuns(row);
  }
  const unread = quota.hasEnoughFull ? [] : fullRows.filter((row) => !given.has(row));
  for (const row of bestFirst(unread, relevances, updatedAts)) {
    if (quota.hasEnoughFull) break;
    yield* withRuns(row);
  }
  const withIntent = fullRows.filter((row) => holdsSubjectAndIntent(query, leads.hits.countsOf(row)));
  for (const row of firstInOrder(withIntent, READ_FOR_INTENT, byRelevance(relevances))) yield* withRuns(row);
}

// src/core/questions/conversations/successors.ts
var MOST_FOLLOWED = 2;
var MOST_READ2 = 8;
var MOST_STEPS = 3;
async function newsIn({ query, scope }, session, names, since) {
  const isNews = ({ time, turn, source }) => time > since && !isRecallTurn(session, turn) && (session.kind !== "subagent" || source !== "user");
  const naming = (await scope.fragments(session, PROSE, wholeWords(names))).filter(isNews);
  if (!lastReplacement(query, names, naming)) {
    const back = naming.findLast((message) => goesBackTo(names, message));
    if (back) return { time: back.time };
    if (!naming.some((message) => orderIn(query, names, message))) return void 0;
  }
  const messages = await scope.fragments(session, PROSE);
  const replacement = lastReplacement(query, names, messages.filter(isNews));
  return replacement && { time: replacement.fragment.time, succession: { ...replacement, session, messages } };
}
async function nextSuccession(search, { excluded }, { session: earlier, names, time }) {
  const { scope } = search;
  const hits = await scope.count([wholeWords(names)], PROSE);
  const later = scope.rows.filter((row) => hits[row] !== 0 && !excluded.has(row)).flatMap((row) => scope.all[row] ?? []).filter(({ id, cwd, updatedAt }) => updatedAt > time && id !== earlier.id && mayBeOneProject(cwd, earlier.cwd));
  let latest = { time };
  for (const session of firstInOrder(later, MOST_READ2, (a, b) => b.updatedAt - a.updatedAt)) {
    if (session.updatedAt <= latest.time) break;
    const news = await newsIn(search, session, names, time);
    if (news && news.time > latest.time) latest = news;
  }
  return latest.succession;
}
function candidateOf({ query, view, scope, scorer }, succession) {
  const { session, messages, fragment, offset, replaced } = succession;
  const shown = shownSession(session, view);
  const none = query.terms.map(() => 0);
  return {
    key: sessionKey(session.id),
    family: sessionKey(scope.familyOf(session)),
    evidence: {
      kind: "conversation",
      session: shown,
      quotes: quotesOf(query, scorer.weights, session.id, messages, exchangeAt(succession, messages)),
      otherPassages: [],
      laterTurns: (messages.at(-1)?.turn ?? 0) - fragment.turn
    },
    title: shown.title,
    time: fragment.time,
    standing: "conclusion",
    counts: none,
    together: countTerms(query, fold(sentenceAt(fragment.text, offset ?? 0))),
    strengths: none,
    settled: 1,
    replaces: replaced
  };
}
async function successorOf(search, leads, decision) {
  const { evidence, chosen = [], time = Infinity, decidedAt = time } = decision;
  if (evidence.kind !== "conversation") return void 0;
  let state = { session: evidence.session, names: chosen, time: decidedAt };
  let last;
  for (let step = 0; step < MOST_STEPS; step++) {
    const found = await nextSuccession(search, leads, state);
    if (!found) break;
    last = found;
    state = { session: found.session, names: [found.next], time: found.fragment.time };
  }
  return last && candidateOf(search, last);
}
function isFollowed(query, { chosen = [], counts }) {
  const isFiltered = query.filters.some(testsText);
  return seeksDecision(query) && hasSubject(query) && !isFiltered && chosen.length > 0 && holdsAll(query, counts);
}
async function withSuccessors(search, leads, candidates) {
  const { query, scorer } = search;
  const isDecided = ({ decidedAt }) => Number(decidedAt !== void 0);
  const followed = candidates.filter((candidate) => isFollowed(query, candidate)).sort((a, b) => isDecided(b) - isDecided(a) || scorer.relevance(b.strengths) - scorer.relevance(a.strengths)).slice(0, MOST_FOLLOWED);
  const all = [];
  for (const one of candidates)
    all.push(followed.includes(one) ? { ...one, successor: await successorOf(search, leads, one) } : one);
  return all;
}

// src/core/questions/conversations/survey.ts
function survey(query, { rows, columns }, { hits, excluded }) {
  const { families, proseLengths } = columns;
  const { statistics, add } = createCensus(query, rows.length);
  const needsHit = hasSubject(query);
  const matches = [];
  const fullRows = [];
  let excludedMatches = 0;
  let length = 0;
  for (const row of rows) {
    length += proseLengths[row] ?? 0;
    if (needsHit && !hits.hasHit(row)) continue;
    const counts = hits.countsOf(row);
    add(counts);
    if (excluded.has(row) && holdsAll(query, counts)) excludedMatches++;
    if (!isMatch(query, counts) || excluded.has(row)) continue;
    matches.push(row);
    if (holdsAll(query, counts)) fullRows.push(row);
  }
  const fullMatches = new Set(fullRows.map((row) => families[row])).size;
  return { statistics, matches, fullRows, fullMatches, excludedMatches, meanLength: length / rows.length || 1 };
}

// src/core/questions/conversations/conversations.ts
var MOST_READ3 = 400;
var MOST_RUNS_PER_PARENT = 3;
var MOST_SPARE = 32;
function onlySpansDates({ namedPeriods }, { createdAt, updatedAt }, { time = NaN }) {
  return fallsIn(namedPeriods, createdAt, updatedAt) && distance(namedPeriods, time) > 0;
}
function unreadRuns(query, candidates, families) {
  const days = askedPeriods(query);
  const isTold = (family) => foldsRuns(query) && candidates.some(({ key, time = NaN }) => key === family && (days.length === 0 || fallsIn(days, time)));
  if (families.size === 0 || !hasSubject(query) && [...families].every(isTold)) return [];
  return [UNSEARCHED.furtherRuns(MOST_RUNS_PER_PARENT, hasSubject(query))];
}
async function readLeads(search, leads, matching, limit) {
  const byKey = /* @__PURE__ */ new Map();
  const runs = [];
  const withMoreRuns = /* @__PURE__ */ new Set();
  const quota = new Quota(search.query, limit);
  let read2 = 0;
  let spare = hasSubject(search.query) ? MOST_SPARE : Infinity;
  for (const lead of inReadingOrder(search, leads, matching, quota)) {
    const parent = lead.session.kind === "subagent" ? search.scope.familyOf(lead.session) : void 0;
    const { isFull } = lead;
    if (runs.filter((run) => run.parent === parent && (run.isFull || !isFull)).length >= MOST_RUNS_PER_PARENT) {
      if (isFull && parent !== void 0) withMoreRuns.add(sessionKey(parent));
      continue;
    }
    if (read2++ === MOST_READ3) {
      const cause = whyReadingStopped(MOST_READ3, byKey.size, quota.taken);
      return {
        candidates: [...byKey.values()],
        skipped: leads.skipped,
        unread: UNSEARCHED.beyondBest(MOST_READ3, "sessions", cause)
      };
    }
    const candidate = await readCandidate(search, lead);
    if (!candidate) continue;
    if (!byKey.has(candidate.key)) byKey.set(candidate.key, candidate);
    for (const fork of await readForks(search, leads, lead.session, candidate)) {
      byKey.delete(fork.key);
      byKey.set(fork.key, fork);
    }
    if (parent !== void 0) runs.push({ parent, isFull });
    const isNoAnswer = candidate.isEarlierAsking || onlySpansDates(search.query, lead.session, candidate);
    if (!isNoAnswer || spare-- <= 0) quota.add(candidate);
  }
  const candidates = [...byKey.values()];
  return { candidates, skipped: [...unreadRuns(search.query, candidates, withMoreRuns), ...leads.skipped] };
}
async function searchConversations(corpus, request) {
  const { query, view, limit, workspace, neighbours: neighbours2 } = await withPlacesOf(corpus, request);
  const scope = await SessionScope.open(corpus, query, view);
  const sources = sourcesOf(query);
  const leads = await findLeads(scope, query, sources);
  const { statistics, fullMatches, excludedMatches, meanLength, ...matching } = survey(query, scope, leads);
  const search = { query, view, scope, sources, scorer: createScorer(query, statistics), meanLength, workspace };
  const { candidates, skipped, unread } = neighbours2 ? await readNeighbours(search, leads, neighbours2) : await readLeads(search, leads, matching, limit);
  const ofDates = neighbours2 ? void 0 : lackingOfDates(search, leads.excluded, candidates);
  return {
    ...statistics,
    candidates: await withSuccessors(search, leads, candidates),
    skipped: [...excludedNote(excludedMatches, query), ...ofDates?.skipped ?? [], ...skipped],
    unread,
    unreadOfDates: ofDates?.unreadOfDates,
    fullMatches
  };
}

// src/core/questions/follow-ups/traces.ts
var MOST_WORDS3 = 16;
var CHARACTERS_READ = 600;
var RAREST = 2;
function termsIn(text, asked) {
  const words = readWords(text.slice(0, CHARACTERS_READ)).filter((word) => isKeyword(word) && word.text.length > 1 && canName(word.text)).filter((word) => !asked.some(({ needles }) => holdsAny(word.text, needles))).sort((a, b) => Number(b.kind === "name") - Number(a.kind === "name")).map((word) => word.text);
  return [...Map.groupBy(words, rootOf).values()].slice(0, MOST_WORDS3).map(([word = ""]) => ({
    text: word,
    needles: needlesFor(word),
    spellings: [word],
    standsAlone: true,
    neighbours: NO_NEIGHBOURS
  }));
}
function holdingIn(rows, families, hits, width) {
  const holding = new Array(width).fill(0);
  for (const row of rows) {
    const sender = families[row] ?? row;
    for (let term = 0; term < width; term++)
      if (hits[row * width + term] && (sender === row || !hits[sender * width + term]))
        holding[term] = (holding[term] ?? 0) + 1;
  }
  return holding;
}
function weightOf2(holding, searched) {
  return Math.min(1, rarity(holding, searched) / rarity(RAREST, searched)) ** 2;
}
async function tracesOf(scope, query, { text, counts }, project) {
  const keywords = keywordsOf(query);
  const asked = keywords.flatMap((term) => query.terms[term] ?? []);
  const terms = [...asked, ...termsIn(text, asked)];
  const width = terms.length;
  const hits = await scope.count(
    terms.map(({ needles }) => needles),
    PROSE
  );
  const { families } = scope.columns;
  const holding = holdingIn(project, families, hits, width);
  const inAll = project.length === scope.rows.length ? holding : holdingIn(scope.rows, families, hits, width);
  const shares = terms.map((_, at) => at < keywords.length && !counts[keywords[at] ?? 0] ? 0 : 1);
  const wording = { keywords: [...terms.keys()].filter((term) => shares[term]), phrases: [], intents: [], shares };
  const countsOf = (row) => hits.subarray(row * width, (row + 1) * width);
  return {
    query: { ...query, terms, wordings: [wording], projects: [] },
    weights: holding.map(
      (count, term) => Math.min(shares[term] ?? 0, weightOf2(count, project.length), weightOf2(inAll[term] ?? 0, scope.rows.length))
    ),
    holding,
    countsOf,
    askedCountsOf: (row) => query.terms.map((_, term) => countsOf(row)[keywords.indexOf(term)] ?? 0)
  };
}
function amongTurns(traces, byTurn, turns) {
  const turnsWith = (term) => byTurn.filter((terms) => terms.has(term)).length;
  return {
    ...traces,
    weights: traces.weights.map((weight, term) => Math.min(weight, weightOf2(turnsWith(term), turns)))
  };
}
function weigh({ weights }, counts) {
  let total = 0;
  for (let term = 0; term < weights.length; term++) if (counts[term]) total += weights[term] ?? 0;
  return total;
}

// src/core/questions/follow-ups/reading.ts
var ENOUGH = 1.4;
var WORTH_NAMING = 0.15;
var TOGETHER = { ...SENTENCE3, reach: PASSAGE.reach };
function fromPassageOn(evidence) {
  const start = evidence.quotes[0]?.place.seq ?? 0;
  const otherPassages = evidence.otherPassages.filter(({ place }) => place.seq > start);
  return { ...evidence, interim: void 0, otherPassages };
}
function sharedIn({ query, weights }, text) {
  const hits = plainHits(query, { text }).filter(({ term }) => weights[term]);
  const near = bestStretch(hits, weights, TOGETHER);
  near.sort((a, b) => (weights[b.term] ?? 0) - (weights[a.term] ?? 0));
  const apart = near.filter((hit, at) => !near.slice(0, at).some((rarer) => intersect(rarer, hit)));
  return [...new Set(apart.map(({ term }) => term))];
}
async function readFollowUp(search, traces, row, readsTurn) {
  const session = search.scope.all[row];
  const lead = session && { session, inTools: [], toolSources: [], mayHaveDeed: false, isFull: false, readsTurn };
  const read2 = lead && await readCandidate(search, lead);
  if (read2?.evidence.kind !== "conversation" || read2.isEarlierAsking) return void 0;
  const { key, family, title, time, standing, settled } = read2;
  const evidence = fromPassageOn(read2.evidence);
  const { quotes, otherPassages, nextTurns = [] } = evidence;
  const texts = [...quotes, ...otherPassages, ...nextTurns].sort(inTalkOrder).map(plainText);
  const shared = sharedIn(traces, [readsTurn ? "" : title, ...texts].join("\n"));
  const weight = weigh(
    traces,
    traces.weights.map((_, term) => Number(shared.includes(term)))
  );
  if (weight < ENOUGH) return void 0;
  const counts = traces.askedCountsOf(row);
  const none = counts.map(() => 0);
  const telling = shared.filter((term, at) => at < 2 || (traces.weights[term] ?? 0) >= WORTH_NAMING);
  const words = telling.map((term) => traces.query.terms[term]?.text ?? "");
  return {
    followUp: { key, family, title, time, standing, settled, evidence, counts, together: none, strengths: none, words },
    weight
  };
}

// src/core/questions/follow-ups/own-session.ts
var LEAST_WEIGHT = 0.05;
var TURNS_AFTER = 4;
async function termsByTurn({ scope }, { query, weights }, session) {
  const rare = query.terms.flatMap(({ needles }, term) => (weights[term] ?? 0) >= LEAST_WEIGHT ? needles : []);
  const messages = await scope.fragments(session, PROSE, rare);
  const byTurn = /* @__PURE__ */ new Map();
  placesInEach(query, messages).forEach((places, at) => {
    const turn = messages[at]?.turn ?? 0;
    const held = weights.flatMap((weight, term) => weight >= LEAST_WEIGHT && places[term] ? term : []);
    if (held.length > 0) byTurn.set(turn, /* @__PURE__ */ new Set([...byTurn.get(turn) ?? [], ...held]));
  });
  return byTurn;
}
async function inOwnSession(search, traces, { sessionId = "", turns }) {
  const session = search.scope.find(sessionId);
  if (!session || !turns) return [];
  const byTurn = await termsByTurn(search, traces, session);
  const inSession = amongTurns(traces, [...byTurn.values()], turns.last);
  const named = new Set(turns.named);
  const isNew = (turn) => turn > turns.after && !named.has(turn);
  const countsFrom = (turn) => traces.weights.map((_, term) => Number([turn, turn + 1].some((one) => isNew(one) && byTurn.get(one)?.has(term))));
  const starts = [...byTurn.keys()].filter((turn) => isNew(turn) && weigh(inSession, countsFrom(turn)) >= ENOUGH);
  const near = new Set(starts.flatMap((turn) => Array.from({ length: 1 + TURNS_AFTER }, (_, step) => turn + step)));
  const readsTurn = (turn) => near.has(turn) && isNew(turn);
  const read2 = near.size > 0 && await readFollowUp(search, inSession, search.scope.all.indexOf(session), readsTurn);
  return read2 ? [read2] : [];
}

// src/core/questions/follow-ups/follow-ups.ts
var MOST_READ4 = 3;
var MOST_FOUND2 = 2;
async function rowsAfter(scope, rows, time) {
  if (time === void 0) return [];
  const excluded = await scope.excluded();
  return rows.filter((row) => (scope.columns.updatedAts[row] ?? 0) > time && !excluded.has(row));
}
function likeliest({ query, scope, meanLength }, traces, rows) {
  const scored = rows.map((row) => {
    const length = (scope.columns.proseLengths[row] ?? 0) / meanLength;
    const counts = traces.countsOf(row);
    const score = sum(traces.weights.map((weight, term) => weight * saturation(query, counts[term] ?? 0, length)));
    return { row, score, mayRetell: Number(scope.all[row]?.recallTurns !== void 0) };
  });
  return firstInOrder(scored, MOST_READ4, (a, b) => a.mayRetell - b.mayRetell || b.score - a.score).map(({ row }) => row);
}
async function inOtherSessions(search, traces, { query, earlier }, rows) {
  const { scope } = search;
  const own = scope.find(earlier.sessionId ?? "");
  const ownFamily = own && scope.familyOf(own);
  const isOther = (row) => {
    const session = scope.all[row];
    return session !== void 0 && scope.familyOf(session) !== ownFamily;
  };
  const sharing = rows.filter(
    (row) => weigh(traces, traces.countsOf(row)) >= ENOUGH && !holdsAll(query, traces.askedCountsOf(row)) && isOther(row)
  );
  const found = [];
  for (const row of likeliest(search, traces, sharing)) {
    const read2 = await readFollowUp(search, traces, row);
    if (read2 && (read2.followUp.time ?? 0) > (earlier.time ?? Infinity)) found.push(read2);
  }
  return found.sort((a, b) => b.weight - a.weight).slice(0, MOST_FOUND2);
}
async function searchFollowUps(corpus, asked) {
  const request = await withPlacesOf(corpus, asked);
  const { query, view, earlier } = request;
  const scope = await SessionScope.open(corpus, query, view);
  const { proseLengths } = scope.columns;
  const project = scope.rowsIn((folder) => mayBeOneProject(folder, earlier.folder));
  const later = await rowsAfter(scope, project, earlier.time);
  if (later.length === 0 && !earlier.turns) return [];
  const traces = await tracesOf(scope, query, earlier, project);
  const search = {
    query: traces.query,
    view,
    scope,
    sources: PROSE,
    scorer: createScorer(traces.query, { searched: project.length, holding: traces.holding, repeats: [] }),
    meanLength: project.reduce((total, row) => total + (proseLengths[row] ?? 0), 0) / project.length,
    workspace: earlier.folder
  };
  const found = [
    ...await inOwnSession(search, traces, earlier),
    ...await inOtherSessions(search, traces, request, later)
  ];
  return found.map(({ followUp }) => followUp);
}

// src/core/questions/items.ts
var MOST_READ5 = 200;
async function readDistinct(matches, quota, wantedAnyway, read2) {
  const found = [];
  const candidates = [];
  const copies = /* @__PURE__ */ new Map();
  for (const match of matches) {
    if (quota.isMet && (quota.hasEnoughFull || !match.isFull) && !wantedAnyway.includes(match)) continue;
    const [, ...body] = match.item.parts;
    const text = body.map((part) => part.text).join("\n");
    const earlier = copies.get(text) ?? 0;
    if (earlier >= quota.wanted) continue;
    copies.set(text, earlier + 1);
    const candidate = await read2(match);
    found.push(match.item);
    candidates.push(candidate);
    quota.add(candidate);
  }
  return { found, candidates };
}
function itemsInScope(query, all) {
  const span = searchedSpan(query);
  const isInPeriod = ({ time, decidedAt = time, createdAt = time }) => [time, decidedAt, createdAt].some((one) => one === void 0 || isWithin(one, span));
  return all.filter((item) => isInPeriod(item) && (query.filters.length === 0 || passes(query.filters, item.facets)));
}
async function countItems(query, items, { isExcludedAnyway, pause }) {
  const counted = [];
  for (const item of items) {
    if (pause) await pause();
    const folded = item.parts.map(foldedOf).join(" ");
    const counts = countsWithFolder(query, projectCounts(query, item.folder ?? ""), countTerms(query, folded));
    const isExcluded2 = holdsAny(folded, query.without) || isExcludedAnyway?.(item) === true;
    counted.push({ item, counts, length: folded.length, isExcluded: isExcluded2, isFull: holdsAll(query, counts) });
  }
  const meanLength = sum(counted.map(({ length }) => length)) / items.length || 1;
  return counted.map(({ length, ...rest }) => ({ ...rest, relativeLength: length / meanLength }));
}
function shortlistOf(query, scorer, matches) {
  const scored = matches.map((match) => {
    const { item, counts, relativeLength } = match;
    const relevance = scorer.relevance(counts.map((count) => saturation(query, count, relativeLength)));
    return { match, score: relevance * (item.priority ?? 1) * dateBoost(query, counts, timeAskedAbout(query, item)) };
  });
  const best = (some, most) => firstInOrder(some, most, (a, b) => b.score - a.score || breakTie(a.match.item, b.match.item)).map(
    ({ match }) => match
  );
  const full = scored.filter(({ match }) => match.isFull);
  const intended = full.filter(({ match }) => holdsSubjectAndIntent(query, match.counts));
  const withIntent = best(intended, READ_FOR_INTENT);
  return { shortlist: /* @__PURE__ */ new Set([...best(scored, MOST_READ5), ...best(full, MOST_READ5), ...withIntent]), withIntent };
}
function candidateOf2(query, { weights }, { item, relativeLength }) {
  const { key, family, time, mayBeOlder, decidedAt, createdAt, author, standing, settled, givenOrder, parts } = item;
  const own = { key, family, time, mayBeOlder, decidedAt, createdAt, author, standing, settled, givenOrder };
  const hits = findHits(query, parts);
  const reading = withFolder(query, item.folder ?? "", readHits(query, hits, weights, relativeLength));
  const focus = focusOf(hits, weights) ?? Math.min(1, parts.length - 1);
  const quote = item.quote?.(weights, query);
  const { snippet } = quote ?? excerpt(query, parts[focus] ?? { text: "" }, weights);
  return { ...own, ...reading, ...item.cite(snippet, quote?.line) };
}
async function findAmong(query, searched, search) {
  const counted = await countItems(query, searched, search);
  const { statistics, add } = createCensus(query, searched.length);
  for (const { counts } of counted) add(counts);
  const scorer = createScorer(query, statistics);
  const matches = counted.filter(
    ({ item, counts, isExcluded: isExcluded2 }) => !isExcluded2 && (item.needsNoKeyword || isMatch(query, counts))
  );
  const { shortlist, withIntent } = shortlistOf(query, scorer, matches);
  const quota = new Quota(query, search.limit);
  const { found, candidates } = await readDistinct(shortlist, quota, withIntent, async (match) => {
    await search.pause?.();
    return candidateOf2(query, scorer, match);
  });
  const fullMatches = matches.filter(({ isFull }) => isFull).length;
  const reachedCap = !quota.isMet && matches.length > MOST_READ5 || !quota.hasEnoughFull && fullMatches > MOST_READ5;
  const unread = reachedCap ? UNSEARCHED.beyondBest(MOST_READ5, "matches", "alike") : void 0;
  const skipped = excludedNote(counted.filter(({ isFull, isExcluded: isExcluded2 }) => isExcluded2 && isFull).length, query);
  return { findings: { ...statistics, candidates, fullMatches, skipped, unread }, searched, found };
}
function findItems(query, all, search) {
  return findAmong(query, itemsInScope(query, all), search);
}

// src/core/questions/task-states.ts
var STATE_NAMES = {
  pending: ["pending", "open", "todo"],
  "in-progress": ["in-progress", "open", "active"],
  completed: ["completed", "done", "closed"],
  dropped: ["dropped", "closed"]
};
var ALL_NAMES = new Set(Object.values(STATE_NAMES).flat());
function keepsOpenTasks(filter) {
  const isOpenState = [...STATE_NAMES.pending, ...STATE_NAMES["in-progress"]].includes(fold(filter.value));
  return namesState(filter) && isOpenState !== filter.negated;
}
function namesState({ operator, value }) {
  return operator === "is" && ALL_NAMES.has(fold(value));
}

// src/core/questions/tasks/routine.ts
var ROUTINE_WORDS = new RegExp(
  [
    String.raw`\b(?:add|write|run|re-?run|update|fix|check|verify|validate|review|commit|push|open|create|clean ?up|read|explore|summari[sz]e|final|existing|new|failing|all|any|the|an?|and|for|to|it)\b`,
    String.raw`\b(?:unit|integration|e2e|tests?|testing|suite|docs|documentation|readme|changelog|lint(?:er|ing)?|type ?check|types|build|ci|errors|changes|code(?:base)?|implementation|results?|pr|pull request|pass(?:es)?)\b`,
    String.raw`\b(?:deploy|implement|staging|prod(?:uction)?|api|endpoints?|ui|frontend|backend)\b`,
    "部署到?|实现|(?:测试|生产)环境|接口|页面|[前后]端",
    "编写|补充|添加|运行|执行|更新|修复|检查|验证|审查|提交|推送|清理|阅读|总结|所有|相关|现有|[写补跑并和的]",
    "单元|集成|单测|测试|用例|文档|类型|构建|错误|改动|更改|代码|功能|结果|通过"
  ].join("|"),
  "g"
);
var LONGEST = 60;
var COMMON_WORDS = new RegExp(
  [
    String.raw`\b(?:set ?up|install|configure|define|design|handle|refactor|optimi[sz]e|wire up|style|polish|improve|basic|proper|missing|new)\b`,
    String.raw`\b(?:errors? handling|edge cases|logging|validation|input|database|db|migrations?|schema|models?|types|routes?|services?|components?|styl(?:es|ing)|css|config(?:uration)?|dependencies|loading states?|comments|translations|metrics|performance|structure|project)\b`,
    "创建|新建|定义|设计|安装|配置|重构|优化|完善|增加|[加做]",
    "(?:错误|异常)处理|边界情况|日志|[参入]?数?校验|数据库|数据表|表结构|迁移|脚本|模型|路由|服务|组件|样式|依赖|注释|国际化|性能|联调"
  ].join("|"),
  "g"
);
function isRoutine(folded) {
  return folded.length <= LONGEST && !/[\p{L}\p{N}]/u.test(folded.replace(ROUTINE_WORDS, ""));
}
function isCommonStep(folded) {
  return folded.length <= LONGEST && isRoutine(folded.replace(COMMON_WORDS, " "));
}

// src/core/questions/tasks/task-mentions.ts
var MOST_OTHERS = 2;
var ACTION2 = /^(?:move|port|migrate|request|ship|申请|接入|迁移|上线|开发)$/;
var GAP = { inClause: 50, beside: 5 };
var CALLING_OFF = wholeWords([
  ...["abandon", "drop", "dropping", "give up on", "giving up on", "not doing", "scrap", "shelve"],
  ...["不搞了", "不做了", "不要了", "放弃", "搁置", "砍掉", "算了"]
]);
var DENIAL = /(?:n't|not|never) $|(?:别|不要|不能|没有?)$/;
var DENIAL_LENGTH = 8;
var SHAPE = { before: 80, length: 240 };
function wordsOfName(text) {
  const [name = ""] = text.trim().split("\n", 1);
  const words = isCommonStep(fold(name)) ? [] : [...new Set(keywordsIn(name))].filter((word) => !isCommonStep(word));
  const thing = words.find((word) => !ACTION2.test(word));
  if (thing === void 0) return void 0;
  const others = words.slice(0, words.indexOf(thing) + 1 + MOST_OTHERS).filter((word) => word !== thing);
  return { thing: needlesFor(thing), others: others.flatMap(needlesFor) };
}
function soughtOf(candidates) {
  const titles = createMemo(candidates.length);
  return candidates.flatMap((candidate) => {
    const { evidence } = candidate;
    if (evidence.kind !== "task") return [];
    const { session, task } = evidence;
    const own = wordsOfName(task.text);
    const work = titles(session.title, () => wordsOfName(session.title)?.thing ?? []);
    return [
      ...own ? [{ ...own, callsOff: false }] : [],
      ...work.length > 0 ? [{ thing: work, others: CALLING_OFF, callsOff: true }] : []
    ].map((words) => ({ candidate, session, task, ...words }));
  });
}
function marksIn2(message, { thing, others, callsOff }) {
  if (callsOff && message.source !== "user") return void 0;
  const folded = withPlainApostrophes(foldedOf(message));
  const placesOf2 = (needles) => findNeedles(folded, needles).map((hit) => wholeWord(folded, hit));
  const isDenied = ({ start }) => DENIAL.test(folded.slice(Math.max(0, start - DENIAL_LENGTH), start));
  const gap = callsOff ? GAP.beside : GAP.inClause;
  const things = placesOf2(thing);
  const beside = things.length > 0 ? placesOf2(others).filter((other) => !callsOff || !isDenied(other)) : [];
  for (const place of things.reverse()) {
    while ((beside.at(-1)?.start ?? 0) > place.end + gap) beside.pop();
    const other = beside.slice(-1).filter(({ end }) => end >= place.start - gap);
    if (other.length > 0 || others.length === 0) return unfoldIn(message, mergeRanges([place, ...other]));
  }
  return void 0;
}
function isSaidSince({ session: own, task }, session, { turn, time }) {
  return (session.id === own.id ? turn > task.turn : time > task.time) && !isRecallTurn(session, turn);
}
function lastMention(sought, session, messages) {
  for (const message of messages.toReversed()) {
    const marks = isSaidSince(sought, session, message) ? marksIn2(message, sought) : void 0;
    if (marks) return { message, marks };
  }
  return void 0;
}
function quoteMention(sessionId, mention, messages) {
  const { turn, seq, source, time } = mention.message;
  const { marks } = mention;
  const message = messages.find((one) => isSameFragment(one, mention.message)) ?? mention.message;
  const { start, end } = marks[0] ?? { start: 0, end: 0 };
  const isDoubtful = mayHoldSecret(message, messages) || hasOddWordNear(message, start);
  const snippet = makeSnippet(
    withListEnds(message),
    start,
    marks,
    isDoubtful ? { before: 0, length: end - start } : SHAPE
  );
  const reply = source === "user" ? replyTo(message, messages) : void 0;
  return [
    { place: { sessionId, turn, seq, source, start }, time, snippet },
    ...reply && !mayHoldSecret(reply, messages) && !hasOddWordNear(reply, 0) ? [outlineQuote(sessionId, reply)] : []
  ];
}

// src/core/questions/tasks/later-talk.ts
var MOST_READ6 = 3;
var COST_OF_RETELLING = 0.1;
function holdsForTalk(filter) {
  return filter.operator === "in" || filter.operator === "is" && filter.negated && !namesState(filter);
}
async function rowsWithWords(scope, all) {
  const wordsOf = ({ thing, others }) => others.length > 0 ? [thing, others] : [thing];
  const groups = [...new Set(all.flatMap(wordsOf))];
  const [hits, excluded] = [await scope.count(groups, PROSE), await scope.excluded()];
  const { byFolder: byFolder2, updatedAts } = scope.columns;
  const newestFirst = new Map(
    Array.from(new Set(all.map(({ session }) => session.cwd)), (folder) => [
      folder,
      byFolder2.get(folder)?.toSorted((a, b) => (updatedAts[b] ?? 0) - (updatedAts[a] ?? 0) || a - b)
    ])
  );
  function* rowsOf(sought) {
    const columns = wordsOf(sought).map((word) => groups.indexOf(word));
    for (const row of newestFirst.get(sought.session.cwd) ?? []) {
      if ((updatedAts[row] ?? 0) <= sought.task.time) return;
      if (columns.every((column) => hits[row * groups.length + column]) && !excluded.has(row)) yield row;
    }
  }
  return new Map(all.map((sought) => [sought, rowsOf(sought)]));
}
async function lastTalkOf(scope, view, sought, rows) {
  let last;
  let read2 = 0;
  for (const row of rows) {
    const session2 = scope.all[row];
    if (!session2 || session2.kind === "subagent") continue;
    const saidAt = last?.mention.message.time ?? -Infinity;
    if (read2 >= MOST_READ6 || session2.updatedAt <= saidAt) break;
    const mention2 = lastMention(sought, session2, await scope.fragments(session2, PROSE, sought.thing));
    if (mention2 && mention2.message.time > saidAt) last = { session: session2, mention: mention2 };
    read2 += session2.recallTurns ? COST_OF_RETELLING : 1;
  }
  if (!last) return void 0;
  const { session, mention } = last;
  const messages = await scope.fragments(session, PROSE);
  return { session: shownSession(session, view), quotes: quoteMention(session.id, mention, messages) };
}
async function withLaterTalk(corpus, { query, view, limit }, candidates) {
  const open = candidates.filter(({ evidence }) => evidence.kind === "task" && isOpen(evidence.task));
  const all = query.filters.some(testsText) ? [] : soughtOf(open.slice(0, limit));
  if (all.length === 0) return candidates;
  const scope = await SessionScope.open(corpus, { ...query, filters: query.filters.filter(holdsForTalk) }, view);
  const talks = /* @__PURE__ */ new Map();
  const timeOf2 = (talk) => talk?.quotes[0]?.time ?? -Infinity;
  for (const [sought, rows] of await rowsWithWords(scope, all)) {
    const talk = await lastTalkOf(scope, view, sought, rows);
    if (talk && timeOf2(talk) > timeOf2(talks.get(sought.candidate))) talks.set(sought.candidate, talk);
  }
  return candidates.map((candidate) => {
    const { evidence } = candidate;
    const laterTalk = talks.get(candidate);
    return laterTalk && evidence.kind === "task" ? { ...candidate, evidence: { ...evidence, laterTalk } } : candidate;
  });
}

// src/core/questions/tasks/latest.ts
function noteIfLatest(latest, recorded) {
  const { task, identity } = recorded;
  if (task.time > (latest.get(identity)?.task.time ?? -Infinity)) latest.set(identity, recorded);
}
function identitiesOf(tasks) {
  return new Set([...tasks].flatMap(({ identity, bareIdentity = identity }) => [identity, bareIdentity]));
}
function latestOf(latest, recorded) {
  const own = latest.get(recorded.identity) ?? recorded;
  const bare = latest.get(recorded.bareIdentity ?? "");
  return bare && bare.task.time > own.task.time ? bare : own;
}
function distinctTasks(latest) {
  return [...new Set(Array.from(latest.values(), (recorded) => latestOf(latest, recorded)))];
}
function latestOfEach(lists, isWanted) {
  const latest = /* @__PURE__ */ new Map();
  for (const { recorded } of lists)
    for (const task of recorded) if (isWanted?.(task) !== false) noteIfLatest(latest, task);
  return latest;
}

// src/core/questions/tasks/named-kinds.ts
function namedKindsOf(query) {
  const keywords = keywordsOf(query).flatMap((term) => query.terms[term] ?? []);
  const naming = keywords.filter(({ taskKinds }) => taskKinds);
  if (naming.length === 0) return void 0;
  const subject = keywords.flatMap(({ taskKinds, needles }) => taskKinds ? [] : needles);
  const wasGivenUp = ({ kind, state }) => state === "dropped" && naming.every(({ taskKinds }) => taskKinds?.includes(kind));
  return {
    areWholeSubject: subject.length === 0,
    wordsFor: (task, folded) => (subject.length === 0 || holdsAny(folded, subject)) && (query.wantsWork !== "dropped" || wasGivenUp(task)) ? naming.flatMap(({ text, taskKinds }) => taskKinds?.includes(task.kind) ? text : []).join(" ") : ""
  };
}

// src/core/questions/tasks/named-sessions.ts
function tasksOfNamedSessions(query, lists) {
  const places = query.filters.filter(namesPlace);
  if (!places.some(namesSession)) return void 0;
  const named = lists.filter(({ session }) => places.some(({ value }) => sessionFacets(session, []).in(fold(value))));
  const identities = identitiesOf(named.flatMap(({ recorded }) => recorded));
  return {
    holds: ({ identity }) => identities.has(identity),
    query: { ...query, filters: query.filters.filter((filter) => !places.includes(filter)) }
  };
}

// src/core/questions/tasks/names.ts
var NOTE_ON_STATE = / ?\((?:(?:waiting|blocked)(?: (?:on|for|by) [^()]{1,80})?|on hold|in progress|done|进行中|已完成|blocked: .*)\)$/;
var WITHOUT_MEANING = /\b(?:the|an?) (?=\S)|[.。]$/g;
function nameOfTask(folded) {
  return folded.replace(NOTE_ON_STATE, "").replace(WITHOUT_MEANING, "");
}

// src/core/questions/tasks/task-lists.ts
var Label = class {
  text;
  folded;
  #masked;
  constructor(text) {
    this.text = text;
    this.folded = quickFold(text);
  }
  shownTo(audience) {
    if (audience === "person") return this;
    if (!this.#masked) {
      const text = shownTo(audience, this.text);
      this.#masked = text === this.text ? this : { text, folded: quickFold(text) };
    }
    return this.#masked;
  }
};
var RecordedTask = class _RecordedTask extends Label {
  list;
  task;
  /** The same wherever a workspace's sessions record this task. */
  identity;
  /** The name of the last to-do on its list, up to itself, that is no common step. */
  work;
  /** For a common step that is more than routine, its identity where it opens a list. That may carry it on. */
  bareIdentity;
  #previous;
  constructor(list, task, previous) {
    super(task.text);
    const name = nameOfTask(this.folded);
    const isStep = task.kind === "todo" && isCommonStep(name);
    const role = task.kind === "todo" && list.goals.includes(name) ? "step" : "";
    const identityIn = (someWork) => `${list.session.cwd}
${role}
${someWork}
${name}`;
    this.#previous = previous;
    this.list = list;
    this.task = task;
    this.work = isStep ? previous?.work ?? "" : name;
    this.identity = identityIn(this.work);
    this.bareIdentity = isStep && !isRoutine(name) ? identityIn("") : void 0;
  }
  inState(state, time = this.task.time) {
    return new _RecordedTask(this.list, { ...this.task, state, time }, this.#previous);
  }
};
var isOpenTodo = ({ task }) => task.kind === "todo" && isOpen(task);
var TaskList = class {
  session;
  title;
  size;
  /** All the tasks as one unmasked text, which spares most sessions a look at each. */
  folded;
  /** Their names. */
  goals;
  #tasks;
  #recorded;
  constructor(session, tasks) {
    this.session = session;
    this.title = new Label(session.title);
    this.size = tasks.length;
    this.folded = quickFold(tasks.map(({ text }) => text).join(" "));
    this.goals = tasks.flatMap(({ kind, text }) => kind === "goal" ? nameOfTask(quickFold(text)) : []);
    this.#tasks = tasks;
  }
  get recorded() {
    let previous;
    return this.#recorded ??= this.#tasks.map((task) => previous = new RecordedTask(this, task, previous));
  }
};
var taskListOf = remembered2(({ session, tasks }) => new TaskList(session, tasks));
var taskListsOf = remembered2(
  (entries) => entries.map(taskListOf)
);

// src/core/questions/tasks/requests.ts
var MOST_READ7 = 8;
var OPENING2 = 200;
var OF_GOING_AHEAD = /^(?:ahead|proceed|sounds?|great|fine|sure|lgtm|checklist|好的?|没问题|行|列个?|列出|清单|开工|动手)$/;
function ordersOnSubject(query, folded) {
  return clausesTakingUpWork(folded).map((clause) => holdsAll(query, countTerms(query, clause)));
}
function onlyGoesAhead(request) {
  return request.length <= OPENING2 && keywordsIn(request).every((word) => !canName(word) || OF_GOING_AHEAD.test(word));
}
var filtersByState = ({ filters }) => filters.some(keepsOpenTasks);
async function listsToRead(corpus, query, view, lists) {
  const [sessions, { counts }] = await Promise.all([
    corpus.sessions(),
    corpus.table({ groups: keywordNeedlesByTerm(query), sources: ["user"], audience: view.audience })
  ]);
  const hits = new HitSums(query.terms.length, counts);
  const catalog = catalogOf(sessions);
  const hasKeywords = ({ session }) => holdsAll(query, hits.countsOf(catalog.rowOf(session.id) ?? -1));
  const namesSubject2 = ({ title, recorded }) => [title, ...filtersByState(query) ? [] : recorded].some((label) => hasMostKeywords(query, label));
  const newestFirst = lists.filter(hasKeywords).sort((a, b) => b.session.updatedAt - a.session.updatedAt);
  const toRead = [];
  for (const list of newestFirst)
    if (toRead.length < MOST_READ7 && list.recorded.some(isOpenTodo) && !namesSubject2(list)) toRead.push(list);
  return toRead;
}
function openTodosByList(recorded) {
  const todos = recorded.filter(({ task }) => task.kind === "todo");
  return [...Map.groupBy(todos, ({ task }) => task.list).values()].flatMap((list) => {
    const open = list.filter(isOpenTodo);
    return open.length > 0 ? { open, begunIn: Math.min(...list.map(({ task }) => task.turn)) } : [];
  });
}
async function requestsOfTodos(corpus, { query, view, asking }, lists) {
  const requests = /* @__PURE__ */ new Map();
  const wantsAll = filtersByState(query);
  const wantsOpen = wantsAll || query.type === "status" && !wantsClosedWork(query);
  if (!wantsOpen || lists.length === 0) return requests;
  for (const { session, recorded } of await listsToRead(corpus, query, view, lists)) {
    const span = asking.get(session.id);
    const messages = await corpus.fragments(session.id, { sources: ["user"], audience: view.audience });
    const asked = messages.filter((message) => !isAmong(message, span) && !isRecallTurn(session, message.turn)).map(({ turn, text }) => ({ turn, label: new Label(text.slice(0, OPENING2)) }));
    const openings = openTodosByList(recorded);
    for (const { turn, label } of asked) {
      const orders = ordersOnSubject(query, label.folded);
      if (!orders.includes(true)) continue;
      if (wantsAll && orders.includes(false) && recorded.some((task) => hasMostKeywords(query, task))) continue;
      const next = messages.find((message) => message.turn > turn);
      const turns = next && onlyGoesAhead(next.text) ? [turn, next.turn] : [turn];
      const open = openings.find(({ begunIn }) => turns.includes(begunIn))?.open ?? [];
      for (const todo of wantsAll ? open : open.slice(0, 1)) requests.set(todo, label);
    }
  }
  return requests;
}

// src/core/questions/tasks/stand-ins.ts
function rulesOutSessions(filter) {
  const { operator, negated, namesSource } = filter;
  return operator === "is" ? !namesState(filter) : operator === "in" && negated && !namesSource;
}
function citingWithin(query, lists, { archivedIds }) {
  const filters = query.filters.filter(rulesOutSessions);
  if (filters.length === 0) return (recorded) => recorded;
  const passing = new Set(
    lists.filter(({ session }) => {
      const facets = sessionFacets(session, archivedIds);
      return filters.every(
        ({ operator, value, negated }) => facets[operator === "is" ? "is" : "in"](fold(value)) !== negated
      );
    })
  );
  if (passing.size === 0 || passing.size === lists.length) return (recorded) => recorded;
  const latest = latestOfEach(lists);
  const standIns = /* @__PURE__ */ new Map();
  for (const own of [...latestOfEach([...passing]).values()].sort((a, b) => a.task.time - b.task.time)) {
    const last = latestOf(latest, own);
    standIns.set(last, last === own ? own : own.inState(last.task.state, last.task.time));
  }
  return (recorded) => passing.has(recorded.list) ? recorded : standIns.get(latestOf(latest, recorded)) ?? recorded;
}

// src/core/questions/tasks/task-item.ts
var TITLE_WEIGHTS = { openAndNaming: 3, open: 2, closed: 0.6 };
var OPEN_PRIORITY = 2;
var STORED_LENGTH = 200;
var NO_TITLE = { text: "", folded: "" };
var TaskItem = class {
  standing = "task";
  time;
  priority;
  needsNoKeyword;
  parts;
  recorded;
  #view;
  #index;
  constructor(recorded, view, index, match = {}) {
    const { title, namesSubject: namesSubject2, kinds: kinds2, isBesideMatch = false, isOfSessionAsked } = match;
    const { text, folded } = recorded.shownTo(view.audience);
    const shownTitle = title?.shownTo(view.audience);
    const titleWeight = TITLE_WEIGHTS[isOpen(recorded.task) ? namesSubject2 ? "openAndNaming" : "open" : "closed"];
    this.priority = isOfSessionAsked || shownTitle && isOpen(recorded.task) ? OPEN_PRIORITY : 1;
    this.time = recorded.task.time;
    this.needsNoKeyword = isBesideMatch;
    const heading = shownTitle ? { text: shownTitle.text, folded: shownTitle.folded, weight: titleWeight } : NO_TITLE;
    const kindWords = kinds2?.wordsFor(recorded.task, `${heading.folded} ${folded}`);
    this.parts = [
      kindWords ? { ...heading, text: `${heading.text} ${kindWords}`, folded: void 0 } : heading,
      { text, folded, leading: true, opening: true }
    ];
    this.recorded = recorded;
    this.#view = view;
    this.#index = index;
  }
  get key() {
    return `task:${this.#index}`;
  }
  get family() {
    return this.key;
  }
  get folder() {
    return this.recorded.list.session.cwd;
  }
  get settled() {
    return this.recorded.task.state === "dropped" ? 0 : 1;
  }
  get facets() {
    const { list, task } = this.recorded;
    const { in: inWorkspace, is } = sessionFacets(list.session, this.#view.archivedIds);
    return {
      source: (name) => name === "tasks",
      in: inWorkspace,
      is: (value) => STATE_NAMES[task.state].includes(value) || is(value),
      type: oneOf("task", task.kind),
      from: (value) => sourcesNamed(value)?.includes("assistant") ?? namedIn([this.#text])(value),
      has: hasIn([this.#text])
    };
  }
  /** A plan is stored as its Markdown, whose headings and items would run together. */
  quote(weights, query) {
    if (this.recorded.task.kind !== "plan") return void 0;
    const text = this.#text.replace(/\n\s+/g, "\n").trim();
    return excerptByLines(query, { text }, weights);
  }
  cite(snippet) {
    const session = shownSession(this.recorded.list.session, this.#view);
    const task = { ...this.recorded.task, text: clip(this.#text, STORED_LENGTH) };
    const isAsking = session.id === this.#view.asking?.sessionId;
    return { title: session.title, isAsking, evidence: { kind: "task", session, task, snippet } };
  }
  get #text() {
    return this.recorded.shownTo(this.#view.audience).text;
  }
};

// src/core/questions/tasks/tasks.ts
function asksForTasks(query) {
  const { type, filters } = query;
  return type === "status" || wantsClosedWork(query) || filters.some(namesState) || choosing(filters).some(({ operator, value }) => operator === "is" || operator === "type" || fold(value) === "tasks");
}
function isListed({ task }, query) {
  const { filters, wantsWork } = query;
  if (filters.some(namesState) || wantsWork === "any") return true;
  if (wantsWork === "finished") return task.state === "completed";
  if (wantsWork === "dropped") return task.state === "dropped";
  return isOpen(task) || !wantsWork && (choosing(filters).length > 0 || askedPeriods(query).length > 0);
}
function mayEchoRequest(recorded, query, asking) {
  const { list, task } = recorded;
  const span = asking.get(list.session.id);
  if (!span || !isAmong(task, span) || !isOpen(task) && asksForTasks(query)) return false;
  const writtenLater = list.recorded.slice(list.recorded.indexOf(recorded) + 1);
  return !writtenLater.some(({ task: { kind, turn } }) => kind === task.kind && turn < span.first);
}
function itemsOnSubject(lists, { query, view, asking }, requests, cited) {
  const usesTitles = asksForTasks(query);
  const titleOf = ({ session, title }) => usesTitles && !asking.has(session.id) ? title : void 0;
  const pattern = prefilterFor(tellingNeedles(query));
  const kinds2 = namedKindsOf(query);
  const isOfOtherState = (task) => kinds2?.areWholeSubject === true && query.wantsWork !== void 0 && !isListed(task, query);
  const matching = /* @__PURE__ */ new Map();
  const echoes = [];
  for (const list of lists) {
    const isTitled = usesTitles && pattern.test(list.title.folded) && titleOf(list) !== void 0;
    const isOfProject = usesTitles && isOnlySubject(query, list.session.cwd);
    if (!isTitled && !isOfProject && !pattern.test(list.folded)) continue;
    for (const task of list.recorded) {
      if (!isTitled && !(isOfProject && isListed(task, query)) && !pattern.test(task.folded)) continue;
      if (isOfOtherState(task)) continue;
      if (mayEchoRequest(task, query, asking)) echoes.push(task);
      else noteIfLatest(matching, task);
    }
  }
  for (const task of requests.keys()) noteIfLatest(matching, task);
  for (const task of echoes) if (matching.has(task.identity)) noteIfLatest(matching, task);
  if (kinds2?.areWholeSubject) {
    const ofKind = latestOfEach(lists, ({ task }) => kinds2.wordsFor(task, "") !== "");
    for (const recorded of distinctTasks(ofKind)) if (isListed(recorded, query)) noteIfLatest(matching, recorded);
  }
  const identities = identitiesOf(matching.values());
  const latest = matching.size > 0 ? latestOfEach(lists, ({ identity }) => identities.has(identity)) : matching;
  const stateOf = (match) => {
    const last = latestOf(latest, match);
    const own = latestOf(matching, match);
    return usesTitles || last === own ? last : own.inState(last.task.state);
  };
  const stillMatches = (match) => pattern.test(match.folded) || pattern.test(match.list.title.folded) || isListed(latestOf(latest, match), query);
  const byLatest = new Map([...matching.values()].filter(stillMatches).map((match) => [cited(stateOf(match)), match]));
  return [...byLatest].map(([recorded, match], index) => {
    const details = {
      title: requests.get(match) ?? titleOf(match.list),
      namesSubject: pattern.test(match.folded),
      kinds: kinds2
    };
    return new TaskItem(recorded, view, index, details);
  });
}
function itemsWithoutSubject(lists, query, view, cited) {
  if (!asksForTasks(query)) return [];
  const asked = query.isOfThisSession ? view.asking?.sessionId : void 0;
  return distinctTasks(latestOfEach(lists)).filter((recorded) => isListed(recorded, query)).map(cited).map((task, index) => new TaskItem(task, view, index, { isOfSessionAsked: task.list.session.id === asked }));
}
function openBeside(items, lists, cited) {
  const found = items.map(({ recorded }) => recorded);
  const own = [...new Set(found.flatMap(({ task, list }) => task.kind === "todo" ? list : []))];
  const wanted = identitiesOf(own.flatMap(({ recorded }) => recorded.filter(isOpenTodo)));
  if (wanted.size === 0) return [];
  const workspaces = new Set(own.map(({ session }) => session.cwd));
  const near = lists.filter(({ session }) => workspaces.has(session.cwd));
  return distinctTasks(latestOfEach(near, ({ identity }) => wanted.has(identity))).map(cited).filter((todo) => isOpenTodo(todo) && !found.includes(todo));
}
async function excludedSessions(corpus, query, view) {
  if (query.without.length === 0) return /* @__PURE__ */ new Set();
  const scope = await SessionScope.open(corpus, { ...query, filters: [] }, view);
  return new Set(Array.from(await scope.excluded(), (row) => scope.all[row]));
}
async function findTasks(corpus, { query, view, limit }) {
  const lists = taskListsOf(await corpus.tasks()).filter(({ session }) => isVisible(session, view));
  const excluded = await excludedSessions(corpus, query, view);
  const named = tasksOfNamedSessions(query, lists);
  const isInPlace2 = (recorded) => named?.holds(recorded) !== false;
  const isExcluded2 = ({ list }) => excluded.has(list.session);
  const sessions = await corpus.sessions();
  const asking = await askingTurnsOf(corpus, view, (wanted) => sessions.findLast(({ id }) => id === wanted));
  const asked = { query, view, asking };
  const cited = citingWithin(query, lists, view);
  const items = hasSubject(query) ? itemsOnSubject(lists, asked, await requestsOfTodos(corpus, asked, lists), cited) : itemsWithoutSubject(lists, query, view, cited);
  const inPlace = items.filter(({ recorded }) => isInPlace2(recorded));
  const { findings, found } = await findItems(named?.query ?? query, inPlace, {
    limit,
    isExcludedAnyway: ({ recorded }) => isExcluded2(recorded)
  });
  const searched = lists.reduce((sum2, { size }) => sum2 + size, 0);
  if (query.type !== "status" || !hasSubject(query) || query.wantsWork === "dropped") return { ...findings, searched };
  const beside = openBeside(found, lists, cited).filter((recorded) => isInPlace2(recorded) && !isExcluded2(recorded)).map((recorded, at) => new TaskItem(recorded, view, items.length + at, { isBesideMatch: true }));
  const { candidates, unread } = (await findItems(named?.query ?? query, beside, { limit })).findings;
  return {
    ...findings,
    searched,
    candidates: [...findings.candidates, ...candidates],
    unread: findings.unread ?? unread
  };
}
async function searchTasks(corpus, asked) {
  const request = await withPlacesOf(corpus, asked);
  const findings = await findTasks(corpus, request);
  if (!asksForTasks(request.query) && !seeksDeed(request.query)) return findings;
  return { ...findings, candidates: await withLaterTalk(corpus, request, findings.candidates) };
}

// src/core/sessions/exchange.ts
var HIT_SHAPE = { before: 400, length: 2e3, keepLines: true };
var CONTEXT_SHAPE = { before: 0, length: 800, keepLines: true };
async function readExchange(corpus, request) {
  const { sessionId, hit, sources } = request;
  const needles = request.keywords.flatMap((keyword) => toNeedles(keyword));
  const match = needleMatcher(needles);
  const prose = await corpus.fragments(sessionId, { sources: PROSE, audience: "person" });
  const otherSources = sources.filter((source) => !isProse(source));
  const others = otherSources.length > 0 ? await corpus.fragments(sessionId, { sources: otherSources, audience: "person" }, needles) : [];
  const fragments = [...others, ...prose].sort((a, b) => a.seq - b.seq);
  const focus = hit ? fragments.find((one) => isSameFragment(one, hit)) : prose[0];
  if (!focus) return { parts: [] };
  const question = prose.findLast(({ source, seq }) => source === "user" && seq <= focus.seq);
  const reply = prose.findLast(
    ({ source, turn, seq }) => source === "assistant" && turn === focus.turn && seq >= focus.seq
  );
  const parts = [.../* @__PURE__ */ new Set([question, focus, reply])].filter((fragment) => fragment !== void 0).map((fragment) => hit && fragment === focus ? hitPart(fragment, hit.start, match) : contextPart(fragment, match));
  const places = fragments.filter(({ source }) => sources.includes(source)).flatMap(
    ({ seq, source, turn, text }) => match(text).slice(0, 1).map(({ start }) => ({ sessionId, seq, source, turn, start }))
  );
  const at = hit ? places.findIndex((place) => isSameFragment(place, hit)) : -1;
  if (at < 0) return { parts };
  return { parts, among: { position: at + 1, total: places.length, previous: places[at - 1], next: places[at + 1] } };
}
function contextPart({ source, seq, turn, time, text }, match) {
  return { source, seq, turn, time, snippet: makeSnippet(text, 0, match(text), CONTEXT_SHAPE) };
}
function hitPart({ source, seq, turn, time, text }, start, match) {
  const hits = match(text);
  const focus = Math.min(start, text.length);
  const snippet = makeSnippet(text, focus, hits, HIT_SHAPE);
  const earlier = hits.filter(({ end }) => end <= focus);
  return { source, seq, turn, time, snippet, hitMark: makeSnippet(text, focus, earlier, HIT_SHAPE).marks.length };
}

// src/core/sessions/workspaces.ts
async function listWorkspaces(corpus, { limit }) {
  const counts = /* @__PURE__ */ new Map();
  for (const { cwd, kind } of (await corpus.sessions()).toSorted((a, b) => b.updatedAt - a.updatedAt)) {
    if (cwd !== "") counts.set(cwd, (counts.get(cwd) ?? 0) + (kind === "subagent" ? 0 : 1));
  }
  return Array.from(counts, ([cwd, sessions]) => ({ cwd, sessions })).slice(0, limit);
}

// src/core/limits.ts
var InputError = class extends Error {
  name = "InputError";
};

// src/core/text/bytes.ts
function byteLength(text) {
  let bytes = text.length;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (unit >= 128) bytes += unit < 2048 || unit >= 55296 && unit < 57344 ? 1 : 2;
  }
  return bytes;
}

// src/core/summary/asked-turn.ts
var MARKS_AROUND_QUOTE = /^(?:["“]|\.{3}){1,2}|(?:["”]|\.{3}){1,2}$/g;
function withLineEnds(text) {
  return oneLine(text.trim().replace(/\s*\n\s*/g, LINE_END)).trim();
}
function placeFinder(near) {
  const asSpaces = (text) => text.replaceAll(LINE_END, " ");
  const pieces = asSpaces(near.replace(MARKS_AROUND_QUOTE, "") || near).split(ELLIPSIS);
  const match = keywordMatcher([pieces.reduce((best, piece) => piece.length > best.length ? piece : best).trim()]);
  return (text, from) => match(asSpaces(text)).find(({ start }) => start >= from)?.start;
}
function readAskedTurn(messages, { turn, near, offset = 0 }) {
  const findPlace = near === void 0 ? void 0 : placeFinder(near);
  const parts = /* @__PURE__ */ new Map();
  let end = 0;
  for (const message of messages.filter((one) => one.turn === turn)) {
    const [text, start] = [withLineEnds(message.text), end];
    end += text.length;
    if (end > offset) parts.set(message, { text, start, end, focus: findPlace?.(text, offset - start) });
  }
  if (offset > 0 && offset >= end) throw new InputError(`offset must be below ${end} for turn ${turn}, not ${offset}.`);
  if (findPlace && [...parts.values()].every(({ focus }) => focus === void 0)) {
    throw new InputError(
      `No message of turn ${turn} has the words in near${offset > 0 ? " after that offset" : ""}. Reasoning is not read here, and tool text only with includeToolText. Copy a few words as they stand, or leave near out.`
    );
  }
  return parts;
}
function firstUnread(parts, { offset = 0 }, shown) {
  const focused = parts.find(({ focus }) => focus !== void 0);
  let next = focused ? focused.start + (focused.focus ?? 0) : offset;
  for (const { start, end } of shown) if (start <= next) next = Math.max(next, end);
  return next < (parts.at(-1)?.end ?? 0) ? next : void 0;
}

// src/core/summary/excerpts.ts
var MESSAGE_LENGTH = 240;
var ASKED_TURN_MESSAGE_LENGTH = 4e3;
var TURNS_AROUND = 2;
var SHARE_BEFORE = 0.25;
function toLine({ source, seq, turn }, shown) {
  const text = `${source}: ${shown}`;
  return { seq, turn, text, bytes: byteLength(JSON.stringify(text)) + 1 };
}
function shortLine(message) {
  return toLine(message, clip(oneLine(message.text).trim(), MESSAGE_LENGTH));
}
function cutPart({ text, focus }, from, length) {
  const before = focus === void 0 ? 0 : Math.floor(length * SHARE_BEFORE);
  return snippetRange(text, focus ?? from, [], { before, length });
}
function longLine(message, part, offset, bytes) {
  const { text } = part;
  for (let length = ASKED_TURN_MESSAGE_LENGTH; ; length -= MESSAGE_LENGTH) {
    const room = text.length <= length ? length : length - 2 * ELLIPSIS.length;
    const { start, end } = cutPart(part, Math.max(0, offset - part.start), room);
    const shown = (start > 0 ? ELLIPSIS : "") + text.slice(start, end) + (end < text.length ? ELLIPSIS : "");
    const line = { ...toLine(message, shown), range: { start: part.start + start, end: part.start + end } };
    if (line.bytes <= bytes || length <= MESSAGE_LENGTH) return line;
  }
}
function newestLines(messages, limit) {
  return { lines: messages.slice(-limit).map(shortLine).reverse() };
}
function linesAround(messages, place, limit, bytes) {
  const { turn, offset = 0 } = place;
  const parts = readAskedTurn(messages, place);
  const distance2 = (message) => Math.abs(message.turn - turn);
  const hasFocus = (message) => parts.get(message)?.focus !== void 0;
  const [opening] = parts.keys();
  const leads = (message) => message === opening ? 2 : Number(message.source === "user");
  const withinTurn = (a, b) => offset > 0 ? a.seq - b.seq : leads(b) - leads(a) || b.seq - a.seq;
  const room = bytes / 2;
  const lines = messages.filter((message) => parts.has(message) || offset === 0 && distance2(message) <= TURNS_AROUND).sort((a, b) => Number(hasFocus(b)) - Number(hasFocus(a)) || distance2(a) - distance2(b) || withinTurn(a, b)).slice(0, limit).map((message) => {
    const part = parts.get(message);
    return part ? longLine(message, part, offset, room) : shortLine(message);
  });
  const rangesOf2 = (shown) => shown.flatMap(({ range }) => range ?? []);
  return { lines, nextOffset: (shown) => firstUnread([...parts.values()], place, rangesOf2(shown)) };
}
function shareBytes(wanted, bytes) {
  const shares = wanted.map(() => []);
  let left = bytes;
  for (let round = 0; shares.some((share) => share.length === round); round++) {
    shares.forEach((share, session) => {
      const line = wanted[session]?.[round];
      if (!line || share.length < round || line.bytes > left) return;
      share.push(line);
      left -= line.bytes;
    });
  }
  const startOf2 = ({ range }) => range?.start ?? 0;
  return shares.map((share) => share.sort((a, b) => a.seq - b.seq || startOf2(a) - startOf2(b)));
}

// src/core/summary/summarize.ts
var LINES_PROMISED = 2;
var TURNS_BYTES = ',"turns":[99999,99999]'.length;
var HEAD_BYTES = 1200;
function summaryOf(session, timeZone) {
  return {
    sessionId: session.id,
    title: clip(oneLine(maskSecrets(session.title)), MESSAGE_LENGTH),
    createdAt: formatTimestamp(session.createdAt, timeZone),
    updatedAt: formatTimestamp(session.updatedAt, timeZone),
    messageCount: session.messageCount,
    excerpt: []
  };
}
async function hasTurn(corpus, { id }, turn) {
  const fragments = await corpus.fragments(id, { sources: [...PROSE, "tool-call"], audience: "agent" });
  return fragments.some((one) => one.turn === turn);
}
async function toolTextOf(corpus, { id }, turn) {
  const period = periodOfTurns(await corpus.fragments(id, { sources: PROSE, audience: "agent" }), turn, turn);
  const near = await corpus.fragments(id, { sources: TOOL_TEXT, audience: "agent", period });
  return near.filter((one) => one.turn === turn);
}
async function wantedLines(corpus, session, request, fromSeq) {
  const { sources, turn, near, offset, maxMessages } = request;
  const all = await corpus.fragments(session.id, { sources, audience: "agent" });
  const messages = all.filter((message) => message.seq >= fromSeq);
  const [first, last] = [messages[0]?.turn, messages.at(-1)?.turn];
  if (turn !== void 0 && last !== void 0 && turn > last && !await hasTurn(corpus, session, turn)) {
    throw new InputError(`turn must be from ${first ?? 1} to ${last} for this session, not ${turn}.`);
  }
  if (turn === void 0) return { ...newestLines(messages, maxMessages), available: all.length };
  const toolText = request.withToolText ? await toolTextOf(corpus, session, turn) : [];
  const inOrder3 = [...messages, ...toolText].sort((a, b) => a.seq - b.seq);
  return {
    ...linesAround(inOrder3, { turn, near, offset }, maxMessages, request.bytes - HEAD_BYTES),
    available: all.length + toolText.length
  };
}
var idsOfRuns = (sessions) => sessions.flatMap(({ id, kind }) => kind === "subagent" ? id : []);
async function fit(corpus, matched, request) {
  const ids = new Set(matched.map((session) => session.id));
  const listed = [];
  let lineRoom = request.bytes;
  let promised = 0;
  for (const session of matched.slice(request.skip)) {
    const summary = summaryOf(session, request.timeZone);
    const wanted = await wantedLines(
      corpus,
      session,
      request,
      ids.has(session.parentId ?? "") ? session.inheritedBefore : 0
    );
    const ownBytes = byteLength(JSON.stringify(summary)) + TURNS_BYTES + 1;
    promised += wanted.lines.slice(0, LINES_PROMISED).reduce((sum2, line) => sum2 + line.bytes, 0);
    if (listed.length > 0 && promised > lineRoom - ownBytes) break;
    lineRoom -= ownBytes;
    listed.push({ summary, ...wanted });
  }
  const shares = shareBytes(
    listed.map(({ lines }) => lines),
    lineRoom
  );
  const sessions = listed.map(({ summary, available }, index) => {
    const share = shares[index] ?? [];
    const [first, last] = [share[0], share.at(-1)];
    const isPart = first && last && share.length < available;
    return { ...summary, excerpt: share.map((line) => line.text), ...isPart && { turns: [first.turn, last.turn] } };
  });
  const shown = matched.slice(request.skip, request.skip + listed.length);
  return { sessions, listedRunIds: idsOfRuns(shown), nextOffset: listed[0]?.nextOffset?.(shares[0] ?? []) };
}
async function summarizeSessions(corpus, request) {
  const { sessionId, cwd, callerId, period } = request;
  const inScope = (session) => cwd === void 0 || isSameWorkspace(session.cwd, cwd);
  const sessions = await corpus.sessions();
  if (sessionId !== void 0) {
    const matched2 = sessions.filter((session) => session.id === sessionId && inScope(session));
    return {
      matchedSessions: matched2.length || void 0,
      ...await fit(corpus, matched2, { ...request, skip: 0 }),
      sentRunIds: idsOfRuns(sessions.filter((session) => session.parentId === sessionId && inScope(session))),
      foldedRuns: 0,
      resumedIds: []
    };
  }
  const active = sessions.filter(
    (session) => isWithin(session.updatedAt, period) && session.messageCount > 0 && inScope(session)
  );
  const activeIds = new Set(active.map((session) => session.id));
  const others = active.filter((session) => session.id !== callerId);
  const matched = others.filter((session) => session.kind !== "subagent" || !activeIds.has(session.parentId ?? "")).sort((a, b) => b.updatedAt - a.updatedAt || (a.id < b.id ? -1 : 1));
  const later = sessions.filter(
    (session) => session.updatedAt >= (period.until ?? Infinity) && session.id !== callerId && session.kind !== "subagent" && inScope(session)
  );
  return {
    resumedIds: (await activeDuring(corpus, later, period)).map(({ id }) => id),
    matchedSessions: matched.length,
    ...await fit(corpus, matched, request),
    foldedRuns: others.length - matched.length
  };
}

// src/core/topics/families.ts
var Families = class {
  /** The rows of all members. */
  members;
  #catalog;
  #request;
  /** In the order of `members`. A family's number is its root's row, or above all rows for a root that is gone. */
  #numbers;
  #distinctNumbers = [];
  #goneRoots = /* @__PURE__ */ new Map();
  constructor(matches, catalog, request) {
    this.#catalog = catalog;
    this.#request = request;
    const { familyId, forksApart } = request;
    if (familyId === void 0) {
      this.members = matches;
      this.#numbers = matches.map((row) => this.#numberOf(catalog.rootOf(row, forksApart)));
    } else {
      const root = catalog.rowOf(familyId) ?? familyId;
      this.#numbers = this.members = matches.filter((row) => row !== root && catalog.rootOf(row, forksApart) === root);
    }
    const isSeen = new Uint8Array(catalog.sessions.length + this.#goneRoots.size);
    for (const number of this.#numbers) {
      if (isSeen[number] === 0) this.#distinctNumbers.push(number);
      isSeen[number] = 1;
    }
  }
  get size() {
    return this.#distinctNumbers.length;
  }
  /** The families on the requested page. A family stands where its best member would. */
  page(order) {
    const { offset, limit } = this.#request;
    const best = new Int32Array(this.#catalog.sessions.length + this.#goneRoots.size).fill(-1);
    this.members.forEach((row, at) => {
      const number = this.#numbers[at] ?? 0;
      const rival = best[number] ?? -1;
      if (rival < 0 || order(row, rival) < 0) best[number] = row;
    });
    const shown = firstInOrder(
      this.#distinctNumbers,
      offset + limit,
      (a, b) => order(best[a] ?? 0, best[b] ?? 0)
    ).slice(offset);
    return shown.map((number) => ({ id: this.#idOf(number), members: this.#membersOf(number).sort(order) }));
  }
  #numberOf(root) {
    if (typeof root === "number") return root;
    const number = this.#goneRoots.get(root) ?? this.#catalog.sessions.length + this.#goneRoots.size;
    this.#goneRoots.set(root, number);
    return number;
  }
  #idOf(number) {
    const { sessions } = this.#catalog;
    return sessions[number]?.id ?? [...this.#goneRoots.keys()][number - sessions.length] ?? "";
  }
  #membersOf(number) {
    const members = [];
    for (let at = this.#numbers.indexOf(number); at >= 0; at = this.#numbers.indexOf(number, at + 1))
      members.push(this.members[at] ?? 0);
    return members;
  }
};

// src/core/topics/histogram.ts
var MAX_BARS = 36;
function histogramOf(timeLists, timeZone) {
  let first = Infinity;
  let last = -Infinity;
  for (const times of timeLists) {
    for (const time of times) {
      if (time < first) first = time;
      if (time > last) last = time;
    }
  }
  if (first > last) return [];
  const firstDay = dayOf(first, timeZone);
  const origin = startOfDay(firstDay, timeZone);
  const days = Math.round((startOfDay(dayOf(last, timeZone), timeZone) - origin) / DAY) + 1;
  const width = Math.ceil(days / MAX_BARS);
  const length = Math.ceil(days / width);
  const edges = Array.from(
    { length: length + 1 },
    (_, bar) => startOfDay({ ...firstDay, day: firstDay.day + bar * width }, timeZone)
  );
  const counts = new Uint32Array(length);
  for (const times of timeLists) {
    for (const time of times) {
      let bar = Math.floor((time - origin) / (width * DAY));
      if (time < (edges[bar] ?? 0)) bar--;
      else if (time >= (edges[bar + 1] ?? Infinity)) bar++;
      counts[bar] = (counts[bar] ?? 0) + 1;
    }
  }
  return Array.from(counts, (count, bar) => ({ since: edges[bar] ?? 0, until: edges[bar + 1] ?? 0, count }));
}

// src/core/topics/runs.ts
var FEWEST_IN_RUN = 3;
var MOST_BETWEEN = 2;
function findRun(folded, groups) {
  const hits = groups.flatMap((needles, group) => findNeedles(folded, needles).map((range) => ({ ...range, group }))).sort((a, b) => a.start - b.start);
  const latest = /* @__PURE__ */ new Map();
  let best;
  for (const hit of hits) {
    if (latest.set(hit.group, hit).size < groups.length) continue;
    const ranges = [...latest.values()];
    const start = Math.min(...ranges.map((range) => range.start));
    const end = Math.max(...ranges.map((range) => range.end));
    const room = ranges.reduce((sum2, range) => sum2 + range.end - range.start + MOST_BETWEEN, 0);
    if (end - start <= room && (!best || end - start < best.end - best.start)) best = { start, end };
  }
  return best;
}

// src/core/topics/passages.ts
var SHAPE2 = { before: 30, length: 150 };
var HITS_TRIED = 50;
function countHeld(folded, groups) {
  return groups.filter((needles) => needles.some(({ text }) => folded.includes(text))).length;
}
function bestFocus(text, hits, groups) {
  let best = { start: 0, distinct: -1 };
  for (const { start } of hits.slice(0, HITS_TRIED)) {
    const shown = quickFold(text.slice(start, start + SHAPE2.length - SHAPE2.before));
    const distinct = countHeld(shown, groups);
    if (distinct > best.distinct) best = { start, distinct };
    if (distinct === groups.length) break;
  }
  return best.start;
}
function passageOf(sessionId, { fragment, folded, run }, groups) {
  const { text, source, seq, turn, time, linksAt = Infinity } = fragment;
  const unfold = unfolder(text);
  const hits = unfold(findNeedles(folded, groups.flat()));
  const start = (run && unfold([run])[0]?.start) ?? bestFocus(text, hits, groups);
  return {
    place: { sessionId, source, seq, turn, start },
    time,
    snippet: makeSnippet(text, start, hits, SHAPE2),
    inLink: start >= linksAt
  };
}
async function bestPassages(corpus, session, selection, groups, limit) {
  const holders2 = [];
  const needles = groups.flat();
  const seeksRun = groups.length >= FEWEST_IN_RUN;
  let complete = 0;
  let unbeatable = 0;
  for (const sources of [selection.sources.filter(isProse), selection.sources.filter((source) => !isProse(source))]) {
    if (sources.length === 0 || needles.length === 0 || complete >= limit) continue;
    for (const fragment of await corpus.fragments(session.id, { ...selection, sources }, needles)) {
      const folded = quickFold(fragment.text);
      const distinct = countHeld(folded, groups);
      const inherited = fragment.seq < session.inheritedBefore;
      const run = seeksRun && distinct === groups.length ? findRun(folded, groups) : void 0;
      if (distinct > 0) holders2.push({ fragment, folded, distinct, inherited, run });
      if (distinct < groups.length || inherited) continue;
      complete++;
      if ((run || !seeksRun) && ++unbeatable >= limit) break;
    }
  }
  return holders2.sort(
    (a, b) => Number(a.inherited) - Number(b.inherited) || b.distinct - a.distinct || Number(!a.run) - Number(!b.run)
  ).slice(0, limit).map((holder) => passageOf(session.id, holder, groups));
}

// src/core/topics/rank.ts
var RECENCY_BONUS = 3;
var RECENCY_HALF_LIFE = 14 * DAY;
function topicScore(hits, age) {
  return hits + RECENCY_BONUS * 2 ** (-Math.max(0, age) / RECENCY_HALF_LIFE);
}
var Ranking = class {
  candidates;
  #catalog;
  #request;
  /** By row: how many of the keywords a session has, and how many hits. */
  #distinct;
  #hits;
  /** The rows with inherited hits alone. */
  #echoes = /* @__PURE__ */ new Set();
  constructor(candidates, catalog, request) {
    this.candidates = candidates;
    this.#catalog = catalog;
    this.#request = request;
    this.#distinct = new Int32Array(catalog.sessions.length);
    this.#hits = new Int32Array(catalog.sessions.length);
    const keywords = request.query.keywords.length;
    for (const row of candidates.rows) {
      let distinct = 0;
      let hits = 0;
      for (let keyword = 0; keyword < keywords; keyword++) {
        const count = this.#count(row, keyword);
        hits += count;
        if (count > 0) distinct++;
      }
      this.#distinct[row] = distinct;
      this.#hits[row] = hits;
    }
    for (const row of keywords > 0 ? candidates.inherited.keys() : []) {
      const own = candidates.counts.subarray(row * candidates.width, row * candidates.width + keywords);
      if (!own.some(Boolean) && catalog.sessions[row]?.parentId !== void 0) this.#echoes.add(row);
    }
  }
  /** By keyword. */
  countsOf(row) {
    return this.#request.query.keywords.map((_, keyword) => this.#count(row, keyword));
  }
  /** The better first. */
  order = (a, b) => (this.#request.sort === "date" ? 0 : this.#byRelevance(a, b)) || this.#byDate(a, b);
  /**
   * The sessions that match in this mode and were active since then, in no order. One that has only inherited hits is
   * left out when that text is reported elsewhere: by its parent, by a better sibling, or because the parent is the
   * caller.
   */
  matches(mode, since) {
    const holdsEnough = this.#testFor(mode);
    const { sessions } = this.#catalog;
    const { updatedAts } = this.#catalog.measures;
    const isMatch2 = new Uint8Array(sessions.length);
    const matches = [];
    const echoes = [];
    for (const row of this.candidates.rows) {
      if (!holdsEnough(row) || (updatedAts[row] ?? 0) < since) continue;
      isMatch2[row] = 1;
      if (this.#echoes.has(row)) echoes.push(row);
      else matches.push(row);
    }
    const reported = /* @__PURE__ */ new Set([this.#request.callerId]);
    for (const row of echoes.sort(this.order)) {
      const parentId = sessions[row]?.parentId;
      if (!reported.has(parentId) && !isMatch2[this.#catalog.rowOf(parentId) ?? -1]) matches.push(row);
      reported.add(parentId);
    }
    return matches;
  }
  #testFor(mode) {
    const { keywords, alternatives } = this.#request.query;
    if (mode === "any" || !alternatives) {
      const needed = mode === "all" ? keywords.length : 1;
      return (row) => (this.#distinct[row] ?? 0) >= needed;
    }
    const columnsOf2 = (choice) => choice.map((keyword) => keywords.indexOf(keyword));
    const columns = alternatives.map((parts) => parts.map(columnsOf2));
    return (row) => columns.some((parts) => parts.every((choice) => choice.some((at) => this.#count(row, at) > 0)));
  }
  /** Inherited hits are the parent's to count; here they only stand in for a keyword that is otherwise missing. */
  #count(row, keyword) {
    const { counts, inherited, width } = this.candidates;
    return counts[row * width + keyword] || (inherited.get(row)?.[keyword] ?? 0);
  }
  #byRelevance(a, b) {
    const moreHits = (this.#hits[b] ?? 0) - (this.#hits[a] ?? 0);
    return (this.#distinct[b] ?? 0) - (this.#distinct[a] ?? 0) || // Most pairs are further apart than recency can make up for.
    (Math.abs(moreHits) > RECENCY_BONUS ? moreHits : this.#score(b) - this.#score(a));
  }
  #score(row) {
    return topicScore(this.#hits[row] ?? 0, this.#request.clock.now - (this.#catalog.measures.updatedAts[row] ?? 0));
  }
  #byDate(a, b) {
    const { sessions } = this.#catalog;
    const { updatedAts } = this.#catalog.measures;
    return (updatedAts[b] ?? 0) - (updatedAts[a] ?? 0) || ((sessions[a]?.id ?? "") < (sessions[b]?.id ?? "") ? -1 : 1);
  }
};

// src/core/topics/search.ts
var WIDER_WINDOWS = [SLICE_DAYS, 2 * SLICE_DAYS, 3 * SLICE_DAYS];
var RELATIVES_SHOWN = 3;
function windowsTried(days) {
  return days === 0 ? [0] : [days, ...WIDER_WINDOWS.filter((wider) => wider > days)];
}
async function findFamilies(corpus, catalog, request) {
  const ranking = new Ranking(await findCandidates(corpus, catalog, request), catalog, request);
  const familiesIn = (days2, mode) => new Families(ranking.matches(mode, windowStart(days2, request.clock)), catalog, request);
  let { days } = request;
  let families = familiesIn(days, "all");
  for (const wider of windowsTried(request.days).slice(1)) {
    if (families.size > 0) break;
    families = familiesIn(days = wider, "all");
  }
  const older = days === 0 ? 0 : Math.max(0, familiesIn(0, "all").size - families.size);
  const { keywords, alternatives = [] } = request.query;
  const found = { days, ranking, families, older };
  if (families.size > 0 && alternatives.length > 1) return { ...found, mode: "any", isAnyAsAsked: true };
  if (families.size > 0 || keywords.length < 2) return { ...found, mode: "all" };
  return { ...found, mode: "any", families: familiesIn(days, "any") };
}
function hasFullMatch2({ mode, isAnyAsAsked = false, families }) {
  return isAnyAsAsked || mode === "all" && families.size > 0;
}
function liftedFilters(request) {
  const { period, workspaces, archived, without } = request.query;
  const filters = [
    [period !== void 0, "period", { period: void 0 }],
    [workspaces.length > 0, "workspaces", { workspaces: [] }],
    [selectionOf(request).sources.length < SOURCES.length, "sources", { sources: SOURCES }],
    [archived !== void 0, "archived", { archived: void 0 }],
    [without.length > 0, "without", { without: [] }]
  ];
  return filters.filter(([inForce]) => inForce).map(([, name, lifted]) => [name, lifted]);
}
async function countHidden(corpus, catalog, request, found) {
  const hiddenBy = {};
  if (hasFullMatch2(found)) return hiddenBy;
  for (const [name, lifted] of liftedFilters(request)) {
    const wider = await findFamilies(corpus, catalog, {
      ...request,
      query: { ...request.query, ...lifted },
      withHistogram: false
    });
    const { size } = wider.families;
    if (size > 0 && (hasFullMatch2(wider) || found.families.size === 0)) hiddenBy[name] = size;
  }
  return hiddenBy;
}
async function rowOf(corpus, catalog, request, ranking, { id: familyId, members }) {
  const groups = request.query.keywords.map((keyword) => toNeedles(keyword));
  const matchOf = async (session, passages) => {
    const row = members.find((member) => catalog.sessions[member] === session);
    const counts = row === void 0 ? void 0 : ranking.countsOf(row);
    return {
      session: request.audience === "agent" ? { ...session, title: maskSecrets(session.title) } : session,
      archived: request.archivedIds.includes(session.id),
      counts: counts ?? groups.map(() => 0),
      passages: counts ? await bestPassages(corpus, session, selectionOf(request), groups, passages) : []
    };
  };
  const root = catalog.find(familyId);
  const sessions = members.flatMap((row) => catalog.sessions[row] ?? []);
  const mayHead = root && sessionFilter(request)(root) && !ranking.candidates.isLeftOut[catalog.rowOf(familyId) ?? -1];
  const [head, ...others] = new Set(mayHead ? [root, ...sessions] : sessions);
  if (!head) throw new Error("A family has at least one member.");
  const relatives = [];
  for (const relative of others.slice(0, RELATIVES_SHOWN)) relatives.push(await matchOf(relative, 1));
  return { familyId, head: await matchOf(head, request.passages), relatives, relativeCount: others.length };
}
async function searchTopics(corpus, asked) {
  const catalog = catalogOf(await corpus.sessions());
  const workspaces = asked.query.workspaces.flatMap((place) => [place, ...placesBelow(catalog.sessions, place)]);
  const archivedIds = asked.query.archived === void 0 ? asked.archivedIds : withArchivedSenders(catalog.sessions, asked.archivedIds);
  const shown = { ...asked, query: { ...asked.query, workspaces } };
  const request = { ...shown, archivedIds };
  const found = await findFamilies(corpus, catalog, request);
  const { ranking, families } = found;
  const rows = [];
  for (const family of families.page(ranking.order)) rows.push(await rowOf(corpus, catalog, shown, ranking, family));
  const { times } = ranking.candidates;
  return {
    mode: found.mode,
    isAnyAsAsked: found.isAnyAsAsked,
    days: found.days,
    searched: countSearched(catalog, request, windowStart(found.days, request.clock)),
    total: families.size,
    rows,
    older: found.older,
    hiddenBy: await countHidden(corpus, catalog, request, found),
    histogram: histogramOf(times ? families.members.map((row) => times[row] ?? []) : [], request.clock.timeZone)
  };
}

// src/host/searches.ts
var SEARCHES = {
  topics: searchTopics,
  summary: summarizeSessions,
  exchange: readExchange,
  workspaces: listWorkspaces,
  conversations: searchConversations,
  followUps: searchFollowUps,
  tasks: searchTasks,
  revisions: listRevisions,
  chunks: readChunks,
  folder: folderOfSession
};
var byName = SEARCHES;
var AUDIENCES = {
  topics: ({ audience }) => audience,
  summary: () => "agent",
  exchange: () => "person",
  workspaces: () => "person",
  conversations: ({ view }) => view.audience,
  followUps: ({ view }) => view.audience,
  tasks: ({ view }) => view.audience,
  revisions: ({ audience }) => audience,
  chunks: () => "agent",
  folder: () => "agent"
};
function runSearch(corpus, name, request) {
  return byName[name](corpusFor(AUDIENCES[name](request), corpus), request);
}

// src/host/index/store/database.ts
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";

// src/host/index/fault.ts
var IndexFault = class extends Error {
  name = "IndexFault";
  kind;
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
};
var SQLITE = { error: 1, busy: 5, readOnly: 8, corrupt: 11, full: 13, constraint: 19, notADatabase: 26 };
var DAMAGE_CODES = [SQLITE.error, SQLITE.corrupt, SQLITE.constraint, SQLITE.notADatabase];
function sqliteCode(error) {
  return error instanceof Error && "errcode" in error ? Number(error.errcode) & 255 : void 0;
}
function asFault(error) {
  if (error instanceof IndexFault) return error;
  const code = sqliteCode(error);
  if (!(error instanceof Error) || code === void 0 && !("syscall" in error)) return void 0;
  if (code !== void 0 && DAMAGE_CODES.includes(code)) return damaged(error.message);
  return new IndexFault("unusable", `the index cannot be stored (${error.message})`);
}
function damaged(detail) {
  return new IndexFault("damaged", `the index was damaged (${detail})`);
}

// src/host/index/files.ts
import { chmodSync, existsSync, mkdirSync, rmSync, statfsSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
function inodeOf(path) {
  return statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
}
function isInPlace({ path, inode }) {
  return inodeOf(path) === inode;
}
function freeBytes({ path }) {
  const { blocks, bavail, bsize } = statfsSync(dirname(path));
  return blocks > 0 ? bavail * bsize : Infinity;
}

// src/host/index/store/schema.ts
var FORMAT = 1;
var TEXT_RULES = 1;
var TIERS = ["prose", "other"];
var SCHEMA = `
  CREATE TABLE state (text_rules INTEGER NOT NULL, changes INTEGER NOT NULL, needs_scrub INTEGER NOT NULL);
  INSERT INTO state VALUES (${TEXT_RULES}, 0, 0);

  CREATE TABLE sessions (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    change INTEGER NOT NULL,
    record TEXT NOT NULL,
    checksum INTEGER NOT NULL
  );
  CREATE INDEX sessions_by_change ON sessions (change);
  CREATE TABLE tasks (session INTEGER PRIMARY KEY, data BLOB NOT NULL);

  CREATE TABLE parts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    session INTEGER NOT NULL,
    tier TEXT NOT NULL,
    segment INTEGER,
    fragments INTEGER NOT NULL,
    characters INTEGER NOT NULL,
    digest TEXT NOT NULL
  );
  CREATE INDEX parts_by_session ON parts (session);
  CREATE INDEX parts_by_segment ON parts (segment);
  CREATE TABLE texts (part INTEGER PRIMARY KEY, data BLOB NOT NULL);

  CREATE TABLE segments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tier TEXT NOT NULL,
    characters INTEGER NOT NULL,
    head BLOB NOT NULL
  );
  CREATE TABLE pages (
    segment INTEGER NOT NULL,
    page INTEGER NOT NULL,
    checksum INTEGER NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (segment, page)
  );
  CREATE TABLE dead_parts (part INTEGER PRIMARY KEY, segment INTEGER NOT NULL);
`;

// src/host/index/store/database.ts
var LOCK_PATIENCE_MS = 2e4;
var LOCK_RETRY_MS = 20;
var DISK_RESERVE_BYTES = 64 * 2 ** 20;
var Database = class _Database {
  #file;
  #sqlite;
  #statements = /* @__PURE__ */ new Map();
  constructor(file2, access) {
    this.#file = file2;
    this.#sqlite = new DatabaseSync(file2.path, { readOnly: access === "read" });
    this.#sqlite.exec("PRAGMA busy_timeout = 100");
  }
  /** Opens the file for writing. One that is new, or from an earlier release, gets empty tables. */
  static async prepare(file2) {
    const visitor = new _Database(file2, "read");
    try {
      await whenFree(() => visitor.#version());
    } catch (error) {
      if (sqliteCode(error) !== SQLITE.readOnly) throw error;
    } finally {
      visitor.close();
    }
    const database = new _Database(file2, "write");
    await whenFree(
      () => database.exec(`
        PRAGMA page_size = 32768; PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = WAL;
        PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON;
        PRAGMA wal_autocheckpoint = 125; PRAGMA journal_size_limit = 4000000`)
    );
    await database.#transact((version) => {
      if (version !== "current") database.#createTables(version);
    });
    return database;
  }
  all(sql, ...parameters) {
    return this.#statement(sql).all(...parameters);
  }
  get(sql, ...parameters) {
    return this.#statement(sql).get(...parameters);
  }
  /** For a row that a sound index always has. */
  one(sql, ...parameters) {
    const row = this.get(sql, ...parameters);
    if (!row) throw damaged("a row is missing");
    return row;
  }
  /** Gives the id of the row that was inserted last. */
  run(sql, ...parameters) {
    return Number(this.#statement(sql).run(...parameters).lastInsertRowid);
  }
  exec(sql) {
    this.#sqlite.exec(sql);
  }
  /** All of `work` sees one state of the file. Nothing else may use the connection until it ends. */
  async read(work) {
    try {
      requireCurrent(await whenFree(() => this.#begin("BEGIN")));
      return await work();
    } finally {
      this.#rollBack();
    }
  }
  write(work) {
    return this.#transact((version) => {
      requireCurrent(version);
      if (freeBytes(this.#file) < DISK_RESERVE_BYTES) {
        throw new IndexFault("unusable", "the index cannot be stored (the disk is nearly full)");
      }
      return work();
    });
  }
  close() {
    this.#sqlite.close();
  }
  #transact(work) {
    return whenFree(() => {
      try {
        const result = work(this.#begin("BEGIN IMMEDIATE"));
        this.run("COMMIT");
        return result;
      } finally {
        this.#rollBack();
      }
    });
  }
  #begin(begin) {
    if (!isInPlace(this.#file)) throw new IndexFault("interrupted", "the index file was removed or replaced");
    this.#rollBack();
    this.run(begin);
    return this.#version();
  }
  #rollBack() {
    if (this.#sqlite.isTransaction) this.run("ROLLBACK");
  }
  #version() {
    const format = this.one("PRAGMA user_version").user_version;
    if (format === 0) return this.get("SELECT 1 FROM sqlite_schema") ? "older" : "empty";
    const rules = format === FORMAT ? this.one("SELECT text_rules FROM state").text_rules : 0;
    if (format > FORMAT || rules > TEXT_RULES) {
      throw new IndexFault("newer", "the index was written by a newer release of dsh-seek, and is left as it is");
    }
    return rules === TEXT_RULES ? "current" : "older";
  }
  #createTables(version) {
    const tables = this.all(
      "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    );
    for (const { name } of tables) this.exec(`DROP TABLE "${name.replaceAll('"', '""')}"`);
    this.exec(`${SCHEMA} PRAGMA user_version = ${FORMAT}`);
    if (version === "older") this.run("UPDATE state SET needs_scrub = 1");
  }
  #statement(sql) {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, statement = this.#sqlite.prepare(sql));
    return statement;
  }
};
function requireCurrent(version) {
  if (version !== "current") throw new IndexFault("interrupted", "an earlier release of dsh-seek rewrote the index");
}
async function whenFree(attempt) {
  const deadline = performance.now() + LOCK_PATIENCE_MS;
  for (; ; ) {
    try {
      return attempt();
    } catch (error) {
      if (sqliteCode(error) !== SQLITE.busy || performance.now() > deadline) throw error;
      await sleep(LOCK_RETRY_MS);
    }
  }
}

// src/host/index/segment/hit-counter.ts
var sharedSums = new Int32Array(0);
var sharedTouched = new Int32Array(0);
var isUnfinished = false;
var HitCounter = class {
  #entries;
  #sums;
  /** The entries with a hit, in the order of their first. A slot is spare, since one is written before it is kept. */
  #touched;
  #length = 0;
  #isAscending = true;
  constructor(entries) {
    if (isUnfinished) sharedSums.fill(0);
    isUnfinished = true;
    if (sharedSums.length < entries)
      [sharedSums, sharedTouched] = [new Int32Array(entries), new Int32Array(entries + 1)];
    this.#entries = entries;
    this.#sums = sharedSums;
    this.#touched = sharedTouched;
  }
  /** Adds `times` hits to each of the first `count` entries, which must not descend. */
  add(entries, count, times) {
    const sums = this.#sums;
    const touched = this.#touched;
    let length = this.#length;
    if (count > 0 && length > 0 && (entries[0] ?? 0) < (touched[length - 1] ?? 0)) this.#isAscending = false;
    for (let at = 0; at < count; at++) {
      const entry = entries[at] ?? 0;
      const sum2 = sums[entry] ?? 0;
      sums[entry] = sum2 + times;
      touched[length] = entry;
      length += Number(sum2 === 0);
    }
    this.#length = length;
  }
  finish() {
    const sums = this.#sums;
    const entries = this.#ascending();
    const counts = new Int32Array(entries.length);
    for (let at = 0; at < entries.length; at++) {
      const entry = entries[at] ?? 0;
      counts[at] = sums[entry] ?? 0;
      sums[entry] = 0;
    }
    isUnfinished = false;
    return { entries, counts };
  }
  #ascending() {
    const entries = this.#touched.slice(0, this.#length);
    if (this.#isAscending) return entries;
    return entries.length < this.#entries / 32 ? entries.sort() : listNonZero(this.#sums, entries);
  }
};
function listNonZero(counts, places) {
  for (let index = 0, at = 0; at < places.length; index++) {
    places[at] = index;
    at += Number(counts[index] !== 0);
  }
  return places;
}
function hitsFromCounts(byEntry) {
  const entries = new Int32Array(byEntry.length);
  const counts = new Int32Array(byEntry.length);
  let length = 0;
  for (let entry = 0; entry < byEntry.length; entry++) {
    entries[length] = entry;
    length += Number((counts[length] = byEntry[entry] ?? 0) !== 0);
  }
  return { entries: entries.subarray(0, length), counts: counts.subarray(0, length) };
}

// src/host/index/segment/positions.ts
var END = 2147483647;
function lowWidth(count, universe) {
  return 31 - Math.clz32(Math.max(1, Math.floor(universe / count)));
}
function listBits(count, universe) {
  const width = lowWidth(count, universe);
  return count * (width + 1) + (universe >>> width);
}
function setBits(words, at, bits) {
  const word = at >>> 5;
  const shift = at & 31;
  words[word] = (words[word] ?? 0) | bits << shift;
  const overflow = bits >>> 1 >>> 31 - shift;
  if (overflow !== 0) words[word + 1] = (words[word + 1] ?? 0) | overflow;
}
function clearBit(words, at) {
  words[at >>> 5] = (words[at >>> 5] ?? 0) & ~(1 << (at & 31));
}
function hasBit(words, at) {
  return ((words[at >>> 5] ?? 0) >>> (at & 31) & 1) === 1;
}
function countOnes(word) {
  const pairs = word - (word >>> 1 & 1431655765);
  const nibbles = (pairs & 858993459) + (pairs >>> 2 & 858993459);
  return Math.imul(nibbles + (nibbles >>> 4) & 252645135, 16843009) >>> 24;
}
function lowestOne(word) {
  return 31 - Math.clz32(word & -word);
}
function bitsAt(words, at) {
  const shift = at & 31;
  return (words[at >>> 5] ?? 0) >>> shift | (words[(at >>> 5) + 1] ?? 0) << 1 << 31 - shift;
}
var Cursor = class {
  count;
  #words;
  #width;
  #lowStart;
  #highStart;
  #index = 0;
  #wordAt;
  /** The bits of the current word that are still to be read. Loops take it with `| 0`, or V8 makes it a float. */
  #word;
  constructor(words, start, count, universe) {
    this.#words = words;
    this.count = count;
    this.#width = lowWidth(count, universe);
    this.#lowStart = start;
    this.#highStart = start + count * this.#width;
    this.#wordAt = this.#highStart >>> 5;
    this.#word = (words[this.#wordAt] ?? 0) & -1 << (this.#highStart & 31);
  }
  /** Reads as many of the next positions as fit, and gives their number. */
  read(into) {
    const words = this.#words;
    const width = this.#width;
    const mask = (1 << width) - 1;
    const length = Math.min(into.length, this.count - this.#index);
    let word = this.#word | 0;
    let wordAt = this.#wordAt;
    let lowAt = this.#lowStart + this.#index * width;
    let zeros = wordAt * 32 - this.#highStart - this.#index;
    for (let at = 0; at < length; at++, zeros--, lowAt += width) {
      for (; word === 0; zeros += 32) word = words[++wordAt] ?? 1;
      into[at] = zeros + lowestOne(word) << width | bitsAt(words, lowAt) & mask;
      word &= word - 1;
    }
    this.#word = word;
    this.#wordAt = wordAt;
    this.#index += length;
    return length;
  }
  /** The next position that is at least `target`, or END. Those far below it are passed without being decoded. */
  seek(target) {
    const { count } = this;
    const words = this.#words;
    const width = this.#width;
    const wantedHigh = target >>> width;
    let index = this.#index;
    let word = this.#word | 0;
    let wordAt = this.#wordAt;
    for (; ; ) {
      const passed = index + countOnes(word);
      if ((wordAt + 1) * 32 - this.#highStart - passed >= wantedHigh || passed >= count) break;
      index = passed;
      word = words[++wordAt] ?? 0;
    }
    let position = -1;
    for (; position < target && index < count; index++, word &= word - 1) {
      while (word === 0) word = words[++wordAt] ?? 1;
      const high = wordAt * 32 + lowestOne(word) - this.#highStart - index;
      if (high >= wantedHigh)
        position = high << width | bitsAt(words, this.#lowStart + index * width) & (1 << width) - 1;
    }
    this.#index = index;
    this.#word = word;
    this.#wordAt = wordAt;
    return position < target ? END : position;
  }
};

// src/host/index/segment/sorted.ts
function gallop(sorted, target, from = 0) {
  let low = from;
  let high = from;
  for (let step = 1; high < sorted.length && (sorted[high] ?? 0) < target; step *= 2) {
    low = high + 1;
    high += step;
  }
  high = Math.min(high, sorted.length);
  while (low < high) {
    const middle = low + high >>> 1;
    if ((sorted[middle] ?? 0) < target) low = middle + 1;
    else high = middle;
  }
  return low;
}
function startsOf(lengths) {
  const starts = new Int32Array(lengths.length + 1);
  for (let index = 0; index < lengths.length; index++) starts[index + 1] = (starts[index] ?? 0) + (lengths[index] ?? 0);
  return starts;
}

// src/host/index/segment/find.ts
var NONE = new Int32Array(0);
var batch = new Int32Array(1024);
function findHits2(segment, pattern) {
  const letterCounts = pattern.letter === void 0 ? void 0 : segment.letterCounts(pattern.letter);
  if (letterCounts) return hitsFromCounts(letterCounts);
  const counter = new HitCounter(segment.entryParts.length);
  const [piece] = pattern.pieces;
  if (piece && pattern.pieces.length === 1 && !pattern.spaces.includes(true)) {
    segment.forEachList(segment.vocabulary.find(piece), (positions, times) => {
      for (let length; (length = positions.read(batch)) > 0; ) {
        segment.toEntries(batch, length);
        counter.add(batch, length, times);
      }
    });
  } else {
    const starts = findRows(segment, pattern);
    segment.toEntries(starts, starts.length);
    counter.add(starts, starts.length, 1);
  }
  return counter.finish();
}
function findRows(segment, pattern) {
  const slots = [];
  for (const [offset, piece] of [...pattern.pieces.entries()].reverse()) {
    const terms = segment.vocabulary.find(piece);
    if (terms.length === 0) return NONE;
    slots.unshift({ terms, offset, size: segment.occurrences(terms) });
  }
  const [rarest, ...others] = slots.toSorted((a, b) => a.size - b.size);
  if (!rarest) return NONE;
  const needsSort = rarest.terms.length > 1;
  let starts = startsFrom(segment, rarest);
  if (needsSort) starts = keepSpaced(segment, starts, pattern.spaces).sort();
  for (const { terms, offset } of others) starts = keepFollowedBy(segment, starts, terms, offset);
  if (!needsSort) starts = keepSpaced(segment, starts, pattern.spaces);
  return mayOverlap(pattern) ? withoutOverlaps(segment, pattern, slots[0]?.terms ?? [], starts) : starts;
}
function startsFrom(segment, { terms, offset, size }) {
  const starts = new Int32Array(size);
  let filled = 0;
  segment.forEachList(terms, (positions) => filled += positions.read(starts.subarray(filled)));
  let length = 0;
  for (let at = 0; at < filled; at++) {
    const start = (starts[at] ?? 0) - offset;
    if (start >= 0) starts[length++] = start;
  }
  return starts.subarray(0, length);
}
function keepSpaced(segment, starts, spaces) {
  const firstChecked = spaces[0] ? 0 : 1;
  const lastChecked = spaces.length - (spaces.at(-1) ? 1 : 2);
  let length = 0;
  for (let at = 0; at < starts.length; at++) {
    const start = starts[at] ?? 0;
    let gap = firstChecked;
    while (gap <= lastChecked && segment.hasSpaceBefore(start + gap) === spaces[gap]) gap++;
    if (gap > lastChecked) starts[length++] = start;
  }
  return starts.subarray(0, length);
}
function isShortBeside(starts, listLength) {
  return listLength < 4 * starts.length;
}
function keepFollowedBy(segment, starts, terms, offset) {
  if (starts.length === 0) return starts;
  if (terms.length !== 1 || isShortBeside(starts, segment.occurrences(terms)))
    return keepFollowedByAny(segment, starts, terms, offset);
  let length = 0;
  segment.forEachList(terms, (positions) => length = keepInList(starts, positions, offset));
  return starts.subarray(0, length);
}
function keepInList(starts, positions, offset) {
  let length = 0;
  for (let index = 0, at = -1; index < starts.length; index++) {
    const wanted = (starts[index] ?? 0) + offset;
    if (at < wanted) at = positions.seek(wanted);
    if (at === wanted) starts[length++] = wanted - offset;
  }
  return length;
}
var unconfirmed = new Int32Array(0);
function keepFollowedByAny(segment, starts, terms, offset) {
  if (unconfirmed.length < segment.head.spaces.length) unconfirmed = new Int32Array(segment.head.spaces.length);
  const marks = unconfirmed;
  for (let index = 0; index < starts.length; index++) setBits(marks, starts[index] ?? 0, 1);
  segment.forEachList(terms, (positions) => {
    if (isShortBeside(starts, positions.count)) {
      for (let count; (count = positions.read(batch)) > 0; )
        for (let at = 0; at < count; at++) if ((batch[at] ?? 0) >= offset) clearBit(marks, (batch[at] ?? 0) - offset);
      return;
    }
    for (let index = 0, at = -1; index < starts.length; index++) {
      const wanted = (starts[index] ?? 0) + offset;
      if (at < wanted) at = positions.seek(wanted);
      if (at === wanted) clearBit(marks, at - offset);
    }
  });
  let length = 0;
  for (let index = 0; index < starts.length; index++) {
    const start = starts[length] = starts[index] ?? 0;
    length += Number(!hasBit(marks, start));
  }
  return starts.subarray(0, length);
}
function mayOverlap({ pieces, spaces }) {
  const [first, ...others] = pieces;
  return spaces[0] === true || first?.openStart === true || others.some(({ term, openEnd }) => openEnd || term === first?.term);
}
function withoutOverlaps(segment, pattern, firstTerms, starts) {
  const { pieces, spaces } = pattern;
  const [first = "", last = ""] = [pieces[0]?.term, pieces.at(-1)?.term];
  const sharesSpace = spaces[0] === true && spaces.at(-1) === true;
  let cramped;
  const isCramped = (start) => {
    const isShort = (term) => segment.vocabulary.spelling(term).length < first.length + last.length;
    cramped ??= keepFollowedBy(segment, starts.slice(), firstTerms.filter(isShort), 0);
    return cramped[gallop(cramped, start)] === start;
  };
  let lastToken = -Infinity;
  return starts.filter((start) => {
    const overlaps2 = start < lastToken || start === lastToken && isCramped(start) || start === lastToken + 1 && sharesSpace;
    if (!overlaps2) lastToken = start + pieces.length - 1;
    return !overlaps2;
  });
}

// src/host/index/segment/layout.ts
var SEEN_BY = { person: 64, agent: 128 };
function sourceBit(source) {
  return 1 << SOURCES.indexOf(source);
}
function sourceBits(sources) {
  return sources.reduce((bits, source) => bits | sourceBit(source), 0);
}
var PAGE_BITS = 8 * 8e3;
function planPages(counts, universe) {
  const offsets2 = new Int32Array(counts.length);
  const firstTerms = [0];
  const bits = [];
  let used = 0;
  for (let term = 0; term < counts.length; term++) {
    const size = listBits(counts[term] ?? 0, universe);
    if (used > 0 && used + size > PAGE_BITS) {
      firstTerms.push(term);
      bits.push(used);
      used = 0;
    }
    offsets2[term] = used;
    used += size;
  }
  return { offsets: offsets2, firstTerms: Int32Array.from(firstTerms), bits: [...bits, used] };
}

// src/host/index/segment/tokens.ts
var SPACE2 = 32;
var [UNSEEN2, LETTER, OTHER] = [0, 1, 2];
var kinds = new Uint8Array(65536);
function isLetter(codePoint) {
  if (codePoint > 65535) return isSpacedLetter(String.fromCodePoint(codePoint));
  if (kinds[codePoint] === UNSEEN2) kinds[codePoint] = isSpacedLetter(String.fromCharCode(codePoint)) ? LETTER : OTHER;
  return kinds[codePoint] === LETTER;
}
function forEachToken(folded, visit) {
  let wordStart = 0;
  for (let at = 0; at < folded.length; ) {
    const codePoint = folded.codePointAt(at) ?? 0;
    const next = at + (codePoint > 65535 ? 2 : 1);
    if (!isLetter(codePoint)) {
      if (wordStart < at) visit(wordStart, at, true);
      if (codePoint !== SPACE2) visit(at, next, false);
      wordStart = next;
    }
    at = next;
  }
  if (wordStart < folded.length) visit(wordStart, folded.length, true);
}
function toTerm(token) {
  return Buffer.from(token).toString("latin1");
}

// src/host/index/segment/letters.ts
var FIRST = "a".charCodeAt(0);
function letterOf(text) {
  return /^[a-z]$/.test(text) ? text.charCodeAt(0) - FIRST : void 0;
}
function readLetter(page, entries, total) {
  const counts = new Int32Array(entries);
  new Cursor(page, 0, entries, total + 1).read(counts);
  for (let entry = entries - 1; entry > 0; entry--) counts[entry] = (counts[entry] ?? 0) - (counts[entry - 1] ?? 0);
  return counts;
}

// src/host/index/segment/pattern.ts
function toPattern({ text, edge }) {
  if (text === " " || /\n| {2}/.test(text) || !text.isWellFormed()) return void 0;
  const pieces = [];
  const spaces = [];
  forEachToken(text, (start, end, isWord) => {
    spaces.push(text[start - 1] === " ");
    pieces.push({
      term: toTerm(text.slice(start, end)),
      openStart: isWord && start === 0 && edge === void 0,
      openEnd: isWord && end === text.length && edge !== "both"
    });
  });
  const letter = edge ? void 0 : letterOf(text);
  return { key: `${edge}:${text}`, letter, pieces, spaces: [...spaces, text.endsWith(" ")] };
}

// src/host/index/store/known-hits.ts
var KnownHits = class {
  #byPattern = /* @__PURE__ */ new Map();
  get({ key }, segment, find) {
    const bySegment = this.#byPattern.get(key) ?? /* @__PURE__ */ new Map();
    let hits = bySegment.get(segment);
    if (!hits) this.#byPattern.set(key, bySegment.set(segment, hits = find()));
    return hits;
  }
};

// src/host/index/store/codec.ts
import { constants, crc32, zstdCompressSync, zstdDecompressSync } from "node:zlib";
var USUAL_RATIO = 6;
var COMPRESSION = { [constants.ZSTD_c_checksumFlag]: 1, [constants.ZSTD_c_compressionLevel]: 6 };
function decompress(data) {
  try {
    return zstdDecompressSync(data, { chunkSize: Math.max(constants.Z_MIN_CHUNK, USUAL_RATIO * data.length) });
  } catch {
    throw damaged("a compressed value does not decode");
  }
}
function decodeJson(data) {
  const json = decompress(data).toString();
  try {
    return JSON.parse(json);
  } catch {
    throw damaged("a compressed value is cut short");
  }
}
function checksumOf(data) {
  return crc32(data);
}
function verified(data, checksum) {
  if (data === null || checksumOf(data) !== checksum) throw damaged("a checksum does not match");
  return data;
}
var HEAD_COLUMNS = {
  partIds: Float64Array,
  partSessions: Int32Array,
  partEntries: Int32Array,
  kinds: Uint8Array,
  seqs: Float64Array,
  times: Float64Array,
  lengths: Int32Array,
  spaces: Int32Array,
  terms: Uint8Array,
  counts: Int32Array,
  letters: Int32Array
};
function decodeHead(data) {
  const bytes = decompress(data);
  let end = 0;
  const columns = Object.entries(HEAD_COLUMNS).map(([name, Column]) => {
    const start = end + Uint32Array.BYTES_PER_ELEMENT;
    end = start > bytes.length ? Infinity : start + bytes.readUInt32LE(end);
    if (end > bytes.length) throw damaged("a compressed value is cut short");
    return [name, new Column(new Uint8Array(bytes.subarray(start, end)).buffer)];
  });
  return Object.fromEntries(columns);
}

// src/host/index/store/segment-writer.ts
function partsIn(database, segment, tier) {
  return database.all(
    "SELECT id, session, segment, characters FROM parts INDEXED BY parts_by_segment WHERE segment IS ? AND tier = ? ORDER BY id",
    segment,
    tier
  );
}

// src/host/index/store/session-writer.ts
var RULES_MARK = `/${SECRET_RULES_VERSION}`;
function tierOf(source) {
  return isProse(source) ? "prose" : "other";
}

// src/host/index/store/tally-sheet.ts
var TallySheet = class {
  #sessions;
  #request;
  #width;
  /** A row for each session in the list. */
  #counts;
  /** These three are by row. */
  #hasHit;
  #inherited = /* @__PURE__ */ new Map();
  #times;
  constructor(sessions, request) {
    const { length } = sessions.list;
    this.#sessions = sessions;
    this.#request = request;
    this.#width = request.groups.length;
    this.#counts = new Int32Array(length * this.#width);
    this.#hasHit = new Uint8Array(length);
    this.#times = request.withTimes ? new Array(length) : void 0;
  }
  /** Adds the hits, by column, in one selected fragment of the session with this key. */
  addFragment(key, { seq, time }, counts) {
    const row = this.#sessions.rows[key] ?? -1;
    if (row < 0 || !counts.some(Boolean)) return;
    const isInherited = seq < (this.#sessions.firstOwnSeqs[row] ?? 0);
    this.#hasHit[row] = 1;
    counts.forEach((count, column) => {
      const cell = row * this.#width + column;
      if (isInherited) this.#addInherited(row, column, count);
      else this.#counts[cell] = (this.#counts[cell] ?? 0) + count;
    });
    if (this.#times && !isInherited) (this.#times[row] ??= []).push(time);
  }
  /** Adds the hits, by column and needle, in a segment. `partSessions` has the key of each part's session. */
  addSegment(segment, partSessions, hits) {
    const timed = this.#times && new Uint8Array(segment.entryParts.length);
    hits.forEach((group, column) => group.forEach((one) => this.#addHits(segment, partSessions, one, column, timed)));
  }
  /** The sheet is of no further use afterwards. */
  table() {
    const { accepts: accepts2 } = this.#request;
    const { list } = this.#sessions;
    const hasHit2 = this.#hasHit;
    for (let row = 0; accepts2 && row < hasHit2.length; row++) {
      const session = hasHit2[row] === 1 ? list[row] : void 0;
      if (!session || accepts2(session)) continue;
      this.#counts.fill(0, row * this.#width, (row + 1) * this.#width);
      this.#inherited.delete(row);
      if (this.#times) this.#times[row] = void 0;
    }
    return { counts: this.#counts, inherited: this.#inherited, times: this.#times };
  }
  /** `timed` marks the entries whose time is noted already. */
  #addHits(segment, partSessions, hits, column, timed) {
    const { entryParts } = segment;
    const { kinds: kinds2, seqs, times } = segment.head;
    const { entries, counts } = hits;
    const { rows, firstOwnSeqs } = this.#sessions;
    const { period } = this.#request;
    const sources = sourceBits(this.#request.sources);
    const audience = SEEN_BY[this.#request.audience];
    const sums = this.#counts;
    const hasHit2 = this.#hasHit;
    const width = this.#width;
    for (let at = 0; at < entries.length; at++) {
      const entry = entries[at] ?? 0;
      const kind = kinds2[entry] ?? 0;
      const row = rows[partSessions[entryParts[entry] ?? 0] ?? 0] ?? -1;
      if (!(kind & sources) || !(kind & audience) || row < 0) continue;
      if (period && !isWithin(times[entry] ?? 0, period)) continue;
      hasHit2[row] = 1;
      const firstOwnSeq = firstOwnSeqs[row] ?? 0;
      if (firstOwnSeq > 0 && (seqs[entry] ?? 0) < firstOwnSeq) {
        this.#addInherited(row, column, counts[at] ?? 0);
        continue;
      }
      const cell = row * width + column;
      sums[cell] = (sums[cell] ?? 0) + (counts[at] ?? 0);
      if (this.#times && timed?.[entry] === 0) {
        timed[entry] = 1;
        (this.#times[row] ??= []).push(times[entry] ?? 0);
      }
    }
  }
  #addInherited(row, column, count) {
    let sums = this.#inherited.get(row);
    if (!sums) this.#inherited.set(row, sums = new Array(this.#width).fill(0));
    sums[column] = (sums[column] ?? 0) + count;
  }
};

// src/host/index/store/index-corpus.ts
var MOST_PARTS_KEPT = 64;
function tiersOf(sources) {
  return TIERS.filter((tier) => sources.some((source) => tierOf(source) === tier));
}
function patternsOf(needles) {
  const patterns = needles.map(toPattern);
  return patterns.every((pattern) => pattern !== void 0) ? patterns : void 0;
}
function inConversationOrder(a, b) {
  return a.seq - b.seq || Number(isProse(a.source)) - Number(isProse(b.source));
}
var IndexCorpus = class {
  /** Sessions with loose text that was beyond the budget. */
  unscanned = /* @__PURE__ */ new Set();
  #snapshot;
  #options;
  /** A search asks for the same needles again when it picks passages. */
  #hits = new KnownHits();
  /** It also comes back to a session's text, for another word or another turn. */
  #texts = createMemo(MOST_PARTS_KEPT);
  constructor(snapshot, options) {
    this.#snapshot = snapshot;
    this.#options = options;
  }
  async sessions() {
    return this.#options.sessions.list;
  }
  async table(request) {
    const sheet = new TallySheet(this.#options.sessions, request);
    const patterns = request.groups.map(patternsOf);
    const isIndexable = patterns.every((group) => group !== void 0);
    for (const tier of request.groups.flat().length > 0 ? tiersOf(request.sources) : []) {
      for (const segment of this.#snapshot.segmentIds(tier)) {
        if (isIndexable) this.#tallySegment(sheet, segment, patterns);
        else this.#scanParts(sheet, request, partsIn(this.#snapshot.database, segment, tier), Infinity);
      }
      this.#scanParts(sheet, request, this.#snapshot.looseParts(tier), this.#options.scanBudget);
    }
    return sheet.table();
  }
  async fragments(sessionId, selection, holding) {
    const key = this.#snapshot.catalog.keyOf(sessionId);
    if (key === void 0 || !this.#options.sessions.at(key)) return [];
    const tiers = tiersOf(selection.sources);
    const patterns = holding && patternsOf(holding);
    const parts = tiers.flatMap((tier) => this.#snapshot.partsOf(key, tier));
    const found = parts.flatMap(({ id, place }) => {
      this.#options.checkCancelled();
      const wanted = (patterns ?? selection.period) && place && this.#holders(place, selection, patterns);
      if (wanted?.includes(true) === false) return [];
      const { fragments, withSecrets } = this.#textOf(id);
      return fragments.flatMap(
        (fragment, index) => wanted?.[index] === false ? [] : selectFragments(
          [fragment],
          selection,
          () => withSecrets.includes(index) ? this.#snapshot.secretsIn(id, index, fragment) : []
        )
      );
    });
    return tiers.length > 1 ? found.sort(inConversationOrder) : found;
  }
  async tasks() {
    return this.#snapshot.catalog.tasks(this.#options.sessions);
  }
  find(sessionId) {
    return this.#options.sessions.at(this.#snapshot.catalog.keyOf(sessionId) ?? -1);
  }
  /** Fills in `unscanned` as a search of all sources would. */
  noteUnindexed() {
    for (const tier of TIERS) this.#affordable(this.#snapshot.looseParts(tier), this.#options.scanBudget);
  }
  #textOf(part) {
    return this.#texts(String(part), () => this.#snapshot.text(part));
  }
  #hitsOf(segment, pattern) {
    return this.#hits.get(pattern, segment, () => {
      this.#options.checkCancelled();
      return findHits2(this.#snapshot.segment(segment), pattern);
    });
  }
  #tallySegment(sheet, id, groups) {
    const hits = groups.map((patterns) => patterns.map((pattern) => this.#hitsOf(id, pattern)));
    sheet.addSegment(this.#snapshot.segment(id), this.#snapshot.partSessions(id), hits);
  }
  /** The wanted parts that fit in the budget. The sessions of the others are noted. */
  #affordable(parts, budget, accepts2) {
    return parts.filter(({ session: key, characters }) => {
      const session = this.#options.sessions.at(key);
      if (!session || accepts2?.(session) === false) return false;
      const fits = characters <= budget;
      if (fits) budget -= characters;
      else this.unscanned.add(session);
      return fits;
    });
  }
  #scanParts(sheet, request, parts, budget) {
    for (const part of this.#affordable(parts, budget, request.accepts)) {
      this.#options.checkCancelled();
      const { fragments, withSecrets } = this.#textOf(part.id);
      fragments.forEach((fragment, index) => {
        if (!request.sources.includes(fragment.source) || !isWithin(fragment.time, request.period)) return;
        const audience = withSecrets.includes(index) ? request.audience : "person";
        sheet.addFragment(part.session, fragment, countGroups(fragment, request.groups, audience));
      });
    }
  }
  /**
   * By fragment of a part: whether it is selected and may hold one of the patterns, if there are any. A masked one may,
   * by the words of its mask.
   */
  #holders({ segment: id, part }, { audience, period, sources }, patterns) {
    const { head, partStarts } = this.#snapshot.segment(id);
    const [first = 0, end = 0] = [partStarts[part], partStarts[part + 1]];
    const held = /* @__PURE__ */ new Set();
    for (const pattern of patterns ?? []) {
      const { entries } = this.#hitsOf(id, pattern);
      for (const entry of entries.subarray(gallop(entries, first), gallop(entries, end))) held.add(entry);
    }
    const wantedSources = sourceBits(sources);
    const holders2 = [];
    for (let entry = first; entry < end; entry++) {
      const kind = head.kinds[entry] ?? 0;
      const mayHold = !patterns || held.has(entry) || !(kind & SEEN_BY.person);
      const isSelected2 = (kind & wantedSources) !== 0 && isWithin(head.times[entry] ?? 0, period);
      if (kind & SEEN_BY[audience]) holders2.push(mayHold && isSelected2);
    }
    return holders2;
  }
};

// src/host/index/segment/trigram-filter.ts
var BLOCK_LENGTH = 256;
var BUCKET_BITS = 10;
var GRAM = 3;
function bucketOf(trigram) {
  return Math.imul(trigram & 16777215, 2654435761) >>> 32 - BUCKET_BITS;
}
var TrigramFilter = class {
  #rows;
  #rowWords;
  constructor(bytes) {
    this.#rowWords = Math.ceil(bytes.length / BLOCK_LENGTH / 32) + 1;
    this.#rows = new Int32Array(this.#rowWords << BUCKET_BITS);
    for (let at = 0, trigram = 0; at < bytes.length; at++) {
      trigram = trigram << 8 | (bytes[at] ?? 0);
      const block = Math.floor(Math.max(0, at + 1 - GRAM) / BLOCK_LENGTH);
      setBits(this.#rows, 32 * this.#rowWords * bucketOf(trigram) + block, 1);
    }
  }
  /** The blocks in which `wanted` may start, ascending. Undefined when it is too short to tell. */
  blocksFor(wanted) {
    if (wanted.length < GRAM) return void 0;
    const possible = new Int32Array(this.#rowWords - 1).fill(-1);
    for (let at = 0, trigram = 0; at < Math.min(wanted.length, BLOCK_LENGTH); at++) {
      trigram = trigram << 8 | wanted.charCodeAt(at);
      if (at < GRAM - 1) continue;
      const row = this.#rowWords * bucketOf(trigram);
      for (let word = 0; word < possible.length; word++) {
        const here = this.#rows[row + word] ?? 0;
        const next = at < GRAM ? 0 : here >>> 1 | (this.#rows[row + word + 1] ?? 0) << 31;
        possible[word] = (possible[word] ?? 0) & (here | next);
      }
    }
    const blocks = [];
    for (let block = 0; block < 32 * possible.length; block++) if (hasBit(possible, block)) blocks.push(block);
    return blocks;
  }
};

// src/host/index/segment/vocabulary.ts
var BREAK = 10;
var Vocabulary = class {
  #text;
  /** Where each term starts, and then the end of the text. */
  #starts;
  /** Made when first needed. Questions match from the start of a word, and mostly do without it. */
  #filter;
  constructor(terms, size) {
    this.#text = Buffer.from(terms.buffer, terms.byteOffset, terms.length).toString("latin1");
    this.#starts = new Int32Array(size + 1);
    for (let at = 0, term = 0; at < terms.length; at++) if (terms[at] === BREAK) this.#starts[term++] = at + 1;
  }
  spelling(term) {
    return this.#text.slice(this.#starts[term], (this.#starts[term + 1] ?? 0) - 1);
  }
  /** The terms that fit a piece, in order. A term is named once for each time that the piece occurs in it. */
  find({ term, openStart, openEnd }) {
    if (openStart && !openEnd && term.length === 1) return this.#endingIn(term.charCodeAt(0));
    if (openStart) return this.#scan(openEnd ? term : `${term}
`);
    const [first, end] = [this.#rank(term), this.#rank(term + (openEnd ? "ÿ" : "\0"))];
    const found = [];
    for (let rank = first; rank < end; rank++) found.push(rank);
    return found;
  }
  /** Too short for the filter, and so common that a scan would stop at every few bytes. */
  #endingIn(byte) {
    const found = [];
    for (let next = 1; next < this.#starts.length; next++) {
      if (this.#text.charCodeAt((this.#starts[next] ?? 0) - 2) === byte) found.push(next - 1);
    }
    return found;
  }
  #scan(wanted) {
    const found = [];
    let term = 0;
    let resumeAt = 0;
    const scanStretch = (start, end) => {
      const stretch = this.#text.slice(start, end + wanted.length - 1);
      for (let at; (at = stretch.indexOf(wanted, resumeAt - start)) >= 0; resumeAt = start + at + wanted.length) {
        term = gallop(this.#starts, start + at + 1, term) - 1;
        found.push(term);
      }
    };
    this.#filter ??= new TrigramFilter(Buffer.from(this.#text, "latin1"));
    const blocks = this.#filter.blocksFor(wanted);
    if (blocks) for (const block of blocks) scanStretch(block * BLOCK_LENGTH, (block + 1) * BLOCK_LENGTH);
    else scanStretch(0, this.#text.length);
    return found;
  }
  /** How many terms sort before this one. */
  #rank(term) {
    let low = 0;
    let high = this.#starts.length - 1;
    while (low < high) {
      const middle = low + high >>> 1;
      if (this.spelling(middle) < term) low = middle + 1;
      else high = middle;
    }
    return low;
  }
};

// src/host/index/segment/segment.ts
var SIGNPOST_SHIFT = 6;
function signpostsOf(entryStarts) {
  const signposts = new Int32Array(((entryStarts.at(-1) ?? 0) >>> SIGNPOST_SHIFT) + 1);
  for (let post = 0, entry = 0; post < signposts.length; post++) {
    while ((entryStarts[entry + 1] ?? END) <= post << SIGNPOST_SHIFT) entry++;
    signposts[post] = entry;
  }
  return signposts;
}
var Segment = class {
  vocabulary;
  head;
  /** By part: its first entry. Then the number of entries. */
  partStarts;
  /** By entry. */
  entryParts;
  #entryStarts;
  #signposts;
  #universe;
  #plan;
  #fetchPage;
  constructor({ terms, lengths, ...head }, fetchPage) {
    this.head = head;
    this.vocabulary = new Vocabulary(terms, head.counts.length);
    this.partStarts = startsOf(head.partEntries);
    this.entryParts = new Int32Array(lengths.length);
    head.partEntries.forEach((_, part) => this.entryParts.fill(part, this.partStarts[part], this.partStarts[part + 1]));
    this.#entryStarts = startsOf(lengths);
    this.#universe = this.#entryStarts.at(-1) ?? 0;
    this.#signposts = signpostsOf(this.#entryStarts);
    this.#plan = planPages(head.counts, this.#universe);
    this.#fetchPage = fetchPage;
  }
  /** Replaces each of the first `length` positions by the entry that it lies in. */
  toEntries(positions, length) {
    const signposts = this.#signposts;
    const starts = this.#entryStarts;
    for (let at = 0; at < length; at++) {
      const position = positions[at] ?? 0;
      let entry = signposts[position >>> SIGNPOST_SHIFT] ?? 0;
      entry += Number((starts[entry + 1] ?? END) <= position);
      while ((starts[entry + 1] ?? END) <= position) entry++;
      positions[at] = entry;
    }
  }
  hasSpaceBefore(position) {
    return hasBit(this.head.spaces, position);
  }
  /** By entry; undefined if the segment has not counted it. */
  letterCounts(letter) {
    const total = this.head.letters[letter];
    if (total === void 0) return void 0;
    return readLetter(this.#fetchPage(this.#plan.firstTerms.length + letter), this.entryParts.length, total);
  }
  occurrences(terms) {
    return terms.reduce((sum2, term) => sum2 + (this.head.counts[term] ?? 0), 0);
  }
  /** Visits the list of each of the ascending terms once, with the number of times that the term is named. */
  forEachList(terms, visit) {
    const { offsets: offsets2, firstTerms } = this.#plan;
    let page = -1;
    let words;
    for (let index = 0; index < terms.length; ) {
      const term = terms[index] ?? 0;
      let times = 0;
      for (; index < terms.length && terms[index] === term; index++) times++;
      const needed = gallop(firstTerms, term + 1, Math.max(page, 0)) - 1;
      if (!words || needed !== page) words = this.#fetchPage(page = needed);
      visit(new Cursor(words, offsets2[term] ?? 0, this.head.counts[term] ?? 0, this.#universe), times);
    }
  }
};

// src/host/index/store/visible-sessions.ts
import { isDeepStrictEqual } from "node:util";

// src/host/index/fork-links.ts
function linkForks(sessions) {
  const ids = /* @__PURE__ */ new Map();
  for (const { id, opening } of sessions) {
    if (opening !== void 0 && id <= (ids.get(opening) ?? id)) ids.set(opening, id);
  }
  return sessions.map((session) => {
    const parentId = ids.get(session.parentId);
    return parentId === void 0 ? session : { ...session, parentId };
  });
}

// src/host/index/store/visible-sessions.ts
function hasSamePlace(a, b) {
  return a.opening === b.opening && a.parentId === b.parentId && isDeepStrictEqual(foldersOf(a), foldersOf(b));
}
var VisibleSessions = class _VisibleSessions {
  list;
  /** By key, each session's place in `list`, or -1. */
  rows;
  /** In the order of `list`, each session's `inheritedBefore`, which every hit is compared with. */
  firstOwnSeqs;
  constructor(list, rows, firstOwnSeqs) {
    this.list = list;
    this.rows = rows;
    this.firstOwnSeqs = firstOwnSeqs;
  }
  static of(byKey, excludedWorkspaces) {
    const list = [];
    const rows = [];
    const firstOwnSeqs = [];
    for (const [key, info] of byKey) {
      if (isAnyExcluded(foldersOf(info), excludedWorkspaces)) continue;
      while (rows.length < key) rows.push(-1);
      rows[key] = list.length;
      list.push(info);
      firstOwnSeqs.push(info.inheritedBefore);
    }
    return new _VisibleSessions(linkForks(list), new Int32Array(rows), new Float64Array(firstOwnSeqs));
  }
  at(key) {
    const row = this.rows[key] ?? -1;
    return row < 0 ? void 0 : this.list[row];
  }
  /** With later states, by key, of sessions that were stored already and have the same place. */
  updated(states) {
    const list = this.list.slice();
    const firstOwnSeqs = this.firstOwnSeqs.slice();
    for (const [key, info] of states) {
      const row = this.rows[key] ?? -1;
      if (row < 0) continue;
      const parentId = list[row]?.parentId;
      list[row] = parentId === void 0 ? info : { ...info, parentId };
      firstOwnSeqs[row] = info.inheritedBefore;
    }
    return new _VisibleSessions(list, this.rows, firstOwnSeqs);
  }
};

// src/host/index/store/catalog.ts
var Catalog2 = class {
  #database;
  #infos = /* @__PURE__ */ new Map();
  #keys = /* @__PURE__ */ new Map();
  #tasks = /* @__PURE__ */ new Map();
  #lastChange = 0;
  #lastTaskChange = 0;
  #unreported = [];
  #visible;
  /** By key, the sessions that have changed since `#visible` was made, in ways that leave all rows in place. */
  #updated = /* @__PURE__ */ new Map();
  #lastList = [];
  /** `rows` says which sessions were visible: it is replaced whenever one comes or goes. */
  #visibleTasks;
  constructor(database) {
    this.#database = database;
  }
  /** Catches up with the file, reading only the rows that changed. */
  refresh() {
    const rows = this.#database.all(
      "SELECT key, change, record, checksum FROM sessions WHERE change > ? ORDER BY change",
      this.#lastChange
    );
    for (const { key, change, record, checksum } of rows) {
      this.#put(key, JSON.parse(verified(record, checksum)));
      this.#lastChange = change;
    }
    if (this.#database.one("SELECT count(*) AS count FROM sessions").count === this.#infos.size)
      return;
    const remaining = new Set(this.#database.all("SELECT key FROM sessions").map(({ key }) => key));
    for (const [key, { id }] of this.#infos) if (!remaining.has(key)) this.#remove(key, id);
  }
  keyOf(sessionId) {
    return this.#keys.get(sessionId);
  }
  /** They are read when first asked for. The list stays the same until one of its sessions is stored again. */
  tasks(sessions) {
    const rows = this.#database.all(
      "SELECT key, data FROM sessions INDEXED BY sessions_by_change CROSS JOIN tasks ON session = key WHERE change > ?",
      this.#lastTaskChange
    );
    for (const { key, data } of rows) {
      const session = this.#infos.get(key);
      if (session) this.#tasks.set(key, { session, tasks: decodeJson(data) });
    }
    this.#lastTaskChange = this.#lastChange;
    if (rows.length > 0 || this.#visibleTasks?.rows !== sessions.rows) {
      const list = [];
      for (const [key, entry] of this.#tasks) if (sessions.at(key)) list.push(entry);
      this.#visibleTasks = { rows: sessions.rows, list };
    }
    return this.#visibleTasks.list;
  }
  /** The changes since the last call. */
  takeChanges() {
    return this.#unreported.splice(0);
  }
  /** An excluded workspace is hidden at once, though purging it takes a moment. */
  visible(excludedWorkspaces) {
    const exclusions = JSON.stringify(excludedWorkspaces);
    const known5 = this.#visible?.exclusions === exclusions ? this.#visible.sessions : void 0;
    if (known5 && this.#updated.size === 0) return known5;
    const sessions = known5?.updated(this.#updated) ?? VisibleSessions.of(this.#infos, excludedWorkspaces);
    this.#updated.clear();
    noteReplacement(this.#lastList, sessions.list);
    this.#lastList = sessions.list;
    this.#visible = { exclusions, sessions };
    return sessions;
  }
  #put(key, { info, ...stored }) {
    const before = this.#infos.get(key);
    this.#unreported.push([info.id, { ...stored, folders: foldersOf(info) }]);
    if (this.#tasks.delete(key)) this.#visibleTasks = void 0;
    if (JSON.stringify(before) === JSON.stringify(info)) return;
    this.#infos.set(key, info);
    this.#keys.set(info.id, key);
    if (before && hasSamePlace(before, info)) this.#updated.set(key, info);
    else this.#visible = void 0;
  }
  #remove(key, id) {
    this.#infos.delete(key);
    this.#tasks.delete(key);
    this.#updated.delete(key);
    this.#visible = void 0;
    if (this.#keys.get(id) !== key) return;
    this.#keys.delete(id);
    this.#unreported.push([id]);
  }
};

// src/host/index/store/page-cache.ts
var CAPACITY_BYTES = 64e6;
var PageCache = class {
  #pages = /* @__PURE__ */ new Map();
  #block;
  #used = 0;
  /** The page is valid until the next call. */
  get(key, fetch) {
    const cached = this.#pages.get(key);
    if (cached) return cached;
    const bytes = fetch();
    if (this.#used + bytes.length > CAPACITY_BYTES) this.release();
    this.#block ??= new ArrayBuffer(CAPACITY_BYTES);
    new Uint8Array(this.#block).set(bytes, this.#used);
    const words = new Int32Array(this.#block, this.#used, bytes.length / Int32Array.BYTES_PER_ELEMENT);
    this.#used += bytes.length;
    this.#pages.set(key, words);
    return words;
  }
  release() {
    this.#block?.transfer(0);
    this.#block = void 0;
    this.#used = 0;
    this.#pages.clear();
  }
};

// src/host/index/store/snapshot.ts
var NO_SESSION = 0;
var MOST_WITH_SECRETS = 1e4;
var Snapshot = class {
  database;
  catalog;
  pages = new PageCache();
  #dataVersion;
  #tiers = /* @__PURE__ */ new Map();
  /** By segment. */
  #deadParts = /* @__PURE__ */ new Map();
  #loose = /* @__PURE__ */ new Map();
  #segments = /* @__PURE__ */ new Map();
  #secrets = createMemo(MOST_WITH_SECRETS);
  constructor(database) {
    this.database = database;
    this.catalog = new Catalog2(database);
  }
  refresh() {
    const version = this.database.one("PRAGMA data_version").data_version;
    if (version === this.#dataVersion) return;
    this.catalog.refresh();
    const segments = this.database.all("SELECT id, tier FROM segments");
    this.#tiers = new Map(segments.map(({ id, tier }) => [id, tier]));
    for (const id of this.#segments.keys()) if (!this.#tiers.has(id)) this.#segments.delete(id);
    this.#deadParts = /* @__PURE__ */ new Map();
    for (const { part, segment } of this.database.all("SELECT part, segment FROM dead_parts"))
      this.#deadParts.set(segment, (this.#deadParts.get(segment) ?? /* @__PURE__ */ new Set()).add(part));
    this.#loose.clear();
    this.#dataVersion = version;
  }
  segmentIds(tier) {
    return [...this.#tiers.keys()].filter((id) => this.#tiers.get(id) === tier);
  }
  segment(id) {
    let segment = this.#segments.get(id);
    if (!segment) {
      const { head } = this.database.one("SELECT head FROM segments WHERE id = ?", id);
      this.#segments.set(id, segment = new Segment(decodeHead(head), (page) => this.#page(id, page)));
    }
    return segment;
  }
  /** By part of a segment, its session's key; `NO_SESSION` if the part is gone, though the segment still has it. */
  partSessions(segment) {
    const { partIds, partSessions } = this.segment(segment).head;
    const dead = this.#deadParts.get(segment);
    return dead ? partSessions.map((key, part) => dead.has(partIds[part] ?? 0) ? NO_SESSION : key) : partSessions;
  }
  /** The parts that no segment holds yet. */
  looseParts(tier) {
    const parts = this.#loose.get(tier) ?? partsIn(this.database, null, tier);
    this.#loose.set(tier, parts);
    return parts;
  }
  /** A session's parts in order. */
  partsOf(session, tier) {
    const parts = this.looseParts(tier).filter(
      (part) => part.session === session
    );
    for (const segment of this.segmentIds(tier)) {
      const { partSessions, partIds } = this.segment(segment).head;
      for (let part = partSessions.indexOf(session); part >= 0; part = partSessions.indexOf(session, part + 1)) {
        const id = partIds[part] ?? 0;
        if (!this.#deadParts.get(segment)?.has(id)) parts.push({ id, place: { segment, part } });
      }
    }
    return parts.sort((a, b) => a.id - b.id);
  }
  text(part) {
    return decodeJson(this.database.one("SELECT data FROM texts WHERE part = ?", part).data);
  }
  /** Finding them takes many times as long as unpacking the text, and a part's text never changes. */
  secretsIn(part, index, message) {
    return this.#secrets(`${part}:${index}`, () => secretsOf(message));
  }
  #page(segment, page) {
    return this.pages.get(`${segment}:${page}`, () => {
      const { data, checksum } = this.database.one(
        "SELECT data, checksum FROM pages WHERE segment = ? AND page = ?",
        segment,
        page
      );
      return verified(data, checksum);
    });
  }
};

// src/host/index/thread.ts
import { parentPort, Worker } from "node:worker_threads";

// src/core/errors.ts
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

// src/host/index/thread.ts
var STOP = "stop";
function toFailure(error) {
  const fault = asFault(error);
  return { kind: fault?.kind ?? (error instanceof InputError ? "input" : "other"), message: messageOf(fault ?? error) };
}
function serve(api2) {
  parentPort?.on("message", async (message) => {
    if (message === STOP) process.exit();
    const { id, method, args } = message;
    try {
      parentPort?.postMessage({ id, value: await api2[method](...args) });
    } catch (error) {
      parentPort?.postMessage({ id, failure: toFailure(error) });
    }
  });
}

// src/host/index/index-reader.worker.ts
var IDLE_MS = 2e4;
var { file, cancelled } = workerData;
var opened;
var idleTimer = setTimeout(() => opened?.pages.release(), IDLE_MS);
function read(work) {
  const snapshot = opened ??= new Snapshot(new Database(file, "read"));
  return snapshot.database.read(() => {
    snapshot.refresh();
    return work(snapshot);
  });
}
function checkCancelled() {
  if (Atomics.load(cancelled, 0) !== 0) throw new Error("The search was cancelled.");
}
function onCorpus({ excludedWorkspaces, scanBudget }, work) {
  return read(async (snapshot) => {
    const sessions = snapshot.catalog.visible(excludedWorkspaces);
    const corpus = new IndexCorpus(snapshot, { sessions, scanBudget, checkCancelled });
    const result = await work(corpus);
    return {
      ...result,
      unscanned: Array.from(corpus.unscanned, ({ id }) => id),
      changes: snapshot.catalog.takeChanges()
    };
  });
}
var api = {
  changes: () => read(({ catalog }) => catalog.takeChanges()),
  survey: (view) => onCorpus(view, async (corpus) => {
    corpus.noteUnindexed();
    return {};
  }),
  search(job) {
    idleTimer.refresh();
    return onCorpus(job, async (corpus) => {
      const value = await runSearch(corpus, job.name, job.request);
      const behind = job.behind.flatMap((id) => corpus.find(id) ?? []);
      const counted = await countedAmong([...behind, ...corpus.unscanned], job.name, job.request, value);
      return { value, counted: counted.map(({ id }) => id) };
    });
  }
};
serve(api);
