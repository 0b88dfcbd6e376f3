#include "notation/record.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "notation/test_fixtures.hpp"
#include "referee/game.hpp"
#include "referee/projection.hpp"
#include "testing/random_games.hpp"
#include "testing/trees.hpp"

namespace sambiki {
namespace {

/// The fixture with one thing changed.
std::string record_with(std::string_view from, std::string_view to) {
  const std::string file = notation_fixture("record-1.json");
  EXPECT_THAT(file, testing::HasSubstr(from));
  return respelled(file, from, to);
}

/// The record in canonical form, or why it is refused.
std::string record_reading(const std::string& file) {
  const Result<Record> record = read_record(file);
  return record ? record_to_text(*record) : record.error().message;
}

TEST(RecordFile, FormatOneMeansWhatItAlwaysHas) {
  const std::string file = notation_fixture("record-1.json");
  const Record record = read_record(file).value();
  const Game game = replay(record).value();
  EXPECT_EQ(game.table().bid(Seat::zero), 2);
  EXPECT_EQ(game.table().bananas(), 0);
  EXPECT_EQ(game.table().tricks_won(Seat::two), 1);
  EXPECT_EQ(record_to_json(record), Json::parse(file));
}

TEST(ViewFile, FormatOneMeansWhatItAlwaysHas) {
  const std::string file = notation_fixture("view-1.json");
  const Record record = read_record(notation_fixture("record-1.json")).value();
  const SeenRecord seen = project(beginning(record, 9), Seat::two);
  EXPECT_EQ(read_view(file), seen);
  EXPECT_EQ(view_to_json(seen), Json::parse(file));
}

TEST(RecordFile, AnyGameItsViewsAndItsMovesComeBack) {
  for (int seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Rng rng(seed);
    const Record whole = random_record(random_setup(rng), rng);
    ASSERT_EQ(read_record(record_to_text(whole)), whole);

    const Record record = beginning(whole, rng.below(static_cast<int>(whole.events.size())));
    for (const Viewer viewer : {Viewer(kSeats[seed % kSeatCount]), kSpectator}) {
      const SeenRecord seen = project(record, viewer);
      ASSERT_EQ(view_from_json(view_to_json(seen)), seen);
    }
    for (const Move move : replay(record)->legal()) {
      ASSERT_EQ(move_from_json(move_to_json(move)), move);
    }
  }
}

TEST(RecordFile, MeansTheSameHoweverItWasSavedOrTyped) {
  const std::string file = notation_fixture("record-1.json");
  std::vector<std::string> variants = as_editors_save(file);
  variants.insert(
      variants.end(),
      {record_with("b1 b3 w2 w2 g1 g4", " G4 b3  w2 B1 w2 g1"), record_with("bbwwgg", "gwb gwb"),
       record_with("\"want\"", "\"Want \""), record_with("\"bid\": 2", "\"Bid\": \"2\""),
       record_with("\"b3\"}", "\"b3\", \"banana\": false}"),
       record_with("\"first\": 0", "\"note\": [], \"first\": 0.0")});
  for (const std::string& variant : variants) {
    EXPECT_EQ(record_reading(variant), record_reading(file));
  }
}

TEST(RecordFile, AMistakeIsRefusedWithItsPlaceAndCause) {
  const std::string file = notation_fixture("record-1.json");
  const std::vector<std::pair<std::string, std::string>> cases = {
      {" \n", "nothing to read"},
      {"[]", "the record must be a table"},
      {file.substr(0, file.size() - 9), "line 16: not valid JSON"},
      {file + file, "line 17: not valid JSON: more follows"},
      {"```json\n" + file, "line 1: not valid JSON: unexpected \"```json\""},
      {record_with("\"first\": 0", "\"first\": nan"), "line 6: not valid JSON: unexpected \"nan\""},
      {record_with("true}]", "true},]"), "line 16: not valid JSON: a comma comes before"},
      {record_with("\"want\"", "“want”"), "line 10: curly quotes"},
      {record_with("\"bid\": 2", "\"bid\": 2, \"bid\": 3"),
       "line 8: the key \"bid\" is given twice"},
      {record_with("\"format\": 1,\n", "\"format\": 3,"), "the record is in format 3"},
      {record_with("\"first\": 0", "\"first\": 3"), "first must be from 0 to 2"},
      {record_with("\"bananas\": 3", "\"bananas\": -1"), "bananas must be from 0 to 3"},
      {record_with("\"events\"", "\"moves\""), "needs the key \"events\""},
      {record_with("\"tricks\"", "\"trics\""), "goal 1: unknown word \"trics\""},
      {record_with("\"bbwwgg\", ", ""), "event 0: deal must be a list of three hands"},
      {record_with("g1 g4", "g1 g5"), "event 2: \"b1 b3 w2 w2 g1 g5\" is not a hand"},
      {record_with("\"want\"", "\"wnat\""), "event 3: unknown word \"wnat\" in say; did you mean"},
      {record_with("\"b3\"}", "\"x3\"}"), "event 6: \"x3\" is not a monkey"},
      {record_with("\"b3\"}", "\"b3\", \"bid\": 1}"), "event 6: an event must have exactly one"},
      {record_with("\"banana\"", "\"bnana\""), "event 9: unknown key \"bnana\""},
      {notation_fixture("view-1.json"), "event 0: a record hides nothing"},
      {std::string(kMaxJsonBytes + 1, ' '), "the limit is 1024 KiB"},
      {std::string(100'000, '['), "the limit is 32 levels"}};
  for (const auto& [wrong, says] : cases) {
    EXPECT_THAT(record_reading(wrong), testing::HasSubstr(says));
  }
}

TEST(MoveJson, LeavesToChanceWhatChanceDecides) {
  const auto move = [](const char* text) { return move_from_json(Json::parse(text), Seat::one); };
  EXPECT_EQ(move(R"({"reroll": true})"), Move::reroll(Seat::one));
  EXPECT_EQ(move(R"({"seat": 2, "show": true})"), Move::show(Seat::two));
  EXPECT_EQ(move(R"({"play": "w?", "banana": true})"),
            Move::play_blind(Seat::one, Colour::white, true));
  EXPECT_EQ(move(R"({"reroll": "b4 b4"})").error().code, "needs_true");
  EXPECT_EQ(move(R"({"roll": ["b4", "b4", "b4"]})").error().code, "bad_event");
}

}  // namespace
}  // namespace sambiki
