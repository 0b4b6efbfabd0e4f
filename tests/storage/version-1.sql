-- A progress file as format version 1 wrote it. It is never edited.
PRAGMA application_id = 1280268116;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE answers (
            id INTEGER PRIMARY KEY,
            learner INTEGER NOT NULL,
            at TEXT NOT NULL,        -- ISO 8601, with the learner's offset.
            mode TEXT NOT NULL,
            game TEXT NOT NULL,
            question TEXT NOT NULL,  -- A line of the question format.
            given TEXT NOT NULL,
            correct INTEGER NOT NULL,
            seconds REAL,
            pace REAL,
            evidence TEXT NOT NULL   -- [[game, pitfall, mark], ...]
        );
INSERT INTO "answers" VALUES(1,1,'2026-03-01T12:00:00+00:00','practice','badeucey','{"game": "badeucey", "ask": "showdown", "seats": ["As 2h 3d 4c 9c", "2s 3h 4d 6c Tc"], "house": {"draw-odd-chip": "five-card"}, "answer": {"low": [2], "badugi": [2]}}','{"low": [2], "badugi": [2]}',1,2.0,1.81818181818181823228e-01,'[["badeucey", "a5-confusion", "1"], ["badeucey", "wrong-game", "1"], ["badeucey", "ace-trap", "1"]]');
INSERT INTO "answers" VALUES(2,1,'2026-03-01T12:00:00+00:00','practice','badeucey','{"game": "badeucey", "ask": "showdown", "seats": ["As 2h 3d 4c 9c", "2s 3h 4d 6c Tc"], "house": {"draw-odd-chip": "five-card"}, "answer": {"low": [2], "badugi": [2]}}','{"low": [2], "badugi": [1]}',0,2.0,1.81818181818181823228e-01,'[["badeucey", "a5-confusion", "1"], ["badeucey", "wrong-game", "?"], ["badeucey", "ace-trap", "0"]]');
CREATE TABLE learners (
            id INTEGER PRIMARY KEY,
            name TEXT NOT NULL UNIQUE COLLATE NOCASE,
            reset_after INTEGER NOT NULL DEFAULT 0  -- Answers up to this id no longer count.
        );
INSERT INTO "learners" VALUES(1,'Me',0);
CREATE TABLE masteries (
            learner INTEGER, game TEXT, pitfall TEXT, recent TEXT, day INTEGER, opening INTEGER,
            was_ready INTEGER, interval INTEGER, due INTEGER, pace REAL,
            PRIMARY KEY (learner, game, pitfall)
        ) WITHOUT ROWID;
INSERT INTO "masteries" VALUES(1,'badeucey','a5-confusion','11',739676,2,0,0,0,1.81818181818181795473e-01);
INSERT INTO "masteries" VALUES(1,'badeucey','ace-trap','10',739676,-1,0,0,0,1.81818181818181823228e-01);
INSERT INTO "masteries" VALUES(1,'badeucey','wrong-game','1?',739676,-1,0,0,0,1.81818181818181823228e-01);
CREATE TABLE queue (
            learner INTEGER, question TEXT, answer INTEGER, slow INTEGER,
            PRIMARY KEY (learner, question)
        ) WITHOUT ROWID;
INSERT INTO "queue" VALUES(1,'{"game": "badeucey", "ask": "showdown", "seats": ["As 2h 3d 4c 9c", "2s 3h 4d 6c Tc"], "house": {"draw-odd-chip": "five-card"}, "answer": {"low": [2], "badugi": [2]}}',2,0);
CREATE TABLE scores (learner INTEGER, at TEXT, mode TEXT, course TEXT, points INTEGER);
INSERT INTO "scores" VALUES(1,'2026-03-01T12:00:00+00:00','sprint','razz',12);
CREATE TABLE tallies (
            learner INTEGER, day INTEGER, game TEXT, mode TEXT, answers INTEGER, correct INTEGER,
            timed INTEGER, pace REAL,
            PRIMARY KEY (learner, day, game, mode)
        ) WITHOUT ROWID;
INSERT INTO "tallies" VALUES(1,739676,'badeucey','practice',2,1,2,3.63636363636363646457e-01);
CREATE TRIGGER no_edits BEFORE UPDATE ON answers BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE TRIGGER no_deletes BEFORE DELETE ON answers BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE INDEX queue_order ON queue (learner, answer);
COMMIT;
