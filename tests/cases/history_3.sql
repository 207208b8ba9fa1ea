-- A training history in format 3. Users have such files: never change this one.
PRAGMA application_id = 1381319241;
PRAGMA user_version = 3;
CREATE TABLE attempts (
    id INTEGER PRIMARY KEY,
    time TEXT NOT NULL,
    color TEXT NOT NULL,
    slot TEXT,
    level INTEGER NOT NULL,
    scramble TEXT NOT NULL,
    solution TEXT NOT NULL,
    length INTEGER,
    hints INTEGER NOT NULL,
    seconds REAL NOT NULL,
    passed INTEGER NOT NULL,
    source TEXT NOT NULL,
    repeats INTEGER REFERENCES attempts,
    stage TEXT NOT NULL DEFAULT 'cross',
    pairs INTEGER NOT NULL DEFAULT 0,
    case_name TEXT
);
INSERT INTO attempts VALUES
    (1, '2026-01-01T12:00:00+00:00', 'white', NULL, 2, 'R F2', '', NULL, 3, 8.5, 0, 'new', NULL,
     'cross', 0, NULL),
    (2, '2026-01-02T09:30:00+00:00', 'white', 'green-red', 1, 'R', 'z2 L''', 1, 0, 2.25, 1, 'missed', 1,
     'cross', 1, NULL),
    (3, '2026-01-03T09:30:00+00:00', 'yellow', NULL, 11, 'M2 U M2 U2 M2 U M2', '', NULL, 0, 1.5, 1,
     'new', NULL, 'pll', 0, 'H');
CREATE TABLE solves (
    key TEXT PRIMARY KEY,
    time TEXT NOT NULL,
    scramble TEXT NOT NULL,
    millis INTEGER NOT NULL,
    penalty TEXT NOT NULL,
    moves TEXT NOT NULL
);
INSERT INTO solves VALUES
    ('a1', '2026-01-04T09:30:00.000+00:00', 'R U F2 D', 12340, '+2', ''),
    ('b2', '2026-01-04T09:31:00.000+00:00', 'R U', 500, '', 'U''@0 R''@500');
CREATE TABLE receipts (key TEXT PRIMARY KEY);
INSERT INTO receipts VALUES ('c3');
