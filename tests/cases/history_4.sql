-- A history in format 4. Users have such files: never change this one.
PRAGMA application_id = 1381319241;
PRAGMA user_version = 4;
BEGIN TRANSACTION;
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
, kind TEXT NOT NULL DEFAULT '', recognition REAL, load INTEGER);
INSERT INTO "attempts" VALUES(1,'2026-01-01T12:00:00+00:00','white',NULL,2,'R F2','',NULL,3,8.5,0,'new',NULL,'cross',0,NULL,'',NULL,NULL);
INSERT INTO "attempts" VALUES(2,'2026-01-02T09:30:00+00:00','white','green-red',1,'R','z2 L''',1,0,2.25,1,'missed',1,'cross',1,NULL,'',NULL,NULL);
INSERT INTO "attempts" VALUES(3,'2026-01-03T09:30:00+00:00','yellow',NULL,11,'M2 U M2 U2 M2 U M2','',NULL,0,1.5,1,'new',NULL,'pll',0,'H','',NULL,NULL);
CREATE TABLE loads (id INTEGER PRIMARY KEY, name TEXT NOT NULL, replaced TEXT NOT NULL);
CREATE TABLE receipts (key TEXT PRIMARY KEY);
INSERT INTO "receipts" VALUES('c3');
CREATE TABLE sessions (name TEXT PRIMARY KEY, rank INTEGER NOT NULL, figures TEXT);
INSERT INTO "sessions" VALUES('OH',0,'[0, [null, null, null, null], [-4611686018427387904, 0, ""]]');
INSERT INTO "sessions" VALUES('Virtual cube',1,'[0, [null, null, null, null], [-4611686018427387904, 0, ""]]');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL, at INTEGER NOT NULL);
INSERT INTO "settings" VALUES('goal','15',1767519400000);
CREATE TABLE solves (
    key TEXT PRIMARY KEY,
    session TEXT NOT NULL,
    rank INTEGER NOT NULL,
    position INTEGER NOT NULL,
    number INTEGER,
    date TEXT NOT NULL,
    scramble TEXT NOT NULL,
    millis INTEGER,
    penalty INTEGER NOT NULL,
    dnf INTEGER NOT NULL,
    comment TEXT NOT NULL,
    splits TEXT NOT NULL,
    moves TEXT NOT NULL,
    source TEXT NOT NULL,
    deleted INTEGER NOT NULL,
    session_at INTEGER NOT NULL,
    penalty_at INTEGER NOT NULL,
    comment_at INTEGER NOT NULL,
    deleted_at INTEGER NOT NULL,
    load INTEGER
);
INSERT INTO "solves" VALUES('d3e23929cd0b12336252-1','OH',1767519000000,1,1,'2026-01-04T09:30:00.000+00:00','D2 F'' L U2 B R'' D F2 L'' B2 U R2 F D'' L2 B'' U'' R F2 D',12340,4,0,'hm','2000 10340','','timer',0,0,1767519100000,1767519100000,0,NULL);
INSERT INTO "solves" VALUES('01dfeb57a0c09a97eff6-1','Virtual cube',1767519060000,1,1,'2026-01-04T09:31:00.000+00:00','D2 F'' L U2 B R'' D F2 L'' B2 U R2 F D'' L2 B'' U'' R F2 D',500,0,1,'','','U''@0 R''@500','virtual',0,0,1767519200000,0,0,NULL);
INSERT INTO "solves" VALUES('6b85379ff548021ca84c-1','OH',1767519000000,2,2,'2026-01-04T09:30:00.000+00:00','D2 F'' L U2 B R'' D F2 L'' B2 U R2 F D'' L2 B'' U'' R F2 D',9000,0,0,'','2000 10340','','timer',1,0,0,0,1767519300000,NULL);
CREATE INDEX solves_in_order ON solves (session, deleted, rank, position, key);
COMMIT;
