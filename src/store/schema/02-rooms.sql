-- A room is rewritten whole at each change. It is a few kilobytes, and one row can never be torn.
CREATE TABLE rooms (
  code     TEXT PRIMARY KEY,
  saved_at INTEGER NOT NULL,  -- milliseconds since 1970
  document TEXT NOT NULL      -- JSON with its own "format"; tokens are kept only as digests
) STRICT;

-- Finished games, which outlive their rooms so that a link to one keeps working.
CREATE TABLE games (
  id       TEXT PRIMARY KEY,
  document TEXT NOT NULL
) STRICT;
