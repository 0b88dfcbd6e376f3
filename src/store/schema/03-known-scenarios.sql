-- A group's state and summaries may now have the keys of export format 2, which an older Sambiki
-- would take for damage. Rows in format 1 still read, and gain those keys when they next change.
SELECT 1;
