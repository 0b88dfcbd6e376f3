#include "cli/input.hpp"

#include <charconv>
#include <cstdio>

#include <fmt/format.h>

#include "cli/output.hpp"
#include "core/try.hpp"
#include "notation/keywords.hpp"
#include "notation/scenario.hpp"
#include "notation/text.hpp"
#include "terminal/files.hpp"

namespace sambiki {

std::string input_name(const std::string& path) {
  return path == "-" ? phrase("commands:standard_input").in(spoken()) : path;
}

Result<std::string> read_input(const std::string& path, std::size_t limit) {
  return path == "-" ? read_stream(stdin, input_name(path), limit) : read_file(path, limit);
}

std::optional<int> campaign_number(const std::string& argument) {
  int number = 0;
  const char* end = argument.data() + argument.size();
  const auto [stop, fault] = std::from_chars(argument.data(), end, number);
  return fault == std::errc() && stop == end ? std::optional(number) : std::nullopt;
}

Result<Scenario> load_scenario(const std::string& argument) {
  if (const std::optional<int> number = campaign_number(argument)) {
    const Result<Campaign> campaign = builtin_campaign();
    SAMBIKI_TRY(campaign);
    return campaign->at(*number).map([](const CampaignScenario* entry) { return entry->scenario; });
  }
  const Result<std::string> bytes = read_input(argument, kMaxScenarioBytes);
  SAMBIKI_TRY(bytes);
  const std::string name = input_name(argument);
  return read_scenario(*bytes, name).map_error([&](const Error& error) {
    return naming_the_kind(error, FileKind::scenario, name, *bytes);
  });
}

Result<BotKind> parse_bot(std::string_view name) {
  if (const auto kind = bot_named(fold_keyword(name))) return *kind;
  std::vector<std::string_view> names;
  std::string all;
  for (const BotKind kind : kBotKinds) {
    names.push_back(name_of(kind));
    all += fmt::format("{}{}", all.empty() ? "" : ", ", name_of(kind));
  }
  return fail("unknown_bot.typed",
              {{"name", excerpt(name)}, {"nearest", nearest_word(name, names)}, {"bots", all}});
}

Result<std::vector<BotKind>> parse_bots(std::string_view names, std::size_t count) {
  std::vector<BotKind> kinds;
  for (std::size_t start = 0; start <= names.size();) {
    const std::size_t end = std::min(names.find(',', start), names.size());
    const Result<BotKind> kind = parse_bot(names.substr(start, end - start));
    SAMBIKI_TRY(kind);
    kinds.push_back(*kind);
    start = end + 1;
  }
  if (kinds.size() == 1) return std::vector(count, kinds.front());
  if (kinds.size() == count) return kinds;
  return fail("bad_option.bots", {{"wanted", count}, {"given", kinds.size()}});
}

}  // namespace sambiki
