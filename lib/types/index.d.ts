import { type HostContext } from './src/host/dsh/connect.ts';
export { Config, inject } from './src/host/dsh/connect.ts';
export type { DshSeek, SearchSource, SourceQuery, SourceResult } from './src/host/questions/api.ts';
export declare const name = "dsh-seek";
export declare function apply(ctx: HostContext, config: unknown): void;
