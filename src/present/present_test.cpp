#include <cstddef>
#include <fstream>
#include <sstream>
#include <string>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "notation/record.hpp"
#include "present/briefing.hpp"
#include "present/position.hpp"
#include "present/table.hpp"
#include "referee/game.hpp"
#include "testing/golden.hpp"
#include "testing/random_games.hpp"

namespace sambiki {
namespace {

Record golden_record(const std::string& name) {
  std::ifstream file(SAMBIKI_SOURCE_DIR "/src/present/golden/" + name + ".json");
  return record_from_json(Json::parse(file)).value();
}

/// A line for each field, so that a difference is easy to read.
std::string fields_of(const JsonWriter& out) {
  const Json object = out.tree();
  std::string lines;
  for (const auto& field : object.items())
    lines += field.key() + ": " + field.value().dump() + "\n";
  return lines;
}

TEST(Present, ABriefing) {
  expect_golden("src/present/golden/briefings.txt", [](const std::string& name) {
    JsonWriter out;
    write_briefing(out, *golden_record(name).setup.scenario);
    return fields_of(out);
  });
}

// A case names a record, how many of its events have happened, and who looks.
TEST(Present, ATable) {
  expect_golden("src/present/golden/tables.txt", [](const std::string& given) {
    std::string name;
    std::size_t events = 0;
    std::string who;
    std::istringstream(given) >> name >> events >> who;
    const Record record = beginning(golden_record(name), events);
    const Game game = replay(record).value();
    JsonWriter out;
    if (who == "referee") {
      write_position(out, game.table(), game.legal());
    } else if (who == "replay") {
      write_table(out, game.open_view());
    } else {
      write_table(out, game.view(who == "spectator" ? Viewer() : kSeats.at(std::stoul(who))));
    }
    return fields_of(out);
  });
}

}  // namespace
}  // namespace sambiki
