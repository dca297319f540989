import type { Dsh } from '../ports.ts';
import { type HostContext } from './context.ts';
export type { HostContext } from './context.ts';
export { Config } from './settings/schema.ts';
/** DSH refuses to boot while a plugin waits for a service, so each is taken when, and if, it comes. */
export declare const inject: readonly string[];
export declare function connectDsh(ctx: HostContext, config: unknown): Dsh;
