#include "store/schema.hpp"

#include <string>
#include <string_view>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <fmt/format.h>

#include "core/try.hpp"

namespace sambiki {
namespace {

/// "SARU", in the file's header.
constexpr int kApplicationId = 0x53415255;

struct Step {
  std::string_view name;
  std::string_view sql;
};

// NOLINTNEXTLINE(*-avoid-c-arrays): only the build knows how many there are
constexpr Step kSteps[] = {
#include "schema_steps.inc"
};

int read_pragma(SQLite::Database& db, const char* name) {
  return db.execAndGet(fmt::format("PRAGMA {}", name)).getInt();
}

Result<void> check_version(SQLite::Database& db) {
  const int version = read_pragma(db, "user_version");
  const bool blank = db.execAndGet("SELECT count(*) FROM sqlite_schema").getInt() == 0;
  if (blank && version == 0) return {};
  if (read_pragma(db, "application_id") != kApplicationId || version < 1) {
    return fail("save_damaged.foreign");
  }
  if (version > schema_version()) {
    return fail("save_newer.schema", {{"schema", version}, {"newest", schema_version()}});
  }
  return {};
}

}  // namespace

int schema_version() { return static_cast<int>(std::size(kSteps)); }

bool schema_is_current(SQLite::Database& db) {
  return read_pragma(db, "user_version") == schema_version();
}

Result<void> inspect_schema(SQLite::Database& db) {
  SAMBIKI_TRY(check_version(db));
  const std::string verdict = db.execAndGet("PRAGMA quick_check(1)").getString();
  if (verdict == "ok") return {};
  // The verdict may start with a line that only names the database.
  return fail("save_damaged.check", {{"cause", verdict.substr(verdict.rfind('\n') + 1)}});
}

Result<void> migrate_schema(SQLite::Database& db) {
  SAMBIKI_TRY(check_version(db));  // Again, as another process may have migrated it since.
  const int found = read_pragma(db, "user_version");
  int version = 0;
  for (const Step& step : kSteps) {
    if (++version > found) db.exec(std::string(step.sql));
  }
  db.exec(
      fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", kApplicationId, version));
  return {};
}

}  // namespace sambiki
