// Tells a command's flag, as in `rm -rf`, from an exclusion, as in `deploy -docker`. Shape alone cannot, since `-jq`
// and `-zfs` look like clusters of flags. So a flag is one that is well known, or that fits the command before it.

/** An underscore stands for the space before a subcommand. */
const oneOf = (words: string): string => `(?:${words.trim().replace(/\s+/g, '|').replaceAll('_', ' ')})`
const named = (words: string, flags = ''): RegExp => new RegExp(`^${oneOf(words)}$`, flags)

/** What follows the minus, up to a mark or to Chinese text. */
const NAME = /^[a-z][\p{sc=Latin}\d_]*(?:[-.][\p{sc=Latin}\d_]+)*=?/iu

/** `C++`, `C#` and `X-Ray`, whose first letter alone would be a flag. */
const NAMED_BY_LETTER = /^(?:[a-zA-Z]\+\+|[cfCF]#|[A-Z]-[a-zA-Z]{3})/

/** A letter, an assignment, or a well-known flag that is no word: these are flags wherever they stand. */
const ALWAYS =
  named(String.raw`[a-zA-Z](?:[-.].*)? .*= [jn]\d+ [rR]f la lah alh la?tra? lart aux[fw]* avz[hP]? euo euxo?
  f?sSL [cx]v?zv?f z[cx]v?f [cx]vf tu[lnp]{2,3} iname mtime maxdepth Wall [av]codec Xm[nsx]\d\w* X(?:GET|POST|PUT|DELETE) (?:webkit|moz)-.+`)
/** Subjects that are as short as a cluster. */
const SHORT_WORD = named(
  `ai ci cd db go id io ip js ts md ml os pr py qa ui ux vm cn en zh jq s3 ec2 k8s
  cdn css csv dns ftp gcp gpt grpc html https? jpg jsx jvm jwt llm mcp nfs npm pdf php png pnpm sdk sftp smb sql ssh ssl
  svg svn tcp tls tmp tsx vpn wsl xml zfs zsh zstd ios macos`,
  'i',
)

/** Flags with their values, paths, numbers and quoted text. */
const ARGUMENTS = String.raw`(?: (?:-\S+(?: [a-z]+(?= ))?|(?![-"'])(?=\S*[./~*$\d])\S+|"[^"]*"|'[^']*'))*`
const after = (commands: string, between = ARGUMENTS): RegExp =>
  new RegExp(String.raw`(?<![\w-])${oneOf(commands)}${between} $`)

/** Commands, and what their flags look like. The likelier a command is to be the subject, the fewer it has. */
const FLAGS: readonly (readonly [command: RegExp, flag: RegExp])[] = [
  [
    after(String.raw`ls rm cp mv ln ps du df tar unzip grep rg sed chmod chown scp rsync netstat lsof
      (?:docker|kubectl)_(?:run|exec|ps|rm|logs)(?:_\w+)? git_(?:commit|clean|branch|status)
      (?:curl|wget|ssh|nmap|pytest)_-\S+`),
    named(
      String.raw`[a-zA-Z]{2} [b-df-hj-np-tv-xz]{3,5} [a-z]{1,4}[A-Z]+ [ABC]\d+ itd dit rn?i[nl]? an[op] antp? tuplan`,
    ),
  ],
  [after('curl wget ssh pytest'), named('[fsk]{1,2}[SLI]{1,2} vv+ qO xvs')],
  [after('set'), named('[eux]{2,3}')],
  [after('java mvn'), named(String.raw`jar cp version verbose classpath javaagent agentlib XX D\w+\..+ Dskip\w+`)],
  [after('gcc clang'), named(String.raw`O[\ds] W(?:error|extra) static shared pthread fPIC`)],
  [after('go_(?:test|build)'), named('race cover(?:profile)? run bench count short tags timeout ldflags')],
  [after('find'), named('name type exec delete')],
  [after('cmake'), named(String.raw`D[A-Z]\w+`)],
  [
    after('terraform_(?:apply|plan|init|destroy)'),
    named('auto-approve var(?:-file)? target out upgrade reconfigure refresh-only'),
  ],
  [after(String.raw`(?:Get|Set|New|Remove|Copy|Move|Start|Stop|Invoke|Install)-(?!Cookie)[A-Z]\w+`), /^[A-Z]/],
  // These have too many flags that are whole words, so any word is one once the command line has begun.
  [
    after(
      String.raw`(?:find|gcc|clang|ffmpeg|openssl|go_(?:test|build))_[-./~]\S*(?:_[a-z]+)? find_(?:src|test|lib) openssl_(?:x509|req|rsa|enc|s.client)`,
    ),
    /./,
  ],
]

const ANY_COMMAND = after(
  `ls rm cp ps du df tar find grep sed curl ssh rsync netstat lsof java gcc ffmpeg openssl set docker_(?:run|exec)
  git_(?:commit|clean) go_(?:test|build)`,
  String.raw`(?: [-./~]\S*)*`,
)

/** A command further back than this is not the flag's. */
const COMMAND_LINE_LENGTH = 120

function lineBefore(text: string, at: number): string {
  return text.slice(0, at).replace(/\s+/g, ' ').slice(-COMMAND_LINE_LENGTH)
}

/** Whether the minus at `at` starts a flag. `--force` and `-9` never look like an exclusion, and need no test. */
export function isFlag(text: string, at: number): boolean {
  const name = NAME.exec(text.slice(at + 1))?.[0]
  if (name === undefined || NAMED_BY_LETTER.test(text.slice(at + 1))) return false
  if (ALWAYS.test(name)) return true
  if (SHORT_WORD.test(name)) return false
  const before = lineBefore(text, at)
  return FLAGS.some(([command, flag]) => flag.test(name) && command.test(before))
}

/** In a sentence, unlike in a list of keywords, whatever follows a command is its flag: "why does set -eo fail?" */
export function followsCommand(text: string, at: number): boolean {
  return ANY_COMMAND.test(lineBefore(text, at))
}
