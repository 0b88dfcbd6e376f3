#include <set>

#include <nlohmann/json.hpp>

#include "cli/test_program.hpp"
#include "notation/record.hpp"
#include "notation/test_fixtures.hpp"
#include "referee/game.hpp"
#include "referee/projection.hpp"
#include "testing/random_games.hpp"
#include "testing/trees.hpp"

namespace sambiki {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Commands : public ProgramTest {
 protected:
  Json json_of(const Strings& arguments, const std::string& input = "") const {
    return Json::parse(output_of(arguments, input));
  }

  /// The view of seat 2, which is to move, on one line.
  static std::string view_line() { return respelled(notation_fixture("view-1.json"), "\n", ""); }
};

TEST_F(Commands, EachHasHelpWithAnExample) {
  const std::string overview = output_of({"--help"});
  for (const std::string name : {"serve", "play", "scenarios", "daily", "puzzles", "check",
                                 "replay", "bot", "simulate", "solve", "analyse", "invent"}) {
    EXPECT_THAT(overview, HasSubstr("\n  " + name + " "));
    const std::string help = output_of({name, "--help"});
    EXPECT_THAT(help, testing::ContainsRegex("\nExamples?:\n  .*sambiki " + name));
  }
}

TEST_F(Commands, MisuseIsNamed) {
  EXPECT_THAT(refusal_of({"chekc"}), HasSubstr("did you mean \"check\""));
  EXPECT_THAT(refusal_of({"check", "1", "--jsno"}), HasSubstr("did you mean \"--json\""));
  EXPECT_THAT(refusal_of({"check"}), HasSubstr("SCENARIO is required"));
  EXPECT_THAT(refusal_of({"check", "1", "2"}), HasSubstr("unexpected argument \"2\""));
  EXPECT_THAT(refusal_of({"replay", "-", "--seat", "3"}), HasSubstr("from 0 to 2"));
  EXPECT_THAT(refusal_of({"bot", "--bot", "partnr"}), HasSubstr("did you mean \"partner\""));
  EXPECT_EQ(run({"chekc"}).status, 2);
  EXPECT_EQ(run({"check", "absent.toml"}).status, 1);
}

TEST_F(Commands, AFileOfAnotherKindIsToldWhatOpensIt) {
  put_file("mine.toml", sure_win("Mine"));
  put_file("game.json", notation_fixture("record-1.json"));
  put_file("group.json", R"({"kind": "sambiki-group", )" + std::string(100'000, ' ') + "}");
  put_file("campaign.toml", "format = 1\n[[chapter]]\ntitle = 'One'\n");
  EXPECT_THAT(refusal_of({"replay", "mine.toml"}), HasSubstr("mine.toml: this is a scenario"));
  EXPECT_THAT(refusal_of({"solve", "game.json"}), HasSubstr("game.json: this is a saved game"));
  EXPECT_THAT(refusal_of({"check", "group.json"}), HasSubstr("an exported group"));
  EXPECT_THAT(refusal_of({"check", "campaign.toml"}), HasSubstr("--campaign"));
}

TEST_F(Commands, ScenariosListsWhatCheckReadsByNumber) {
  const Json list = json_of({"scenarios", "--json"});
  ASSERT_GE(list.size(), 5U);
  EXPECT_EQ(list[4]["number"], 5);
  EXPECT_EQ(list[4]["scenario"], json_of({"check", "5", "--json"}));
  EXPECT_THAT(output_of({"scenarios"}), HasSubstr(list[4]["name"].get<std::string>()));
  EXPECT_THAT(refusal_of({"check", "0"}), HasSubstr("1 to " + std::to_string(list.size())));
}

TEST_F(Commands, DailyGivesADatesScenario) {
  const Json daily = json_of({"daily", "--date", "2027-01-04", "--json"});
  EXPECT_EQ(daily["date"], "2027-01-04");
  EXPECT_EQ(json_of({"check", "-", "--json"}, daily["scenario"].dump()), daily["scenario"]);
  EXPECT_THAT(output_of({"daily", "--date", "2027-01-04"}), HasSubstr("Monday"));
  EXPECT_TRUE(json_of({"daily", "--json"}).contains("scenario"));
  EXPECT_THAT(refusal_of({"daily", "--date", "2027-02-29"}), HasSubstr("YYYY-MM-DD"));
}

TEST_F(Commands, PuzzlesStopWhereTheirAnswerIsLegal) {
  const Json puzzle = json_of({"puzzles", "--json"}).back();
  EXPECT_THAT(json_of({"replay", "-", "--json"}, puzzle["record"].dump())["legal"].dump(),
              HasSubstr(puzzle["answer"].dump()));
  EXPECT_GE(puzzle["margin"].get<double>(), 0.15);
}

TEST_F(Commands, ScenariosListsAFolderInTheOrderOfItsNames) {
  put_file("box/10-last.toml", sure_win("Last"));
  put_file("box/2-first.TOML.txt", sure_win("First"));
  put_file("box/notes.txt", "not a scenario");
  const Json list = json_of({"scenarios", "--campaign", "box", "--json"});
  ASSERT_EQ(list.size(), 2U);
  EXPECT_EQ(list[0]["name"], "First");
  put_file("box/3-wrong.toml", sure_win("Wrong", "stroy = ''"));
  EXPECT_THAT(refusal_of({"scenarios", "--campaign", "box"}), HasSubstr("3-wrong.toml, line 3"));
}

TEST_F(Commands, CheckReadsAFileOrStandardInput) {
  const std::string file = notation_fixture("scenario-1.toml");
  put_file("notepad.toml", saved_as_utf16("\uFEFF" + file, false));
  EXPECT_EQ(json_of({"check", "notepad.toml", "--json"}), json_of({"check", "-", "--json"}, file));
  const ProgramRun plain = run({"check", "-"}, sure_win("Easy"));
  EXPECT_THAT(plain.out, AllOf(HasSubstr("Easy is a valid scenario"), HasSubstr("every trick")));
  EXPECT_EQ(plain.err, "");
}

TEST_F(Commands, CheckWarnsOfGoalsThatCannotBeMet) {
  const std::string goal = "[[goal]]\nat_least = 4\nwho = ";
  const ProgramRun clash =
      run({"check", "-", "--json"}, sure_win("Clash") + goal + "'first'\n" + goal + "'third'");
  EXPECT_EQ(clash.status, 0);
  EXPECT_EQ(Json::parse(clash.out)["goal"].size(), 3U);
  EXPECT_THAT(clash.err, HasSubstr("warning: goals 2 and 3 cannot be met together"));
  EXPECT_THAT(run({"check", "-"}, sure_loss("Seven")).err, HasSubstr("goal 1 cannot be met"));
}

TEST_F(Commands, CheckWarnsOfATaskThatNobodyCouldMeet) {
  const std::string tasks = "format = 2\nname = 'T'\ntask = [{goal = {at_least = 4}}, {goal = ";
  EXPECT_THAT(run({"check", "-"}, tasks + "{at_least = 7}}]").err, HasSubstr("meet task 2"));
  EXPECT_THAT(run({"check", "-"}, tasks + "{at_least = 3}}]").err, HasSubstr("whoever takes"));
  EXPECT_EQ(run({"check", "-"}, tasks + "{at_least = 2}}]").err, "");
}

TEST_F(Commands, CheckNamesTheFileAndTheCause) {
  put_file("typo.toml", sure_win("Typo", "[table]\nblind = ['frist']"));
  EXPECT_THAT(refusal_of({"check", "typo.toml"}),
              AllOf(HasSubstr("typo.toml, line 4"), HasSubstr("did you mean \"first\"")));
  EXPECT_EQ(run({"check", "typo.toml", "--json"}).out, "");
  EXPECT_THAT(refusal_of({"check", "absent.toml"}), HasSubstr("absent.toml: No such file"));
  EXPECT_THAT(refusal_of({"check", "."}), HasSubstr("Is a directory"));
  EXPECT_THAT(refusal_of({"check", "/dev/zero"}), HasSubstr("too large"));
}

TEST_F(Commands, ReplayGivesThePositionOrASeatsView) {
  const std::string whole = notation_fixture("record-1.json");
  EXPECT_EQ(json_of({"replay", "-", "--json"}, whole), Json::parse(R"(
      {"result": "unfinished", "winners": [2], "bananas": 0, "to_move": null, "legal": []})"));
  put_file("game.json", record_to_text(beginning(read_record(whole).value(), 9)));
  const Json position = json_of({"replay", "game.json", "--json"});
  EXPECT_EQ(position["to_move"], 2);
  EXPECT_EQ(position["legal"].size(), 11U);
  EXPECT_EQ(json_of({"replay", "game.json", "--seat", "2", "--json"}), Json::parse(view_line()));
}

TEST_F(Commands, ReplayInWordsTellsASeatNothingThatItDidNotSee) {
  const std::string record = notation_fixture("record-1.json");
  const std::string other = respelled(respelled(record, "g1 g4", "g2 g3"), "want", "avoid");
  EXPECT_THAT(output_of({"replay", "-"}, record), HasSubstr("Seat 2 won the trick"));
  EXPECT_NE(output_of({"replay", "-"}, record), output_of({"replay", "-"}, other));
  EXPECT_EQ(output_of({"replay", "-", "--seat", "2"}, record),
            output_of({"replay", "-", "--seat", "2"}, other));
}

TEST_F(Commands, ReplayNamesAnIllegalEventAndItsRule) {
  put_file("cheat.json", respelled(notation_fixture("record-1.json"), "\"b1\"}", "\"w1\"}"));
  EXPECT_THAT(refusal_of({"replay", "cheat.json", "--json"}),
              AllOf(HasSubstr("cheat.json: event 8"), HasSubstr("follow")));
}

TEST_F(Commands, BotAnswersViewsOfAnyGamesWithLegalMoves) {
  std::string input;
  std::vector<MoveSet> legal;
  for (Rng rng(1); legal.size() < 40;) {
    const Record record = beginning(random_record(random_setup(rng), rng), 1 + rng.below(20));
    const Game game = replay(record).value();
    if (game.legal().empty()) continue;
    input += view_to_json(project(record, game.table().to_move())).dump() + "\r\n\n";
    legal.push_back(game.legal());
  }
  for (const char* bot : {"random", "beginner"}) {
    std::istringstream answers(output_of({"bot", "--bot", bot, "--seed", "1"}, input));
    for (const MoveSet moves : legal) {
      Json move;
      answers >> move;
      EXPECT_TRUE(moves.contains(move_from_json(move).value())) << move;
    }
  }
}

TEST_F(Commands, BotAnswersEachLineAtOnceAndAlike) {
  OnTerminal bot(*this, {"bot", "--bot", "beginner", "--seed", "7"});
  const std::string answer = output_of({"bot", "--bot", "beginner", "--seed", "7"}, view_line());
  for (int time = 0; time < 2; ++time) {
    bot.type(view_line() + "\n");
    EXPECT_TRUE(bot.await(respelled(answer, "\n", "\r\n")));
  }
  bot.type("\x04");
  EXPECT_EQ(bot.finish(), 0);
}

TEST_F(Commands, TheRandomBotDrawsAfreshForEachLine) {
  std::istringstream answers(
      output_of({"bot", "--bot", "random", "--seed", "1"}, repeated(view_line() + "\n", 100)));
  std::set<std::string> moves;
  for (std::string line; std::getline(answers, line);) moves.insert(line);
  EXPECT_EQ(moves.size(), 11U);
}

TEST_F(Commands, BotRefusesAViewThatIsImpossibleOrNotOnTurn) {
  const auto refusal = [&](std::string_view from, std::string_view to) {
    return refusal_of({"bot", "--bot", "random"},
                      view_line() + "\n" + respelled(view_line(), from, to));
  };
  EXPECT_THAT(refusal(R"(,  {"seat": 1, "play": "b?"})", ""),
              HasSubstr("line 2: it is not seat 2's turn: seat 1 is to move"));
  EXPECT_THAT(refusal("b1 b1 b2 b3 w1 w1", "b1 b1 b2 g1 g1 g1"), HasSubstr("impossible: no deal"));
  EXPECT_THAT(refusal("\"?\"", "\"want\""), HasSubstr("impossible: event 3"));
  EXPECT_THAT(refusal("\"seat\": 2, \"events", "\"events"), HasSubstr("needs the key \"seat\""));
  EXPECT_THAT(refusal_of({"bot"}, std::string(kMaxJsonBytes + 9, 'x')), HasSubstr("too large"));
}

}  // namespace
}  // namespace sambiki
