-- The link to a game that a group played ends with the group.
ALTER TABLE games ADD COLUMN group_id TEXT REFERENCES groups (id) ON DELETE CASCADE;
CREATE INDEX games_by_group ON games (group_id) WHERE group_id IS NOT NULL;

-- An imported copy lists the same keys, so a game goes to the oldest group that lists it.
UPDATE games SET group_id = oldest.group_id
FROM (SELECT key, group_id, min(groups.rowid)
      FROM group_games JOIN groups ON groups.id = group_id
      GROUP BY key) AS oldest
WHERE oldest.key = games.id;
