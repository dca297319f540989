// src/host/index/index-writer.worker.ts
import { workerData } from "node:worker_threads";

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
  constructor(file, access) {
    this.#file = file;
    this.#sqlite = new DatabaseSync(file.path, { readOnly: access === "read" });
    this.#sqlite.exec("PRAGMA busy_timeout = 100");
  }
  /** Opens the file for writing. One that is new, or from an earlier release, gets empty tables. */
  static async prepare(file) {
    const visitor = new _Database(file, "read");
    try {
      await whenFree(() => visitor.#version());
    } catch (error) {
      if (sqliteCode(error) !== SQLITE.readOnly) throw error;
    } finally {
      visitor.close();
    }
    const database = new _Database(file, "write");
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

// src/host/index/store/writer.ts
import { setImmediate as setImmediate2, setTimeout as sleep2 } from "node:timers/promises";

// src/host/index/store/merge-policy.ts
var SEGMENT_CHARACTERS = 16e6;
var MOST_LOOSE = {
  building: { prose: 1e5, other: SEGMENT_CHARACTERS },
  settled: { prose: 1e4, other: 5e4 }
};
var LEAST_GROWTH = { building: 10, settled: 2 };
function totalSize(items) {
  return items.reduce((sum, { characters }) => sum + characters, 0);
}
function fitting(items) {
  let size = 0;
  return items.filter(({ characters }, index) => (size += characters) <= SEGMENT_CHARACTERS || index === 0);
}
function partsToSeal(loose, tier, phase) {
  return totalSize(loose) > MOST_LOOSE[phase][tier] ? fitting(loose) : [];
}
function segmentsToMerge(segments, phase) {
  const small = segments.filter(({ characters }) => characters < SEGMENT_CHARACTERS / 2).sort((a, b) => a.characters - b.characters);
  const chosen = fitting(small);
  if (chosen.length < small.length) return chosen;
  while (chosen.length > 1 && totalSize(chosen) < LEAST_GROWTH[phase] * (chosen.at(-1)?.characters ?? 0)) chosen.pop();
  return chosen.length > 1 ? chosen : [];
}

// src/host/index/store/segment-writer.ts
import { setImmediate } from "node:timers/promises";

// src/core/text/range.ts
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
function findSecrets(text) {
  const found = findInColumns(text);
  for (const { pattern, accepts, overlap = 0 } of SECRET_RULES) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const secret = match.findLast(Boolean) ?? match[0];
      const end = match.index + match[0].length;
      if (accepts?.(secret, match) ?? true) found.push({ start: end - secret.length, end });
      pattern.lastIndex = Math.max(match.index + 1, end - overlap);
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

// src/core/text/fold.ts
var COMPOSING = String.raw`[\p{M}\uFF9E\uFF9F\u1160-\u11FF]`;
var UNCOMMON = String.raw`[^\s\0-\x7F\u4E00-\u9FFF]`;
var CHARACTER = String.raw`\S?${COMPOSING}+|${UNCOMMON}`;
var HAS_UNCOMMON = new RegExp(UNCOMMON);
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
  const known = /* @__PURE__ */ new Map();
  return (character) => {
    let converted = known.get(character);
    if (converted === void 0) {
      converted = convert(character);
      if (character.length <= 2) known.set(character, converted);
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

// src/core/fragment.ts
var SOURCES = ["user", "assistant", "reasoning", "tool-call", "tool-result", "system"];
function isProse(source) {
  return source === "user" || source === "assistant";
}

// src/host/index/segment/positions.ts
function lowWidth(count, universe) {
  return 31 - Math.clz32(Math.max(1, Math.floor(universe / count)));
}
function listBits(count, universe) {
  const width = lowWidth(count, universe);
  return count * (width + 1) + (universe >>> width);
}
function writeList(words, start, positions, universe) {
  const width = lowWidth(positions.length, universe);
  const highStart = start + positions.length * width;
  for (let index = 0; index < positions.length; index++) {
    const position = positions[index] ?? 0;
    setBits(words, start + index * width, position & (1 << width) - 1);
    setBits(words, highStart + (position >>> width) + index, 1);
  }
}
function setBits(words, at, bits) {
  const word = at >>> 5;
  const shift = at & 31;
  words[word] = (words[word] ?? 0) | bits << shift;
  const overflow = bits >>> 1 >>> 31 - shift;
  if (overflow !== 0) words[word + 1] = (words[word + 1] ?? 0) | overflow;
}

// src/host/index/segment/layout.ts
var SEEN_BY = { person: 64, agent: 128 };
function sourceBit(source) {
  return 1 << SOURCES.indexOf(source);
}
var PAGE_BITS = 8 * 8e3;
function planPages(counts, universe) {
  const offsets = new Int32Array(counts.length);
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
    offsets[term] = used;
    used += size;
  }
  return { offsets, firstTerms: Int32Array.from(firstTerms), bits: [...bits, used] };
}

// src/core/text/words.ts
var UNSPACED_SCRIPTS = String.raw`\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\u30FC`;
var UNSPACED = new RegExp(`[${UNSPACED_SCRIPTS}]`, "u");
var SPACED_LETTER = new RegExp(String.raw`(?![${UNSPACED_SCRIPTS}])[\p{L}\p{M}\p{N}]`, "u");
function isSpacedLetter(character) {
  return SPACED_LETTER.test(character);
}

// src/host/index/segment/tokens.ts
var SPACE = 32;
var [UNSEEN, LETTER, OTHER] = [0, 1, 2];
var kinds = new Uint8Array(65536);
function isLetter(codePoint) {
  if (codePoint > 65535) return isSpacedLetter(String.fromCodePoint(codePoint));
  if (kinds[codePoint] === UNSEEN) kinds[codePoint] = isSpacedLetter(String.fromCharCode(codePoint)) ? LETTER : OTHER;
  return kinds[codePoint] === LETTER;
}
function forEachToken(folded, visit) {
  let wordStart = 0;
  for (let at = 0; at < folded.length; ) {
    const codePoint = folded.codePointAt(at) ?? 0;
    const next = at + (codePoint > 65535 ? 2 : 1);
    if (!isLetter(codePoint)) {
      if (wordStart < at) visit(wordStart, at, true);
      if (codePoint !== SPACE) visit(at, next, false);
      wordStart = next;
    }
    at = next;
  }
  if (wordStart < folded.length) visit(wordStart, folded.length, true);
}
function toTerm(token) {
  return Buffer.from(token).toString("latin1");
}

// src/host/index/segment/token-table.ts
var BREAK = 10;
var SORT_KEY_BYTES = 6;
function withRoom(items, length) {
  if (length <= items.length) return items;
  const bytes = Math.max(length, Math.ceil(1.5 * items.length)) * items.BYTES_PER_ELEMENT;
  return new items.constructor(items.buffer.transfer(bytes));
}
var TokenTable = class {
  /** The tokens in the order of their ids, each followed by a line break. */
  #units = new Uint16Array(1 << 12);
  /** By id: where the next token starts. */
  #ends = new Int32Array(1 << 8);
  /** Pairs of a hash and an id, with linear probing. At most half are in use. */
  #slots = new Int32Array(1 << 10);
  #size = 0;
  idOf(text, start, end) {
    let hash2 = 2166136261 | 0;
    for (let at = start; at < end; at++) hash2 = Math.imul(hash2 ^ text.charCodeAt(at), 16777619);
    for (let slot = this.#firstSlot(hash2); ; slot = slot + 2 & this.#slots.length - 1) {
      const id = this.#slots[slot + 1] ?? 0;
      if (id === 0) return this.#add(text, start, end, hash2);
      if (this.#slots[slot] === hash2 && this.#spells(id, text, start, end)) return id;
    }
  }
  /** The terms in order, and by id each token's place among them. Id 0 has the place -1. */
  sort() {
    const tokens = Buffer.from(this.#units.buffer, 0, 2 * (this.#ends[this.#size] ?? 0)).toString("utf16le");
    const terms = toTerm(tokens).split("\n", this.#size);
    const keys = new Float64Array(terms.map(sortKeyOf));
    const order = terms.map((_, index) => index);
    order.sort((a, b) => (keys[a] ?? 0) - (keys[b] ?? 0) || ((terms[a] ?? "") < (terms[b] ?? "") ? -1 : 1));
    const ranks = new Int32Array(this.#size + 1).fill(-1);
    order.forEach((index, rank) => ranks[index + 1] = rank);
    return { terms: order.map((index) => terms[index] ?? ""), ranks };
  }
  #firstSlot(hash2) {
    return 2 * (hash2 ^ hash2 >>> 15) & this.#slots.length - 1;
  }
  #spells(id, text, start, end) {
    let unit = this.#ends[id - 1] ?? 0;
    for (let at = start; at < end; at++) if (this.#units[unit++] !== text.charCodeAt(at)) return false;
    return this.#units[unit] === BREAK;
  }
  #add(text, start, end, hash2) {
    let unit = this.#ends[this.#size] ?? 0;
    const id = ++this.#size;
    this.#units = withRoom(this.#units, unit + end - start + 1);
    for (let at = start; at < end; at++) this.#units[unit++] = text.charCodeAt(at);
    this.#units[unit++] = BREAK;
    this.#ends = withRoom(this.#ends, id + 1);
    this.#ends[id] = unit;
    this.#place(hash2, id);
    if (4 * id > this.#slots.length) {
      const old = this.#slots;
      this.#slots = new Int32Array(2 * old.length);
      for (let slot = 0; slot < old.length; slot += 2)
        if (old[slot + 1]) this.#place(old[slot] ?? 0, old[slot + 1] ?? 0);
    }
    return id;
  }
  #place(hash2, id) {
    let slot = this.#firstSlot(hash2);
    while (this.#slots[slot + 1] !== 0) slot = slot + 2 & this.#slots.length - 1;
    this.#slots[slot] = hash2;
    this.#slots[slot + 1] = id;
  }
};
function sortKeyOf(term) {
  let key = 0;
  for (let at = 0; at < SORT_KEY_BYTES; at++) key = key * 256 + (at < term.length ? term.charCodeAt(at) : 0);
  return key;
}

// src/host/index/segment/letters.ts
var FIRST = "a".charCodeAt(0);
var LETTERS = 26;
var LetterCounter = class {
  totals = new Int32Array(LETTERS);
  /** The totals after each entry, entry by entry. */
  #history = new Int32Array(0);
  #entries = 0;
  count(folded) {
    for (let at = 0; at < folded.length; at++) {
      const letter = folded.charCodeAt(at) - FIRST;
      if (letter >= 0 && letter < LETTERS) this.totals[letter] = (this.totals[letter] ?? 0) + 1;
    }
  }
  endEntry() {
    this.#history = withRoom(this.#history, LETTERS * (this.#entries + 1));
    this.#history.set(this.totals, LETTERS * this.#entries++);
  }
  /** One for each letter. */
  pages() {
    return Array.from(this.totals, (total, letter) => {
      const running = new Int32Array(this.#entries).map((_, entry) => this.#history[LETTERS * entry + letter] ?? 0);
      const words = new Int32Array((listBits(this.#entries, total + 1) >>> 5) + 2);
      writeList(words, 0, running, total + 1);
      return words;
    });
  }
};

// src/host/index/segment/sorted.ts
function startsOf(lengths) {
  const starts = new Int32Array(lengths.length + 1);
  for (let index = 0; index < lengths.length; index++) starts[index + 1] = (starts[index] ?? 0) + (lengths[index] ?? 0);
  return starts;
}

// src/host/index/segment/builder.ts
var GAP = 0;
var SegmentBuilder = class {
  #parts = [];
  #entries = [];
  #tokens = new TokenTable();
  /** By position: twice the token's id, plus one if a space comes before it. */
  #row = new Int32Array(1 << 12);
  #length = 0;
  #letters;
  constructor({ countLetters }) {
    this.#letters = countLetters ? new LetterCounter() : void 0;
  }
  add(id, session, { fragments, withSecrets }) {
    fragments.forEach((fragment, index) => {
      if (withSecrets.includes(index)) {
        this.#addEntry(fragment, SEEN_BY.person, [fragment.text]);
        this.#addEntry(fragment, SEEN_BY.agent, textsBetweenSecrets(fragment));
      } else {
        this.#addEntry(fragment, SEEN_BY.person | SEEN_BY.agent, [fragment.text]);
      }
    });
    this.#parts.push({ id, session, entries: fragments.length + withSecrets.length });
  }
  /** The builder is of no further use afterwards. */
  finish() {
    const row = this.#row.subarray(0, this.#length);
    const { terms, ranks } = this.#tokens.sort();
    const counts = new Int32Array(terms.length);
    const spaces = new Int32Array((row.length >>> 5) + 1);
    for (let position = 0; position < row.length; position++) {
      const cell = row[position] ?? 0;
      if (cell & 1) setBits(spaces, position, 1);
      const term = row[position] = ranks[cell >>> 1] ?? -1;
      if (term >= 0) counts[term] = (counts[term] ?? 0) + 1;
    }
    const head = {
      partIds: Float64Array.from(this.#parts.map(({ id }) => id)),
      partSessions: Int32Array.from(this.#parts.map(({ session }) => session)),
      partEntries: Int32Array.from(this.#parts.map(({ entries }) => entries)),
      kinds: Uint8Array.from(this.#entries.map(({ kind }) => kind)),
      seqs: Float64Array.from(this.#entries.map(({ seq }) => seq)),
      times: Float64Array.from(this.#entries.map(({ time }) => time)),
      lengths: Int32Array.from(this.#entries.map(({ length }) => length)),
      spaces,
      terms: Buffer.from(["", ...terms, ""].join("\n"), "latin1"),
      counts,
      letters: this.#letters?.totals ?? new Int32Array(0)
    };
    const pages = [...invert(row, counts), ...this.#letters?.pages() ?? []];
    free(row);
    return { head, pages };
  }
  #addEntry({ source, seq, time }, audiences, texts) {
    const first = this.#length;
    for (const text of texts) {
      const folded = fold(text);
      let previousEnd = 0;
      forEachToken(folded, (start, end) => {
        this.#push(this.#idOf(folded, start, end), start > previousEnd);
        previousEnd = end;
      });
      this.#push(GAP, folded.length > previousEnd);
      this.#letters?.count(folded);
    }
    this.#letters?.endEntry();
    this.#entries.push({ kind: sourceBit(source) | audiences, seq, time, length: this.#length - first });
  }
  #push(id, afterSpace) {
    if (this.#length === this.#row.length) this.#row = withRoom(this.#row, this.#length + 1);
    this.#row[this.#length++] = 2 * id + (afterSpace ? 1 : 0);
  }
  #idOf(folded, start, end) {
    const unit = folded.charCodeAt(start);
    const isHalfPair = end - start === 1 && unit >= 55296 && unit <= 57343;
    return isHalfPair ? GAP : this.#tokens.idOf(folded, start, end);
  }
};
function invert(row, counts) {
  const starts = startsOf(counts);
  const filled = starts.slice();
  const positions = new Int32Array(row.length);
  for (let position = 0; position < row.length; position++) {
    const term = row[position] ?? -1;
    if (term < 0) continue;
    const slot = filled[term] ?? 0;
    positions[slot] = position;
    filled[term] = slot + 1;
  }
  const { offsets, firstTerms, bits } = planPages(counts, row.length);
  const pages = bits.map((size, page) => {
    const words = new Int32Array((size >>> 5) + 2);
    for (let term = firstTerms[page] ?? 0; term < (firstTerms[page + 1] ?? counts.length); term++) {
      writeList(words, offsets[term] ?? 0, positions.subarray(starts[term], starts[term + 1]), row.length);
    }
    return words;
  });
  free(positions);
  return pages;
}
function free(items) {
  items.buffer.transfer(0);
}

// src/host/index/store/codec.ts
import { constants, crc32, zstdCompressSync, zstdDecompressSync } from "node:zlib";
var USUAL_RATIO = 6;
var COMPRESSION = { [constants.ZSTD_c_checksumFlag]: 1, [constants.ZSTD_c_compressionLevel]: 6 };
function compress(data) {
  return zstdCompressSync(data, { params: COMPRESSION, pledgedSrcSize: data.length });
}
function decompress(data) {
  try {
    return zstdDecompressSync(data, { chunkSize: Math.max(constants.Z_MIN_CHUNK, USUAL_RATIO * data.length) });
  } catch {
    throw damaged("a compressed value does not decode");
  }
}
function encodeJson(value) {
  return compress(Buffer.from(JSON.stringify(value)));
}
function decodeJson(data) {
  const json = decompress(data).toString();
  try {
    return JSON.parse(json);
  } catch {
    throw damaged("a compressed value is cut short");
  }
}
function bytesOf({ buffer, byteOffset, byteLength }) {
  return new Uint8Array(buffer, byteOffset, byteLength);
}
function checksumOf(data) {
  return crc32(data);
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
function encodeHead(head) {
  const columns = Object.keys(HEAD_COLUMNS).map((name) => head[name]);
  const sized = columns.flatMap((column) => [Uint32Array.of(column.byteLength), column]);
  return compress(Buffer.concat(sized.map(bytesOf)));
}

// src/host/index/store/segment-writer.ts
var SLICE_MS = 40;
function partsIn(database, segment, tier) {
  return database.all(
    "SELECT id, session, segment, characters FROM parts INDEXED BY parts_by_segment WHERE segment IS ? AND tier = ? ORDER BY id",
    segment,
    tier
  );
}
async function writeSegment(database, tier, parts, replaced) {
  const builder = new SegmentBuilder({ countLetters: tier === "prose" });
  let sliceEnd = performance.now() + SLICE_MS;
  for (const { id, session } of parts) {
    const row = database.get(
      "SELECT data FROM parts LEFT JOIN texts ON part = id WHERE id = ?",
      id
    );
    if (!row) return;
    if (!row.data) throw damaged("a row is missing");
    builder.add(id, session, decodeJson(row.data));
    if (performance.now() > sliceEnd) sliceEnd = (await setImmediate(), performance.now() + SLICE_MS);
  }
  const { head, pages } = builder.finish();
  const encodedHead = encodeHead(head);
  await database.write(() => {
    const isInPlace2 = ({ id, segment }) => database.get("SELECT 1 FROM parts WHERE id = ? AND segment IS ?", id, segment) !== void 0;
    if (!parts.every(isInPlace2)) return;
    for (const segment of replaced) removeSegment(database, segment);
    if (parts.length > 0) addSegment(database, tier, parts, encodedHead, pages);
  });
}
function removeSegment(database, segment) {
  database.run("DELETE FROM segments WHERE id = ?", segment);
  database.run("DELETE FROM pages WHERE segment = ?", segment);
  database.run("DELETE FROM dead_parts WHERE segment = ?", segment);
}
function addSegment(database, tier, parts, head, pages) {
  const segment = database.run(
    "INSERT INTO segments (tier, characters, head) VALUES (?, ?, ?)",
    tier,
    totalSize(parts),
    head
  );
  pages.map(bytesOf).forEach((data, page) => {
    database.run("INSERT INTO pages VALUES (?, ?, ?, ?)", segment, page, checksumOf(data), data);
  });
  for (const { id } of parts) database.run("UPDATE parts SET segment = ? WHERE id = ?", segment, id);
}

// src/host/index/store/session-writer.ts
import { hash } from "node:crypto";

// src/host/index/store/records.ts
var FROM_MEMORY = "";

// src/host/index/store/session-writer.ts
var PART_CHARACTERS = 32e3;
var FRAGMENT_OVERHEAD = 16;
var RULES_MARK = `/${SECRET_RULES_VERSION}`;
function tierOf(source) {
  return isProse(source) ? "prose" : "other";
}
function applyUpdate(database, update, mayExtend) {
  if (!update.record) return removeSession(database, update.id);
  const key = writeRecord(database, update.record);
  const { fragments, tasks } = update.content;
  database.run("DELETE FROM tasks WHERE session = ?", key);
  if (tasks.length > 0) database.run("INSERT INTO tasks VALUES (?, ?)", key, encodeJson(tasks));
  for (const tier of TIERS) {
    const ofTier = fragments.filter(({ source }) => tierOf(source) === tier);
    const droppedText = writeParts(database, key, tier, ofTier, mayExtend);
    if (droppedText && update.record.revision !== FROM_MEMORY) askForScrub(database);
  }
}
function nextChange(database) {
  return database.one("UPDATE state SET changes = changes + 1 RETURNING changes").changes;
}
function writeRecord(database, record) {
  const json = JSON.stringify(record);
  const { id } = record.info;
  const values = [nextChange(database), json, checksumOf(json), id];
  const updated = database.get(
    "UPDATE sessions SET change = ?, record = ?, checksum = ? WHERE id = ? RETURNING key",
    ...values
  );
  return updated?.key ?? database.run("INSERT INTO sessions (change, record, checksum, id) VALUES (?, ?, ?, ?)", ...values);
}
function removeSession(database, id) {
  const removed = database.get("DELETE FROM sessions WHERE id = ? RETURNING key", id);
  if (!removed) return;
  database.run("DELETE FROM tasks WHERE session = ?", removed.key);
  for (const tier of TIERS) for (const part of partsOf(database, removed.key, tier)) removePart(database, part);
  askForScrub(database);
}
function askForScrub(database) {
  database.run("UPDATE state SET needs_scrub = needs_scrub + 1");
}
function partsOf(database, session, tier) {
  return database.all("SELECT * FROM parts WHERE session = ? AND tier = ? ORDER BY id", session, tier);
}
function writeParts(database, session, tier, fragments, mayExtend) {
  const stored = partsOf(database, session, tier);
  const kept = [];
  let covered = 0;
  for (const part of stored) {
    if (!confirmPart(database, part, fragments.slice(covered, covered + part.fragments))) break;
    kept.push(part);
    covered += part.fragments;
  }
  const droppedText = kept.length < stored.length;
  const last = kept.at(-1);
  if (mayExtend && covered < fragments.length && last?.segment === null && last.characters < PART_CHARACTERS / 2) {
    kept.pop();
    covered -= last.fragments;
  }
  for (const part of stored.slice(kept.length)) removePart(database, part);
  for (const group of inParts(fragments.slice(covered))) addPart(database, session, tier, group);
  return droppedText;
}
function confirmPart(database, { id, digest }, fragments) {
  const ofText = digestOf(fragments);
  if (digest === ofText + RULES_MARK) return true;
  if (!digest.startsWith(ofText)) return false;
  const { data } = database.one("SELECT data FROM texts WHERE part = ?", id);
  if (decodeJson(data).withSecrets.length > 0 || secretsIn(fragments).length > 0) return false;
  database.run("UPDATE parts SET digest = ? WHERE id = ?", ofText + RULES_MARK, id);
  return true;
}
function secretsIn(fragments) {
  return fragments.flatMap((fragment, index) => secretsOf(fragment).length > 0 ? [index] : []);
}
function removePart(database, { id, segment }) {
  database.run("DELETE FROM parts WHERE id = ?", id);
  database.run("DELETE FROM texts WHERE part = ?", id);
  if (segment !== null) database.run("INSERT INTO dead_parts VALUES (?, ?)", id, segment);
}
function addPart(database, session, tier, fragments) {
  const withSecrets = secretsIn(fragments);
  const id = database.run(
    "INSERT INTO parts (session, tier, fragments, characters, digest) VALUES (?, ?, ?, ?, ?)",
    session,
    tier,
    fragments.length,
    fragments.reduce((sum, fragment) => sum + sizeOf(fragment), 0),
    digestOf(fragments) + RULES_MARK
  );
  database.run("INSERT INTO texts VALUES (?, ?)", id, encodeJson({ fragments, withSecrets }));
}
function sizeOf({ text }) {
  return text.length + FRAGMENT_OVERHEAD;
}
function digestOf(fragments) {
  return hash("sha256", JSON.stringify(fragments), "base64").slice(0, 16);
}
function* inParts(fragments) {
  let group = [];
  let characters = 0;
  for (const fragment of fragments) {
    if (group.length > 0 && characters + sizeOf(fragment) > PART_CHARACTERS) {
      yield group;
      group = [];
      characters = 0;
    }
    group.push(fragment);
    characters += sizeOf(fragment);
  }
  if (group.length > 0) yield group;
}

// src/host/index/store/writer.ts
var CHECKPOINT_TRIES = 50;
var CHECKPOINT_RETRY_MS = 100;
var IndexWriter = class {
  #database;
  #onFailure;
  /** By name. They work on different parts, so they may take turns. */
  #chores = /* @__PURE__ */ new Map();
  #phase = "building";
  constructor(database, onFailure) {
    this.#database = database;
    this.#onFailure = onFailure;
  }
  /** The updates are searchable when this resolves. */
  async apply(updates) {
    await this.#database.write(() => {
      const mayExtend = !TIERS.some((tier) => this.#chores.has(tier));
      for (const update of updates) applyUpdate(this.#database, update, mayExtend);
    });
    this.#phase = "building";
    this.#startChores().catch(this.#onFailure);
    await this.#chores.get("prose");
  }
  /** Finishes all background work, unless more text arrives first. */
  async settle() {
    this.#phase = "settled";
    while (this.#chores.size > 0) await Promise.all(this.#chores.values());
    await this.#startChores();
    await this.#repeat("tidy", () => this.#tidy());
    if (this.#phase === "settled") await this.#emptyLog();
  }
  /** Settles only if deleted text is still to be erased. */
  async erase() {
    if (this.#database.get("SELECT 1 FROM state WHERE needs_scrub > 0")) await this.settle();
  }
  async #startChores() {
    const sealThenTidy = async (tier) => {
      await this.#repeat(tier, () => this.#seal(tier));
      await this.#repeat("tidy", () => this.#tidy());
    };
    await Promise.all(TIERS.map(sealThenTidy));
  }
  /** Runs `step` until it finds nothing to do, unless the chore is running already. */
  #repeat(chore, step) {
    const run = async () => {
      do
        await setImmediate2();
      while (await step());
    };
    const running = this.#chores.get(chore) ?? run().finally(() => this.#chores.delete(chore));
    this.#chores.set(chore, running);
    return running;
  }
  async #seal(tier) {
    const parts = partsToSeal(await whenFree(() => partsIn(this.#database, null, tier)), tier, this.#phase);
    if (parts.length > 0) await writeSegment(this.#database, tier, parts, []);
    return parts.length > 0;
  }
  async #tidy() {
    for (const tier of TIERS) {
      const segments = await whenFree(() => this.#segmentsToRewrite(tier));
      if (segments.length === 0) continue;
      const parts = segments.flatMap((segment) => partsIn(this.#database, segment, tier));
      await writeSegment(this.#database, tier, parts, segments);
      return true;
    }
    return this.#phase === "settled" && this.#scrub();
  }
  /** Some that are worth merging, or else one that still holds the words of deleted text. */
  #segmentsToRewrite(tier) {
    const segments = this.#database.all(
      "SELECT id, characters, id IN (SELECT segment FROM dead_parts) AS hasDead FROM segments WHERE tier = ?",
      tier
    );
    const merged = segmentsToMerge(segments, this.#phase);
    const tainted = this.#phase === "settled" ? segments.filter(({ hasDead }) => hasDead).slice(0, 1) : [];
    return (merged.length > 0 ? merged : tainted).map(({ id }) => id);
  }
  /** `secure_delete` zeroes a deleted row, but not the copies that moving it between pages left behind. */
  async #scrub() {
    const due = this.#database.get(
      "SELECT needs_scrub AS mark FROM state WHERE needs_scrub > 0 AND NOT EXISTS (SELECT 1 FROM dead_parts)"
    );
    if (!due) return false;
    try {
      await whenFree(() => this.#database.exec("VACUUM"));
    } catch (error) {
      if (sqliteCode(error) === SQLITE.full) return false;
      throw error;
    }
    await this.#emptyLog();
    await this.#database.write(
      () => this.#database.run("UPDATE state SET needs_scrub = 0 WHERE needs_scrub = ?", due.mark)
    );
    return true;
  }
  /** The write-ahead log holds earlier states of pages. It can be emptied only between searches. */
  async #emptyLog() {
    const checkpoint = () => this.#database.one("PRAGMA wal_checkpoint(TRUNCATE)");
    for (let tries = 1; (await whenFree(checkpoint)).busy && tries < CHECKPOINT_TRIES; tries++) {
      await sleep2(CHECKPOINT_RETRY_MS);
    }
  }
};

// src/host/index/thread.ts
import { parentPort, Worker } from "node:worker_threads";

// src/core/errors.ts
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

// src/core/limits.ts
var InputError = class extends Error {
  name = "InputError";
};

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
function reportFailure(error) {
  parentPort?.postMessage({ failure: toFailure(error) });
}

// src/host/index/index-writer.worker.ts
var opening;
function writer() {
  return opening ??= Database.prepare(workerData).then(
    (database) => new IndexWriter(database, reportFailure)
  );
}
var api = {
  prepare: async () => void await writer(),
  apply: async (updates) => (await writer()).apply(updates),
  erase: async () => (await writer()).erase(),
  settle: async () => (await writer()).settle()
};
serve(api);
