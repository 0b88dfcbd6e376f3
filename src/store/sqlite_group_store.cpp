#include "store/sqlite_group_store.hpp"

#include <cstddef>
#include <utility>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/VariadicBind.h>
#include <nlohmann/json.hpp>

#include "campaign/group_json.hpp"
#include "core/try.hpp"

namespace sambiki {
namespace {

/// The rows of `sql`, each read by `from_row(SQLite::Statement&) -> Result<T>`.
template <typename T, typename FromRow, typename... Values>
Result<std::vector<T>> select_rows(Database& database, FromRow from_row, const char* sql,
                                   const Values&... values) {
  return database.read([&](SQLite::Database& db) -> Result<std::vector<T>> {
    SQLite::Statement query(db, sql);
    if constexpr (sizeof...(values) > 0) SQLite::bind(query, values...);
    std::vector<T> rows;
    while (query.executeStep()) {
      Result<T> row = from_row(query);
      SAMBIKI_TRY(row);
      rows.push_back(std::move(*row));
    }
    return rows;
  });
}

/// Runs `sql`, and gives the number of rows that it changed.
template <typename... Values>
Result<int> change_rows(Database& database, const char* sql, const Values&... values) {
  return database.write([&](SQLite::Database& db) -> Result<int> {
    SQLite::Statement statement(db, sql);
    SQLite::bind(statement, values...);
    return statement.exec();
  });
}

template <typename T>
Result<T> the_groups_row(std::vector<T> rows) {
  if (rows.empty()) return fail(no_such_group());
  return std::move(rows.front());
}

Result<void> group_was_there(int rows_changed) {
  if (rows_changed == 0) return fail(no_such_group());
  return {};
}

Result<void> set_secret_hash(Database& database, const std::string& id, const std::string& hash) {
  return change_rows(database, "UPDATE groups SET secret_hash = ? WHERE id = ?", hash, id)
      .and_then(group_was_there);
}

template <typename T>
Result<T> read_stored(const std::string& text, T (*read)(const Field&)) {
  // Text that is not JSON parses as a discarded value, which no reader accepts.
  return read_saved(Json::parse(text, nullptr, false), read);
}

Result<Group> group_from_row(SQLite::Statement& row) {
  return read_stored(row.getColumn(0).getString(), read_group);
}

Result<PastGame> game_from_row(SQLite::Statement& row) {
  auto past = read_stored(row.getColumn(0).getString(), read_past_game);
  if (past) past->game.record = row.getColumn(1).getString();
  return past;
}

}  // namespace

Result<std::vector<Group>> SqliteGroupStore::groups() {
  return select_rows<Group>(database_, group_from_row,
                            "SELECT state FROM groups WHERE secret_hash != '-' ORDER BY rowid");
}

Result<Group> SqliteGroupStore::group(const std::string& id) {
  return select_rows<Group>(database_, group_from_row,
                            "SELECT state FROM groups WHERE id = ? AND secret_hash != '-'", id)
      .and_then(the_groups_row<Group>);
}

Result<std::string> SqliteGroupStore::secret_hash(const std::string& id) {
  const auto from_row = [](SQLite::Statement& row) { return row.getColumn(0).getString(); };
  return select_rows<std::string>(
             database_, from_row,
             "SELECT secret_hash FROM groups WHERE id = ? AND secret_hash != '-'", id)
      .and_then(the_groups_row<std::string>);
}

Result<std::vector<PastGame>> SqliteGroupStore::games(const std::string& id, int before,
                                                      int limit) {
  SAMBIKI_TRY(secret_hash(id));
  return select_rows<PastGame>(database_, game_from_row,
                               "SELECT summary, '' FROM group_games "
                               "WHERE group_id = ? AND serial < ? ORDER BY serial DESC LIMIT ?",
                               id, before, limit);
}

Result<std::optional<PastGame>> SqliteGroupStore::game(const std::string& id,
                                                       const std::string& key) {
  SAMBIKI_TRY(secret_hash(id));
  auto rows = select_rows<PastGame>(
      database_, game_from_row,
      "SELECT summary, record FROM group_games WHERE group_id = ? AND key = ?", id, key);
  SAMBIKI_TRY(rows);
  if (rows->empty()) return std::nullopt;
  return std::move(rows->front());
}

Result<std::vector<PastGame>> SqliteGroupStore::games_after(const std::string& id, int serial,
                                                            int limit) {
  return select_rows<PastGame>(database_, game_from_row,
                               "SELECT summary, record FROM group_games "
                               "WHERE group_id = ? AND serial > ? ORDER BY serial LIMIT ?",
                               id, serial, limit);
}

Result<std::vector<CampaignFile>> SqliteGroupStore::files(const std::string& id) {
  SAMBIKI_TRY(secret_hash(id));
  const auto from_row = [](SQLite::Statement& row) {
    return CampaignFile{row.getColumn(0).getString(), row.getColumn(1).getString()};
  };
  return select_rows<CampaignFile>(
      database_, from_row, "SELECT name, text FROM group_files WHERE group_id = ? ORDER BY name",
      id);
}

Result<void> SqliteGroupStore::add(const Save& save, const std::string& secret_hash) {
  const std::string& id = save.group.id;
  std::size_t next = 0;
  bool begun = false;
  auto added = database_.write_in_slices([&](SQLite::Database& /*db*/) -> Result<bool> {
    begun = next > 0;
    if (!begun) SAMBIKI_TRY(insert_group(save.group, "-"));
    for (int rows = 0; rows < kRowsInASlice && next < save.size(); ++rows) {
      SAMBIKI_TRY(append_game(id, save.game(next++)));
    }
    if (next < save.size()) return true;
    SAMBIKI_TRY(put_files(id, save.files));
    SAMBIKI_TRY(set_secret_hash(database_, id, secret_hash));
    return false;
  });
  if (!added && begun) static_cast<void>(remove(id));
  return added;
}

Result<void> SqliteGroupStore::remove(const std::string& id) {
  SAMBIKI_TRY(set_secret_hash(database_, id, "-"));
  return database_.write_in_slices([&](SQLite::Database& /*db*/) -> Result<bool> {
    const auto deleted = change_rows(database_,
                                     "DELETE FROM group_games WHERE rowid IN "
                                     "(SELECT rowid FROM group_games WHERE group_id = ? LIMIT ?)",
                                     id, kRowsInASlice);
    SAMBIKI_TRY(deleted);
    if (*deleted == kRowsInASlice) return true;
    SAMBIKI_TRY(change_rows(database_, "DELETE FROM groups WHERE id = ?", id));
    return false;
  });
}

Result<void> SqliteGroupStore::drop_unfinished() {
  SAMBIKI_TRY(change_rows(database_, "DELETE FROM groups WHERE secret_hash = ?", "-"));
  return {};
}

Result<void> SqliteGroupStore::consistently(const Work& work) {
  return database_.read([&](SQLite::Database& /*db*/) { return work(); });
}

Result<void> SqliteGroupStore::atomically(const Work& work) {
  return database_.write([&](SQLite::Database& /*db*/) { return work(); });
}

Result<void> SqliteGroupStore::insert_group(const Group& group, const std::string& secret_hash) {
  const auto added =
      change_rows(database_, "INSERT INTO groups VALUES (?, ?, ?) ON CONFLICT DO NOTHING", group.id,
                  secret_hash, write_json(group_to_json(group)));
  SAMBIKI_TRY(added);
  if (*added == 0) return fail(group_exists());
  return {};
}

Result<void> SqliteGroupStore::put_group(const Group& group) {
  return change_rows(database_, "UPDATE groups SET state = ? WHERE id = ?",
                     write_json(group_to_json(group)), group.id)
      .and_then(group_was_there);
}

Result<void> SqliteGroupStore::append_game(const std::string& id, const PastGame& game) {
  SAMBIKI_TRY(change_rows(database_, "INSERT INTO group_games VALUES (?, ?, ?, ?, ?)", id,
                          game.serial, game.game.key, write_json(past_game_to_json(game)),
                          game.game.record));
  return {};
}

Result<void> SqliteGroupStore::erase_game(const std::string& id, int serial) {
  SAMBIKI_TRY(change_rows(database_, "DELETE FROM group_games WHERE group_id = ? AND serial = ?",
                          id, serial));
  return {};
}

Result<void> SqliteGroupStore::put_files(const std::string& id,
                                         const std::vector<CampaignFile>& files) {
  SAMBIKI_TRY(change_rows(database_, "DELETE FROM group_files WHERE group_id = ?", id));
  for (const CampaignFile& file : files) {
    SAMBIKI_TRY(change_rows(database_, "INSERT INTO group_files VALUES (?, ?, ?)", id, file.name,
                            file.text));
  }
  return {};
}

}  // namespace sambiki
