#include <memory>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/folders.hpp"
#include "cli/input.hpp"
#include "cli/threads.hpp"
#include "core/try.hpp"
#include "notation/keywords.hpp"
#include "notation/text.hpp"
#include "system/process.hpp"
#include "system/terminal.hpp"
#include "terminal/files.hpp"
#include "terminal/terminal.hpp"

namespace sambiki {
namespace {

struct PlayArguments {
  std::string scenario;
  std::string mode;
  std::string bots = "partner";
  std::string language;
  std::string campaign;
  std::optional<std::uint64_t> seed;
  int bananas = -1;
  TerminalOptions options;
};

Result<Language> parse_language(const std::string& typed) {
  if (typed.empty()) return locale_language();
  if (const auto language = find_language(fold_keyword(typed))) return *language;
  return fail("bad_option", fmt::format("--lang must be en or pt-BR, not \"{}\"", excerpt(typed)));
}

Result<Mode> parse_mode(const std::string& typed) {
  if (const auto mode = mode_from_word(fold_keyword(typed))) return *mode;
  constexpr auto kWords = keywords(Mode{});
  return fail("bad_option", fmt::format(R"(unknown mode "{}"; did you mean "{}"?)", excerpt(typed),
                                        nearest_word(typed, {kWords.begin(), kWords.end()})));
}

Result<void> choose_scenario(const std::string& argument, TerminalOptions& options) {
  const std::optional<int> number = campaign_number(argument);
  options.series = SeriesChoice{Mode::single, number.value_or(1)};
  if (number) return {};
  const Result<Scenario> scenario = load_scenario(argument);
  SAMBIKI_TRY(scenario);
  options.campaign = lone_scenario(argument, *scenario);
  // The scenario has used up standard input, so the moves must come from the keyboard.
  if (argument == "-" && !read_from_terminal()) {
    return fail(
        std::string(kEndOfInput),
        "end of input: the scenario took it all, and there is no terminal to read moves from");
  }
  return {};
}

Result<TerminalOptions> terminal_options(const PlayArguments& arguments) {
  TerminalOptions options = arguments.options;
  if (arguments.bananas >= 0) options.bananas = arguments.bananas;
  if (!arguments.campaign.empty()) {
    const Result<Campaign> campaign = read_campaign_folder(arguments.campaign);
    SAMBIKI_TRY(campaign);
    options.campaign = *campaign;
  }
  if (!arguments.mode.empty()) {
    const Result<Mode> mode = parse_mode(arguments.mode);
    SAMBIKI_TRY(mode);
    if (!picks_scenario(*mode) && !arguments.scenario.empty()) {
      return fail("bad_option", fmt::format("--mode {} chooses the scenario itself, so name none",
                                            mode_word(*mode)));
    }
    if (continues(*mode) && options.bananas) {
      return fail("bad_option",
                  fmt::format("--mode {} carries bananas over, so it takes no --bananas",
                              mode_word(*mode)));
    }
    options.series = SeriesChoice{*mode};
  }
  if (!arguments.scenario.empty()) SAMBIKI_TRY(choose_scenario(arguments.scenario, options));
  return options;
}

Result<void> run_play(const PlayArguments& arguments) {
  const Result<Language> language = parse_language(arguments.language);
  SAMBIKI_TRY(language);
  const Result<std::vector<BotKind>> bots = parse_bots(arguments.bots, 2);
  SAMBIKI_TRY(bots);
  const Result<TerminalOptions> options = terminal_options(arguments);
  SAMBIKI_TRY(options);
  Sitting sitting{Console(*language),
                  Dice(arguments.seed),
                  {(*bots)[0], (*bots)[1]},
                  on_threads(usable_cores())};
  return run_terminal(sitting, *options);
}

}  // namespace

Command play_command() {
  const auto arguments = std::make_shared<PlayArguments>();
  return {
      "play",
      "Play in the terminal, with two bots as partners",
      {"sambiki play", "sambiki play 5 --lang pt-BR", "sambiki play --mode points --group Silva",
       "sambiki play --campaign my-scenarios --mode sequence"},
      {argument("SCENARIO", arguments->scenario,
                "A campaign number or a file; without one, a menu"),
       text_option("--mode", "MODE", arguments->mode,
                   "single, quick, sequence, marathon or points"),
       text_option("--group", "NAME", arguments->options.group,
                   "Keep progress as this group, which is made if it is new"),
       data_option(arguments->options.data_folder), campaign_option(arguments->campaign),
       text_option("--bots", "NAME[,NAME]", arguments->bots, "random, beginner, partner or team"),
       number_option("--bananas", arguments->bananas, 0, kMaxBananas,
                     "The team's bananas at the start of a single game (default: 3)"),
       text_option("--lang", "LANG", arguments->language, "en or pt-BR (default: from the locale)"),
       seed_option(arguments->seed, "The same seed and moves give the same game")},
      [arguments] { return run_play(*arguments); }};
}

}  // namespace sambiki
