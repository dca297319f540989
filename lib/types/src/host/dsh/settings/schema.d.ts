import Schema from '@deepseek-ai/schemastery';
import { type Fields } from '../values.ts';
/** The plugin's config. From DSH 0.1.7 the settings are its volatile fields, which change without a reload. */
export declare const Config: Schema;
/** For the settings document of earlier releases. */
export declare const DocumentSchema: Schema;
/** A volatile field is a reference to its value. */
export declare function currentValuesOf(config: unknown): Fields;
