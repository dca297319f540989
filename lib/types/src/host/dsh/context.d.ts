import type { Dispose } from '../ports.ts';
/** One running plugin, or one scope within it. */
export interface Fiber {
    /** Null once it is disposed. */
    readonly uid: number | null;
    readonly parent: {
        readonly fiber: Fiber;
    };
    /** The row of the profile that loaded it. */
    readonly entry?: {
        readonly options: {
            readonly id: string;
            readonly config?: unknown;
        };
        readonly parent: {
            readonly tree: unknown;
        };
    };
}
export interface HostContext {
    readonly fiber: Fiber;
    get(service: string): unknown;
    inject(services: string[], run: (scope: HostContext) => void): unknown;
    on<Args extends unknown[]>(event: string, listener: (...args: Args) => void): Dispose;
    effect(start: () => () => void | Promise<void>): unknown;
    provide(name: string, value: unknown): unknown;
}
/** The plugin's name in profiles, settings, routes and tool results. */
export declare const PLUGIN = "dsh-seek";
/** Runs `use` whenever DSH has that service. What it registers through `scope` ends with the service, or with us. */
export declare function withService<Service>(ctx: HostContext, name: string, use: (service: Service, scope: HostContext) => void): void;
/** Resolves once no plugin is loading. Awaiting it inside `apply` would wait for ever. */
export declare function pluginsLoaded(ctx: HostContext): Promise<void>;
