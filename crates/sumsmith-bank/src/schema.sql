-- Format 1. Tables are written only by Sumsmith; read them with anything.

-- Where puzzles came from: a run of a generator, or an imported file.
CREATE TABLE jobs (
    id       INTEGER PRIMARY KEY,
    family   TEXT NOT NULL,           -- empty for an import
    options  TEXT NOT NULL,           -- or the imported file's name
    seed     TEXT NOT NULL,           -- empty for an import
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
    options TEXT NOT NULL,            -- those other than size and grade
    size    TEXT NOT NULL,
    grade   TEXT NOT NULL,
    UNIQUE (family, options, size, grade)
);

CREATE TABLE puzzles (
    id          INTEGER PRIMARY KEY,
    kind        INTEGER NOT NULL REFERENCES kinds,
    score       INTEGER NOT NULL,
    code        TEXT NOT NULL,
    fingerprint BLOB NOT NULL UNIQUE, -- a 128-bit hash of the canonical form
    job         INTEGER NOT NULL REFERENCES jobs,
    used_for    TEXT
);
CREATE INDEX unused ON puzzles (kind, score) WHERE used_for IS NULL;

-- Kept by the triggers, so that counting and picking never read every puzzle.
CREATE TABLE tallies (
    kind    INTEGER NOT NULL,
    score   INTEGER NOT NULL,
    puzzles INTEGER NOT NULL,
    unused  INTEGER NOT NULL,
    PRIMARY KEY (kind, score)
) WITHOUT ROWID;

CREATE TRIGGER added AFTER INSERT ON puzzles BEGIN
    INSERT INTO tallies VALUES (new.kind, new.score, 1, new.used_for IS NULL)
    ON CONFLICT DO UPDATE SET puzzles = puzzles + 1, unused = unused + excluded.unused;
END;

CREATE TRIGGER used AFTER UPDATE OF used_for ON puzzles BEGIN
    UPDATE tallies SET unused = unused + (new.used_for IS NULL) - (old.used_for IS NULL)
    WHERE kind = new.kind AND score = new.score;
END;

CREATE TRIGGER removed AFTER DELETE ON puzzles BEGIN
    UPDATE tallies SET puzzles = puzzles - 1, unused = unused - (old.used_for IS NULL)
    WHERE kind = old.kind AND score = old.score;
END;
