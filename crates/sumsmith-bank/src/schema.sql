-- Format 2. Tables are written only by Sumsmith; read them with anything.
-- What says IF NOT EXISTS is as it was in format 1.

-- Where puzzles came from: a run of a generator, or an imported file.
CREATE TABLE IF NOT EXISTS jobs (
    id       INTEGER PRIMARY KEY,
    family   TEXT NOT NULL,           -- empty for an import
    options  TEXT NOT NULL,           -- or the imported file's name
    seed     TEXT NOT NULL,           -- empty for an import that gave none
    shard    INTEGER NOT NULL,        -- from 1
    shards   INTEGER NOT NULL,
    release  TEXT NOT NULL,
    position INTEGER NOT NULL DEFAULT 0,  -- the job's indices below this are done
    stored   INTEGER NOT NULL DEFAULT 0,
    UNIQUE (family, options, seed, shard, shards, release)
);

CREATE TABLE kinds (
    id      INTEGER PRIMARY KEY,
    family  TEXT NOT NULL,
    options TEXT NOT NULL,            -- the job's, other than size and grade
    size    TEXT NOT NULL,
    grade   TEXT NOT NULL,
    rules   TEXT NOT NULL,            -- the puzzles' own, such as 'base 12'; empty for the usual
    scale   INTEGER NOT NULL,         -- the family's scale that gave the grade and the scores
    UNIQUE (family, options, size, grade, rules, scale)
);

CREATE TABLE IF NOT EXISTS puzzles (
    id          INTEGER PRIMARY KEY,
    kind        INTEGER NOT NULL REFERENCES kinds,
    score       INTEGER NOT NULL,
    code        TEXT NOT NULL,
    fingerprint BLOB NOT NULL UNIQUE, -- a 128-bit hash of the canonical form
    job         INTEGER NOT NULL REFERENCES jobs,
    used_for    TEXT
);
CREATE INDEX IF NOT EXISTS unused ON puzzles (kind, score) WHERE used_for IS NULL;

-- Uses beside a puzzle's `used_for`. They come from other banks and files.
CREATE TABLE further_uses (
    puzzle INTEGER NOT NULL,
    name   TEXT NOT NULL,
    PRIMARY KEY (puzzle, name)
) WITHOUT ROWID;

-- Puzzles that a pick has used up and not yet written out. The same request gets them again.
CREATE TABLE undelivered (
    request TEXT NOT NULL,
    place   INTEGER NOT NULL,
    puzzle  INTEGER NOT NULL,
    PRIMARY KEY (request, place)
) WITHOUT ROWID;

-- Kept by the triggers, so that counting and picking never read every puzzle.
CREATE TABLE IF NOT EXISTS tallies (
    kind    INTEGER NOT NULL,
    score   INTEGER NOT NULL,
    puzzles INTEGER NOT NULL,
    unused  INTEGER NOT NULL,
    PRIMARY KEY (kind, score)
) WITHOUT ROWID;

CREATE TRIGGER IF NOT EXISTS added AFTER INSERT ON puzzles BEGIN
    INSERT INTO tallies VALUES (new.kind, new.score, 1, new.used_for IS NULL)
    ON CONFLICT DO UPDATE SET puzzles = puzzles + 1, unused = unused + excluded.unused;
END;

CREATE TRIGGER changed AFTER UPDATE OF kind, score, used_for ON puzzles BEGIN
    UPDATE tallies SET puzzles = puzzles - 1, unused = unused - (old.used_for IS NULL)
    WHERE kind = old.kind AND score = old.score;
    INSERT INTO tallies VALUES (new.kind, new.score, 1, new.used_for IS NULL)
    ON CONFLICT DO UPDATE SET puzzles = puzzles + 1, unused = unused + excluded.unused;
END;

CREATE TRIGGER removed AFTER DELETE ON puzzles BEGIN
    UPDATE tallies SET puzzles = puzzles - 1, unused = unused - (old.used_for IS NULL)
    WHERE kind = old.kind AND score = old.score;
    UPDATE jobs SET stored = stored - 1 WHERE id = old.job;
    DELETE FROM further_uses WHERE puzzle = old.id;
    DELETE FROM undelivered WHERE puzzle = old.id;
END;
