// src/host/find/find.worker.ts
import { parentPort } from "node:worker_threads";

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
  let known;
  return (ranges) => {
    if (ranges.length === 0) return ranges;
    const resizes = known ??= findResizes(text, keepCase);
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
function toNeedles(keyword, matchCase = false) {
  return spacingsOf(fold(keyword, matchCase)).map((text) => ({ text }));
}
function findNeedles(folded, needles, wholeWord = false) {
  const found = [];
  for (const needle of needles) {
    for (let start = indexOfNeedle(folded, needle, 0); start >= 0; ) {
      const range = { start, end: start + needle.text.length };
      const accepted = !wholeWord || isWholeWord(folded, range);
      if (accepted) found.push(range);
      start = indexOfNeedle(folded, needle, accepted ? range.end : start + 1);
    }
  }
  return needles.length > 1 && found.length > 1 ? mergeRanges(found) : found;
}
function patternMatcher(pattern, { matchCase, wholeWord } = {}) {
  const expression = compile(pattern, matchCase ? "gm" : "gmi");
  return (text) => {
    const found = [];
    for (const { 0: hit, index } of text.matchAll(expression)) {
      const range = { start: index, end: index + hit.length };
      if (hit !== "" && (!wholeWord || isWholeWord(text, range))) found.push(range);
    }
    return found;
  };
}
function compile(pattern, flags) {
  try {
    return new RegExp(pattern, `${flags}u`);
  } catch {
    return new RegExp(pattern, flags);
  }
}
function isWholeWord(text, { start, end }) {
  return isWordBoundary(text, start) && isWordBoundary(text, end);
}

// src/core/fragment.ts
var SOURCES = ["user", "assistant", "reasoning", "tool-call", "tool-result", "system"];

// src/core/find/excerpt.ts
var NARROW_ROW = { before: 32, length: 96 };
var WIDE_ROW = { before: 16, length: 52 };
var FIRST_WIDE_CHARACTER = 11904;
function rowShape(text, focus) {
  let balance = 0;
  for (let at = Math.max(0, focus - 32); at < Math.min(text.length, focus + 48); at += 4) {
    balance += text.charCodeAt(at) >= FIRST_WIDE_CHARACTER ? 3 : -1;
  }
  return balance > 0 ? WIDE_ROW : NARROW_ROW;
}
function regionAt({ text, linksAt }, offset) {
  if (linksAt === void 0) return { start: 0, end: text.length };
  if (offset < linksAt) return { start: 0, end: text.charAt(linksAt - 1) === "\n" ? linksAt - 1 : linksAt };
  const end = text.indexOf("\n", offset + 1);
  return { start: Math.max(linksAt, text.lastIndexOf("\n", offset) + 1), end: end < 0 ? text.length : end };
}
function rowWindow(readable, focus) {
  const region = regionAt(readable, focus);
  const { before, length } = rowShape(readable.text, focus);
  const start = region.end - region.start <= length ? region.start : Math.max(region.start, focus - before);
  return { start, end: Math.min(region.end, start + length) };
}

// src/core/find/found.ts
function keyOf({ seq, source }) {
  return seq + ORDER_IN_EVENT[source] / 2 ** 20;
}
var ORDER_IN_EVENT = {
  system: 0,
  user: 1,
  reasoning: 2,
  assistant: 3,
  "tool-call": 4,
  "tool-result": 5
};
function hashOf(text, { start, end }, seed) {
  let low = seed;
  let high = ~seed;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    low = Math.imul(low ^ code, 2654435761);
    low ^= low >>> 15;
    high = Math.imul(high ^ code, 1597334677);
    high ^= high >>> 13;
  }
  return (high >>> 16) * 2 ** 32 + (low >>> 0) || 1;
}
function packHits(fragment, ranges, packed) {
  let rowEnd = -1;
  for (const { start, end } of ranges) {
    let likeness = 0;
    if (end > rowEnd) {
      const window = rowWindow(fragment, start);
      const isLink = start >= (fragment.linksAt ?? Infinity);
      const seed = ((start - window.start) * 2 + Number(isLink)) * SOURCES.length + ORDER_IN_EVENT[fragment.source];
      likeness = hashOf(fragment.text, window, Math.imul(seed + 1, 2246822507));
      rowEnd = window.end;
    }
    packed.push(start, end - start, likeness);
  }
}

// src/core/find/scan-thread.ts
var SLICE_MS = 6;
function finderFor(query, countOnly) {
  const { terms, matchCase, wholeWord } = query;
  if (query.regex) {
    const match = patternMatcher(terms[0] ?? "", query);
    return ({ text }) => match(text);
  }
  const needles = terms.flatMap((term) => toNeedles(term, matchCase));
  return ({ text, forms }) => {
    const form = forms[Number(matchCase)] ??= { folded: fold(text, matchCase), unfold: unfolder(text, matchCase) };
    const ranges = findNeedles(form.folded, needles, wholeWord);
    return countOnly ? ranges : form.unfold(ranges);
  };
}
function createScanThread() {
  const kept = /* @__PURE__ */ new Map();
  return ({ texts, keys, query, countOnly }) => {
    for (const text of texts) kept.set(keyOf(text), { ...text, forms: [] });
    const find = finderFor(query, countOnly);
    const counts = [];
    const hits = [];
    const deadline = Date.now() + SLICE_MS;
    for (const key of keys) {
      const fragment = kept.get(key);
      if (!fragment) throw new Error(`Fragment ${key} was never sent.`);
      const ranges = find(fragment);
      counts.push(ranges.length);
      if (!countOnly) packHits(fragment, ranges, hits);
      if (Date.now() > deadline) break;
    }
    return { counts: new Int32Array(counts), hits: new Float64Array(hits) };
  };
}

// src/host/find/find.worker.ts
var scan = createScanThread();
parentPort?.on("message", (request) => parentPort?.postMessage(scan(request)));
