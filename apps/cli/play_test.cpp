#include <csignal>

#include "cli/test_program.hpp"
#include "notation/test_fixtures.hpp"

namespace sambiki {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The first choice is always a legal move, and after a game it is "Finish".
std::string first_choices(int count = 60) { return repeated("1\n", count); }

/// The answers to a whole game of a scenario with no extra rules.
std::string six_moves() { return first_choices(6); }

/// Answers each of a game's turns once it is asked, and waits for the question that follows.
/// A second Enter cuts the pauses short.
void play_on(OnTerminal& terminal, const std::string& keys) {
  while (terminal.await("Your turn", "What next?")) terminal.type(keys + "\n\n");
}

class TerminalGame : public ProgramTest {
 protected:
  void SetUp() override {
    ProgramTest::SetUp();
    put_file("box/1-easy.toml", sure_win("Easy"));
    put_file("box/2-hopeless.toml", sure_loss("Hopeless"));
    put_file("box/3-fruit.toml", sure_win("Fruit", "[bananas]\nuses = ['reroll']"));
    put_file("all.toml", notation_fixture("scenario-1.toml"));
  }

  static Strings playing(Strings arguments, const std::string& seed = "1") {
    arguments.insert(arguments.begin(), {"play", "--bots", "random", "--seed", seed});
    return arguments;
  }

  /// A sitting of the group Silva, in a mode or else at the first menu.
  std::string as_silva(const std::string& mode, const std::string& answers) const {
    Strings arguments = {"--campaign", "box", "--group", "Silva"};
    if (!mode.empty()) arguments.insert(arguments.end(), {"--mode", mode});
    return output_of(playing(arguments), answers);
  }
};

TEST_F(TerminalGame, AWholeGameThroughAPipeLeavesALegalRecord) {
  const std::string screen =
      output_of(playing({"box/1-easy.toml"}), six_moves() + "3\ngame.json\n3\ngame.json\n1\n");
  EXPECT_THAT(screen, AllOf(HasSubstr("Round 6 of 6"), HasSubstr("You won!"),
                            HasSubstr("game.json: File exists"), Not(HasSubstr("\x1b"))));
  EXPECT_THAT(output_of({"replay", "game.json", "--json"}), HasSubstr(R"("result":"won")"));
  EXPECT_FALSE(std::filesystem::exists(folder / ".local")) << "guests leave no trace";
}

TEST_F(TerminalGame, TheSameSeedAndMovesGiveTheSameGame) {
  const std::string screen = output_of(playing({"all.toml"}), first_choices());
  EXPECT_EQ(output_of(playing({"all.toml"}), first_choices()), screen);
  EXPECT_NE(output_of(playing({"all.toml"}, "2"), first_choices()), screen);
}

TEST_F(TerminalGame, OffersEveryRuleFromEveryPlace) {
  const std::string file = notation_fixture("scenario-1.toml");
  std::string screens;
  int seed = 0;
  for (const char* place : {"first", "second", "third"}) {
    // The player takes the traits of each place in turn.
    const std::string swapped = respelled(respelled(file, "first", "@"), place, "first");
    put_file("turned.toml", respelled(respelled(swapped, "@", place), "limit = 2", ""));
    for (int game = 0; game < 4; ++game) {
      screens += output_of(playing({"turned.toml"}, std::to_string(++seed)), first_choices());
    }
  }
  for (const char* shown : {"Your turn to bid", "Your turn to talk", "Show", "Roll", "at random",
                            "unheard", "in the box", "The box opens", "+ 🍌 trump"}) {
    EXPECT_THAT(screens, HasSubstr(shown));
  }
}

TEST_F(TerminalGame, PlaysThePassTheDraftATellAndATurn) {
  put_file("more.toml", notation_fixture("scenario-2.toml"));
  const std::string screen = output_of(playing({"more.toml"}), "1\n1\n2\n" + first_choices());
  for (const char* shown :
       {"Which monkey do you pass to Kuri?", "From Yuzu you get", "took Task 1 (The collector)",
        "You   said “I have", " → ", "Trump colour: grey", "Round 6 of 6"}) {
    EXPECT_THAT(screen, HasSubstr(shown));
  }
}

TEST_F(TerminalGame, PartnersKeepTheirNamesInAnyRoleAndFursHaveThePagesMarks) {
  EXPECT_THAT(output_of(playing({"20"}), first_choices()),
              AllOf(testing::ContainsRegex("Kuri +third player · 0 tricks · as Iwazaru"),
                    HasSubstr("Yuzu"), HasSubstr("▲ brown"), HasSubstr("○ white"),
                    HasSubstr("■ grey"), Not(HasSubstr("Kikazaru"))));
}

TEST_F(TerminalGame, SpeaksPortugueseByLocaleOrByOption) {
  const std::string asked = output_of(playing({"all.toml", "--lang", "pt-BR"}), first_choices());
  EXPECT_THAT(asked, AllOf(HasSubstr("Um pouco de tudo"), HasSubstr("Rodada 6 de 6"),
                           Not(testing::ContainsRegex("You|trick|Round| the "))));
  environment = {"LANG=pt_BR.UTF-8"};
  EXPECT_EQ(output_of(playing({"all.toml"}), first_choices()), asked);
  EXPECT_THAT(output_of(playing({}), "8\n3\nnada.json\n1\ns\n"), HasSubstr("não foi possível ler"));
}

TEST_F(TerminalGame, EnterPlaysTheHintAndTheReviewFindsNoFaultInIt) {
  put_file("duck.toml", "format = 1\nname = 'Duck'\n[[goal]]\nwho = 'first'\nexactly = 0");
  const std::string hinted =
      output_of({"play", "duck.toml", "--seed", "1"}, repeated("h\n\n", 6) + "4\n1\n");
  EXPECT_THAT(hinted, AllOf(HasSubstr("Hint: play the"), HasSubstr("Estimated chance"),
                            HasSubstr("No move cost the team much")));
  const std::string careless =
      output_of({"play", "duck.toml", "--seed", "1"}, "3\n" + first_choices(5) + "4\n1\n");
  EXPECT_THAT(careless, AllOf(HasSubstr("cost most: round 1, You"), HasSubstr("Better: play"),
                              HasSubstr("These are estimates")));
}

TEST_F(TerminalGame, APastGameCanBeSavedAndReviewed) {
  as_silva("sequence", "1\n" + six_moves() + "1\n");
  EXPECT_THAT(as_silva("", "9\n2\n2\n2\n'past.json'\n2\n3\n1\n1\nq\n"), HasSubstr("── Review"));
  EXPECT_THAT(output_of({"replay", "past.json"}), HasSubstr("Result: won"));
}

TEST_F(TerminalGame, AWrongAnswerIsAskedAgain) {
  const std::string screen =
      output_of(playing({"box/1-easy.toml"}), "99\n-1\nbanana\n R \r\nt\n" + first_choices());
  EXPECT_THAT(screen, AllOf(HasSubstr("“banana” is not one of the choices"),
                            HasSubstr("How to play"), HasSubstr("You won!")));
}

TEST_F(TerminalGame, EndOfInputAndWrongOptionsGetOneLine) {
  EXPECT_THAT(refusal_of(playing({"all.toml"}), "1\n1\n"), HasSubstr("end of input"));
  EXPECT_THAT(refusal_of(playing({})), HasSubstr("end of input"));
  EXPECT_THAT(refusal_of(playing({}), std::string(10'000, '1')), HasSubstr("too long"));
  EXPECT_THAT(refusal_of(playing({"4", "--campaign", "box"})), HasSubstr("1 to 3"));
  EXPECT_THAT(refusal_of(playing({"--mode", "pionts"})), HasSubstr("did you mean \"points\""));
  EXPECT_THAT(refusal_of(playing({"--group", "Silva", "--data", "all.toml/saves"})),
              HasSubstr("all.toml/saves"));
}

TEST_F(TerminalGame, UsersTextCannotSteerTheTerminal) {
  put_file("odd/name.toml", sure_win("João 🐒\\u001b[2J", "story = \"{0}\\u009b2J\\r\\u0007\""));
  for (const Strings& arguments :
       {playing({"--campaign", "odd"}), Strings{"scenarios", "--campaign", "odd"},
        Strings{"check", "odd/name.toml"}}) {
    OnTerminal terminal(*this, arguments);
    if (arguments.front() == "play") {
      terminal.type("1\n");
      play_on(terminal, "1");
      terminal.type("1\n");
    }
    EXPECT_EQ(terminal.finish(), 0);
    EXPECT_THAT(terminal.screen(), AllOf(HasSubstr("João 🐒�[2J"), Not(HasSubstr("\x1b[2J")),
                                         Not(HasSubstr("\xC2\x9B")), Not(HasSubstr("\a"))));
  }
  EXPECT_THAT(refusal_of({"check", "\x1b[2J"}), Not(HasSubstr("\x1b")));
  EXPECT_THAT(refusal_of(playing({"--group", "\x1b[2J"})), HasSubstr("control characters"));
}

TEST_F(TerminalGame, OnATerminalArrowKeysPlayInColour) {
  OnTerminal terminal(*this, playing({"box/1-easy.toml"}));
  ASSERT_TRUE(terminal.await("Enter to confirm"));
  const std::string up = "\x1b[A";
  terminal.type(up + up + "\r");
  play_on(terminal, "\x1b[B" + up);
  terminal.type(up + "\r");
  EXPECT_EQ(terminal.finish(), 0);
  EXPECT_THAT(terminal.screen(),
              AllOf(HasSubstr("How to play"), HasSubstr("You won!"), HasSubstr("\x1b[1;36m")));
}

TEST_F(TerminalGame, NoColorLeavesPlainLines) {
  environment = {"NO_COLOR=1"};
  OnTerminal terminal(*this, playing({"box/1-easy.toml"}));
  play_on(terminal, "1");
  terminal.type("1\n");
  EXPECT_EQ(terminal.finish(), 0);
  EXPECT_THAT(terminal.screen(), AllOf(HasSubstr("You won!"), Not(HasSubstr("\x1b"))));
  const std::string last_round = terminal.screen().substr(terminal.screen().find("Round 6"));
  EXPECT_THAT(last_round, AllOf(HasSubstr("only one move"), Not(HasSubstr("Your turn"))));
}

TEST_F(TerminalGame, ControlKeysLeaveTheTerminalAsItWas) {
  std::signal(SIGINT, SIG_DFL);  // a background job, and so its children, would ignore it
  for (const auto& [key, status] : {std::pair("\x03", -1), std::pair("\x04", 1)}) {
    OnTerminal terminal(*this, playing({"box/1-easy.toml"}));
    ASSERT_TRUE(terminal.await("Enter to confirm"));
    EXPECT_FALSE(terminal.echoes());
    terminal.type(key);
    EXPECT_EQ(terminal.finish(), status);
    EXPECT_TRUE(terminal.echoes());
  }
}

TEST_F(TerminalGame, EnterPressedTwicePlaysOneMonkey) {
  for (const char* setting : {"NO_COLOR=1", "TERM=xterm"}) {
    environment = {setting};
    OnTerminal terminal(*this, playing({"box/1-easy.toml"}));
    ASSERT_TRUE(terminal.await("Your turn"));
    terminal.type("\n\n");
    ASSERT_TRUE(terminal.await("Your turn"));
    terminal.type("q\n");
    EXPECT_EQ(terminal.finish(), 0);
    EXPECT_THAT(terminal.screen(), AllOf(HasSubstr("Round 2"), Not(HasSubstr("Round 3"))));
  }
}

TEST_F(TerminalGame, NoWayOfLeavingDodgesACertainLossOrCountsAnOpenGame) {
  std::signal(SIGINT, SIG_DFL);
  as_silva("sequence", "1\n" + six_moves() + "1\n");
  for (const char* setting : {"NO_COLOR=1", "TERM=xterm"}) {
    for (const char* key : {"\x03", "\x04"}) {
      for (const char* number : {"1", "2"}) {
        environment = {setting};
        OnTerminal terminal(*this, playing({number, "--campaign", "box", "--group", "Silva"}));
        ASSERT_TRUE(terminal.await("Your turn") && terminal.await("quit"));
        if (environment[0] != "NO_COLOR=1") terminal.await("confirm");
        terminal.type(key);
        EXPECT_NE(terminal.finish(), 0);
      }
    }
  }
  EXPECT_THAT(as_silva("", "9\n1\nq\n"),
              AllOf(HasSubstr("1 win, 0 losses"), HasSubstr("0 wins, 4 losses")));
}

TEST_F(TerminalGame, AFoldersWinsFollowItsScenariosAndNotItsFileNames) {
  as_silva("sequence", "1\n" + six_moves() + "1\n");
  std::filesystem::rename(folder / "box/1-easy.toml", folder / "box/9-last.toml");
  put_file("box/1-easy.toml", sure_win("Another"));
  EXPECT_THAT(as_silva("", "9\n1\nq\n"),
              AllOf(HasSubstr("▶ 1  Another \n"), HasSubstr("✓ 4  Easy")));
}

TEST_F(TerminalGame, InSequenceAGroupGoesOnWhereItStopped) {
  EXPECT_THAT(as_silva("sequence", "1\n" + six_moves() + "1\n"), HasSubstr("Who last tripped"));
  const std::string later = as_silva("sequence", "s\n2\nq\n1\n");
  EXPECT_THAT(later, AllOf(HasSubstr("Scenario 2: Hopeless"), HasSubstr("0 wins, 2 losses"),
                           Not(HasSubstr("Scenario 1")), Not(HasSubstr("Who last tripped"))));
}

TEST_F(TerminalGame, LeavingAGameThatCouldBeWonCountsNothing) {
  EXPECT_THAT(as_silva("sequence", "1\n1\nq\n"), HasSubstr("does not count"));
  EXPECT_THAT(as_silva("", "8\n1\nq\n"), AllOf(HasSubstr("Guests"), HasSubstr("0 games")));
}

TEST_F(TerminalGame, TheWholeSequenceStartsOverAfterALoss) {
  EXPECT_THAT(as_silva("marathon", "1\n" + six_moves() + "2\ns\n1\n"),
              HasSubstr("Marathon: scenario 1 of 3 · 3 bananas · best run: 1"));
}

TEST_F(TerminalGame, ForPointsAWinGainsAndALossCosts) {
  EXPECT_THAT(as_silva("points", "1\n" + six_moves() + "2\ns\n1\n"),
              AllOf(HasSubstr("You gain 4 points"), HasSubstr("6 points (best: 7)")));
  EXPECT_THAT(as_silva("", "1\ns\n1\n"), HasSubstr("5 points")) << "Play now goes on with it";
}

TEST_F(TerminalGame, TheQuickGameAndAChosenScenario) {
  put_file("box/campaign.toml", "format = 1\nquick = 3");
  EXPECT_THAT(output_of(playing({"--campaign", "box"}), "2\nq\n"), HasSubstr("Scenario 3: Fruit"));
  EXPECT_THAT(output_of(playing({"--campaign", "box"}), "3\n2\ns\n1\n"), HasSubstr("You lost"));
}

TEST_F(TerminalGame, TheScorepadCountsBananasAndUndoes) {
  const std::string screen = as_silva("", "7\n5\n2\n3\n4\n2\n2\n2\n1\n");
  // Two wins with three bananas left, and one with one left; the loss was undone.
  EXPECT_THAT(screen, AllOf(HasSubstr("won every scenario"), HasSubstr("13 points")));
}

TEST_F(TerminalGame, AHouseRuleSendsARunToTheScorepadAndBack) {
  put_file("box/0-sing.toml",
           "format = 2\nname = 'Sing'\nhouse_rules = \"Sing\\u001b[2J\"\nbananas = {limit = 2}");
  // A win for two bananas, and then a game on screen.
  const std::string screen = as_silva("sequence", "2\n2\n2\n" + first_choices());
  EXPECT_THAT(screen, AllOf(HasSubstr("only people can referee"), HasSubstr("2 of 4 · 2 bananas"),
                            HasSubstr("Round 6 of 6"), Not(HasSubstr("\x1b"))));
  EXPECT_THAT(refusal_of(playing({"box/0-sing.toml"})), HasSubstr("house rule"));
}

TEST_F(TerminalGame, AnExportIsImportedBesideItsOriginal) {
  as_silva("sequence", "1\n" + six_moves() + "1\n");
  as_silva("", "9\n3\n~/silva.json\n1\nq\n");
  put_file("newer.json", respelled(file_text("silva.json"), "\"format\": 2", "\"format\": 99"));
  const std::string screen = as_silva("", "8\n4\nnewer.json\n4\nsilva.json\nSouza\n9\n1\nq\n");
  EXPECT_THAT(screen, AllOf(HasSubstr("newer.json: "), HasSubstr("called Silva here already"),
                            HasSubstr("── Souza"), HasSubstr("1 win, 0 losses")));
}

}  // namespace
}  // namespace sambiki
