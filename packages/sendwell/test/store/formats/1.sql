-- A store of format 1, as a killed bot left it. A released format's sample never changes.
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE outbox (
      position INTEGER PRIMARY KEY,
      id TEXT NOT NULL UNIQUE,
      key TEXT,
      lane TEXT NOT NULL,
      status TEXT NOT NULL,
      queued INTEGER NOT NULL,
      revision INTEGER NOT NULL,
      due_at INTEGER,
      finished_at INTEGER,
      progress TEXT NOT NULL,
      body TEXT,
      room BLOB
    );
INSERT INTO outbox VALUES(1,'0o5uatc00000107hvvo0w88u85','u:job-1','qa/default/sent','sent',0,1,NULL,1893456000000,'{"attempt":1,"expiresAt":1893542400000,"outcomes":[{"parts":[{"index":0,"kind":"text","platformMessageId":"1"}]}],"current":{},"sentAt":1893456000000}','{"message":{"target":{"kind":"direct","id":"sent"},"metadata":{"job":1},"timestamp":1893456000000,"body":{"text":"**sent**"}},"units":[{"kind":"text","payload":{"text":"sent","markup":[{"style":"bold","offset":0,"length":4}]},"required":true,"index":0}],"expiresInMs":86400000,"fingerprint":"ttegkLGBFJH9EN4lYIPbNv"}',NULL);
INSERT INTO outbox VALUES(2,'0o5uatc00000207hvvo0w88u85',NULL,'qa/default/held','unknown_after_send',0,2,NULL,NULL,'{"attempt":1,"expiresAt":1893542400000,"outcomes":[{"failure":{"kind":"transient","certainty":"maybe_sent","scope":"message","message":"ECONNRESET"},"inDoubt":true}],"current":{},"failures":[{"at":1893456000000,"unit":0,"failure":{"kind":"transient","certainty":"maybe_sent","scope":"message","message":"ECONNRESET"}}]}','{"message":{"target":{"kind":"direct","id":"held"},"timestamp":1893456000000},"units":[{"kind":"text","payload":{"text":"in doubt","markup":[]},"required":true,"index":0}],"expiresInMs":86400000}',NULL);
INSERT INTO outbox VALUES(3,'0o5uatc5m000007hvvo0w88u85',NULL,'qa/default/later/7','pending',0,0,1893459600202,NULL,'{"attempt":0,"expiresAt":1893546000202,"outcomes":[],"current":{}}','{"message":{"target":{"kind":"direct","id":"later","threadId":"7"},"timestamp":1893456000202},"units":[{"kind":"media","payload":{"text":"","media":[{"kind":"file","filename":"a.txt","mimeType":"text/plain","size":14,"blob":0}]},"required":true,"index":0}],"expiresInMs":86400000,"hasBlobs":true}',X'0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO outbox VALUES(4,'0o5uatc5m000207hvvo0w88u85',NULL,'qa/default/chat','sent',0,1,NULL,1893456000202,'{"attempt":1,"expiresAt":1893542400202,"outcomes":[{"parts":[{"index":0,"kind":"text","platformMessageId":"3"}]}],"current":{},"sentAt":1893456000202}','{"message":{"target":{"kind":"direct","id":"chat"},"relation":{"kind":"reply","inboundMessageId":"2"},"timestamp":1893456000202},"units":[{"kind":"text","payload":{"text":"noted","markup":[]},"required":true,"index":0}],"expiresInMs":86400000}',NULL);
INSERT INTO outbox VALUES(5,'0o5uatdp6000007hvvo0w88u85',NULL,'qa/default/half','pending',1,2,NULL,NULL,'{"attempt":2,"expiresAt":1893542402202,"outcomes":[{"parts":[{"index":0,"kind":"text","platformMessageId":"5"}]}],"current":{"startedAt":1893456002202,"nextAttemptAt":1893456002350,"failure":{"kind":"transient","certainty":"not_sent","unreachable":true,"scope":"message","message":"ECONNREFUSED"},"setbacks":1},"sentAt":1893456002202,"failures":[{"at":1893456002202,"unit":1,"failure":{"kind":"transient","certainty":"not_sent","unreachable":true,"scope":"message","message":"ECONNREFUSED"}}]}','{"message":{"target":{"kind":"direct","id":"half"},"timestamp":1893456002202,"body":{"text":"this is part no 1\n\nthis is part no 2\n\nthis is part no 3"}},"units":[{"kind":"text","payload":{"text":"this is part no 1","markup":[]},"required":true,"index":0},{"kind":"text","payload":{"text":"this is part no 2","markup":[]},"required":true,"index":1},{"kind":"text","payload":{"text":"this is part no 3","markup":[]},"required":true,"index":2}],"expiresInMs":86400000}',NULL);
INSERT INTO outbox VALUES(6,'0o5uatdp6000107hvvo0w88u85',NULL,'qa/default/half','pending',1,0,NULL,NULL,'{"attempt":0,"expiresAt":1893542402202,"outcomes":[],"current":{}}','{"message":{"target":{"kind":"direct","id":"half"},"timestamp":1893456002202},"units":[{"kind":"text","payload":{"text":"behind","markup":[]},"required":true,"index":0}],"expiresInMs":86400000}',X'0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
CREATE TABLE inbox (
      position INTEGER PRIMARY KEY,
      id TEXT NOT NULL UNIQUE,
      key TEXT,
      lane TEXT NOT NULL,
      status TEXT NOT NULL,
      queued INTEGER NOT NULL,
      revision INTEGER NOT NULL,
      due_at INTEGER,
      finished_at INTEGER,
      progress TEXT NOT NULL,
      body TEXT,
      room BLOB
    );
INSERT INTO inbox VALUES(1,'0o5uatc5m000107hvvo0w88u85','qa/default/chat/2','qa/default/chat','done',0,1,NULL,1893456000202,'{"attempts":1,"begun":true,"reply":{"intentId":"0o5uatc5m000207hvvo0w88u85","text":"noted"}}','{"message":{"id":"2","target":{"kind":"direct","id":"chat"},"sender":{"id":"person","isBot":false,"isSelf":false},"body":{"text":"remember"},"timestamp":1893456000202,"raw":{},"channel":"qa","accountId":"default","direction":"inbound"},"receivedAt":1893456000202}',NULL);
INSERT INTO inbox VALUES(2,'0o5uatcxe000007hvvo0w88u85','qa/default/chat/4','qa/default/chat','running',1,0,NULL,NULL,'{"attempts":1,"begun":true}','{"message":{"id":"4","target":{"kind":"direct","id":"chat"},"sender":{"id":"person","isBot":false,"isSelf":false},"body":{"text":"cut off"},"timestamp":1893456001202,"raw":{},"channel":"qa","accountId":"default","direction":"inbound"},"receivedAt":1893456001202}',X'0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
CREATE TABLE blobs (
     id TEXT NOT NULL, part INTEGER NOT NULL, start INTEGER NOT NULL, data BLOB NOT NULL,
     PRIMARY KEY (id, part, start)
   );
INSERT INTO blobs VALUES('0o5uatc5m000007hvvo0w88u85',0,0,X'6279746573206f6620612e747874');
CREATE TABLE entries (
     space TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, expires_at INTEGER,
     PRIMARY KEY (space, key)
   ) WITHOUT ROWID;
INSERT INTO entries VALUES('conversation-state','qa/default/chat','[["name","kept"]]',NULL);
INSERT INTO entries VALUES('cursors','qa/default','"2"',NULL);
INSERT INTO entries VALUES('health','0o5uatc00000007hvvo0w88u85','{"startedAt":1893456000000,"reportedAt":1893456000000,"receives":true,"accounts":[{"channel":"qa","accountId":"default","healthy":true,"connection":{"status":"up"}}]}',1893456030000);
CREATE TABLE totals (
    queue TEXT NOT NULL, account TEXT NOT NULL, count INTEGER NOT NULL, PRIMARY KEY (queue, account)
  ) WITHOUT ROWID;
CREATE TABLE counted (queue TEXT PRIMARY KEY, position INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO counted VALUES('inbox',0);
INSERT INTO counted VALUES('outbox',0);
CREATE UNIQUE INDEX outbox_key ON outbox (key) WHERE key IS NOT NULL;
CREATE INDEX outbox_queued ON outbox (lane) WHERE queued = 1;
CREATE INDEX outbox_due ON outbox (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX outbox_aside ON outbox (status, id, lane) WHERE queued = 0 AND (finished_at IS NULL OR status = 'failed' OR status = 'cancelled');
CREATE UNIQUE INDEX inbox_key ON inbox (key) WHERE key IS NOT NULL;
CREATE INDEX inbox_queued ON inbox (lane) WHERE queued = 1;
CREATE INDEX inbox_due ON inbox (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX inbox_aside ON inbox (status, id, lane) WHERE queued = 0 AND (finished_at IS NULL OR status = 'failed' OR status = 'cancelled');
CREATE INDEX inbox_history ON inbox (lane, id) WHERE status = 'done';
CREATE INDEX entries_expiry ON entries (expires_at) WHERE expires_at IS NOT NULL;
CREATE TRIGGER outbox_moved AFTER UPDATE OF position ON outbox BEGIN UPDATE totals SET count = count - 1
    WHERE queue = 'outbox' AND account = substr(old.lane, 1, instr(old.lane, '/') + instr(substr(old.lane, instr(old.lane, '/') + 1), '/') - 1)
      AND old.position <= (SELECT position FROM counted WHERE queue = 'outbox'); END;
CREATE TRIGGER outbox_deleted AFTER DELETE ON outbox BEGIN
      UPDATE totals SET count = count - 1
    WHERE queue = 'outbox' AND account = substr(old.lane, 1, instr(old.lane, '/') + instr(substr(old.lane, instr(old.lane, '/') + 1), '/') - 1)
      AND old.position <= (SELECT position FROM counted WHERE queue = 'outbox');
      UPDATE counted SET position = min(position, (SELECT coalesce(max(position), 0) FROM outbox))
      WHERE queue = 'outbox';
    END;
CREATE TRIGGER inbox_moved AFTER UPDATE OF position ON inbox BEGIN UPDATE totals SET count = count - 1
    WHERE queue = 'inbox' AND account = substr(old.lane, 1, instr(old.lane, '/') + instr(substr(old.lane, instr(old.lane, '/') + 1), '/') - 1)
      AND old.position <= (SELECT position FROM counted WHERE queue = 'inbox'); END;
CREATE TRIGGER inbox_deleted AFTER DELETE ON inbox BEGIN
      UPDATE totals SET count = count - 1
    WHERE queue = 'inbox' AND account = substr(old.lane, 1, instr(old.lane, '/') + instr(substr(old.lane, instr(old.lane, '/') + 1), '/') - 1)
      AND old.position <= (SELECT position FROM counted WHERE queue = 'inbox');
      UPDATE counted SET position = min(position, (SELECT coalesce(max(position), 0) FROM inbox))
      WHERE queue = 'inbox';
    END;
COMMIT;
PRAGMA application_id = 1397638231; PRAGMA user_version = 1;
