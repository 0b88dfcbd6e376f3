#pragma once

#include "core/error.hpp"

namespace SQLite {
class Database;
}

namespace sambiki {

/// The version that this build writes: the number of files in `store/schema/`. A released file is
/// never edited; a change to the schema is a new file.
int schema_version();

bool schema_is_current(SQLite::Database& db);

/// Reads only. Refuses a database that is damaged, newer than this build or not Sambiki's.
/// An error's message, here and below, is to follow the name of the file.
Result<void> inspect_schema(SQLite::Database& db);

/// Applies the steps that `db` lacks. The caller holds a write transaction.
Result<void> migrate_schema(SQLite::Database& db);

}  // namespace sambiki
