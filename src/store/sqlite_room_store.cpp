#include "store/sqlite_room_store.hpp"

#include <cstdint>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/VariadicBind.h>

#include "core/try.hpp"

namespace sambiki {
namespace {

Result<std::optional<std::string>> select_document(Database& database, const char* sql,
                                                   const std::string& key) {
  return database.read([&](SQLite::Database& db) -> Result<std::optional<std::string>> {
    SQLite::Statement query(db, sql);
    query.bind(1, key);
    if (!query.executeStep()) return std::nullopt;
    return query.getColumn(0).getString();
  });
}

template <typename... Values>
void execute_with(SQLite::Statement& statement, const Values&... values) {
  statement.reset();
  SQLite::bind(statement, values...);
  statement.exec();
}

}  // namespace

Result<std::optional<std::string>> SqliteRoomStore::room(const std::string& code) {
  return select_document(database_, "SELECT document FROM rooms WHERE code = ?", code);
}

Result<std::optional<std::string>> SqliteRoomStore::game(const std::string& id) {
  return select_document(database_, "SELECT document FROM games WHERE id = ?", id);
}

Result<void> SqliteRoomStore::save(const std::vector<RoomWrite>& writes) {
  return database_.write([&](SQLite::Database& db) -> Result<void> {
    SQLite::Statement put_room(db,
                               "INSERT INTO rooms VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE "
                               "SET saved_at = ?2, document = ?3");
    for (const RoomWrite& write : writes) {
      execute_with(put_room, write.room.key, std::int64_t{write.time.count()}, write.room.text);
      if (write.game) {
        SQLite::Statement put_game(db,
                                   "INSERT OR REPLACE INTO games "
                                   "VALUES (?, ?, (SELECT id FROM groups WHERE id = ?))");
        execute_with(put_game, write.game->key, write.game->text, write.group);
      }
      if (write.count) {
        SAMBIKI_TRY(write.count());
      }
    }
    return {};
  });
}

Result<void> SqliteRoomStore::forget_rooms(std::chrono::milliseconds time) {
  return database_.write([&](SQLite::Database& db) -> Result<void> {
    SQLite::Statement forget(db, "DELETE FROM rooms WHERE saved_at < ?");
    execute_with(forget, std::int64_t{time.count()});
    return {};
  });
}

Result<void> SqliteRoomStore::forget_games_of(const std::string& group) {
  return database_.write_in_slices([&](SQLite::Database& db) -> Result<bool> {
    SQLite::Statement forget(db,
                             "DELETE FROM games WHERE rowid IN "
                             "(SELECT rowid FROM games WHERE group_id = ? LIMIT ?)");
    SQLite::bind(forget, group, kRowsInASlice);
    return forget.exec() == kRowsInASlice;
  });
}

}  // namespace sambiki
