// Which files are documents, by their names.
import { MARKDOWN } from '../../../core/questions/documents/lines.ts'

const EXTENSION = new RegExp(String.raw`${MARKDOWN.source}|\.(?:txt|text|rst|adoc|asciidoc|org)$`, 'i')
const PLAIN_TEXT = /\.te?xt$/i
const OTHER_FORMAT = /\.(?:pdf|docx?|od[tps]|rtf|pptx?|xlsx?|html?|epub|tex|ipynb)$/i
const BARE =
  /^(?:readme|changelog|changes|release[-_ ]notes|contributing|authors|maintainers|licen[cs]e|news|faq|notes|todo|更新日志)$/i
/** In small letters these are as likely programs. */
const BARE_IN_CAPITALS = /^(?:HISTORY|RELEASES|INSTALL|UPGRADING|SECURITY)$/
/** Not any two letters, which may be the extension of source code. */
const LANGUAGE = /[._-](?:zh|cn|en|ja|ko|de|es|fr|it|pt|ru)(?:[-_][a-z]{2,4})?$/i

function isWellKnown(name: string): boolean {
  const bare = name.replace(LANGUAGE, '')
  return BARE.test(bare) || BARE_IN_CAPITALS.test(bare)
}

export const isDocument = (name: string): boolean => EXTENSION.test(name) || isWellKnown(name)

/** It is named among what was skipped. */
export const isOtherDocument = (name: string): boolean => OTHER_FORMAT.test(name)

/** Labels, logs and word lists are text files too, and come in thousands. */
export const mayBeData = (name: string): boolean => PLAIN_TEXT.test(name) && !isWellKnown(name.replace(PLAIN_TEXT, ''))
