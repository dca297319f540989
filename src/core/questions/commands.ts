// What a shell command does, apart from the texts that it is given.
import type { Fragment } from '../fragment.ts'
import { fold } from '../text/fold.ts'
import type { CallArgument } from './tool-shapes.ts'

/** Its group is the rest of the first line, where the command goes on. */
const HEREDOC = /<<-? ?['"]?(\w+)['"]?(?<rest>.*)[^]*?(?:\n[ \t]*\1\b|$)/g
/** A commit's message or a pattern. */
const QUOTED = /"[^"]*"|'[^']*'/g
const NEXT_ARGUMENT = /\n[a-z_]+: [^]*/
const BETWEEN_COMMANDS = /&&|[|;\n]/
const ONLY_LOOKS = /^\s*(?:cat|cd|echo|find|grep|head|less|ls|man|rg|tail|test(?= -)|wc|which)\b/
const DOES_NOTHING = /--(?:dry-run|help|version)\b/
const RUNNERS =
  /^\s*(?:(?:\w+=\S*|sudo|npx|bunx|(?:npm|pnpm|yarn|bun|uv|poetry|go) run|docker compose|node|tsx|(?:ba|z)?sh|python3?(?: -m)?) +)*/
const GIT_OPTIONS = /(?<=^git)(?: -c \S+)+/
/** The word after `mkdir` and the like is a file, and no subcommand. */
const ACTION = /^(?:chmod|cp|mkdir|mv|rm|touch)(?= )|^\S+(?: +[a-z][\w:-]*(?!\S))?/

/** The values of one argument of a call, if it has that. */
export function argumentsIn(shapes: readonly CallArgument[], { text }: Fragment): string[] {
  return shapes.flatMap(({ shown, beside }) => (beside?.test(text) === false ? [] : (text.match(shown) ?? [])))
}

/** The folded commands of a call, without those that only look. */
export function commandsIn(shapes: readonly CallArgument[], call: Fragment): string[] {
  return shapes
    .flatMap((shape) => argumentsIn([shape], call).map((line) => line.slice(shape.label.length)))
    .map((line) => line.replace(HEREDOC, '$<rest>').replace(QUOTED, ' ').replace(NEXT_ARGUMENT, ''))
    .flatMap((line) => line.split(BETWEEN_COMMANDS).map((command) => fold(command)))
    .filter((command) => !ONLY_LOOKS.test(command))
}

/** The program and its subcommand, which say what is done. `git add deploy.sh` deploys nothing. */
export function actionOf(command: string): string {
  if (DOES_NOTHING.test(command)) return ''
  return ACTION.exec(command.replace(RUNNERS, '').replace(GIT_OPTIONS, ''))?.[0] ?? ''
}
