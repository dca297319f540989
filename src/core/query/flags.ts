// Tells a command's flag, as in `rm -rf`, from an exclusion, as in `deploy -docker`. A doubtful case is a flag: a
// keyword too many shows in the answer, while a wrong exclusion hides the very sessions that were wanted.

const oneOf = (words: string): string => `(?:${words.trim().replace(/\s+/g, '|')})`

/** What follows the minus, up to a mark or to Chinese text. */
const NAME = /^[a-z][\p{sc=Latin}\d_]*(?:[-.][\p{sc=Latin}\d_]+)*=?/iu

/** A letter, an assignment, or a cluster that no word looks like: `-f`, `-Dport=1`, `-la`, `-xzf`, `-fsSL`. */
const FLAG_SHAPE = /^[a-z](?:$|[-.])|=$|^(?:[a-z]{2}|[b-df-hj-np-tv-xz]{3,5})$/i
const WELL_KNOWN = new RegExp(
  `^${oneOf('l?a[lh]{1,2} lah la?tra? lart aux[fw]* avz[hP]? euo euxo? tu[lnp]{2,3} ant?p iname mtime maxdepth Wall')}$`,
)
/** Subjects that are as short as a cluster. */
const SHORT_WORD = new RegExp(
  `^${oneOf(`
    ai ci cd db go id io ip js ts md ml os pr py qa ui ux vm ws wx qq cn en zh c\\d ec2 s3 k8s v\\d+
    api app aws bug dev doc git ios log mac old vue web
    cdn cli cms crm csp csrf css csv dns ftp gcc gcp gpt grpc html http https jdk jpg jsx jvm jwt llm mcp mqtt npm nvm
    pdf php png pnpm rpc sdk smtp sms sql ssh ssl ssr svg svn tcp tls tmp tsc tsx vpn wsl xml xss zsh`)}$`,
  'i',
)

/** Flags with their values, paths, numbers and quoted text. */
const ARGUMENTS = String.raw`(?: (?:-\S+(?: [a-z]+(?= ))?|(?![-"'])(?=\S*[./~*$\d])\S+|"[^"]*"|'[^']*'))*`
/** An underscore stands for the space before a subcommand. */
const after = (commands: string, between: string): RegExp =>
  new RegExp(String.raw`(?<![\w-])${oneOf(commands).replaceAll('_', ' ')}${between} $`)

/** These have flags that are whole words, as in `find . -newer`. */
const AFTER_WORDY_COMMAND = after(
  'find(?:_(?:src|test|lib))? gcc clang ffmpeg openssl(?:_\\w{1,8})? go_(?:test|build)',
  ARGUMENTS,
)
/** These are seldom a subject, so whatever comes first is their flag. */
const RIGHT_AFTER_COMMAND = after(
  'ls rm cp ps du df tar grep sed rsync netstat lsof docker_(?:run|exec) git_(?:commit|clean)',
  String.raw`(?: [./~]\S*)*`,
)
/** These may also be the subject, as in `java -spring`, so what follows must look like a flag. */
const AFTER_TOOL = after(
  `ls rm cp mv ln ps du df tar zip unzip grep rg sed awk sort head tail kill chmod chown set make cmake ssh scp rsync
  curl wget netstat lsof nmap java mvn node python3? pytest psql mysql
  (?:git|docker|kubectl|npm|pnpm|pip|apt|cargo)(?:_[a-z]{2,12}){0,2}`,
  ARGUMENTS,
)
/** `-jar`, `-j4`, `-Xmx2g`, `-XPOST`, `-rniE`, `-version`. */
const TOOL_FLAG_SHAPE =
  /^[a-zA-Z][a-z]{0,2}(?:$|\d|[A-Z]+$)|^D\w+\.|^(?:version|verbose|classpath|javaagent|agentlib|help)$/

/** A command further back than this is not the flag's. */
const COMMAND_LINE_LENGTH = 120

/** Whether the minus at `at` starts a flag. `--force` and `-9` never look like an exclusion, and need no test. */
export function isFlag(text: string, at: number): boolean {
  const name = NAME.exec(text.slice(at + 1))?.[0]
  if (name === undefined) return false
  const before = text.slice(0, at).replace(/\s+/g, ' ').slice(-COMMAND_LINE_LENGTH)
  if (RIGHT_AFTER_COMMAND.test(before) || AFTER_WORDY_COMMAND.test(before)) return true
  if (SHORT_WORD.test(name)) return false
  if (AFTER_TOOL.test(before) && TOOL_FLAG_SHAPE.test(name)) return true
  const isAcronym = /^[A-Z]{2,}$/.test(name)
  return !isAcronym && (FLAG_SHAPE.test(name) || WELL_KNOWN.test(name))
}
