export type Fields = Readonly<Record<string, unknown>>;
export declare function fieldsOf(value: unknown): Fields;
export declare function stringOf(value: unknown): string;
export declare function listOf(value: unknown): Fields[];
export declare function parsed(json: string): unknown;
/** For an error message. */
export declare function showValue(value: unknown): string;
