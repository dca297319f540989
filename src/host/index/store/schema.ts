/** The layout of the file: its tables, and the bytes in their blobs. docs/index.md describes it. */
export const FORMAT = 1

/**
 * The rules by which logs become indexed text: projection, `fold`, tokens and `LIMITS.fragmentLength`.
 * Raise it with any change to those, and every index is built again from the logs.
 */
export const TEXT_RULES = 1

/** Prose has an index of its own: it is ready first, and searches of it never touch the far larger rest. */
export const TIERS = ['prose', 'other'] as const
export type Tier = (typeof TIERS)[number]

// AUTOINCREMENT keeps an id from being used twice, so whatever a reader remembers by id stays true.
export const SCHEMA = `
  CREATE TABLE state (text_rules INTEGER NOT NULL, changes INTEGER NOT NULL, needs_scrub INTEGER NOT NULL);
  INSERT INTO state VALUES (${TEXT_RULES}, 0, 0);

  CREATE TABLE sessions (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    change INTEGER NOT NULL,
    record TEXT NOT NULL,
    checksum INTEGER NOT NULL
  );
  CREATE INDEX sessions_by_change ON sessions (change);
  CREATE TABLE tasks (session INTEGER PRIMARY KEY, data BLOB NOT NULL);

  CREATE TABLE parts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    session INTEGER NOT NULL,
    tier TEXT NOT NULL,
    segment INTEGER,
    fragments INTEGER NOT NULL,
    characters INTEGER NOT NULL,
    digest TEXT NOT NULL
  );
  CREATE INDEX parts_by_session ON parts (session);
  CREATE INDEX parts_by_segment ON parts (segment);
  CREATE TABLE texts (part INTEGER PRIMARY KEY, data BLOB NOT NULL);

  CREATE TABLE segments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tier TEXT NOT NULL,
    characters INTEGER NOT NULL,
    head BLOB NOT NULL
  );
  CREATE TABLE pages (
    segment INTEGER NOT NULL,
    page INTEGER NOT NULL,
    checksum INTEGER NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (segment, page)
  );
  CREATE TABLE dead_parts (part INTEGER PRIMARY KEY, segment INTEGER NOT NULL);
`
