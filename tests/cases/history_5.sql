-- A history in format 5. Users have such files: never change this one.
PRAGMA application_id = 1381319241;
PRAGMA user_version = 5;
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
, kind TEXT NOT NULL DEFAULT '', recognition REAL, loads INTEGER, key TEXT);
INSERT INTO "attempts" VALUES(1,'2026-01-01T12:00:00+00:00','white',NULL,2,'R F2','',NULL,3,8.5,0,'new',NULL,'cross',0,NULL,'',NULL,NULL,'6954b12128d24637-1');
INSERT INTO "attempts" VALUES(2,'2026-01-02T09:30:00+00:00','white','green-red',1,'R','z2 L''',1,0,2.25,1,'missed',1,'cross',1,NULL,'',NULL,NULL,'03b3c4de40327a85-1');
INSERT INTO "attempts" VALUES(3,'2026-01-03T09:30:00+00:00','yellow',NULL,11,'M2 U M2 U2 M2 U M2','',NULL,0,1.5,1,'new',NULL,'pll',0,'H','',NULL,NULL,'286d6911c2c57c6d-1');
CREATE TABLE changes (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,        -- load, sheet, rename, merge, delete or move
    name TEXT NOT NULL,        -- of the file or the session
    target TEXT NOT NULL,      -- the session that solves went into
    is_undo INTEGER NOT NULL,  -- whether it took such a change back
    at INTEGER NOT NULL,
    steps TEXT NOT NULL,       -- JSON: each is a table, a key, and values before and after
    removed TEXT NOT NULL      -- JSON: what an undone load had brought
);
INSERT INTO "changes" VALUES(1,'load','times.txt','',0,1798709419348,'[["sessions","",{"deleted_at":0,"deleted":1,"successor":null},{"deleted_at":1,"deleted":0,"successor":null}],["settings","session",{"at":0,"value":""},{"at":1798709419348,"value":"="}]]','null');
INSERT INTO "changes" VALUES(2,'rename','OH','One hand',0,1798709419541,'[["sessions","One hand",{"deleted_at":0,"deleted":1,"successor":null},{"deleted_at":1798709419538,"deleted":0,"successor":null}],["sessions","One hand",{"rank":4},{"rank":0}],["sessions","OH",{"deleted_at":1,"deleted":0,"successor":null},{"deleted_at":1798709419538,"deleted":1,"successor":"One hand"}],["solves","d3e23929cd0b12336252-1",{"session_at":0,"session":"OH"},{"session_at":1798709419538,"session":"One hand"}],["solves","6b85379ff548021ca84c-1",{"session_at":0,"session":"OH"},{"session_at":1798709419538,"session":"One hand"}]]','null');
CREATE TABLE receipts (key TEXT PRIMARY KEY);
INSERT INTO "receipts" VALUES('c3');
CREATE TABLE sessions (name TEXT PRIMARY KEY, rank INTEGER NOT NULL, figures TEXT, event TEXT NOT NULL DEFAULT '', method TEXT NOT NULL DEFAULT '', deleted INTEGER NOT NULL DEFAULT 1, successor TEXT, event_at INTEGER NOT NULL DEFAULT 0, method_at INTEGER NOT NULL DEFAULT 0, deleted_at INTEGER NOT NULL DEFAULT 0);
INSERT INTO "sessions" VALUES('OH',0,'[0, [null, null, null, null], [-4611686018427387904, 0, ""]]','','',1,'One hand',0,0,1798709419538);
INSERT INTO "sessions" VALUES('Virtual cube',1,'[0, [null, null, null, null], [-4611686018427387904, 0, ""]]','','',0,NULL,0,0,1);
INSERT INTO "sessions" VALUES('',2,'[0, [null, null, null, null], [-4611686018427387904, 0, ""]]','','',0,NULL,0,0,1);
INSERT INTO "sessions" VALUES('Empty',3,NULL,'','',0,NULL,0,0,1798709419536);
INSERT INTO "sessions" VALUES('One hand',0,'[0, [null, null, null, null], [-4611686018427387904, 0, ""]]','','',0,NULL,0,0,1798709419538);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL, at INTEGER NOT NULL);
INSERT INTO "settings" VALUES('goal','15',1767519400000);
INSERT INTO "settings" VALUES('algorithm pll: Ua','M2 U M U2 M'' U M2',1798709418938);
INSERT INTO "settings" VALUES('session','=Empty',1798709419536);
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
    loads INTEGER
, time_at INTEGER NOT NULL DEFAULT 0);
INSERT INTO "solves" VALUES('d3e23929cd0b12336252-1','One hand',1767519000000,1,1,'2026-01-04T09:30:00.000+00:00','D2 F'' L U2 B R'' D F2 L'' B2 U R2 F D'' L2 B'' U'' R F2 D',12340,4,0,'hm','2000 10340','','timer',0,1798709419538,1767519100000,1767519100000,0,NULL,0);
INSERT INTO "solves" VALUES('01dfeb57a0c09a97eff6-1','Virtual cube',1767519060000,1,1,'2026-01-04T09:31:00.000+00:00','D2 F'' L U2 B R'' D F2 L'' B2 U R2 F D'' L2 B'' U'' R F2 D',500,0,1,'','','U''@0 R''@500','virtual',0,0,1767519200000,0,0,NULL,0);
INSERT INTO "solves" VALUES('6b85379ff548021ca84c-1','One hand',1767519000000,2,2,'2026-01-04T09:30:00.000+00:00','D2 F'' L U2 B R'' D F2 L'' B2 U R2 F D'' L2 B'' U'' R F2 D',9000,0,0,'','2000 10340','','timer',1,1798709419538,0,0,1767519300000,NULL,0);
INSERT INTO "solves" VALUES('a9da61921e5e1369ad41-1','',0,1,1,'','',12310,0,0,'','','','',0,1,1,0,0,'(1)',1);
INSERT INTO "solves" VALUES('b23277b2bcfe3ef56eed-1','',0,2,2,'','',13450,0,0,'','','','',0,1,1,0,0,'(1)',1);
INSERT INTO "solves" VALUES('1eb2adb6959b1b6220cf-1','',0,3,3,'','',NULL,0,1,'','','','',0,1,1,0,0,'(1)',1);
CREATE INDEX solves_in_order ON solves (session, deleted, rank, position, key);
COMMIT;
