#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <type_traits>
#include <utility>

#include "core/error.hpp"

namespace SQLite {
class Database;
}

namespace sambiki {

/// Creates the folder for saves, if it is missing.
Result<void> make_data_folder(const std::filesystem::path& folder);

/// Rows in one of `write_in_slices`: a few milliseconds' worth.
inline constexpr int kRowsInASlice = 64;

/// The one SQLite file of a data folder. Threads may share it, and so may processes: the terminal
/// and the server can use one folder at once. Writers take turns on one connection. Each thread
/// reads on its own, and so never waits for them.
///
/// Errors: `save_damaged`, `save_newer`, `data_unwritable` and `cannot_save`. Only those of `open`
/// name the file, since the rest may reach a server's clients.
class Database {
 public:
  static constexpr const char* kFileName = "sambiki.db";

  /// Creates the folder and the file where missing, and brings an older schema up to date. A file
  /// that is damaged, newer or another program's is refused before a byte of it changes.
  static Result<std::unique_ptr<Database>> open(const std::filesystem::path& folder);

  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;
  ~Database();

  /// Runs `work(SQLite::Database&) -> Result<T>` on one consistent snapshot.
  template <typename Work>
  auto read(Work&& work) {
    return run(Access::read, std::forward<Work>(work));
  }

  /// Runs `work(SQLite::Database&) -> Result<T>` as a transaction: on success all of it is on disk,
  /// and on an error or an exception none of it is. A write inside a write joins the outer one.
  template <typename Work>
  auto write(Work&& work) {
    return run(Access::write, std::forward<Work>(work));
  }

  /// For work too long to make other writers wait for: writes `slice` for as long as it says that
  /// there is more, each time in a transaction of its own.
  Result<void> write_in_slices(const std::function<Result<bool>(SQLite::Database&)>& slice);

 private:
  enum class Access : std::uint8_t { read, write };

  struct Connection;

  explicit Database(std::filesystem::path file);

  template <typename Work>
  auto run(Access access, Work&& work) {
    using Answer = std::invoke_result_t<Work, SQLite::Database&>;
    std::optional<Answer> outcome;
    const Result<void> done = transact(access, [&](SQLite::Database& db) -> Result<void> {
      outcome.emplace(work(db));
      if (!*outcome) return fail(outcome->error());
      return {};
    });
    if (!done) return Answer(tl::unexpect, done.error());
    return std::move(*outcome);  // NOLINT(bugprone-unchecked-optional-access): set if `done`
  }

  Result<void> connect();
  Connection& own_reader();
  Result<void> transact(Access access, const std::function<Result<void>(SQLite::Database&)>& work);

  std::filesystem::path file_;
  bool opened_ = false;
  std::unique_ptr<Connection> writer_;
  std::mutex writing_;
  std::atomic<std::thread::id> writing_thread_{};
  std::mutex readers_mutex_;
  std::map<std::thread::id, std::unique_ptr<Connection>> readers_;
};

}  // namespace sambiki
