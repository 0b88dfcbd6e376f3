#include <memory>

#include "cli/commands.hpp"
#include "cli/folders.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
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

Text language_tags() {
  std::vector<Text> tags;
  for (const Language language : languages()) tags.push_back(verbatim(language.tag));
  return one_of(tags);
}

Result<Language> parse_language(const std::string& typed) {
  if (typed.empty()) return spoken();
  if (const auto language = find_language(fold_keyword(typed))) return *language;
  return fail("bad_option.language", {{"tags", language_tags()}, {"typed", excerpt(typed)}});
}

Result<Mode> parse_mode(const std::string& typed) {
  if (const auto mode = mode_from_word(fold_keyword(typed))) return *mode;
  constexpr auto kWords = keywords(Mode{});
  return fail("bad_option.mode",
              {{"typed", excerpt(typed)},
               {"nearest", nearest_word(typed, {kWords.begin(), kWords.end()})}});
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
    return fail("end_of_input.scenario");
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
      return fail("bad_option.mode_scenario", {{"mode", mode_word(*mode)}});
    }
    if (continues(*mode) && options.bananas) {
      return fail("bad_option.mode_bananas", {{"mode", mode_word(*mode)}});
    }
    options.series = SeriesChoice{*mode};
  }
  if (!arguments.scenario.empty()) SAMBIKI_TRY(choose_scenario(arguments.scenario, options));
  return options;
}

Result<void> run_play(const PlayArguments& arguments) {
  const Result<Language> language = parse_language(arguments.language);
  SAMBIKI_TRY(language);
  spoken() = *language;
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
      phrase("commands:play.summary"),
      {"sambiki play", "sambiki play 5 --lang pt-BR", "sambiki play --mode points --group Silva",
       "sambiki play --campaign my-scenarios --mode sequence"},
      {argument("SCENARIO", arguments->scenario, phrase("commands:play.scenario")),
       text_option("--mode", "MODE", arguments->mode, phrase("commands:play.mode")),
       text_option("--group", "NAME", arguments->options.group, phrase("commands:play.group")),
       data_option(arguments->options.data_folder), campaign_option(arguments->campaign),
       text_option("--bots", "NAME[,NAME]", arguments->bots, phrase("commands:option.bot")),
       number_option("--bananas", arguments->bananas, 0, kMaxBananas,
                     phrase("commands:play.bananas")),
       text_option("--lang", "LANG", arguments->language,
                   phrase("commands:play.language", {{"tags", language_tags()}})),
       seed_option(arguments->seed, phrase("commands:play.seed"))},
      [arguments] { return run_play(*arguments); }};
}

}  // namespace sambiki
