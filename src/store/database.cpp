#include "store/database.hpp"

#include <chrono>
#include <string>
#include <system_error>
#include <thread>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Exception.h>
#include <sqlite3.h>

#include "core/try.hpp"
#include "store/schema.hpp"

namespace sambiki {
namespace {

/// How long to wait for another process's transaction, which normally takes a few milliseconds.
constexpr std::chrono::milliseconds kPatience{15'000};

Error explain(const SQLite::Exception& fault, const Text& name) {
  const auto error = [&](std::string_view key) {
    return error_of(key, {{"file", name}, {"cause", fault.what()}});
  };
  constexpr int kPrimaryCode = 0xff;
  switch (fault.getErrorCode() & kPrimaryCode) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB: return error("save_damaged.file");
    case SQLITE_FULL: return error("cannot_save.full");
    case SQLITE_BUSY:
    case SQLITE_LOCKED: return error("cannot_save.held");
    case SQLITE_CANTOPEN:
    case SQLITE_PERM:
    case SQLITE_READONLY: return error("data_unwritable.file");
    default: return error("cannot_save.disk");
  }
}

/// SQLite does not wait on a busy file for this one statement, and two processes that start on a
/// new folder at once both run it.
void switch_to_wal(SQLite::Database& db) {
  constexpr const char* kSwitch = "PRAGMA journal_mode = WAL";
  constexpr std::chrono::milliseconds kPause{10};
  for (auto left = kPatience; left > kPause && db.tryExec(kSwitch) == SQLITE_BUSY; left -= kPause) {
    std::this_thread::sleep_for(kPause);
  }
  db.exec(kSwitch);
}

void checkpoint_on_close(SQLite::Database& db, bool wanted) {
  // NOLINTNEXTLINE(*-vararg): SQLite's only way to set it
  sqlite3_db_config(db.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, wanted ? 0 : 1, nullptr);
}

/// A transaction, or a savepoint within one, that is rolled back unless it is committed.
class Scope {
 public:
  Scope(SQLite::Database& db, int& depth, const char* begin)
      : db_(db), depth_(depth), nested_(depth > 0) {
    // After some failures SQLite rolls the whole transaction back by itself. A savepoint would then
    // begin a new one, and commit a part of the caller's work.
    if (nested_ && sqlite3_get_autocommit(db.getHandle()) != 0) {
      throw SQLite::Exception("an earlier failure ended the transaction", SQLITE_ABORT);
    }
    db_.exec(nested_ ? "SAVEPOINT part" : begin);
    ++depth_;
  }

  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;

  ~Scope() {
    --depth_;
    if (!committed_) db_.tryExec(nested_ ? "ROLLBACK TO part; RELEASE part" : "ROLLBACK");
  }

  void commit() {
    db_.exec(nested_ ? "RELEASE part" : "COMMIT");
    committed_ = true;
  }

 private:
  SQLite::Database& db_;
  int& depth_;
  bool nested_;
  bool committed_ = false;
};

/// Holds the writer's lock, and says which thread does.
class WritersTurn {
 public:
  WritersTurn(std::mutex& mutex, std::atomic<std::thread::id>& holder)
      : lock_(mutex), holder_(holder) {
    holder_ = std::this_thread::get_id();
  }
  WritersTurn(const WritersTurn&) = delete;
  WritersTurn& operator=(const WritersTurn&) = delete;
  ~WritersTurn() { holder_ = std::thread::id(); }

 private:
  std::lock_guard<std::mutex> lock_;
  std::atomic<std::thread::id>& holder_;
};

}  // namespace

struct Database::Connection {
  Connection(const std::filesystem::path& file, int flags)
      : db(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX | flags,
           static_cast<int>(kPatience.count())) {}

  SQLite::Database db;
  int depth = 0;
};

Database::Database(std::filesystem::path file) : file_(std::move(file)) {}

Database::~Database() = default;

Result<void> make_data_folder(const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  std::error_code fault;
  // Saves hold hands in play, so a folder that we make is the user's alone.
  if (fs::create_directories(folder, fault)) fs::permissions(folder, fs::perms::owner_all, fault);
  if (std::error_code ignored; fs::is_directory(folder, ignored)) return {};
  return fail("data_unwritable.create", {{"folder", folder.string()}, {"cause", fault.message()}});
}

Result<std::unique_ptr<Database>> Database::open(const std::filesystem::path& folder) {
  SAMBIKI_TRY(make_data_folder(folder));
  std::unique_ptr<Database> database(new Database(folder / kFileName));
  // SQLite takes a file of one byte for an empty one, and would write over it.
  if (std::error_code absent; std::filesystem::file_size(database->file_, absent) == 1) {
    return fail("save_damaged.one_byte", {{"file", database->file_.string()}});
  }
  try {
    SAMBIKI_TRY(database->connect());
  } catch (const SQLite::Exception& failure) {
    return fail(explain(failure, verbatim(database->file_.string())));
  }
  database->opened_ = true;
  return database;
}

Result<void> Database::connect() {
  writer_ = std::make_unique<Connection>(file_, SQLite::OPEN_CREATE);
  SQLite::Database& db = writer_->db;
  // SQLite quietly opens for reading what it may not write, such as a backup that root restored.
  if (sqlite3_db_readonly(db.getHandle(), "main") != 0) {
    throw SQLite::Exception("permission denied", SQLITE_READONLY);
  }
  const auto name_the_file = [&](const Error& error) {
    return reworded(
        error, phrase("faults:place.database", {{"file", file_.string()}, {"fault", error.text}}));
  };

  checkpoint_on_close(db, false);
  SAMBIKI_TRY(read([&](auto& open) { return inspect_schema(open).map_error(name_the_file); }));
  checkpoint_on_close(db, true);

  switch_to_wal(db);
  // FULL, because a move that was acknowledged must outlast a power cut too.
  db.exec("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
  // Always a write, so that a log that can only be read is refused now and not after a game.
  return write([&](auto& open) -> Result<void> {
    if (schema_is_current(open)) return {};
    return migrate_schema(open).map_error(name_the_file);
  });
}

Database::Connection& Database::own_reader() {
  const std::lock_guard lock(readers_mutex_);
  std::unique_ptr<Connection>& reader = readers_[std::this_thread::get_id()];
  if (!reader) reader = std::make_unique<Connection>(file_, 0);
  return *reader;
}

Result<void> Database::transact(Access access,
                                const std::function<Result<void>(SQLite::Database&)>& work) try {
  const auto on = [&](Connection& connection) -> Result<void> {
    // IMMEDIATE, because a reader that turns writer fails at once if another process has written.
    Scope scope(connection.db, connection.depth,
                access == Access::write ? "BEGIN IMMEDIATE" : "BEGIN");
    SAMBIKI_TRY(work(connection.db));
    scope.commit();
    return {};
  };
  if (!opened_ || writing_thread_ == std::this_thread::get_id()) return on(*writer_);
  if (access == Access::read) return on(own_reader());
  const WritersTurn turn(writing_, writing_thread_);
  return on(*writer_);
} catch (const SQLite::Exception& fault) {
  return fail(explain(fault, opened_ ? phrase("faults:part.saves") : verbatim(file_.string())));
}

Result<void> Database::write_in_slices(
    const std::function<Result<bool>(SQLite::Database&)>& slice) {
  while (true) {
    const Result<bool> more = write(slice);
    SAMBIKI_TRY(more);
    if (!*more) return {};
    // Neither a mutex nor SQLite's lock is fair: without a pause, this would take it straight back.
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
}

}  // namespace sambiki
