-- A group's standing is one small row, so opening it costs the same however many games it has.
CREATE TABLE groups (
  id          TEXT PRIMARY KEY,
  secret_hash TEXT NOT NULL,
  state       TEXT NOT NULL  -- the "group" object of the export format
) STRICT;

CREATE TABLE group_games (
  group_id TEXT NOT NULL REFERENCES groups (id) ON DELETE CASCADE,
  serial   INTEGER NOT NULL,  -- 1 for the group's first game
  key      TEXT NOT NULL,     -- chosen by whoever played it, so that a retry counts nothing
  summary  TEXT NOT NULL,     -- an entry of the export format's "games", without its record
  record   TEXT NOT NULL,     -- empty for a game on the scorepad
  PRIMARY KEY (group_id, serial),
  UNIQUE (group_id, key)
) STRICT;

-- The files of a group's own campaign.
CREATE TABLE group_files (
  group_id TEXT NOT NULL REFERENCES groups (id) ON DELETE CASCADE,
  name     TEXT NOT NULL,
  text     TEXT NOT NULL,
  PRIMARY KEY (group_id, name)
) STRICT;
