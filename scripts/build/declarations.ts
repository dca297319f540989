import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join, relative, resolve } from 'node:path'
import type TypeScript from 'typescript'
import { ROOT } from '../paths.ts'

const ENTRY = join(ROOT, 'index.ts')

/** Writes the declarations of the public entry and of the modules that they refer to, and no others. */
export async function buildDeclarations(outDir: string): Promise<void> {
  // Loaded late: the compiler takes a second to start, and test builds do without it.
  const ts = (await import('typescript')).default
  const program = ts.createProgram([ENTRY], hostOptions(ts))

  // A Set visits what is added during the loop.
  const modules = new Set([ENTRY])
  for (const path of modules) {
    const text = declarationOf(ts, program, path)
    const target = join(outDir, relative(ROOT, path).replace(/\.ts$/, '.d.ts'))
    await mkdir(dirname(target), { recursive: true })
    await writeFile(target, text)
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      if (fileName.startsWith('.')) modules.add(resolve(dirname(path), fileName))
    }
  }
}

function hostOptions(ts: typeof TypeScript): TypeScript.CompilerOptions {
  const path = join(ROOT, 'tsconfig', 'host.json')
  const { options } = ts.parseJsonSourceFileConfigFileContent(
    ts.readJsonConfigFile(path, ts.sys.readFile),
    ts.sys,
    dirname(path),
  )
  return { ...options, noEmit: false, incremental: false, declaration: true, emitDeclarationOnly: true, rootDir: ROOT }
}

function declarationOf(ts: typeof TypeScript, program: TypeScript.Program, path: string): string {
  const source = program.getSourceFile(path)
  if (!source) throw new Error(`The public types refer to ${path}, which is not a TypeScript module.`)
  let text = ''
  const { diagnostics } = program.emit(source, (_name, emitted) => (text = emitted.replaceAll('\r\n', '\n')))
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})))
  return text
}
