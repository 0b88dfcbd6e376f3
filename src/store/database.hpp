#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <type_traits>
#include <utility>

#include "core/error.hpp"

namespace SQLite {
class Database;
}

namespace sambiki {

/// Creates the folder for saves, if it is missing.
Result<void> make_data_folder(const std::filesystem::path& folder);

/// The one SQLite file of a data folder. Threads may share it, and so may processes: the terminal
/// and the server can use one folder at once.
///
/// Errors: `save_damaged`, `save_newer`, `data_unwritable` and `cannot_save`.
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

 private:
  enum class Access : std::uint8_t { read, write };

  explicit Database(std::filesystem::path file);

  template <typename Work>
  auto run(Access access, Work&& work) {
    using Answer = std::invoke_result_t<Work, SQLite::Database&>;
    std::optional<Answer> outcome;
    const Result<void> done = transact(access, [&]() -> Result<void> {
      outcome.emplace(work(*connection_));
      if (!*outcome) return fail(outcome->error());
      return {};
    });
    if (!done) return Answer(tl::unexpect, done.error());
    return std::move(*outcome);  // NOLINT(bugprone-unchecked-optional-access): set if `done`
  }

  Result<void> connect();
  Result<void> transact(Access access, const std::function<Result<void>()>& work);

  std::filesystem::path file_;
  std::unique_ptr<SQLite::Database> connection_;
  std::recursive_mutex mutex_;
  int depth_ = 0;
};

}  // namespace sambiki
