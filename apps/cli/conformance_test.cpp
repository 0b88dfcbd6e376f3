// Games whose results were worked out apart from the referee.

#include <algorithm>
#include <fstream>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "notation/record.hpp"
#include "present/position.hpp"
#include "referee/game.hpp"
#include "referee/projection.hpp"
#include "testing/trees.hpp"

namespace sambiki {
namespace {

constexpr const char* kConformanceCases = SAMBIKI_SOURCE_DIR "/../shared/conformance.jsonl";
constexpr const char* kFormat2Cases = SAMBIKI_SOURCE_DIR "/../shared/conformance-2.jsonl";

Json in_any_order(Json list) {
  std::sort(list.begin(), list.end());
  return list;
}

void expect_position(const Game& game, Json expected) {
  JsonWriter out;
  write_position(out, game.table(), game.legal());
  Json position = out.tree();
  position["legal"] = in_any_order(position["legal"]);
  expected["legal"] = in_any_order(expected["legal"]);
  EXPECT_EQ(position, expected);
}

/// Each seat's view is the one given, and a bot that reads it finds the moves that the seat has.
void expect_views(const Record& record, const Game& game, const Json& views) {
  for (const Seat seat : kSeats) {
    const Json written = view_to_json(project(record, seat));
    EXPECT_EQ(written["events"], views[index(seat)]) << "seat " << index(seat);
    const Result<SeatView> read = view_from_json(written).and_then([&](const SeenRecord& seen) {
      return view_from({record.setup, seen.viewer, seen.events});
    });
    ASSERT_TRUE(read) << read.error().message;
    EXPECT_EQ(read->legal().list(), game.view(seat).legal().list());
  }
}

void expect_case(const Json& given) {
  const Result<Record> record = record_from_json(given["record"]);
  const Result<Game> game = record.and_then(replay);
  if (given.contains("illegal")) {
    ASSERT_FALSE(game);
    EXPECT_EQ(game.error().details.at("event"), given["illegal"].dump()) << game.error().message;
    return;
  }
  ASSERT_TRUE(game) << game.error().message;
  expect_position(*game, given["expect"]);
  if (given.contains("views")) expect_views(*record, *game, given["views"]);
}

/// How many there were.
int expect_cases(std::ifstream file) {
  int cases = 0;
  for (std::string line; std::getline(file, line);) {
    SCOPED_TRACE("line " + std::to_string(++cases));
    expect_case(Json::parse(line));
  }
  return cases;
}

TEST(Conformance, OurOwnCasesAgree) {
  EXPECT_GE(expect_cases(std::ifstream(SAMBIKI_SOURCE_DIR "/src/referee/fixtures/cases.jsonl")),
            14);
}

/// These come from another implementation of the rules, and are not part of the project.
TEST(Conformance, EveryCaseAgrees) {
  if (!std::ifstream(kConformanceCases)) GTEST_SKIP() << "there is no " << kConformanceCases;
  EXPECT_GE(expect_cases(std::ifstream(kConformanceCases)), 300);
}

TEST(Conformance, EveryCaseOfFormat2Agrees) {
  if (!std::ifstream(kFormat2Cases)) GTEST_SKIP() << "there is no " << kFormat2Cases;
  EXPECT_GE(expect_cases(std::ifstream(kFormat2Cases)), 1200);
}

}  // namespace
}  // namespace sambiki
